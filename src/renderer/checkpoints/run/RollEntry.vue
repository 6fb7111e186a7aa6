<script setup lang="ts">
import type { Roll } from '@shared/model'
import { reactive, ref } from 'vue'
import { act } from '../../actions'
import { SYMBOLS, type SymbolName } from '../../components/dice-shapes'
import DiceSymbol from '../../components/DiceSymbol.vue'
import NumberInput from '../../components/NumberInput.vue'

/** In these fields the GM types what the real dice showed. */
const { roll, at } = defineProps<{ roll: Roll; at: { id: string; travellerId: string; check: number } }>()
const emit = defineEmits<{ entered: [] }>()

const value = ref<number>()
const shown = reactive<Partial<Record<SymbolName, number>>>({})

/** Moves on to the next roll that waits, so that a whole stage can be typed without the mouse. */
function enter(event: Event) {
  const forms = [...document.querySelectorAll('form.entry')]
  const next = forms[forms.indexOf(event.target as Element) + 1]
  ;(next?.querySelector('input') ?? document.querySelector<HTMLElement>('.onward'))?.focus()
  void act('typeRoll', roll.kind === 'pool' ? { ...at, shown } : { ...at, value: value.value })
  emit('entered')
}
</script>

<template>
  <form class="row bottom entry small" :class="roll.kind" @submit.prevent="enter">
    <template v-if="roll.kind === 'pool'">
      <label v-for="({ name }, symbol) in SYMBOLS" :key="symbol">
        <span class="row quiet"><DiceSymbol :symbol />{{ name }}</span>
        <NumberInput v-model="shown[symbol]" placeholder="0" />
      </label>
    </template>
    <NumberInput v-else-if="roll.kind === 'd100'" v-model="value" required aria-label="The d100" placeholder="d100" />
    <NumberInput
      v-else
      v-model="value"
      :min="-1000"
      required
      aria-label="Hits rolled"
      :placeholder="'against' in roll ? 'Net Hits' : 'Hits'"
    />
    <button class="button">Enter</button>
  </form>
</template>

<style scoped>
.entry {
  flex: none;
  gap: 5px;
}

label {
  display: grid;
}

label > span {
  gap: 2px;
  font-size: 10px;
  line-height: 1.2;
}

.entry input,
.entry .button {
  min-height: 24px;
  padding: 0 6px;
}

.entry input {
  width: 62px;
}

.pool input {
  width: 0;
  min-width: 100%;
  min-height: 22px;
  text-align: center;
}
</style>
