<script setup lang="ts">
import type { Gauge } from '@shared/board'
import { computed } from 'vue'

/** Draws a cell for each point or, where there would be too many, a bar. `lit` marks the points of one tile. */
const { gauge, after, lit } = defineProps<{ gauge: Gauge; after?: Gauge; lit?: { from: number; to: number } }>()

const MOST_CELLS = 32

const limit = computed(() => (after ?? gauge).limit ?? 0)
const lostAt = computed(() => (after ?? gauge).lostAt ?? limit.value + 1)
const [least, most] = [Math.min, Math.max].map((pick) => computed(() => pick(gauge.used, after?.used ?? gauge.used)))
const span = computed(() => Math.max(1, most?.value ?? 0, gauge.lostAt === undefined ? limit.value : lostAt.value))

const zoneAt = (point: number) => (point <= limit.value ? 'free' : point < lostAt.value ? 'over' : 'lost')
const stateAt = (point: number) =>
  point <= (least?.value ?? 0) ? 'full' : point <= (most?.value ?? 0) ? 'changing' : undefined

/** A bar is cut into segments at each point where its colour or pattern changes. */
const segments = computed(() => {
  const isCells = gauge.measure === 'encumbrance' && span.value <= MOST_CELLS
  const marks = [
    least?.value ?? 0,
    most?.value ?? 0,
    limit.value,
    lostAt.value - 1,
    lit?.from ?? 0,
    lit?.to ?? 0,
    span.value,
  ]
  const ends = isCells
    ? Array.from({ length: span.value }, (_, at) => at + 1)
    : [...new Set(marks)].filter((end) => end > 0 && end <= span.value).sort((one, other) => one - other)
  return {
    isCells,
    parts: ends.map((end, at) => ({
      grow: end - (ends[at - 1] ?? 0),
      look: [zoneAt(end), stateAt(end), { lit: lit && end > lit.from && end <= lit.to }],
    })),
  }
})
</script>

<template>
  <div class="meter" :class="{ cells: segments.isCells, fine: span > 16 }" aria-hidden="true">
    <i v-for="({ grow, look }, at) in segments.parts" :key="at" :class="look" :style="{ flexGrow: grow }" />
  </div>
</template>

<style scoped>
.meter {
  display: flex;
  flex: 1;
  min-width: 30px;
  height: 12px;
  border-radius: 3px;
  overflow: hidden;
}

.cells {
  gap: 2px;
  overflow: visible;
}

.cells.fine {
  gap: 1px;
}

i {
  --ink: var(--meter-free);
  flex-basis: 0;
  background: color-mix(in srgb, var(--ink) 24%, transparent);
}

.cells i {
  border-radius: 2px;
}

.over {
  --ink: var(--meter-over);
}

.lost {
  --ink: var(--meter-lost);
}

.full {
  background: var(--ink);
}

.changing {
  background: repeating-linear-gradient(135deg, var(--ink) 0 2px, transparent 2px 4px);
}

.lit {
  background: var(--text);
}
</style>
