<script setup lang="ts">
import type { Checkpoint } from '@shared/model'
import { shallowRef } from 'vue'
import AppDialog from '../components/AppDialog.vue'
import TextField from '../components/TextField.vue'
import BansFields, { type Bans } from './BansFields.vue'

type Fields = Bans & Partial<Pick<Checkpoint, 'name' | 'notes'>>

/** A run's bans have no name, and its travellers are not chosen here. */
const { initial } = defineProps<{ initial: Fields; save: (fields: Fields) => Promise<unknown> }>()

const fields = shallowRef(initial)
const isOfARun = initial.name === undefined
</script>

<template>
  <AppDialog :title="isOfARun ? 'Bans for this run' : 'Bans and travellers'" :submit="() => save(fields)" :width="620">
    <TextField
      v-if="!isOfARun"
      :model-value="fields.name"
      label="Name"
      name="name"
      @update:model-value="fields = { ...fields, name: $event ?? '' }"
    />
    <BansFields v-model="fields" :fixed="isOfARun" />
    <TextField
      v-if="!isOfARun"
      :model-value="fields.notes"
      label="GM’s notes"
      name="notes"
      :rows="2"
      @update:model-value="fields = { ...fields, notes: $event ?? '' }"
    />
  </AppDialog>
</template>
