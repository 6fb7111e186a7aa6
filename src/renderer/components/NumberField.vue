<script setup lang="ts">
import FormField from './FormField.vue'
import NumberInput from './NumberInput.vue'

defineProps<{
  label: string
  /** The field's name in the operation's input, by which a refusal finds it. */
  name?: string
  hint?: string
  placeholder?: string
  min?: number
  max?: number
  decimals?: number
  /** A figure above 0 is shown with its plus. */
  signed?: boolean
  autofocus?: boolean
}>()

const model = defineModel<number | undefined>()
</script>

<template>
  <FormField v-slot="{ control }" :label :hint>
    <NumberInput v-model="model" v-bind="control" :name :min :max :placeholder :decimals :signed :autofocus />
  </FormField>
</template>
