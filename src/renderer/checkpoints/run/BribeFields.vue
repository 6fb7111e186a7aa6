<script setup lang="ts">
import NumberField from '../../components/NumberField.vue'
import PurseField from '../../money/PurseField.vue'
import { useCampaign } from '../../stores/campaign'

const amount = defineModel<number | undefined>('amount')
const purse = defineModel<string | undefined>('purse')

const campaign = useCampaign()
</script>

<template>
  <div class="fields two">
    <NumberField
      v-model="amount"
      :label="`Bribe in ${campaign.settings?.currency}`"
      name="bribe.amount"
      placeholder="None"
      :decimals="2"
    />
    <PurseField v-model="purse" label="Paid from" />
  </div>
</template>
