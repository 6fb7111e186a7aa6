<script setup lang="ts">
import type { Gauge } from '@shared/board'
import { formatNumber } from '@shared/words'

/** Draws what a stack adds to the headline: a pip for each point of Encumbrance, or else the figure. */
defineProps<{ load: number | null | undefined; measure: Gauge['measure'] }>()

const MOST_PIPS = 8
</script>

<template>
  <span v-if="load !== undefined && load !== 0" class="pips">
    <template v-if="load === null">?</template>
    <template v-else-if="measure === 'weight'">{{ formatNumber(load) }} kg</template>
    <template v-else-if="measure === 'bulk'">{{ formatNumber(load) }}</template>
    <template v-else-if="load < 0 || load > MOST_PIPS">{{ formatNumber(load) }}<i class="pip" /></template>
    <template v-else><i v-for="pip in load" :key="pip" class="pip" /></template>
  </span>
</template>

<style scoped>
.pips {
  display: inline-flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  justify-content: end;
  gap: 0.6mm;
  max-width: 100%;
  white-space: nowrap;
}
</style>
