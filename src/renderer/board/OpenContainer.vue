<script setup lang="ts">
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'
import InnerPlace from './InnerPlace.vue'

const { id, holderId } = defineProps<{ id: string; holderId: string; columns: number }>()

const campaign = useCampaign()
const { data: place } = useQuery(
  'briefPlace',
  () => ({ id }),
  () => campaign.views.get(holderId),
)
</script>

<template>
  <InnerPlace v-if="place" class="nested" :place :holder-id :columns />
</template>

<style scoped>
.nested {
  padding-left: 6px;
  border-left: 2px solid var(--container);
  border-radius: 0 6px 6px 0;
}
</style>
