<script setup lang="ts">
import { isOver, pointAt } from '@shared/timeline'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import GameIcon from '../components/GameIcon.vue'
import { useCampaign } from '../stores/campaign'
import { amountWords, endOf, readingWords, type Chosen, type Timeline } from './chart-words'
import { lanePaths } from './lane-paths'
import { LETTER, placeMarks } from './place-marks'

const { timeline, lane, width } = defineProps<{
  timeline: Timeline
  lane: Timeline['lanes'][number]
  unit: string
  /** The width of the chart, in pixels. */
  width: number
}>()
defineEmits<{ choose: [Chosen] }>()

const { colours } = storeToRefs(useCampaign())
const isFirst = computed(() => lane === timeline.lanes[0])
const paths = computed(() => lanePaths(lane.points))
const last = computed(() => lane.points.at(-1)?.reading)
const nextAfter = (x: number, places: readonly { x: number }[]) => places.find((place) => place.x > x)?.x ?? 1
const middleOf = (x: number) => (x + Math.min(nextAfter(x, lane.points), nextAfter(x, timeline.sessions))) / 2

const endFigures = computed(() =>
  timeline.sessions.flatMap((session) => {
    const { reading } = pointAt(lane.points, endOf(session)) ?? {}
    const words = !reading || reading.away ? '' : amountWords(timeline.chart, reading.value)
    return words && words.length * LETTER + 8 < session.width * width ? { x: endOf(session), words } : []
  }),
)
const absences = computed(() =>
  lane.points
    .filter(({ reading }, index) => reading?.away && !lane.points[index - 1]?.reading?.away)
    .map(({ x }) => ({ x, span: (lane.points.find((point) => point.x > x && !point.reading?.away)?.x ?? 1) - x }))
    .filter(({ span }) => span * width > 5 * LETTER),
)
const marks = computed(() =>
  placeMarks(isFirst.value ? timeline.marks.map((mark) => ({ ...mark, middle: middleOf(mark.x) })) : [], width).map(
    (mark) => ({ ...mark, height: paths.value.heightOf(pointAt(lane.points, mark.x)?.reading?.value ?? 0) }),
  ),
)
const percent = (share: number) => `${100 * share}%`
</script>

<template>
  <div
    class="lane"
    :class="{ first: isFirst }"
    role="group"
    :style="{ '--colour': colours.get(lane.id) }"
    :aria-label="lane.name"
  >
    <div class="row label">
      <GameIcon v-if="lane.icon" :icon="lane.icon" :picture="lane.picture" />
      <div class="grow breaks">
        <strong class="block">{{ lane.name }}</strong>
        <span class="figure" :class="isOver(last) ? 'warning' : 'quiet'">
          {{ readingWords(timeline.chart, last, unit) || 'gone' }}
        </span>
      </div>
    </div>
    <div class="plot" :data-lane="lane.id">
      <svg viewBox="0 0 1000 100" preserveAspectRatio="none" aria-hidden="true">
        <path class="within" :d="paths.within" />
        <path class="over" :d="paths.over" />
        <path class="limit" :d="paths.limit" />
      </svg>
      <strong v-for="{ x, words } in endFigures" :key="x" class="end" :style="{ right: percent(1 - x) }">{{
        words
      }}</strong>
      <span v-for="{ x, span } in absences" :key="x" class="away quiet" :style="{ left: percent(x + span / 2) }"
        >away</span
      >
      <template v-for="{ x, words, changes, middle, left, row, height } in marks" :key="x">
        <span class="leader" :style="{ left: percent(middle), bottom: `${height}%`, '--row': row }" />
        <button class="mark" :style="{ left: `${left}px`, '--row': row }" @click.stop="$emit('choose', { x, changes })">
          {{ words }}
        </button>
      </template>
    </div>
  </div>
</template>

<style scoped>
.lane {
  --icon: 24px;
  display: flex;
  flex: 1 0 50px;
  max-height: 110px;
  padding-top: 10px;
}
.first {
  flex: 3 0 170px;
  max-height: 380px;
  padding-top: 58px;

  strong {
    font-size: 14px;
  }
  .figure {
    font-size: 18px;
    font-weight: 700;
  }
}
.label {
  flex: none;
  width: var(--label-width);
  padding-right: 8px;
  line-height: 1.2;
}
.game-icon {
  color: var(--colour);
}
.plot {
  position: relative;
  flex: 1;
  cursor: pointer;

  > * {
    position: absolute;
  }
}
.plot svg {
  width: 100%;
  height: 100%;
  overflow: visible;
}
.within {
  fill: color-mix(in srgb, var(--colour, var(--meter-free)) 38%, var(--card));
}
.over {
  fill: var(--chart-over);
}
.limit {
  fill: none;
  stroke: var(--text);
  stroke-dasharray: 3 3;
  vector-effect: non-scaling-stroke;
}
.plot .end {
  z-index: 1;
  bottom: 1px;
  margin-right: 4px;
  font-size: 12px;
}
.away {
  top: 50%;
  translate: -50% -50%;
}
.leader {
  top: calc(-6px - 17px * var(--row));
  border-left: 1px solid var(--quiet);
}
.mark {
  top: calc(-22px - 17px * var(--row));
  font-size: 12px;
  font-weight: 600;
  white-space: nowrap;

  &:hover {
    color: var(--accent);
  }
}
</style>
