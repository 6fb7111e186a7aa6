<script setup lang="ts" generic="Value">
import FormField from './FormField.vue'
import SelectInput from './SelectInput.vue'

defineProps<{
  label: string
  name?: string
  hint?: string
  options: readonly (readonly [value: Value, label: string])[]
}>()

const model = defineModel<Value>()
</script>

<template>
  <FormField v-slot="{ control }" :label :hint>
    <SelectInput v-bind="control" v-model="model" :name :options />
  </FormField>
</template>
