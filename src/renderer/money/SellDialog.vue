<script setup lang="ts">
import { ref, watch } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import { useQuery } from '../use-query'
import { termsOf, type Deal } from './deal'
import DealFields from './DealFields.vue'

const { id } = defineProps<{ id: string }>()

const { data: details } = useQuery(
  'itemDetails',
  () => ({ id }),
  () => id,
)
const deal = ref<Deal>({ quantity: 1 })
const sell = () => call('sell', { id, payee: deal.value.purse, ...termsOf(deal.value) })

watch(details, (now) => (deal.value = { purse: now?.fields.owner, quantity: now?.fields.quantity }))
</script>

<template>
  <AppDialog :title="`Sell ${details?.fields.name ?? ''}`" submit-label="Sell" :submit="sell">
    <DealFields v-model="deal" :price="details?.fields.price" :most="details?.fields.quantity" purse-label="Paid to" />
  </AppDialog>
</template>
