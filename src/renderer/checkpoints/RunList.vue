<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'

const { runs } = defineProps<{ runs: readonly { id: string }[] }>()

const PAGE = 12
const campaign = useCampaign()
const view = useView()
const shown = ref(PAGE)
const { data: summaries } = useQuery(
  'runSummaries',
  () => ({ ids: runs.slice(0, shown.value).map(({ id }) => id) }),
  () => campaign.revisionOf('runs', 'runParts', 'sessions'),
)
</script>

<template>
  <section v-if="runs.length > 0" aria-label="Runs">
    <h3>Runs</h3>
    <p v-for="run in summaries" :key="run.id" class="small">
      <button class="link" @click="view.go('checkpoints', run.id)">{{ run.name }}, session {{ run.session }}</button
      ><br />
      {{ run.summary }}<span v-if="run.held" class="warning">; {{ run.held }} still confiscated</span>
    </p>
    <button v-if="runs.length > shown" class="link small" @click="shown += 4 * PAGE">Show older runs</button>
  </section>
</template>
