<script setup lang="ts">
import { ref } from 'vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import { goTo } from './checkpoint-actions'

const { runs } = defineProps<{ runs: readonly { id: string }[] }>()

const PAGE = 12
const campaign = useCampaign()
const shown = ref(PAGE)
const { data: summaries } = useQuery(
  'runSummaries',
  () => ({ ids: runs.slice(0, shown.value).map(({ id }) => id) }),
  () => campaign.revisionOf('runs', 'runParts', 'sessions', 'items'),
)
</script>

<template>
  <p v-for="run in summaries" :key="run.id" class="small breaks">
    <button class="link" @click="goTo(run.id)">{{ run.name }}, session {{ run.session }}</button><br />
    {{ run.summary }}<span v-if="run.held" class="warning">; {{ run.held }} still held</span>
  </p>
  <p v-if="runs.length > shown"><button class="link small" @click="shown += 4 * PAGE">Show older runs</button></p>
</template>

<style scoped>
p {
  padding: 0 6px 2px;
}
</style>
