<script setup lang="ts">
import { computed } from 'vue'
import { act } from '../actions'
import { openDialog } from '../stores/dialogs'
import { useQuery } from '../use-query'
import { goTo } from './checkpoint-actions'
import AnyoneCaught from './scene/AnyoneCaught.vue'
import OddsCard from './scene/OddsCard.vue'
import RouteSteps from './scene/RouteSteps.vue'
import './scene/scene.css'
import SceneLanes from './scene/SceneLanes.vue'
import TravellerGear from './scene/TravellerGear.vue'
import { useChosenLane } from './scene/use-chosen-lane'
import SubjectPicker from './SubjectPicker.vue'

const { id } = defineProps<{ id: string; unfinishedRunId?: string }>()

const { data: odds } = useQuery('routeOdds', () => ({ id }))
const { lane, choose } = useChosenLane(odds)
const pickUps = computed(() => odds.value?.pickUps.filter(({ travellerId }) => travellerId === lane.value?.id) ?? [])

const edit = () => odds.value && openDialog(import('./RouteDialog.vue'), { route: odds.value.route })

const actions = [
  { label: 'Edit…', run: edit },
  { label: 'Start a new run', run: () => act('startRun', { id }, goTo) },
  { label: 'Delete', apart: true, run: () => act('deleteRoute', { id }) },
]
</script>

<template>
  <div class="scene">
    <header class="row">
      <SubjectPicker :id kind="route" :actions />
      <RouteSteps class="grow" :steps="odds?.steps ?? []" />
      <slot />
      <AnyoneCaught
        v-if="odds"
        label="Anyone caught"
        :any-caught="odds.anyCaught"
        :all-clean="odds.allClean"
        :lanes="odds.lanes"
      />
    </header>
    <template v-if="odds">
      <SceneLanes
        label="Odds"
        :gates="odds.gates"
        :lanes="odds.lanes"
        :selected-id="lane?.id"
        gate-hint="Open this checkpoint’s own odds"
        @select="choose"
        @gate="(_, gate) => goTo(odds!.gates[gate]!.id)"
      >
        <template #corner><button class="link" @click="edit">Change the route…</button></template>
      </SceneLanes>
      <OddsCard :subject-id="id" :lead="odds.lead" :is-ready="odds.lanes.length > 0" :unfinished-run-id>
        <p class="lead">Nobody passes a checkpoint on it yet. <button class="link" @click="edit">Add one</button>.</p>
      </OddsCard>
      <TravellerGear v-if="lane" :lane>
        <template #before>
          <p v-for="({ name, place, isBanned }, at) in pickUps" :key="at" class="well wash-accent small breaks">
            Picks up <strong>{{ name }}</strong> on the way<template v-if="place">, into {{ place }}</template
            >.
            <template v-if="!isBanned"
              >No checkpoint after that bans it. To make it count, click one and change its bans.</template
            >
          </p>
        </template>
      </TravellerGear>
    </template>
  </div>
</template>
