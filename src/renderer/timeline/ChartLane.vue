<script setup lang="ts">
import { lanePaths } from './lane-paths'
import { isOver, type Reading } from '@shared/load-series'
import { formatNumber } from '@shared/words'
import { computed } from 'vue'

const { readings, cursor } = defineProps<{
  name: string
  readings: readonly (Reading | undefined)[]
  /** The width of the chart, in game sessions. */
  slots: number
  cursor: number
  kind: 'character' | 'party' | 'vehicle'
}>()

const paths = computed(() => lanePaths(readings))
const reading = computed(() => readings[cursor])
</script>

<template>
  <div class="lane" :class="kind">
    <div class="row label">
      <span class="grow clip" :title="name">{{ name }}</span>
      <span v-if="reading" class="number" :class="isOver(reading) ? 'warning' : 'quiet'">
        <template v-if="isOver(reading)">▲</template>
        {{ formatNumber(reading.load) }} {{ reading.limit ? `/ ${formatNumber(reading.limit)}` : 'kg' }}
      </span>
    </div>
    <svg :viewBox="`0 0 ${slots} 100`" preserveAspectRatio="none" aria-hidden="true">
      <path class="within" :d="paths.within" />
      <path class="over" :d="paths.over" />
      <path class="limit" :d="paths.limit" />
    </svg>
  </div>
</template>

<style scoped>
.lane {
  display: flex;
  height: 42px;
  border-bottom: 1px solid var(--line);
}

.label {
  flex: none;
  width: var(--label-width);
  padding-right: 12px;
  font-size: 12px;
}

svg {
  position: relative;
  flex: 1;
  min-width: 0;
  height: calc(100% - 7px);
  margin-top: 7px;
}

.within {
  fill: var(--gear);
}

.party .within {
  fill: var(--armor);
}

.party .label {
  font-weight: 600;
}

.vehicle .within {
  fill: var(--container);
}

.over {
  fill: var(--warning);
}

.limit {
  fill: none;
  stroke: var(--quiet);
  stroke-dasharray: 4 3;
  vector-effect: non-scaling-stroke;
}
</style>
