<script setup lang="ts">
import { pointAt, type Chart } from '@shared/timeline'
import { computed, ref, shallowRef, watch } from 'vue'
import IconEarlier from '~icons/lucide/chevron-left'
import IconLater from '~icons/lucide/chevron-right'
import IconZoomIn from '~icons/lucide/zoom-in'
import IconZoomOut from '~icons/lucide/zoom-out'
import { act } from '../actions'
import { useFilterText } from '../kept-panes'
import { runCommand } from '../shell/commands'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { saySaved } from '../stores/notice'
import { useQuery } from '../use-query'
import ChangeLog from './ChangeLog.vue'
import type { Chosen } from './chart-words'
import MomentPanel from './MomentPanel.vue'
import TimelineChart from './TimelineChart.vue'

const TABS = { load: 'Load', holds: 'Holds', wealth: 'Wealth', log: 'Log' } as const
const USUAL_COUNT = 12
const ZOOM = 3

const campaign = useCampaign()
const tab = ref<Chart | 'log'>('load')
const range = shallowRef({ count: USUAL_COUNT, back: 0 })
const text = useFilterText()
const withFolded = ref(false)
const { data: timeline, error } = useQuery('timeline', () =>
  tab.value === 'log' ? undefined : { chart: tab.value, ...range.value, withFolded: withFolded.value },
)
const unit = computed(() => {
  if (timeline.value?.chart === 'wealth') return campaign.coin ?? ''
  return campaign.game?.measure === 'weight' ? 'kg' : ''
})

const picked = shallowRef<Chosen>()
watch(timeline, () => (picked.value = undefined))
const chosen = computed((): Chosen => {
  const { peak = 0, lanes = [], marks = [], chart } = timeline.value ?? {}
  const { change } = pointAt(lanes[0]?.points ?? [], peak) ?? {}
  const changes = marks.find(({ x }) => x === peak)?.changes ?? (change === undefined ? undefined : [change, change])
  return picked.value ?? { x: peak, changes, when: chart === 'wealth' ? 'at its richest' : 'at its fullest' }
})

const shown = computed(() => timeline.value?.sessions.length ?? 0)
const total = computed(() => timeline.value?.total ?? 0)

function show(wanted: number, back: number) {
  const count = Math.max(1, Math.min(total.value, Math.round(wanted)))
  range.value = { count, back: Math.max(0, Math.min(total.value - count, Math.round(back))) }
}

/** Zooming keeps the chosen game session in the middle. */
function zoom(count: number) {
  const later = timeline.value?.sessions.filter(({ x }) => x > chosen.value.x).length ?? 0
  show(count, range.value.back + later - (Math.round(count) - 1) / 2)
}

const moves = computed(() => {
  const [count, { back }] = [shown.value, range.value]
  const half = Math.ceil(count / 2)
  return [
    { name: 'Earlier', icon: IconEarlier, can: count + back < total.value, run: () => show(count, back + half) },
    { name: 'Zoom out', icon: IconZoomOut, can: count < total.value, run: () => zoom(count * ZOOM) },
    { name: 'Zoom in', icon: IconZoomIn, can: count > 1, run: () => zoom(Math.max(1, count / ZOOM)) },
    { name: 'Later', icon: IconLater, can: back > 0, run: () => show(count, back - half) },
  ]
})

const compare = () => act('sessionList', null, (sessions) => openDialog(import('./CompareDialog.vue'), { sessions }))
</script>

<template>
  <div class="stack screen timeline">
    <div class="row">
      <h2>Timeline</h2>
      <div class="segments" role="group" aria-label="Show">
        <button v-for="(name, key) in TABS" :key class="button" :aria-pressed="tab === key" @click="tab = key">
          {{ name }}
        </button>
      </div>
      <input
        v-model="text"
        type="search"
        aria-label="Search the log"
        placeholder="Search the log"
        @input="tab = 'log'"
      />
      <div class="row gap-2 grow zoom">
        <template v-if="timeline && total > 1">
          <button
            v-for="{ name, icon, can, run } in moves"
            :key="name"
            class="button plain"
            :aria-label="name"
            :title="name"
            :disabled="!can"
            data-repeats
            @click="run"
          >
            <component :is="icon" />
          </button>
        </template>
      </div>
      <button class="button" @click="compare">Compare…</button>
      <button class="button primary" @click="runCommand('nextSession')">
        Start game session {{ (campaign.session?.number ?? 0) + 1 }}…
      </button>
    </div>
    <section v-if="tab === 'log'" class="card stack gap-6 grow" aria-label="Changes"><ChangeLog :text /></section>
    <div v-else-if="timeline" class="panes grow">
      <section class="card stack gap-6 scroll" aria-label="Chart">
        <TimelineChart v-if="timeline.lanes.length > 0" :timeline :chosen :unit @choose="picked = $event" />
        <p v-else class="empty grow">
          The party has no {{ timeline.chart === 'holds' ? 'vehicle' : 'members' }} to chart.
        </p>
        <label v-if="timeline.folded > 0" class="row hint">
          <input v-model="withFolded" type="checkbox" />
          Show {{ timeline.chart === 'holds' ? 'other vehicles' : 'those who have left' }} ({{ timeline.folded }})
        </label>
      </section>
      <aside class="card stack scroll" aria-label="What happened">
        <MomentPanel v-if="timeline.lanes.length > 0" :timeline :chosen :unit />
        <section
          v-if="timeline.notes.length > 0"
          class="stack gap-6"
          :aria-label="timeline.chart === 'wealth' ? 'Absences' : 'Overloads'"
        >
          <h3>{{ shown === total ? 'Over the campaign' : 'Over these game sessions' }}</h3>
          <p v-for="note in timeline.notes" :key="note" class="breaks">{{ note }}</p>
        </section>
        <button class="link export" @click="act('exportTimeline', null, saySaved)">Export CSV…</button>
      </aside>
    </div>
    <p v-else class="empty">{{ error }}</p>
  </div>
</template>

<style scoped>
.timeline {
  margin: 0;
  padding-bottom: 8px;

  > .grow {
    min-height: 0;
  }
}
.panes {
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr) clamp(220px, 23vw, 320px);
  gap: 10px;
}
aside {
  gap: 18px;
}
aside :deep(h3) {
  color: var(--quiet);
  font-size: 11px;
  letter-spacing: 0.04em;
  text-transform: uppercase;
}
.zoom {
  min-width: fit-content;
}
.export {
  align-self: start;
  margin-top: auto;
}
</style>
