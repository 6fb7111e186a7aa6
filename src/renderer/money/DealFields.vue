<script setup lang="ts">
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { formatMoney } from '@shared/words'
import { watch } from 'vue'
import NumberField from '../components/NumberField.vue'
import { useCampaign } from '../stores/campaign'
import type { Deal } from './deal'
import PurseField from './PurseField.vue'

const { price } = defineProps<{ price?: number; most?: number; purseLabel: string }>()
const deal = defineModel<Deal>({ required: true })

const campaign = useCampaign()

watch(
  () => [deal.value.quantity, price],
  () => price !== undefined && (deal.value.total = fromHundredths(toHundredths(price) * (deal.value.quantity ?? 0))),
  { immediate: true },
)
</script>

<template>
  <div class="fields">
    <NumberField v-model="deal.quantity" label="How many" name="quantity" :min="1" :max="most" />
    <NumberField v-model="deal.total" label="Price in all" name="total" :decimals="2" />
    <PurseField v-model="deal.purse" class="double" :label="purseLabel" />
  </div>
  <p class="hint">
    {{
      price === undefined
        ? 'It has no list price.'
        : `The list price is ${formatMoney(price)} ${campaign.settings?.currency} each.`
    }}
  </p>
</template>
