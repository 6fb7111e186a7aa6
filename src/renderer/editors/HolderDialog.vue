<script setup lang="ts">
import type { HolderDraft } from '@main/contract'
import { reactive, useTemplateRef } from 'vue'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import NumberField from '../components/NumberField.vue'
import SelectField from '../components/SelectField.vue'
import TextField from '../components/TextField.vue'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import CharacterFields from './CharacterFields.vue'
import { DIFFICULTIES } from './choices'
import ShieldFields from './ShieldFields.vue'

const props = defineProps<{ id?: string; holder: HolderDraft; vehicleId?: string }>()

const NOUNS = { character: 'character', vehicle: 'vehicle', panel: 'smuggling panel', stash: 'stash' }
const campaign = useCampaign()
const selection = useSelection()
const form = useTemplateRef('form')
const draft = reactive(structuredClone(props.holder))

async function save(force: boolean) {
  if (props.id) return call('editHolder', { id: props.id, fields: draft.fields, was: props.holder.fields }, { force })
  selection.holderId = await call('createHolder', { holder: draft, vehicleId: props.vehicleId })
  selection.unfolded.set(props.vehicleId ?? selection.holderId, true)
}

async function saveAndStay() {
  await save(false)
  Object.assign(draft, structuredClone(props.holder))
  form.value?.querySelector('input')?.focus()
}
</script>

<template>
  <AppDialog
    :title="id ? `Edit ${holder.fields.name}` : `New ${NOUNS[holder.kind]}`"
    :submit="save"
    :submit-label="id ? 'Save' : 'Add'"
    :width="560"
  >
    <div ref="form" class="fields">
      <TextField v-model="draft.fields.name" class="double" label="Name" name="name" />
      <TextField
        v-model="draft.fields.description"
        class="double"
        label="Description, which players may read"
        name="description"
        optional
      />
      <template v-if="draft.kind === 'vehicle' || draft.kind === 'panel'">
        <NumberField
          v-if="campaign.game?.measure === 'encumbrance'"
          v-model="draft.fields.capacity"
          label="Capacity"
          name="capacity"
          hint="In Encumbrance"
        />
      </template>
      <template v-if="draft.kind === 'panel'">
        <SelectField
          v-if="campaign.game?.measure === 'encumbrance'"
          v-model="draft.fields.difficulty"
          label="To find it"
          :options="DIFFICULTIES"
        />
        <ShieldFields v-model:shielding="draft.fields.shielding" v-model:airtight="draft.fields.airtight" />
      </template>
    </div>
    <CharacterFields v-if="draft.kind === 'character'" v-model="draft.fields" />
    <TextField v-model="draft.fields.notes" label="GM’s notes" name="notes" :rows="2" optional />
    <div class="fields">
      <CheckField v-if="draft.kind === 'character'" v-model="draft.fields.party" class="double" label="In the party" />
      <CheckField v-model="draft.fields.gmOnly" class="double" label="GM only: players never see it" />
    </div>
    <template v-if="!id && draft.kind === 'character'" #footer="{ attempt }">
      <button type="button" class="button" @click="attempt(saveAndStay)">Add, and then another</button>
    </template>
  </AppDialog>
</template>
