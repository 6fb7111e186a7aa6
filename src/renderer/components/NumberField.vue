<script setup lang="ts">
import { computed } from 'vue'
import FormField from './FormField.vue'

const { min = 0 } = defineProps<{
  label: string
  /** The field's name in the operation's input, by which a refusal finds it. */
  name?: string
  hint?: string
  placeholder?: string
  min?: number
  max?: number
  decimal?: boolean
}>()

/** An empty field is `undefined`, never 0. */
const model = defineModel<number | undefined>()
const typed = computed({
  get: () => model.value ?? '',
  set: (value) => void (model.value = typeof value === 'number' ? value : undefined),
})
</script>

<template>
  <FormField v-slot="{ control }" :label :hint>
    <input v-model="typed" v-bind="control" type="number" :name :min :max :placeholder :step="decimal ? 'any' : 1" />
  </FormField>
</template>
