<script setup lang="ts">
import { ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import SelectField from '../components/SelectField.vue'
import { optionsOf } from '../components/options'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'

const { ids } = defineProps<{ ids: string[] }>()

const campaign = useCampaign()
const { holderId } = useSelection()
const owner = ref(campaign.characters.find(({ id }) => id === holderId)?.id)
</script>

<template>
  <AppDialog title="Change owner" :submit="() => call('setOwner', { ids, owner })" :width="340">
    <SelectField
      v-model="owner"
      label="Owner"
      hint="The gear stays where it lies."
      :options="optionsOf(campaign.characters, 'Nobody')"
    />
  </AppDialog>
</template>
