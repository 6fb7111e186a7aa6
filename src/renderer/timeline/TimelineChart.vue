<script setup lang="ts">
import { pointAt, type Point } from '@shared/timeline'
import { useElementSize } from '@vueuse/core'
import { computed, useTemplateRef } from 'vue'
import { endOf, readingWords, sessionName, type Chosen, type Timeline } from './chart-words'
import ChartLane from './ChartLane.vue'
import { LETTER } from './place-marks'

const { timeline, chosen, unit } = defineProps<{ timeline: Timeline; chosen: Chosen; unit: string }>()
const emit = defineEmits<{ choose: [Chosen] }>()

const axis = useTemplateRef('axis')
const { width } = useElementSize(axis)

/** Every step of every lane, and the start of each game session. */
const steps = computed(() => {
  const points = [...timeline.sessions.map(({ x }): Point => ({ x })), ...timeline.lanes.flatMap((lane) => lane.points)]
  return [...new Map(points.map((point) => [point.x, point])).values()].sort((one, other) => one.x - other.x)
})
const cursor = computed(() => steps.value.findLastIndex(({ x }) => x <= chosen.x))
const cursorMiddle = computed(() => ((steps.value[cursor.value]?.x ?? 0) + (steps.value[cursor.value + 1]?.x ?? 1)) / 2)
const sessionAt = (at: number) => timeline.sessions.findLast(({ x }) => x <= at)
const cursorWords = computed(() => {
  const readings = timeline.lanes.map(
    ({ name, points }) => `${name} ${readingWords(timeline.chart, pointAt(points, chosen.x)?.reading, unit)}`,
  )
  return [`Game session ${sessionAt(chosen.x)?.number}`, ...readings].join(', ')
})

/** A title shows where it fits whole on two lines, and a number wherever there is room since the last. */
const headings = computed(() => {
  let taken = 0
  return timeline.sessions.flatMap((session) => {
    const [left, room] = [session.x * width.value, session.width * width.value - 8]
    if (left < taken) return []
    taken = left + (String(session.number).length + 1.5) * LETTER
    const title = session.title || (session.id === timeline.presentId ? 'Now' : '')
    const words = `${session.number} ${title}`.split(' ')
    const fits = words.every((word) => word.length * LETTER < room) && words.join(' ').length * LETTER < 1.6 * room
    return { ...session, shown: fits ? title : '' }
  })
})
const shaded = computed(() => (timeline.sessions.length > 60 ? [] : timeline.sessions.filter((_, index) => index % 2)))

function choose(point: Point | undefined) {
  if (!point) return
  const { x, change } = point
  emit('choose', change === undefined ? { x, when: 'as it began' } : { x, changes: [change, change] })
}

/** A click chooses the last step of its lane in that game session. */
function chooseAt({ target, clientX }: MouseEvent) {
  const plot = (target as Element).closest<HTMLElement>('[data-lane]')
  if (!plot) return
  const at = (clientX - plot.getBoundingClientRect().left) / plot.offsetWidth
  const point = pointAt(timeline.lanes.find(({ id }) => id === plot.dataset.lane)?.points ?? [], at)
  const start = sessionAt(at)?.x ?? 0
  choose(point && point.x >= start ? point : { x: start })
}

const across = ({ x, width }: { x: number; width: number }) => ({ left: `${100 * x}%`, width: `${100 * width}%` })
</script>

<template>
  <div class="chart" @click="chooseAt">
    <div class="behind">
      <div v-for="session in shaded" :key="session.id" :style="across(session)" />
    </div>
    <div ref="axis" class="axis">
      <button
        v-for="session in headings"
        :key="session.id"
        :style="across(session)"
        :title="`Game session ${sessionName(session)}`"
        @click="emit('choose', { x: endOf(session), when: 'at its end' })"
      >
        <strong>{{ session.number }}</strong> {{ session.shown }}
      </button>
    </div>
    <ChartLane
      v-for="lane in timeline.lanes"
      :key="lane.id"
      :timeline
      :lane
      :unit
      :width
      @choose="emit('choose', $event)"
    />
    <div class="behind in-front">
      <div
        class="cursor"
        :style="{ left: `${100 * cursorMiddle}%` }"
        role="slider"
        tabindex="0"
        aria-label="Moment on the chart"
        :aria-valuemin="0"
        :aria-valuemax="steps.length - 1"
        :aria-valuenow="cursor"
        :aria-valuetext="cursorWords"
        data-repeats
        @keydown.left.prevent="choose(steps[cursor - 1])"
        @keydown.right.prevent="choose(steps[cursor + 1])"
        @keydown.home.prevent="choose(steps[0])"
        @keydown.end.prevent="choose(steps.at(-1))"
      />
    </div>
  </div>
</template>

<style scoped>
.chart {
  --label-width: 150px;
  position: relative;
  display: flex;
  flex: 1 0 auto;
  flex-direction: column;
}
.behind {
  position: absolute;
  inset: 0 0 0 var(--label-width);
  pointer-events: none;

  > * {
    position: absolute;
    height: 100%;
    background: var(--well);
  }
}
.in-front {
  top: 88px;
}
.behind .cursor {
  width: 2px;
  margin-left: -1px;
  background: color-mix(in srgb, var(--accent) 45%, transparent);
}
.axis {
  position: relative;
  flex: none;
  height: 32px;
  margin-left: var(--label-width);

  button {
    position: absolute;
    padding: 2px 4px;
    font-size: 12px;
    line-height: 1.2;
  }
  button:hover {
    color: var(--accent);
  }
}
</style>
