<script setup lang="ts">
import type { Gauge } from '@shared/board'
import { computed } from 'vue'

/** Draws a numbered box for each point, with some to spare for gear picked up in play. A large hold gets a bar. */
const { gauge } = defineProps<{ gauge: Gauge }>()

const MOST_BOXES = 36
const SPARE = 3
const limit = computed(() => gauge.limit ?? 0)
const boxes = computed(() => (gauge.lostAt === undefined ? limit.value : Math.max(gauge.used, gauge.lostAt) + SPARE))
</script>

<template>
  <div
    v-if="gauge.measure === 'encumbrance' && Math.max(boxes, gauge.used) <= MOST_BOXES"
    class="meter"
    aria-hidden="true"
  >
    <span
      v-for="point in Math.max(boxes, gauge.used)"
      :key="point"
      :class="{ full: point <= gauge.used, edge: point === limit + 1 || point === gauge.lostAt }"
    >
      <b v-if="point > limit && gauge.lostAt !== undefined">+{{ point - limit }}</b>
      <template v-else>{{ point }}</template>
    </span>
  </div>
  <div v-else class="bar"><div :style="{ width: `${Math.min(100, (100 * gauge.used) / Math.max(limit, 1))}%` }" /></div>
</template>

<style scoped>
.meter {
  display: flex;
  gap: 0.6mm;
}

.meter span {
  flex: 0 1 9mm;
  height: 6mm;
  border: 0.25mm solid #000;
  border-radius: 0.8mm;
  font-size: 6.5pt;
  line-height: 5.5mm;
  text-align: center;
  white-space: nowrap;
}

.meter .full,
.bar div {
  background: #cfcfcf;
}

.meter .edge {
  margin-left: 2mm;
}

.bar {
  height: 4mm;
  border: 0.25mm solid #000;
}

.bar div {
  height: 100%;
}
</style>
