<script setup lang="ts">
import type { RunView } from '@main/contract'
import type { Gate } from '@shared/model'
import { ref, shallowRef } from 'vue'
import { call } from '../../api'
import AppDialog from '../../components/AppDialog.vue'
import TextField from '../../components/TextField.vue'
import BansFields from '../BansFields.vue'

const { run } = defineProps<{ run: RunView }>()

const gate = shallowRef<Omit<Gate, 'stages'>>(run.gate)
const reason = ref('')

function save() {
  const { bans, bannedItems, permits } = gate.value
  return call('changeRunBans', { id: run.id, bans, bannedItems, permits, reason: reason.value })
}
</script>

<template>
  <AppDialog title="Bans and permits for this run" :submit="save" :width="720">
    <TextField v-model="reason" label="What happened" name="reason" placeholder="A tip-off, a forged permit…" />
    <BansFields v-model="gate" fixed />
  </AppDialog>
</template>
