<script setup lang="ts">
import type { RosterEntry } from '@main/contract'
import { ref } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import { optionsOf } from '../components/options'
import SelectField from '../components/SelectField.vue'
import { useCampaign } from '../stores/campaign'

const { holder } = defineProps<{ holder: RosterEntry }>()

const campaign = useCampaign()
const NEW_STASH = Symbol('a new stash')
const others = [...campaign.stashes, ...campaign.vehicles, ...campaign.characters].filter(({ id }) => id !== holder.id)
const options = [
  [NEW_STASH, 'Into a new stash'] as const,
  ...optionsOf(others),
  [undefined, 'Nowhere: delete them too'] as const,
]
const choice = ref<string | typeof NEW_STASH | undefined>(NEW_STASH)

function remove(force: boolean) {
  const contents =
    choice.value === NEW_STASH ? 'newStash' : choice.value === undefined ? 'delete' : { to: choice.value }
  return call('deleteHolder', { id: holder.id, contents }, { force })
}
</script>

<template>
  <AppDialog :title="`Delete ${holder.name}`" submit-label="Delete" :submit="remove" :width="420">
    <SelectField
      v-model="choice"
      label="Where do the contents go?"
      :hint="
        choice === undefined
          ? undefined
          : 'Money goes to the party’s purse. What the players did not know of stays GM only.'
      "
      :options
    />
  </AppDialog>
</template>
