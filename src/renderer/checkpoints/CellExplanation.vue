<script setup lang="ts">
import type { OddsTable } from '@main/contract'
import { percent } from '@shared/words'
import DicePool from '../components/DicePool.vue'
import FigureLines from '../components/FigureLines.vue'
import { useQuery } from '../use-query'
import { arithmeticOf, contrabandWords, needsWords, rollWords, targetWords } from './words'

const { id, travellerId, stage } = defineProps<{
  id: string
  travellerId: string
  stage: number
  reached: boolean
  heading?: OddsTable['stages'][number]
}>()

const MOST_SHOWN = 40
const { data: checks } = useQuery('checkpointCell', () => ({ id, travellerId, stage }))
</script>

<template>
  <div class="stack explanation">
    <p v-if="heading?.off" class="quiet">This campaign does not use detectors and scanners.</p>
    <p v-else-if="checks?.length === 0" class="quiet">There is nothing here for this stage to find.</p>
    <p v-else-if="!reached" class="quiet small">No earlier stage can flag them. If you send them here all the same:</p>
    <p v-else-if="heading?.onlyFlagged" class="quiet small">Only if an earlier stage flagged them.</p>
    <div v-for="(check, index) in checks" :key="index" class="stack check">
      <div v-if="check.roll.kind !== 'none'" class="row wrap">
        <span class="quiet">{{ rollWords(check) }}</span>
        <DicePool v-if="check.roll.kind === 'pool'" :pool="check.roll.pool" />
      </div>
      <p v-if="check.roll.kind !== 'none' && check.targets.length > 1" class="quiet small">
        One roll stands against all of these.
      </p>
      <template v-if="check.roll.kind === 'pool'">
        <p v-for="{ label, value, reason } in check.roll.sources" :key="label" class="row small">
          <span class="grow"
            >{{ label }} <span v-if="reason" class="quiet">({{ reason }})</span></span
          >
          <span class="number">{{ value }} {{ value === 1 ? 'die' : 'dice' }}</span>
        </p>
      </template>
      <div v-for="(target, at) in check.targets.slice(0, MOST_SHOWN)" :key="at">
        <p class="row">
          <span class="grow"
            ><strong>{{ targetWords(target) }}</strong>
            <span class="quiet small">{{ needsWords(check, target) }}</span></span
          >
          <strong class="number">{{ percent(target.chance) }}</strong>
        </p>
        <p v-if="target.note && target.needs !== undefined" class="quiet small">{{ target.note }}</p>
        <template v-if="target.finds.length > 0 && target.needs !== undefined">
          <p v-if="contrabandWords(target)" class="danger small">Contraband: {{ contrabandWords(target) }}</p>
          <p v-else class="quiet small">Nothing banned, so finding it does nothing.</p>
        </template>
        <details v-if="target.figure" :open="check.targets.length === 1">
          <summary class="sum">{{ arithmeticOf(target.figure.lines, target.figure.total, target.needs) }}</summary>
          <FigureLines :figures="[{ name: 'Total', ...target.figure }]" />
        </details>
      </div>
      <p v-if="check.targets.length > MOST_SHOWN" class="quiet small">
        And {{ check.targets.length - MOST_SHOWN }} more.
      </p>
    </div>
  </div>
</template>

<style scoped>
.explanation {
  gap: 6px;
  padding: 0 6px 4px;
  overflow-wrap: anywhere;
}

.check {
  gap: 4px;
}

.check + .check {
  padding-top: 6px;
  border-top: 1px solid var(--line);
}

.sum {
  font-variant-numeric: tabular-nums;
}
</style>
