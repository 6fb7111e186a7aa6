<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import AppDialog from './AppDialog.vue'
import type { Confirmation } from './dialog-types'
import SelectField from './SelectField.vue'
import TextField from './TextField.vue'

const { initial } = defineProps<Confirmation<unknown>>()

const choice = shallowRef(initial)
const note = ref('')
</script>

<template>
  <AppDialog :title :submit-label :submit="() => submit(choice, note)" :width="420">
    <SelectField v-model="choice" :label :hint="hint?.(choice)" :options />
    <TextField v-if="noteLabel" v-model="note" :label="noteLabel" name="reason" />
  </AppDialog>
</template>
