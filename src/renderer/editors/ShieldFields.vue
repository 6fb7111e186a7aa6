<script setup lang="ts">
import NumberField from '../components/NumberField.vue'
import { useCampaign } from '../stores/campaign'

const shielding = defineModel<number | undefined>('shielding')
const airtight = defineModel<number | undefined>('airtight')

const campaign = useCampaign()
</script>

<template>
  <template v-if="campaign.rules?.sensors">
    <NumberField
      v-model="shielding"
      label="Shielded"
      name="shielding"
      placeholder="no"
      hint="10 to 50 off weapon and cyberware sensors"
      :max="50"
    />
    <NumberField
      v-model="airtight"
      label="Airtight"
      name="airtight"
      placeholder="no"
      hint="10 to 50 off chemical detectors"
      :max="50"
    />
  </template>
</template>
