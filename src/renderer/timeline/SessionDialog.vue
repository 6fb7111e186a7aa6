<script setup lang="ts">
import { reactive } from 'vue'
import { call, type Output } from '../api'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import NumberField from '../components/NumberField.vue'
import TextField from '../components/TextField.vue'

const { id, fields } = defineProps<{ id?: string; fields: Output<'sessionDetails'> }>()

const session = reactive({ ...fields })

function save() {
  const typed = { ...session, date: session.date || undefined }
  return id === undefined ? call('startSession', typed) : call('editSession', { id, fields: typed, was: fields })
}
</script>

<template>
  <AppDialog
    :title="id ? `Game session ${fields.number}` : 'Start the next game session'"
    :submit-label="id ? 'Save' : 'Start'"
    :submit="save"
  >
    <div class="fields">
      <TextField v-model="session.title" class="full" label="Title, which players may read" name="title" />
      <NumberField v-model="session.number" class="double" label="Number" name="number" />
      <FormField v-slot="{ control }" class="double" label="Date">
        <input v-model="session.date" v-bind="control" type="date" name="date" />
      </FormField>
      <TextField v-model="session.notes" class="full" label="GM’s notes" name="notes" :rows="5" optional />
    </div>
    <p v-if="!id" class="hint">The board as it stands now is kept as the end of the present game session.</p>
  </AppDialog>
</template>
