<script setup lang="ts">
import { act } from '../actions'
import { runCommand } from '../shell/commands'
import { openDialog } from '../stores/dialogs'
import { saySaved } from '../stores/notice'
import { useQuery } from '../use-query'
import ChangeLog from './ChangeLog.vue'
import LoadChart from './LoadChart.vue'
import SessionList from './SessionList.vue'

const { data: timeline } = useQuery('timeline', () => null)

const compare = () => openDialog(import('./CompareDialog.vue'), { sessions: timeline.value?.sessions ?? [] })
const exportFigures = () => act('exportTimeline', null, saySaved)
</script>

<template>
  <div v-if="timeline" class="timeline">
    <section class="card stack gap-4" aria-label="Load over the campaign">
      <div class="row">
        <h2 class="grow">Load and wealth over the campaign</h2>
        <button class="button" @click="exportFigures">Export CSV…</button>
      </div>
      <LoadChart :timeline />
    </section>
    <section class="card stack gap-6 sessions" aria-label="Game sessions">
      <h2>Game sessions</h2>
      <div class="row">
        <button class="button primary grow" @click="runCommand('nextSession')">Start the next…</button>
        <button class="button grow" :disabled="timeline.sessions.length < 2" @click="compare">Compare…</button>
      </div>
      <p v-if="timeline.sessions.length < 2" class="hint">
        Start a game session each time you sit down to play. The board is kept as it was at the end of each.
      </p>
      <SessionList :sessions="timeline.sessions" />
    </section>
    <section class="card stack gap-6" aria-label="Changes"><ChangeLog /></section>
  </div>
</template>

<style scoped>
.timeline {
  display: grid;
  grid-template: minmax(0, auto) minmax(170px, 1fr) / minmax(0, 1fr) 262px;
  gap: 8px 10px;
  height: 100%;
  padding-bottom: 8px;
}

.card {
  min-height: 0;
}

.sessions {
  grid-row: span 2;
}

.sessions .grow {
  flex: 1;
}
</style>
