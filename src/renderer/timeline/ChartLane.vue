<script setup lang="ts">
import { isOver, type LoadPoint } from '@shared/load-series'
import { formatNumber } from '@shared/words'
import { computed } from 'vue'
import { useCampaign } from '../stores/campaign'
import { lanePaths } from './lane-paths'

const { points, cursor } = defineProps<{
  name: string
  points: readonly (LoadPoint | undefined)[]
  /** The width of the chart, in game sessions. */
  slots: number
  cursor: number
  kind: 'character' | 'party' | 'wealth' | 'vehicle'
}>()

const campaign = useCampaign()
const paths = computed(() => lanePaths(points))
const point = computed(() => points[cursor])
</script>

<template>
  <div class="lane" :class="kind">
    <div class="row label">
      <span class="grow breaks name">{{ name }}</span>
      <span v-if="point" class="number" :class="isOver(point) ? 'warning' : 'quiet'">
        <template v-if="isOver(point)">▲</template>
        {{ formatNumber(point.load) }}
        {{ point.limit ? `/ ${formatNumber(point.limit)}` : kind === 'wealth' ? campaign.coin : 'kg' }}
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
  fill: var(--meter-free);
}

.party .within {
  fill: var(--gear-ink);
}

.party .label {
  font-weight: 600;
}

.vehicle .within {
  fill: var(--armor-ink);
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

.wealth .within {
  fill: var(--supply-ink);
}

.name {
  line-height: 1.1;
}
</style>
