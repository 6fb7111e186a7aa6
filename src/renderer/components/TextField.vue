<script setup lang="ts">
import { computed } from 'vue'
import FormField from './FormField.vue'

const { optional } = defineProps<{
  label: string
  name?: string
  hint?: string
  placeholder?: string
  rows?: number
  /** An empty field gives `undefined`. */
  optional?: boolean
}>()

const model = defineModel<string | undefined>()
const typed = computed({
  get: () => model.value ?? '',
  set: (value) => void (model.value = optional && value === '' ? undefined : value),
})
</script>

<template>
  <FormField v-slot="{ control }" :label :hint>
    <textarea v-if="rows" v-model="typed" v-bind="control" :name :rows :placeholder />
    <input v-else v-model="typed" v-bind="control" :name :placeholder />
  </FormField>
</template>
