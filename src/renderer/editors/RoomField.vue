<script setup lang="ts">
import NumberField from '../components/NumberField.vue'
import { useCampaign } from '../stores/campaign'

/** The size of a hold or panel, in whatever the campaign measures it by. */
const room = defineModel<{ capacity: number; bulkCapacity?: number }>({ required: true })

const campaign = useCampaign()
</script>

<template>
  <NumberField
    v-if="campaign.game?.measure === 'encumbrance'"
    v-model="room.capacity"
    label="Capacity"
    name="capacity"
  />
  <NumberField
    v-else
    v-model="room.bulkCapacity"
    :label="`Room, in ${campaign.bulkName}`"
    name="bulkCapacity"
    placeholder="no limit"
    hint="A pistol is 3, and a rifle 9"
    :decimals="2"
  />
</template>
