<script setup lang="ts">
import { counted } from '@shared/words'
import { computed } from 'vue'
import WhyButton from '../components/WhyButton.vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import { NEW_CHECKPOINT } from './checkpoint-actions'
import CheckpointView from './CheckpointView.vue'
import RouteView from './RouteView.vue'
import RunView from './run/RunView.vue'
import RunList from './RunList.vue'
import TemplateList from './TemplateList.vue'
import { useOpenCheckpoint, useOpenRun } from './use-open-checkpoint'

const campaign = useCampaign()
const view = useView()
const { data: checkpoints, error } = useQuery(
  'listCheckpoints',
  () => null,
  () => campaign.revisionOf('checkpoints'),
)
const { data: routes, error: routesError } = useQuery(
  'listRoutes',
  () => null,
  () => campaign.revisionOf('routes'),
)
const { data: runs } = useQuery(
  'listRuns',
  () => null,
  () => campaign.revisionOf('runs', 'checkpoints'),
)

const openRunId = useOpenRun()
const run = computed(() => runs.value?.find(({ id }) => id === openRunId.value))
const subjects = computed(() => checkpoints.value && routes.value && [...checkpoints.value, ...routes.value])
const openId = useOpenCheckpoint(
  () => run.value?.subjectId,
  () => subjects.value,
  () => (runs.value?.[0]?.finished ? undefined : runs.value?.[0]?.subjectId),
)
const isAdding = computed(() => view.subjectOn('checkpoints') === NEW_CHECKPOINT)
const isRoute = computed(() => routes.value?.some(({ id }) => id === openId.value))
const ownRuns = computed(() => runs.value?.filter(({ subjectId }) => subjectId === openId.value) ?? [])
const orphans = computed(
  () => runs.value?.filter(({ subjectId }) => !subjects.value?.some(({ id }) => id === subjectId)) ?? [],
)
const pastRuns = computed(() => [...ownRuns.value, ...orphans.value])
</script>

<template>
  <RunView v-if="run" :id="run.id" :key="run.id" @leave="view.go('checkpoints', openId ?? NEW_CHECKPOINT)" />
  <component
    :is="isRoute ? RouteView : CheckpointView"
    v-else-if="openId && !isAdding"
    :id="openId"
    :unfinished-run-id="ownRuns[0]?.finished ? undefined : ownRuns[0]?.id"
  >
    <WhyButton v-if="pastRuns.length > 0" class="quiet small" label="Runs">
      {{ counted(pastRuns.length, 'run') }}
      <template #why><RunList :runs="pastRuns" /></template>
    </WhyButton>
  </component>
  <div v-else-if="checkpoints && routes" class="stack start">
    <div class="row">
      <h2 class="grow">Will they get through with this?</h2>
      <button v-if="openId" class="button" @click="view.go('checkpoints')">Cancel</button>
    </div>
    <p class="quiet">
      Start a checkpoint from a template. You get exact odds for every traveller at every stage, and can then play it at
      the table.
    </p>
    <TemplateList />
    <RunList :runs="orphans" />
  </div>
  <p v-else-if="error || routesError" class="empty danger" role="alert">{{ error ?? routesError }}</p>
</template>

<style scoped>
.start {
  max-width: 960px;
  margin: 0 auto;
  padding: 24px 0;
}
</style>
