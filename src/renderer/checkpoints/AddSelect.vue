<script setup lang="ts" generic="Thing extends { name: string }">
/** This drop-down reports what is picked, and then goes back to its label, ready for the next pick. */
const { things } = defineProps<{ label: string; things: readonly Thing[] }>()
const emit = defineEmits<{ pick: [thing: Thing] }>()

function pick(event: Event) {
  const select = event.target as HTMLSelectElement
  const thing = things[select.selectedIndex - 1]
  select.selectedIndex = 0
  if (thing) emit('pick', thing)
}
</script>

<template>
  <select v-if="things.length > 0" :aria-label="label" @change="pick">
    <option>{{ label }}…</option>
    <option v-for="({ name }, index) in things" :key="index">{{ name }}</option>
  </select>
</template>

<style scoped>
select {
  max-width: 100%;
}
</style>
