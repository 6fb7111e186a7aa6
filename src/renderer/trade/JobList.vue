<script setup lang="ts">
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import JobCard from './JobCard.vue'

/** Shows the jobs with these `ids` or, without any, the jobs that are under way. */
const { ids } = defineProps<{ ids?: string[] }>()

const campaign = useCampaign()
const { data: jobs } = useQuery(
  'openJobs',
  () => null,
  () => campaign.paintedRevision,
)
</script>

<template>
  <JobCard v-for="job in jobs?.filter(({ id, prep }) => (ids ? ids.includes(id) : !prep))" :key="job.id" :job />
</template>
