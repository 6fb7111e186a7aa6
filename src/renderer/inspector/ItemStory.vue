<script setup lang="ts">
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useQuery } from '../use-query'

const { id, name } = defineProps<{ id: string; name: string }>()

const LATEST = 3
const campaign = useCampaign()
const { data: story } = useQuery(
  'itemStory',
  () => ({ id }),
  () => campaign.settled,
)
</script>

<template>
  <p v-for="event in story?.events.slice(-LATEST)" :key="event.id" class="event">
    <span class="quiet">Game session {{ event.session }}:</span> {{ event.sentence }}
  </p>
  <p v-if="story?.events.length === 0" class="quiet">Nothing has happened to it yet.</p>
  <button v-else class="link" @click="openDialog(import('../timeline/StoryDialog.vue'), { id, name })">
    The whole story…
  </button>
</template>

<style scoped>
.event {
  overflow-wrap: anywhere;
}
</style>
