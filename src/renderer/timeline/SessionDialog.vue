<script setup lang="ts">
import { listed } from '@shared/words'
import { computed, reactive, ref } from 'vue'
import { call, type Output } from '../api'
import AppDialog from '../components/AppDialog.vue'
import FormField from '../components/FormField.vue'
import NumberField from '../components/NumberField.vue'
import TextField from '../components/TextField.vue'
import ChangedSheets from '../imports/ChangedSheets.vue'
import { useQuery } from '../use-query'

const { id, fields } = defineProps<{ id?: string; fields: Output<'sessionDetails'> }>()

const { days: usualDays, ...stated } = fields
const session = reactive({ ...stated })
const days = ref(usualDays)
const { data: upkeep } = useQuery('previewUpkeep', () => (id ? undefined : { days: days.value ?? 0, sessions: 1 }))
const due = computed(() => (upkeep.value ?? []).filter((line) => line.due > 0).map(({ words }) => words))

async function save() {
  const typed = { ...session, date: session.date || undefined }
  if (id !== undefined) return call('editSession', { id, fields: typed, was: stated })
  await call('startSession', { ...typed, days: days.value ?? 0 })
  // Last week's shop, or a run that was never finished, would otherwise stay on the second screen.
  await call('followRun', null)
}
</script>

<template>
  <AppDialog
    :title="id ? `Game session ${fields.number}` : 'Start the next game session'"
    :submit-label="id ? 'Save' : 'Start'"
    :submit="save"
  >
    <ChangedSheets v-if="!id" />
    <div class="fields">
      <TextField v-model="session.title" class="full" label="Title, which players may read" name="title" />
      <NumberField v-model="session.number" class="double" label="Number" name="number" />
      <FormField v-slot="{ control }" class="double" label="Date">
        <input v-model="session.date" v-bind="control" type="date" name="date" />
      </FormField>
      <template v-if="upkeep?.length">
        <NumberField
          v-if="upkeep.some(({ every }) => every !== 'session')"
          v-model="days"
          class="double"
          label="Days since the last one"
          name="days"
        />
        <p class="full" role="note">Upkeep: {{ due.length > 0 ? listed(due) : 'nothing falls due' }}.</p>
      </template>
      <TextField v-model="session.notes" class="full" label="GM’s notes" name="notes" :rows="3" optional />
    </div>
    <p v-if="!id" class="hint">The board as it stands now is kept as the end of the present game session.</p>
  </AppDialog>
</template>
