<script setup lang="ts">
import { isOver, pointAt } from '@shared/timeline'
import { listed } from '@shared/words'
import { computed } from 'vue'
import { formatDay } from '../dates'
import { useBoard } from '../stores/board'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import { amountWords, readingWords, sessionName, type Chosen, type Timeline } from './chart-words'
import { openSession } from './feature'

const { timeline, chosen, unit } = defineProps<{ timeline: Timeline; chosen: Chosen; unit: string }>()

const MOST_LINES = 40
const view = useView()
const session = computed(() => timeline.sessions.findLast(({ x }) => x <= chosen.x))
const { data: moment } = useQuery(
  'timelineMoment',
  () => session.value && { chart: timeline.chart, sessionId: session.value.id, changes: chosen.changes },
)

const readings = computed(() =>
  timeline.lanes.map(({ name, points }) => ({ name, reading: pointAt(points, chosen.x)?.reading })),
)
const over = computed(() =>
  readings.value
    .slice(1)
    .flatMap(({ name, reading }) =>
      isOver(reading) ? `${name} (${readingWords(timeline.chart, reading, unit)})` : [],
    ),
)
const facts = computed(() => {
  const checkpoints = moment.value?.checkpoints ?? []
  const date = session.value?.date
  return [date && formatDay(date), checkpoints.length > 0 && `Checkpoints: ${listed(checkpoints)}`].filter(Boolean)
})

function showBoard([start, end]: [number, number]) {
  const change = chosen.changes?.[1] ?? (chosen.when === 'as it began' ? Math.min(start + 1, end) : end)
  if (change < (moment.value?.head ?? 0)) view.moment = change
  if (timeline.chart === 'holds') useBoard().tab = 'vehicles'
  view.go('party')
}
</script>

<template>
  <section v-if="session" class="stack gap-6" aria-label="That moment">
    <h3 class="breaks">Game session {{ sessionName(session) }}{{ chosen.when && `, ${chosen.when}` }}</h3>
    <strong class="headline">{{ readingWords(timeline.chart, readings[0]?.reading, unit) }}</strong>
    <p v-if="moment && chosen.changes" class="breaks">
      {{ moment.sentence ?? timeline.marks.find(({ x }) => x === chosen.x)?.words }}
    </p>
    <table v-if="moment?.lines.length" class="dense baseline breaks">
      <tbody>
        <tr v-for="({ label, reason, value }, index) in moment.lines.slice(0, MOST_LINES)" :key="index">
          <td>
            {{ label }} <span class="quiet small">{{ reason }}</span>
          </td>
          <td class="number">
            <strong>{{ value > 0 ? '+' : '−' }}{{ amountWords(timeline.chart, Math.abs(value)) }}</strong>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-if="moment && moment.lines.length > MOST_LINES" class="quiet">
      and {{ moment.lines.length - MOST_LINES }} more
    </p>
    <p v-if="over.length > 0" class="warning">Over: {{ listed(over) }}.</p>
    <p v-if="facts.length > 0" class="hint">{{ facts.join(' · ') }}</p>
    <p v-if="moment && !moment.span" class="hint">
      It came from a campaign JSON, which has its figures but not its boards.
    </p>
    <div class="row wrap">
      <button v-if="moment?.span" class="button" @click="showBoard(moment.span)">See that board</button>
      <button class="link" @click="openSession(session.id)">Title and notes…</button>
    </div>
  </section>
</template>

<style scoped>
.headline {
  font-size: 22px;
}
td:first-child {
  padding-left: 0;
}
</style>
