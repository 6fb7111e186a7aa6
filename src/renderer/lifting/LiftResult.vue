<script setup lang="ts">
import { DIFFICULTY_NAMES } from '@shared/dice'
import { percent } from '@shared/words'
import type { Output } from '../api'
import DicePool from '../components/DicePool.vue'
import FigureLines from '../components/FigureLines.vue'

defineProps<{ lift: Output<'lift'>[number] }>()

const VERDICTS = {
  'no roll': ['No roll needed', 'fine'],
  impossible: ['Impossible: more than 4 over', 'danger'],
  'too burdened': ['Too many setback dice to roll', 'danger'],
} as const
const OUTCOMES = {
  advantage: 'Advantage',
  threat: 'Threat',
  successAndAdvantage: 'Success with advantage',
  triumph: 'Triumph',
  despair: 'Despair',
} as const
</script>

<template>
  <section class="card result" :aria-label="lift.label ?? 'The lift'">
    <div class="stack gap-6">
      <h3 v-if="lift.label">{{ lift.label }}</h3>
      <FigureLines :figures="[{ name: 'Difficulty', ...lift.difficulty }]" />
    </div>
    <div v-if="lift.outcome === 'roll'" class="stack gap-6">
      <h2>{{ DIFFICULTY_NAMES[lift.pool.difficulty] }} Athletics: {{ percent(lift.odds.success) }} to succeed</h2>
      <DicePool :pool="lift.pool" />
      <p class="quiet small">
        <template v-for="(name, outcome, index) in OUTCOMES" :key="outcome"
          >{{ index > 0 ? ' · ' : '' }}{{ name }}&nbsp;{{ percent(lift.odds[outcome]) }}</template
        >
      </p>
    </div>
    <h2 v-else :class="VERDICTS[lift.outcome][1]">{{ VERDICTS[lift.outcome][0] }}</h2>
  </section>
</template>

<style scoped>
.result {
  display: grid;
  grid-template-columns: 2fr 3fr;
  align-items: start;
  gap: 20px;
}
</style>
