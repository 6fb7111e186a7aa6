<script setup lang="ts">
import { computed } from 'vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'

/** With `onlyOurs`, the choice is among the party's purses and the one that is chosen already. */
const { onlyOurs } = defineProps<{ label: string; onlyOurs?: boolean }>()

const purse = defineModel<string | undefined>()
const campaign = useCampaign()
const stashes = computed(() => campaign.stashes.filter(({ id, role }) => !role || id === purse.value))
const options = computed(() => {
  const all = [...campaign.party, ...campaign.others, ...stashes.value, ...campaign.shops]
  const offered = all.filter(({ id, ours, shop }) => !onlyOurs || (ours && !shop) || id === purse.value)
  return optionsOf(offered, 'The party’s purse')
})
</script>

<template>
  <SelectField v-model="purse" :label :options />
</template>
