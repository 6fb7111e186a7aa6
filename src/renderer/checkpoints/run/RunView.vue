<script setup lang="ts">
import { listed } from '@shared/words'
import { computed, onBeforeUnmount, ref, watch } from 'vue'
import IconBack from '~icons/lucide/arrow-left'
import { act } from '../../actions'
import { useCampaign } from '../../stores/campaign'
import { useQuery } from '../../use-query'
import AnyoneCaught from '../scene/AnyoneCaught.vue'
import RouteSteps from '../scene/RouteSteps.vue'
import '../scene/scene.css'
import SceneLanes from '../scene/SceneLanes.vue'
import TravellerGear from '../scene/TravellerGear.vue'
import NowCard from './NowCard.vue'
import { changeRolls } from './run-actions'
import RunCell from './RunCell.vue'
import RunRecord from './RunRecord.vue'
import { useRunScene } from './use-run-scene'

const { id } = defineProps<{ id: string }>()
const emit = defineEmits<{ leave: [] }>()

const campaign = useCampaign()
const { data: run } = useQuery('runDetails', () => ({ id }))
const { lanes, odds, playing, latest, skip } = useRunScene(run)

/** The GM picked this lane. The choices are for its traveller until the scene moves on. */
const pickedId = ref<string>()
watch([() => run.value?.atTheGateId, playing], () => (pickedId.value = undefined))
const traveller = computed(() => {
  const { lanes: all = [], atTheGateId } = run.value ?? {}
  const wanted = playing.value?.travellerId ?? pickedId.value ?? atTheGateId
  return all.find((lane) => lane.id === wanted) ?? all.find(({ verdict }) => verdict === 'caught') ?? all.at(-1)
})

// The second screen follows a run that is being played, and not an old one that the GM only looks at.
const isLive = computed(() => run.value && (run.value.now.kind !== 'over' || playing.value !== undefined))
watch(
  () => isLive.value && campaign.showing?.id !== id,
  (isUnshown) => isUnshown && void act('followRun', { id }),
)

// A visit to another screen in mid-run leaves the scene on the second screen.
const stopShowing = () => campaign.showing?.id === id && void act('followRun', null)
onBeforeUnmount(() => run.value?.now.kind === 'over' && stopShowing())

function leave() {
  emit('leave')
  if (run.value?.now.kind !== 'over') stopShowing()
}
</script>

<template>
  <div v-if="run" class="scene">
    <header class="row">
      <button class="button plain" @click="leave"><IconBack />Odds</button>
      <h1 class="breaks">{{ run.name }}</h1>
      <RouteSteps v-if="run.steps" class="grow" :steps="run.steps" :leg="run.leg" />
      <span v-else class="grow" />
      <AnyoneCaught
        v-if="odds && (run.atTheGateId || playing)"
        :label="run.steps ? 'Anyone caught here' : 'Anyone caught'"
        :any-caught="odds.anyCaught"
        :all-clean="odds.allClean"
        :lanes="odds.lanes"
      />
    </header>
    <SceneLanes
      label="The run"
      :gates="run.gates"
      :lanes
      :selected-id="traveller?.id"
      :gate-hint="run.atTheGateId && 'Change this stage, for this run only'"
      @select="pickedId = $event"
      @gate="(_, index) => run?.atTheGateId && changeRolls(run, index)"
    >
      <template #corner>Bans {{ listed(run.bans) || 'nothing' }}.</template>
      <template #mark="{ lane, index }">
        <RunCell
          :id="run.id"
          :traveller-id="lane.id"
          :stage="index"
          :is-spared="lane.marks[index]?.kind === 'spared'"
          :has-contraband="lane.contrabandIds.length > 0"
        />
      </template>
    </SceneLanes>
    <NowCard :run :traveller :playing :latest @skip="skip" @leave="leave" />
    <TravellerGear v-if="traveller" :lane="traveller">
      <RunRecord v-if="!playing" :run :traveller />
    </TravellerGear>
  </div>
</template>
