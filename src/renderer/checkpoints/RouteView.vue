<script setup lang="ts">
import { listed, percent } from '@shared/words'
import { act } from '../actions'
import PackingHints from '../planner/PackingHints.vue'
import { openDialog } from '../stores/dialogs'
import { useMenu } from '../stores/menu'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import { goTo } from './checkpoint-actions'
import GearColumns from './GearColumns.vue'
import './odds-table.css'
import PartyOdds from './PartyOdds.vue'
import StageChances from './StageChances.vue'
import SubjectPicker from './SubjectPicker.vue'
import { FATE_TONES, toneOf } from './words'

const { id } = defineProps<{ id: string }>()

const view = useView()
const menu = useMenu()
const { data: route } = useQuery('routeOdds', () => ({ id }))

const edit = () =>
  route.value &&
  openDialog(import('./RouteDialog.vue'), {
    route: { id, name: route.value.name, checkpoints: route.value.legs.map((leg) => leg.id), stops: [] },
  })

const actions = [
  { label: 'Edit…', run: edit },
  { label: 'Delete', apart: true, run: () => act('deleteRoute', { id }) },
]

const legMenu = (checkpointId: string) => [
  { label: 'Open its odds', run: () => view.go('checkpoints', checkpointId) },
  { label: 'Run it', run: () => act('startRun', { id: checkpointId }, goTo) },
]
</script>

<template>
  <div class="stack gap-6 route">
    <div class="row">
      <SubjectPicker :id kind="route" :actions />
      <button class="button" @click="edit">Checkpoints on it…</button>
    </div>
    <div v-if="route" class="with-hints">
      <section class="card stack gap-2 odds-card" aria-label="Odds">
        <PartyOdds :any-caught="route.anyCaught" :all-clean="route.allClean" :rows="route.rows" />
        <div class="scroll odds-table">
          <table class="dense sticky">
            <thead>
              <tr>
                <th scope="col" class="traveller">Traveller</th>
                <th v-for="(_, fate) in FATE_TONES" :key="fate" scope="col" class="number fate">{{ fate }}</th>
                <th
                  v-for="(leg, index) in route.legs"
                  :key="index"
                  scope="col"
                  class="step"
                  :style="{ width: `${100 / route.legs.length}%` }"
                >
                  <button aria-haspopup="menu" @click="menu.open($event, legMenu(leg.id))">
                    <strong>{{ index + 1 }}. {{ leg.name }}: {{ percent(leg.anyCaught) }}</strong>
                    <span>bans {{ listed(leg.bans) || 'nothing' }}</span>
                  </button>
                </th>
              </tr>
            </thead>
            <tbody>
              <tr v-for="row in route.rows" :key="row.id">
                <th scope="row" class="traveller">
                  <div class="traveller-name">{{ row.name }}</div>
                </th>
                <td v-for="(tone, fate) in FATE_TONES" :key="fate" class="number fate" :class="toneOf(row[fate], tone)">
                  {{ row[fate] > 0 || fate === 'caught' ? percent(row[fate]) : '·' }}
                </td>
                <td v-for="(leg, index) in row.legs" :key="index">
                  <span v-if="leg" class="row"
                    ><StageChances :odds="{ catches: leg.caught, flags: leg.stopped }"
                  /></span>
                  <span v-else class="quiet small">not there</span>
                </td>
              </tr>
            </tbody>
          </table>
        </div>
        <p v-if="route.legs.length === 0" class="quiet">
          It has no checkpoints. <button class="link" @click="edit">Add some</button>.
        </p>
      </section>
      <div class="card stack scroll beside" tabindex="0" role="group" aria-label="Beside the odds">
        <PackingHints :subject-id="id" />
      </div>
      <GearColumns
        :holder-ids="[...route.rows.map((row) => row.id), ...route.contrabandIds]"
        :contraband-ids="route.contrabandIds"
      />
    </div>
  </div>
</template>

<style scoped>
.route {
  height: 100%;
}
</style>
