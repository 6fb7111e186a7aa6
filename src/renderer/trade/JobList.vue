<script setup lang="ts">
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import JobCard from './JobCard.vue'

const campaign = useCampaign()
const { data: jobs } = useQuery(
  'openJobs',
  () => null,
  () => campaign.paintedRevision,
)
</script>

<template>
  <JobCard v-for="job in jobs?.filter(({ prep }) => !prep)" :key="job.id" :job />
</template>
