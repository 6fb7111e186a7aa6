<script setup lang="ts">
import { computed, ref } from 'vue'
import IconBack from '~icons/lucide/arrow-left'
import IconRoll from '~icons/lucide/dices'
import IconMore from '~icons/lucide/ellipsis-vertical'
import IconChange from '~icons/lucide/sliders-horizontal'
import { act } from '../../actions'
import { useMenu } from '../../stores/menu'
import { useQuery } from '../../use-query'
import GearColumns from '../GearColumns.vue'
import PartyOdds from '../PartyOdds.vue'
import { changeRun, runMenu } from './run-actions'
import RunRecord from './RunRecord.vue'
import TurnRow from './TurnRow.vue'
import { usePace } from './use-pace'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ leave: [] }>()

const menu = useMenu()
const pace = usePace()
const { data: run } = useQuery('runDetails', () => ({ id }))

const calledId = ref<string>()
const waiting = computed(() => run.value?.travellers.filter(({ at }) => at !== undefined) ?? [])
/** The traveller in play when they go one at a time: whoever was called forward, or else whoever is furthest on. */
const alone = computed(() =>
  pace.oneAtATime
    ? (waiting.value.find((one) => one.id === calledId.value) ??
      waiting.value.toSorted((one, other) => (other.at ?? 0) - (one.at ?? 0))[0])
    : undefined,
)
const inPlay = computed(() =>
  alone.value ? [alone.value] : waiting.value.filter((one) => run.value?.nextInLine.includes(one.id)),
)
const stage = computed(() => inPlay.value[0]?.at)
const toRoll = computed(() => inPlay.value.some(({ at = 0, cells }) => !cells[at]?.turn?.settled))
const canGoBack = computed(() =>
  (alone.value ? [alone.value] : (run.value?.travellers ?? [])).some((one) => one.canGoBack),
)

function callForward(travellerId: string) {
  pace.oneAtATime = true
  calledId.value = travellerId
}

/** The main button stays in one place, so that a whole run can be played by pressing it. */
const onward = computed(() => {
  const input = { id, travellerId: alone.value?.id }
  if (run.value?.finished) return { label: 'Back to the odds', run: () => emit('leave') }
  if (toRoll.value) return { label: alone.value ? 'Roll' : 'Roll for everyone', run: () => act('rollRun', input) }
  const next = run.value?.stages.find(
    (_, index) => index > (stage.value ?? 0) && inPlay.value.some(({ cells }) => cells[index]?.odds),
  )
  const isLast = waiting.value.length === inPlay.value.length
  return {
    label: next ? `Next: ${next.title}` : isLast ? 'Finish' : 'Next in the queue',
    run: () => act('advanceRun', input),
  }
})
</script>

<template>
  <div v-if="run" class="stack gap-6 run">
    <div class="row gap-6">
      <button class="button plain" @click="emit('leave')"><IconBack />Odds</button>
      <h2 class="breaks">{{ run.name }}</h2>
      <button
        class="button plain"
        aria-haspopup="menu"
        aria-label="Actions for this run"
        @click="menu.open($event, runMenu(run, (stage ?? 0) + 1))"
      >
        <IconMore />
      </button>
      <span v-if="run.finished" class="badge">Finished</span>
      <span class="grow" />
      <template v-if="!run.finished">
        <label class="row gap-2 pace"><input v-model="pace.oneAtATime" type="checkbox" />One at a time</label>
        <button class="button" @click="changeRun(run, stage, alone?.id)"><IconChange />Change…</button>
      </template>
      <button class="button" :disabled="!canGoBack" @click="act('rewindRun', { id, travellerId: alone?.id })">
        {{ run.finished ? 'Reopen' : 'Back a stage' }}
      </button>
      <button class="button primary onward" @click="onward.run"><IconRoll v-if="toRoll" />{{ onward.label }}</button>
    </div>
    <div class="top">
      <section class="card play" aria-label="The run">
        <div class="row breaks stages" role="group" aria-label="Stages">
          <button
            v-for="(heading, index) in run.stages"
            :key="index"
            :disabled="run.finished"
            :aria-current="index === stage ? 'step' : undefined"
            title="Change this stage, for this run only"
            @click="changeRun(run, index, alone?.id)"
          >
            <strong>{{ index + 1 }}. {{ heading.title }}</strong>
            <span class="quiet">{{ heading.figures }} <em v-if="heading.onlyFlagged">if flagged</em></span>
            <span v-if="heading.changed" class="changed">{{ heading.changed }}</span>
          </button>
        </div>
        <div class="scroll">
          <TurnRow
            v-for="traveller in run.travellers"
            :key="traveller.id"
            :run
            :traveller
            :in-play="inPlay.includes(traveller)"
            @call="callForward(traveller.id)"
          />
        </div>
      </section>
      <RunRecord :run :in-play-ids="inPlay.map((one) => one.id)">
        <PartyOdds
          v-if="!run.finished"
          class="odds"
          :any-caught="run.anyCaught"
          :all-clean="run.allClean"
          :rows="run.travellers"
        />
      </RunRecord>
    </div>
    <GearColumns :holder-ids="run.holderIds" :contraband-ids="run.contrabandIds" />
  </div>
</template>

<style scoped>
.run {
  height: 100%;
}

h2 {
  line-height: 1.15;
}

.pace {
  flex: none;
  margin-right: 6px;
}

.onward {
  min-width: 170px;
}

/* The height is fixed, so that the gear does not move under the pointer from stage to stage. */
.top {
  display: grid;
  flex: 0 0 max(280px, 55%);
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) 236px;
  gap: 4px;
  min-height: 0;
}

.play {
  display: flex;
  flex-direction: column;
  padding: 4px 4px 0;
}

.stages {
  flex: none;
  align-items: stretch;
  gap: 3px;
  overflow-x: auto;
}

.stages button {
  display: grid;
  flex: 1 1 0;
  align-content: start;
  min-width: 110px;
  padding: 3px 7px;
  border-radius: 7px;
  outline-offset: -2px;
  background: var(--well);
  font-size: 11px;
  line-height: 1.2;
  opacity: 1;
}

.stages strong {
  font-size: 12px;
}

.stages [aria-current] {
  background: var(--accent-wash);
  box-shadow: inset 0 0 0 1px var(--accent);
}

em {
  display: inline-block;
}

.changed {
  color: var(--accent);
}

.odds {
  flex-wrap: wrap;
  gap: 0 12px;
  padding: 0;
}
</style>
