<script setup lang="ts">
import type { Gauge } from '@shared/board'
import { computed } from 'vue'

/** Draws a numbered box for each point, with some to spare for gear picked up in play. A large hold gets a bar. */
const { gauge } = defineProps<{ gauge: Gauge; threshold?: string }>()

const MOST_BOXES = 36
const SPARE = 2
const limit = computed(() => gauge.limit ?? 0)
const boxes = computed(
  () => Math.max(gauge.used, gauge.lostAt ?? limit.value) + (gauge.lostAt === undefined ? 0 : SPARE),
)
</script>

<template>
  <div>
    <div v-if="gauge.measure === 'encumbrance' && boxes <= MOST_BOXES" class="meter" aria-hidden="true">
      <strong v-for="point in boxes" :key="point" :class="{ full: point <= gauge.used, over: point > limit }">{{
        point
      }}</strong>
    </div>
    <div v-else class="bar">
      <div :style="{ width: `${Math.min(100, (100 * gauge.used) / Math.max(limit, 1))}%` }" />
    </div>
    <p v-if="threshold" class="minor captions">
      <span>Each <i class="pip" /> below is one point of load. Threshold {{ limit }}: {{ threshold }}.</span>
      <span>Past it, a setback die each. From {{ gauge.lostAt }}, no free manoeuvre.</span>
    </p>
  </div>
</template>

<style scoped>
.meter {
  display: flex;
  gap: 0.7mm;
}

.meter strong {
  flex: 1;
  border: 0.25mm solid #000;
  border-radius: 1mm;
  line-height: 6.5mm;
  text-align: center;
  white-space: nowrap;
}

.meter .full,
.bar div {
  background: #cfcfcf;
}

.meter .over {
  border-style: dashed;
}

.meter :not(.over) + .over {
  margin-left: 2mm;
}

.bar {
  height: 5mm;
  border: 0.25mm solid #000;
  border-radius: 1mm;
  overflow: hidden;
}

.bar div {
  height: 100%;
}

.captions {
  display: flex;
  justify-content: space-between;
  gap: 6mm;
  margin-top: 1mm;

  > :last-child {
    flex: none;
  }
}
</style>
