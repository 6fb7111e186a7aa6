<script setup lang="ts">
import { computed } from 'vue'
import { provideContraband } from '../board/contraband'
import HolderCard from '../board/HolderCard.vue'
import { useCampaign } from '../stores/campaign'

/** Shows the travellers' gear side by side, so that a hand-over is one drag. Ids that are not holders' are ignored. */
const { holderIds, contrabandIds } = defineProps<{ holderIds: readonly string[]; contrabandIds: readonly string[] }>()

const UNFOLDED = 12
const campaign = useCampaign()
const holders = computed(() => [...new Set(holderIds)].filter((id) => campaign.entry(id)))
provideContraband(computed(() => new Set(contrabandIds)))
</script>

<template>
  <div class="holder-columns gear" role="group" aria-label="The travellers’ gear">
    <HolderCard v-for="(id, index) in holders" :id :key="id" :fold="index < UNFOLDED ? undefined : 'closed'" fit />
  </div>
</template>

<style scoped>
.gear {
  min-height: 150px;
  padding-bottom: 4px;
}
</style>
