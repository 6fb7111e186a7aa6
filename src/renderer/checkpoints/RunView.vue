<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import IconBack from '~icons/lucide/arrow-left'
import IconRoll from '~icons/lucide/dices'
import { act } from '../act'
import { useQuery } from '../use-query'
import RunStandings from './RunStandings.vue'
import TurnRow from './TurnRow.vue'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ leave: [] }>()

const { data: run } = useQuery('runDetails', () => ({ id }))

const latest = computed(() => (run.value?.played.length ?? 1) - 1)
const shown = ref(0)
watch(latest, (stage) => (shown.value = stage))

const inPlay = computed(() => !run.value?.finished && shown.value === latest.value)
const turns = computed(() => run.value?.played[shown.value] ?? [])
const waiting = computed(() => turns.value.some((turn) => !turn.decided && !turn.overruled))
const next = computed(() => run.value?.stages[latest.value + 1])

/** One button in one place all through, so that a run can be played by pressing it again and again. */
const onward = computed(() => {
  if (run.value?.finished) return { label: 'Back to the odds', run: () => emit('leave') }
  if (!inPlay.value) return { label: 'To the stage in play', run: () => (shown.value = latest.value) }
  if (waiting.value) return { label: 'Roll for everyone', run: () => act('rollRun', { id }) }
  return { label: next.value ? `Next: ${next.value.title}` : 'Finish', run: () => act('advanceRun', { id }) }
})
</script>

<template>
  <div v-if="run" class="stack run">
    <div class="row">
      <button class="button plain" @click="emit('leave')"><IconBack />Odds</button>
      <h2 class="clip">{{ run.name }}</h2>
      <span v-if="run.finished" class="badge">Finished</span>
      <span class="grow" />
      <button class="button plain" @click="act('deleteRun', { id })">Delete this run</button>
      <button class="button" :disabled="latest === 0 && !run.finished" @click="act('rewindRun', { id })">
        {{ run.finished ? 'Reopen' : 'Back a stage' }}
      </button>
      <button class="button primary onward" @click="onward.run">
        <IconRoll v-if="inPlay && waiting" /><span class="clip">{{ onward.label }}</span>
      </button>
    </div>
    <nav class="row stages" aria-label="Stages">
      <button
        v-for="(stage, index) in run.stages"
        :key="index"
        :disabled="index > latest"
        :aria-current="index === shown ? 'step' : undefined"
        :title="stage.figures"
        @click="shown = index"
      >
        <strong class="clip">{{ index + 1 }}. {{ stage.title }}</strong>
        <span class="clip small">{{ stage.onlyFlagged ? 'if flagged · ' : '' }}{{ stage.figures }}</span>
      </button>
    </nav>
    <div class="body">
      <div class="stack turns">
        <TurnRow v-for="turn in turns" :id :key="`${shown} ${turn.travellerId}`" :turn :in-play />
      </div>
      <RunStandings :run />
    </div>
  </div>
</template>

<style scoped>
.run {
  gap: 8px;
  height: 100%;
}

.onward {
  width: 190px;
}

.stages {
  flex: none;
  gap: 4px;
  overflow-x: auto;
}

.stages button {
  display: grid;
  flex: 1 1 0;
  min-width: 100px;
  padding: 4px 10px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--card);
  outline-offset: -2px;
}

.stages [aria-current] {
  border-color: var(--accent);
  background: var(--accent-wash);
}

.body {
  display: grid;
  flex: 1;
  grid-template-columns: minmax(0, 1fr) 270px;
  grid-template-rows: 100%;
  gap: 8px;
  min-height: 0;
  padding-bottom: 8px;
}

.turns {
  position: relative;
  gap: 6px;
  overflow: auto;
}
</style>
