<script setup lang="ts">
import { describeObstacle, type Move, type Obstacle } from '@shared/plans'
import { listed, percent } from '@shared/words'
import { computed } from 'vue'
import type { Output } from '../api'
import ChanceChange from './ChanceChange.vue'
import MoveList from './MoveList.vue'

const { plan } = defineProps<{ title: string; plan: Output<'planCheckpoint'>['own']; chosen: boolean }>()
defineEmits<{ choose: []; veto: [move: Move]; remedy: [obstacle: Obstacle] }>()

const whole = ({ doomed, anyCaught, allClean }: typeof plan.before) =>
  doomed.length > 0 ? { anyCaught: 1, allClean: 0 } : { anyCaught, allClean }
const before = computed(() => whole(plan.before))

function remedyWords({ remedy }: Obstacle): string | undefined {
  if (remedy?.kind === 'permit') return `Give a permit for ${listed(remedy.tags)}`
  return remedy && { leave: 'Leave it behind', release: 'Let it move', trade: 'Let them trade' }[remedy.kind]
}
</script>

<template>
  <section class="card stack breaks plan" :class="{ chosen }" :aria-label="title">
    <label class="row gap-4"
      ><input type="radio" name="plan" :checked="chosen" @change="$emit('choose')" /><strong>{{ title }}</strong></label
    >
    <div class="odds" role="status">
      <template v-if="plan.after.doomed.length === 0">
        <p>Anyone caught <ChanceChange :before="before.anyCaught" :after="plan.after.anyCaught" /></p>
        <p>All clean <ChanceChange :before="before.allClean" :after="plan.after.allClean" higher-is-better /></p>
      </template>
      <template v-else>
        <p class="danger">
          <strong>Certain to be caught: {{ listed(plan.after.doomed) }}</strong>
        </p>
        <p v-if="plan.after.doomed.length < plan.travellers.length">
          Anyone else caught <strong class="number">{{ percent(plan.after.anyCaught) }}</strong>
        </p>
      </template>
      <p v-if="plan.after.protectedFound !== undefined">
        Protected item found
        <ChanceChange :before="plan.before.protectedFound ?? 0" :after="plan.after.protectedFound" />
      </p>
    </div>
    <div
      v-if="plan.obstacles.length > 0"
      class="stack gap-4 small well wash-danger"
      role="group"
      aria-label="Obstacles"
    >
      <span class="hint">For your eyes only</span>
      <p v-for="(obstacle, index) in plan.obstacles" :key="index">
        {{ describeObstacle(obstacle) }}
        <button
          v-if="obstacle.remedy"
          type="button"
          class="link"
          :aria-label="`${remedyWords(obstacle)}: ${obstacle.name}`"
          @click="$emit('remedy', obstacle)"
        >
          {{ remedyWords(obstacle) }}
        </button>
      </p>
    </div>
    <MoveList
      :moves="plan.moves"
      :proof="plan.proof"
      :otherwise="
        whole(plan.after).anyCaught > 0 ? 'Repacking does not help.' : 'They are already packed as well as can be.'
      "
      @veto="$emit('veto', $event)"
    />
  </section>
</template>

<style scoped>
.plan {
  gap: 8px;
  padding: 8px 10px;
}

.chosen {
  border-color: var(--accent);
  box-shadow: inset 0 0 0 1px var(--accent);
}

.odds .number {
  font-size: 16px;
}
</style>
