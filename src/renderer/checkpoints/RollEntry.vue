<script setup lang="ts">
import { reactive, ref } from 'vue'
import { act } from '../act'
import NumberInput from '../components/NumberInput.vue'

/** Where the GM types what the real dice showed. */
const { kind, at } = defineProps<{
  kind: 'd100' | 'hits' | 'pool'
  at: { id: string; travellerId: string; check: number }
}>()
const emit = defineEmits<{ entered: [] }>()

const SYMBOLS = {
  success: 'Success',
  advantage: 'Advantage',
  triumph: 'Triumph',
  failure: 'Failure',
  threat: 'Threat',
  despair: 'Despair',
}

const value = ref<number>()
const shown = reactive<Partial<Record<keyof typeof SYMBOLS, number>>>({})

/** Moves on to the next roll that waits, so that a whole stage can be typed without the mouse. */
function enter(event: Event) {
  const forms = [...document.querySelectorAll('form.entry')]
  const next = forms[forms.indexOf(event.target as Element) + 1]
  ;(next?.querySelector('input') ?? document.querySelector<HTMLElement>('.onward'))?.focus()
  void act('typeRoll', value.value === undefined ? { ...at, shown } : { ...at, value: value.value })
  emit('entered')
}
</script>

<template>
  <form class="row entry" :class="kind" @submit.prevent="enter">
    <template v-if="kind === 'pool'">
      <label v-for="(label, symbol) in SYMBOLS" :key="symbol" class="hint">
        {{ label }}<NumberInput v-model="shown[symbol]" placeholder="0" />
      </label>
    </template>
    <NumberInput v-else-if="kind === 'd100'" v-model="value" required aria-label="The d100" placeholder="d100" />
    <NumberInput v-else v-model="value" :min="-1000" required aria-label="Hits rolled" placeholder="Hits" />
    <button class="button">Enter</button>
  </form>
</template>

<style scoped>
.entry {
  align-items: end;
  gap: 4px;
}

.pool {
  flex-basis: 100%;
}

label {
  display: grid;
}

input {
  width: 72px;
  color: var(--text);
}
</style>
