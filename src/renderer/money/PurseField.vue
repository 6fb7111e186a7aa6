<script setup lang="ts">
import { computed } from 'vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'
import { useQuery } from '../use-query'

/** With `onlyOurs`, the choice is among the party's purses and the one that is chosen already. */
const { onlyOurs } = defineProps<{ label: string; onlyOurs?: boolean }>()

const purse = defineModel<string | undefined>()
const campaign = useCampaign()
const { data: accounts } = useQuery('accounts', () => null)
const hasMoney = (id: string) => accounts.value?.purses.some((one) => one.id === id)
/** A pile with no money is no purse. Money… in its own menu still reaches it. */
const stashes = computed(() => campaign.stashes.filter(({ id, role }) => (!role && hasMoney(id)) || id === purse.value))
const options = computed(() => {
  const all = [...campaign.party, ...campaign.others, ...stashes.value, ...campaign.shops]
  const offered = all.filter(({ id, ours, shop }) => !onlyOurs || (ours && !shop) || id === purse.value)
  return optionsOf(offered, 'The party’s purse')
})
</script>

<template>
  <SelectField v-model="purse" :label :options />
</template>
