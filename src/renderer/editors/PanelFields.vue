<script setup lang="ts">
import type { Item } from '@shared/model'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { difficulties } from './choices'
import RoomField from './RoomField.vue'
import ShieldFields from './ShieldFields.vue'

const panel = defineModel<NonNullable<Item['panel']>>({ required: true })
</script>

<template>
  <div class="fields two">
    <RoomField :model-value="panel" />
    <SelectField v-model="panel.difficulty" label="To find it" :options="difficulties(useCampaign().game)" />
    <ShieldFields v-model:shielding="panel.shielding" v-model:airtight="panel.airtight" />
  </div>
</template>
