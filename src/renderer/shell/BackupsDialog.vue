<script setup lang="ts">
import { BACKUP_REASONS, type Backup } from '@shared/backups'
import { computed, ref } from 'vue'
import { act, runAction } from '../actions'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import SelectField from '../components/SelectField.vue'
import { formatTime } from '../dates'
import { useCampaign } from '../stores/campaign'
import { useNotice } from '../stores/notice'
import { useQuery } from '../use-query'

const { of } = defineProps<{ of: 'open' | 'troubled' }>()

const campaign = useCampaign()
const { data } = useQuery('backups', () => ({ of }))
const otherId = ref<string>()
const whose = computed(() => [
  [undefined, of === 'open' && !campaign.settings ? 'Choose a campaign…' : 'This campaign'] as const,
  ...(data.value?.others ?? []).map(
    ({ id, name, path }) => [id, `${name} (${path ?? 'its file was replaced'})`] as const,
  ),
])
const backups = computed(() => data.value?.others.find(({ id }) => id === otherId.value)?.backups ?? data.value?.own)

async function restore(backup: Backup) {
  await call('restoreFromBackup', { of, backup })
  useNotice().say(`Restored the backup of ${formatTime(backup.at)}. File → Backups has the campaign as it was before.`)
}
</script>

<template>
  <AppDialog v-slot="{ close }" title="Backups" :width="720">
    <SelectField v-if="whose.length > 1" v-model="otherId" label="Backups of" :options="whose" />
    <p class="quiet">Restoring first keeps the campaign as it is now. Opening a copy changes nothing.</p>
    <table v-if="backups?.length">
      <tbody>
        <tr v-for="backup in backups" :key="backup.name">
          <th scope="row" class="number">{{ formatTime(backup.at) }}</th>
          <td>{{ BACKUP_REASONS[backup.reason] }}</td>
          <td class="number quiet">{{ (backup.bytes / 2 ** 20).toFixed(1) }} MB</td>
          <td class="number">
            <button type="button" class="button" @click="act('openBackup', backup, close)">Open a copy</button>
          </td>
          <td v-if="!otherId" class="number">
            <button type="button" class="button" @click="runAction(() => restore(backup).then(close))">Restore</button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="backups && campaign.settings" class="empty">
      No backup yet. One is made soon after a campaign opens, every ten minutes, and when it closes.
    </p>
  </AppDialog>
</template>
