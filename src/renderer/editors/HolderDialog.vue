<script setup lang="ts">
import type { HolderForm } from '@main/contract'
import { folded } from '@shared/words'
import { computed, reactive, useId, useTemplateRef, watch } from 'vue'
import { runAction } from '../actions'
import { call } from '../api'
import AppDialog from '../components/AppDialog.vue'
import CheckField from '../components/CheckField.vue'
import TextField from '../components/TextField.vue'
import { useBoard } from '../stores/board'
import { useSelection } from '../stores/selection'
import { useQuery } from '../use-query'
import HolderFields from './HolderFields.vue'

const props = defineProps<{ blank: HolderForm; vehicleId?: string }>()

const NOUNS = { character: 'character', vehicle: 'vehicle', panel: 'smuggling panel', stash: 'stash' }
const MOST_OFFERED = 1000
const selection = useSelection()
const board = useBoard()
const form = useTemplateRef('form')
const listId = useId()
const holder = reactive(structuredClone(props.blank))
const model = reactive({ name: '' })

const { data: templates } = useQuery('vehicleTemplates', () => (holder.kind === 'vehicle' ? { text: '' } : undefined))

/** The template with the typed name, or else the only template whose name contains it. */
const chosen = computed(() => {
  const typed = folded(model.name.trim())
  const alike = typed ? (templates.value?.filter(({ name }) => folded(name).includes(typed)) ?? []) : []
  return alike.find(({ name }) => folded(name) === typed) ?? (alike.length === 1 ? alike[0] : undefined)
})

watch(chosen, (template, former) => {
  if (holder.kind !== 'vehicle') return
  const { fields } = holder
  if (!fields.name || fields.name === former?.name) fields.name = template?.name ?? ''
  if (!fields.description || fields.description === former?.name) fields.description = template?.name
  if (template) Object.assign(fields, { capacity: template.capacity ?? undefined })
})

async function save() {
  selection.holderId = await call('createHolder', { holder, vehicleId: props.vehicleId })
  board.show(selection.holderId)
}

async function saveAndStay() {
  await save()
  Object.assign(holder, structuredClone(props.blank))
  form.value?.querySelector('input')?.focus()
}
</script>

<template>
  <AppDialog :title="`New ${NOUNS[holder.kind]}`" :submit="save" submit-label="Add" :width="500">
    <div ref="form" class="fields two">
      <TextField v-model="holder.fields.name" label="Name" name="name" />
      <TextField
        v-model="holder.fields.description"
        label="Description, which players may read"
        name="description"
        optional
      />
      <div v-if="templates?.length" class="field full">
        <label :for="`${listId}-input`">Model, from the {{ templates.length }} imported</label>
        <input :id="`${listId}-input`" v-model="model.name" :list="listId" placeholder="Type to search" />
        <datalist :id="listId">
          <option v-for="{ id, name, capacity } in templates.slice(0, MOST_OFFERED)" :key="id" :value="name">
            Capacity {{ capacity ?? 'unknown' }}
          </option>
        </datalist>
        <p v-if="model.name.trim()" :class="chosen ? 'hint' : 'warning small'">
          {{ chosen?.name ?? 'That names no one model yet, so the figures below stand.' }}
        </p>
      </div>
    </div>
    <HolderFields :model-value="holder" />
    <div class="fields two">
      <CheckField v-if="holder.kind === 'character'" v-model="holder.fields.party" label="In the party" />
      <CheckField v-model="holder.fields.gmOnly" label="GM only: players never see it" />
    </div>
    <template v-if="holder.kind === 'character'" #footer>
      <button type="button" class="button" @click="runAction(saveAndStay)">Add, and then another</button>
    </template>
  </AppDialog>
</template>
