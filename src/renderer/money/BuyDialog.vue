<script setup lang="ts">
import { ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import { useCampaign } from '../stores/campaign'
import { termsOf, type Deal } from './deal'
import DealFields from './DealFields.vue'

const { entry, quantity, to } = defineProps<{
  entry: { id: string; name: string; price?: number }
  quantity: number
  to: string
}>()

const receiver = useCampaign().entry(to)
const deal = ref<Deal>({ quantity, purse: receiver?.kind === 'character' ? to : undefined })
const buy = () => call('buy', { entryId: entry.id, to, payer: deal.value.purse, ...termsOf(deal.value) })
</script>

<template>
  <AppDialog :title="`Buy ${entry.name} for ${receiver?.name}`" submit-label="Buy" :submit="buy">
    <DealFields v-model="deal" :price="entry.price" purse-label="Paid by" />
  </AppDialog>
</template>
