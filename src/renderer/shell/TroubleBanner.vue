<script setup lang="ts">
import { computed } from 'vue'
import { act } from '../act'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useQuery } from '../use-query'
import AppBanner from './AppBanner.vue'
import { formatMoment } from './moments'

const campaign = useCampaign()
const trouble = computed(() => campaign.desk?.trouble)
const { data: backups } = useQuery(
  'backups',
  () => (trouble.value?.damaged ? { of: 'damaged' as const } : undefined),
  () => trouble.value,
)
const latest = computed(() => backups.value?.[0])
const showBackups = () => openDialog(import('./BackupsDialog.vue'), { of: 'damaged' })
</script>

<template>
  <AppBanner v-if="trouble" tone="danger" role="alert" class="wrap">
    <span class="grow message">{{ trouble.message }}</span>
    <template v-if="latest">
      <button class="button primary" @click="act('restoreFromBackup', { of: 'damaged', name: latest.name })">
        Restore the backup of {{ formatMoment(latest.at) }}
      </button>
      <button class="button" @click="showBackups">All backups…</button>
    </template>
    <button v-else-if="trouble.ofOpenFile" class="button" @click="act('saveCopy', { andOpen: true })">
      Continue in a copy…
    </button>
    <button class="button" @click="act('dismissTrouble', null)">Dismiss</button>
  </AppBanner>
</template>

<style scoped>
.message {
  flex-basis: 300px;
  white-space: pre-line;
  user-select: text;
}
</style>
