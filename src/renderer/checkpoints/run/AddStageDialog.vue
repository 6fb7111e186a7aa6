<script setup lang="ts">
import type { RunView } from '@main/contract'
import type { Stage } from '@shared/model'
import { ref } from 'vue'
import { call } from '../../api'
import AppDialog from '../../components/AppDialog.vue'
import SelectField from '../../components/SelectField.vue'
import TextField from '../../components/TextField.vue'
import StageFields from '../StageFields.vue'
import WhoField from './WhoField.vue'

const props = defineProps<{ run: RunView; at: number; blanks: Stage[] }>()

const edited = ref({ ...props.blanks[0] } as Stage)
const place = ref(props.at)
const who = ref<string>()
const reason = ref('')
const places = [...props.run.stages.map(({ title }) => `Before ${title}`), 'At the end'].map(
  (words, index) => [index, words] as const,
)

const save = () =>
  call('addRunStage', {
    id: props.run.id,
    at: place.value,
    travellerId: who.value,
    figures: edited.value,
    reason: reason.value,
  })
</script>

<template>
  <AppDialog title="Add a stage to this run" submit-label="Add" :submit="save" :width="580">
    <StageFields v-model="edited" :blanks :traveller-ids="run.travellers.map(({ id }) => id)" />
    <div class="fields two">
      <SelectField v-model="place" label="Where" :options="places" />
      <WhoField v-model="who" :run />
      <TextField
        v-model="reason"
        class="full"
        label="What happened"
        name="reason"
        placeholder="They send for the dog"
      />
    </div>
  </AppDialog>
</template>
