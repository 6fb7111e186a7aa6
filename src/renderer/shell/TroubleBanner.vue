<script setup lang="ts">
import { computed } from 'vue'
import { act } from '../actions'
import { formatTime } from '../dates'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useQuery } from '../use-query'
import AppBanner from './AppBanner.vue'

const campaign = useCampaign()
const trouble = computed(() => campaign.files?.trouble)
const dispute = computed(() => campaign.files?.dispute)
const { data: backups } = useQuery(
  'backups',
  () => (trouble.value?.path ? { of: 'troubled' as const } : undefined),
  () => trouble.value,
)
const latest = computed(() => backups.value?.own[0])
const showBackups = () => openDialog(import('./BackupsDialog.vue'), { of: 'troubled' })
</script>

<template>
  <AppBanner v-if="trouble" tone="danger" role="alert" class="wrap">
    <span class="grow prose message">{{ trouble.message }}</span>
    <template v-if="latest">
      <button class="button primary" @click="act('restoreFromBackup', { of: 'troubled', backup: latest })">
        Restore the backup of {{ formatTime(latest.at) }}
      </button>
      <button class="button" @click="showBackups">All backups…</button>
    </template>
    <button v-if="trouble.ofOpenFile" class="button" @click="act('saveCopy', { andOpen: true })">
      Continue in a copy…
    </button>
    <button class="button" @click="act('dismissTrouble', null)">Dismiss</button>
  </AppBanner>
  <AppBanner v-else-if="dispute" tone="danger" role="alert" class="wrap">
    <span class="grow prose message">{{ dispute.message }} You are looking at the file’s.</span>
    <button class="button primary" @click="act('restoreFromBackup', { of: 'open', backup: dispute.backup })">
      Go back to this computer’s version
    </button>
    <button class="button" @click="act('keepTheFile', null)">Go on with the file’s</button>
  </AppBanner>
</template>

<style scoped>
.message {
  flex-basis: 300px;
}
</style>
