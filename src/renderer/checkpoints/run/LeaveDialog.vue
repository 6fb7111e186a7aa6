<script setup lang="ts">
import { ref } from 'vue'
import { call } from '../../api'
import AppDialog from '../../components/AppDialog.vue'
import TextField from '../../components/TextField.vue'
import BribeFields from './BribeFields.vue'
import type { RunTraveller } from './run-traveller'

/** A traveller turns back, is waved through, or pays a bribe and stays in the queue. */
const props = defineProps<{
  id: string
  traveller: RunTraveller
  how: 'turnedBack' | 'wavedThrough' | 'bribe'
  amount?: number
}>()

const { id: travellerId, name } = props.traveller
const WORDS = {
  turnedBack: [`${name} turns back`, 'Turn back'],
  wavedThrough: [`Wave ${name} through the rest`, 'Wave through'],
  bribe: [`A bribe for ${name}`, 'Pay'],
} as const

const reason = ref('')
const paid = ref(props.amount)
const purse = ref<string>()

function save() {
  const input = { id: props.id, travellerId, reason: reason.value }
  const bribe = { amount: paid.value ?? 0, purse: purse.value }
  if (props.how === 'bribe') return call('payBribe', { ...input, bribe })
  return call('leaveRun', { ...input, how: props.how, bribe: bribe.amount ? bribe : undefined })
}
</script>

<template>
  <AppDialog :title="WORDS[how][0]" :submit-label="WORDS[how][1]" :submit="save">
    <TextField v-model="reason" label="Note" name="reason" />
    <BribeFields v-model:amount="paid" v-model:purse="purse" />
  </AppDialog>
</template>
