<script setup lang="ts">
import { computed } from 'vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'

defineProps<{ label: string }>()

const purse = defineModel<string | undefined>()
const campaign = useCampaign()
const stashes = computed(() => campaign.stashes.filter(({ id, role }) => !role || id === purse.value))
const options = computed(() =>
  optionsOf([...campaign.party, ...campaign.others, ...stashes.value, ...campaign.shops], 'The party’s purse'),
)
</script>

<template>
  <SelectField v-model="purse" :label :options />
</template>
