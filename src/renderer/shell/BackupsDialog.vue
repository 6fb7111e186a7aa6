<script setup lang="ts">
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import { useNotice } from '../stores/notice'
import { useQuery } from '../use-query'
import { formatMoment } from './moments'

const { of } = defineProps<{ of: 'open' | 'damaged' }>()

const REASONS = { automatic: 'Automatic', 'before-upgrade': 'Before an upgrade', 'before-restore': 'Before a restore' }
const { data: backups } = useQuery('backups', () => ({ of }))

async function restore(name: string, at: number, close: () => void) {
  await call('restoreFromBackup', { of, name })
  useNotice().say(`Restored the backup of ${formatMoment(at)}. File → Backups has the campaign as it was before.`)
  close()
}
</script>

<template>
  <AppDialog v-slot="{ attempt, close }" title="Backups" :width="540">
    <p class="quiet">Restoring first keeps the campaign as it is now, so you can always come back to it.</p>
    <table v-if="backups?.length">
      <tbody>
        <tr v-for="{ name, at, reason, bytes } in backups" :key="name">
          <th scope="row">{{ formatMoment(at) }}</th>
          <td>{{ REASONS[reason] }}</td>
          <td class="number quiet">{{ (bytes / 2 ** 20).toFixed(1) }} MB</td>
          <td class="number">
            <button type="button" class="button" @click="attempt(() => restore(name, at, close))">Restore</button>
          </td>
        </tr>
      </tbody>
    </table>
    <p v-else-if="backups" class="empty">
      No backup yet. One is made soon after a campaign opens, every ten minutes, and when it closes.
    </p>
  </AppDialog>
</template>
