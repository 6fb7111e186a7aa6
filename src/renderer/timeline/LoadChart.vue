<script setup lang="ts">
import VirtualRows from '../components/VirtualRows.vue'
import { isOver, pointsOf } from '@shared/load-series'
import { listed } from '@shared/words'
import { computed, ref, useTemplateRef } from 'vue'
import type { Output } from '../api'
import ChartLane from './ChartLane.vue'
import { sessionName, showBoardOf } from './sessions'

const { timeline } = defineProps<{ timeline: Output<'timeline'> }>()

const FEWEST_SLOTS = 8
const MOST_TICKS = 14

const axis = useTemplateRef('axis')
const pointed = ref<number>()
const count = computed(() => timeline.sessions.length)
const slots = computed(() => Math.max(FEWEST_SLOTS, count.value))
const cursor = computed(() => Math.max(0, Math.min(count.value - 1, pointed.value ?? Infinity)))
const session = computed(() => timeline.sessions[cursor.value])

const vehicles = computed(() => timeline.series.filter(({ kind }) => kind === 'vehicle'))
const lanes = computed(() => {
  const laneOf = (series: (typeof timeline.series)[number]) => ({
    ...series,
    points: pointsOf(series, count.value),
  })
  const total = {
    id: '',
    kind: 'party' as const,
    name: 'The party',
    points: timeline.party,
  }
  return [
    ...timeline.series.filter(({ kind }) => kind === 'character').map(laneOf),
    total,
    {
      id: 'wealth',
      kind: 'wealth' as const,
      name: 'Wealth',
      points: timeline.wealth.map((load) => (load === null ? undefined : { load, limit: 0 })),
    },
    ...vehicles.value.map(laneOf),
  ]
})
const ticks = computed(() => {
  const every = Math.ceil(count.value / MOST_TICKS)
  return timeline.sessions.flatMap(({ number }, index) => (index % every === 0 ? [{ number, index }] : []))
})
const runs = computed(() => timeline.sessions.flatMap(({ checkpoints }, index) => (checkpoints ? [index] : [])))

const summary = computed(() => {
  if (!session.value) return ''
  const isEncumbered = ({ kind, points }: (typeof lanes.value)[number]) => {
    const load = points[cursor.value]
    return kind === 'character' && load && isOver(load)
  }
  const encumbered = lanes.value.filter(isEncumbered).map(({ name }) => name)
  const { checkpoints } = session.value
  const parts = [
    encumbered.length > 0 && `▲ ${listed(encumbered)} encumbered`,
    checkpoints && `◆ ${listed(checkpoints)}`,
  ]
  return [`Game session ${sessionName(session.value)}`, ...parts].filter(Boolean).join(' · ')
})

const across = (index: number) => `${(100 * index) / slots.value}%`

function point({ clientX }: MouseEvent) {
  const box = axis.value?.getBoundingClientRect()
  if (box && clientX >= box.left) pointed.value = Math.floor(((clientX - box.left) / box.width) * slots.value)
}

const open = () => session.value && showBoardOf(session.value.id)
</script>

<template>
  <p class="clip small summary" :title="summary">{{ summary }}</p>
  <div
    class="chart"
    role="slider"
    tabindex="0"
    aria-label="Load chart. The arrows choose a game session, and Enter shows its board."
    :aria-valuemin="0"
    :aria-valuemax="count - 1"
    :aria-valuenow="cursor"
    :aria-valuetext="summary"
    @pointermove="point"
    @click="(point($event), open())"
    @keydown.left.prevent="pointed = cursor - 1"
    @keydown.right.prevent="pointed = cursor + 1"
    @keydown.home.prevent="pointed = 0"
    @keydown.end.prevent="pointed = undefined"
    @keydown.enter="open"
  >
    <div class="plot">
      <div class="behind"><div class="cursor" :style="{ left: across(cursor), width: across(1) }" /></div>
      <div ref="axis" class="axis small quiet">
        <span v-for="{ number, index } in ticks" :key="index" :style="{ left: across(index + 0.5) }">{{ number }}</span>
        <span v-for="index in runs" :key="index" class="run" :style="{ left: across(index + 0.5) }">◆</span>
      </div>
      <VirtualRows v-slot="{ row: { id, name, kind, points } }" :rows="lanes" :height="42"
        ><ChartLane :key="id" :name :kind :points :slots :cursor
      /></VirtualRows>
    </div>
  </div>
  <p class="row hint">
    <span class="grow"
      >Bars: the load, or the party’s money less its debts, at the end of each game session. Dashes: the threshold or
      capacity. ▲ over it. ◆ a checkpoint was run.</span
    >
  </p>
</template>

<style scoped>
.summary {
  flex: none;
}

.chart {
  --label-width: 190px;
  min-height: 0;
  overflow: hidden auto;
  cursor: pointer;
}

.plot {
  position: relative;
}

.behind {
  position: absolute;
  inset: 0 0 0 var(--label-width);
}

.cursor {
  position: absolute;
  min-width: 2px;
  height: 100%;
  border-radius: 4px 4px 0 0;
  background: color-mix(in srgb, var(--text) 7%, transparent);
}

.axis {
  position: relative;
  height: 30px;
  margin-left: var(--label-width);
}

.axis span {
  position: absolute;
  translate: -50%;
}

.run {
  top: 14px;
  color: var(--accent);
  font-size: 10px;
}
</style>
