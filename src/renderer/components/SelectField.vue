<script setup lang="ts" generic="Value">
import FormField from './FormField.vue'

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
    <select
      v-bind="control"
      :name
      :value="options.findIndex(([value]) => value === model)"
      @change="model = options[($event.target as HTMLSelectElement).selectedIndex]?.[0]"
    >
      <option v-for="([, words], index) in options" :key="index" :value="index">{{ words }}</option>
    </select>
  </FormField>
</template>
