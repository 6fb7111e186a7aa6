<script setup lang="ts">
import { computed } from 'vue'
import { provideContraband } from '../board/contraband'
import HolderCard from '../board/HolderCard.vue'
import { useCampaign } from '../stores/campaign'

/** The travellers' gear, side by side, so that a hand-over is one drag. Ids of anything but holders are passed over. */
const { holderIds, contrabandIds } = defineProps<{ holderIds: readonly string[]; contrabandIds: readonly string[] }>()

const UNFOLDED = 12
const campaign = useCampaign()
const holders = computed(() => [...new Set(holderIds)].filter((id) => campaign.entry(id)))
provideContraband(computed(() => new Set(contrabandIds)))
</script>

<template>
  <div class="columns" role="group" aria-label="The travellers’ gear">
    <HolderCard v-for="(id, index) in holders" :id :key="id" :fold="index < UNFOLDED ? undefined : 'closed'" fit />
  </div>
</template>

<style scoped>
.columns {
  position: relative;
  display: flex;
  flex: 1;
  gap: 4px;
  min-height: 150px;
  padding-bottom: 4px;
  overflow: auto hidden;
}

.columns > * {
  flex: 1 0 156px;
  max-width: 380px;
}
</style>
