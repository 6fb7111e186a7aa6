<script setup lang="ts">
import IconLapsed from '~icons/lucide/history'
import { act } from '../actions'
import { useMenu } from '../stores/menu'

const { id } = defineProps<{ id: string }>()

const menu = useMenu()
const entries = [
  { label: 'Keep the points: the change is trivial', run: () => act('decideLapse', { id, keep: true }) },
  { label: 'Let them go', run: () => act('decideLapse', { id, keep: false }) },
]
</script>

<template>
  <button
    class="row gap-4 quiet"
    aria-haspopup="menu"
    title="Something entered or left a hiding place, so the points from their Stealth test no longer count."
    @click="menu.open($event, entries)"
  >
    <IconLapsed />Arrangement lapsed
  </button>
</template>

<style scoped>
button {
  flex: none;
  align-self: start;
  min-height: 20px;
  padding: 0 3px;
}
</style>
