<script setup lang="ts">
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import JobCard from './JobCard.vue'

/** The jobs under way or, given `ids`, those. */
const { ids } = defineProps<{ ids?: string[] }>()

const campaign = useCampaign()
const { data: jobs } = useQuery(
  'openJobs',
  () => null,
  () => campaign.settled,
)
</script>

<template>
  <JobCard v-for="job in jobs?.filter(({ id, prep }) => (ids ? ids.includes(id) : !prep))" :key="job.id" :job />
</template>
