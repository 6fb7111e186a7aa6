<script setup lang="ts">
import NumberField from '../components/NumberField.vue'
import { useCampaign } from '../stores/campaign'

const shielding = defineModel<number | undefined>('shielding')
const airtight = defineModel<number | undefined>('airtight')

const campaign = useCampaign()
</script>

<template>
  <template v-if="campaign.game?.sensors">
    <NumberField
      v-model="shielding"
      label="Shielded, 10 to 50"
      name="shielding"
      placeholder="no"
      hint="Against metal sensors"
      :max="50"
    />
    <NumberField
      v-model="airtight"
      label="Airtight, 10 to 50"
      name="airtight"
      placeholder="no"
      hint="Against sniffers"
      :max="50"
    />
  </template>
</template>
