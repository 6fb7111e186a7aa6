<script setup lang="ts" generic="Value">
import { computed, ref } from 'vue'

const { options } = defineProps<{ options: readonly (readonly [value: Value, label: string])[] }>()
const model = defineModel<Value>()

const MOST_DRAWN_AT_ONCE = 30

const chosen = computed(() => options.findIndex(([value]) => value === model.value))
/** A closed list shows only its choice, so the rest of a long one need not hold up the first paint. */
const isWhole = ref(options.length <= MOST_DRAWN_AT_ONCE)
if (!isWhole.value) requestIdleCallback(() => (isWhole.value = true), { timeout: 200 })
const drawn = computed(() => [...options.entries()].filter(([index]) => isWhole.value || index === chosen.value))
</script>

<template>
  <select :value="chosen" @change="model = options[Number(($event.target as HTMLSelectElement).value)]?.[0]">
    <option v-for="[index, [, words]] in drawn" :key="index" :value="index">{{ words }}</option>
  </select>
</template>
