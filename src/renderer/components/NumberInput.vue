<script setup lang="ts">
import { typedNumber } from '@shared/numbers'
import { ref, useTemplateRef, watch } from 'vue'

/** This is a text input, because `type="number"` drops a decimal mark that is not its locale's, and reads 1,5 as 15. */
const {
  min = 0,
  max = Infinity,
  decimals = 0,
  signed,
} = defineProps<{ min?: number; max?: number; decimals?: number; signed?: boolean }>()

/** An empty field is `undefined`, never 0. */
const model = defineModel<number | undefined>()
const input = useTemplateRef('input')
const text = ref('')

/** A number with three decimals is spelt with a fourth, so that they are not read back as thousands. */
const spelt = (value: number | undefined) =>
  String(value ?? '').replace(decimals > 2 ? /^$/ : /\.\d{3}$/, (end) => end && `${end}0`)

function show(value: number | undefined) {
  text.value = (signed && value !== undefined && value >= 0 ? '+' : '') + spelt(Number.isNaN(value) ? undefined : value)
  input.value?.setCustomValidity('')
}

function read() {
  const value = typedNumber(text.value, decimals)
  const isUnreadable = value === undefined && text.value.trim() !== ''
  input.value?.setCustomValidity(isUnreadable ? 'This is not a number.' : '')
  if (!isUnreadable) model.value = value
}

function step(by: number) {
  model.value = Math.min(max, Math.max(min, Math.round(((model.value ?? 0) + by) * 1000) / 1000))
}

watch(model, (value) => Object.is(value, NaN) || value === typedNumber(text.value, decimals) || show(value), {
  immediate: true,
})
</script>

<template>
  <input
    ref="input"
    v-model="text"
    role="spinbutton"
    autocomplete="off"
    :aria-valuenow="model"
    @input="read"
    @blur="input?.validity.valid && show(model)"
    @keydown.up.prevent="step(1)"
    @keydown.down.prevent="step(-1)"
  />
</template>
