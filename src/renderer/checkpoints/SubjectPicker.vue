<script setup lang="ts">
import IconMore from '~icons/lucide/ellipsis-vertical'
import IconAdd from '~icons/lucide/plus'
import { openDialog } from '../stores/dialogs'
import { useMenu, type MenuEntry } from '../stores/menu'
import { useView } from '../stores/view'
import { useQuery } from '../use-query'
import { NEW_CHECKPOINT } from './checkpoint-actions'

/** Chooses among the checkpoints and routes, and makes new ones. */
defineProps<{ id: string; kind: 'checkpoint' | 'route'; actions: MenuEntry[] }>()

const view = useView()
const menu = useMenu()
const { data: checkpoints } = useQuery('listCheckpoints', () => null)
const { data: routes } = useQuery('listRoutes', () => null)

const making = [
  { label: 'Checkpoint…', run: () => view.go('checkpoints', NEW_CHECKPOINT) },
  { label: 'Route through several…', run: () => openDialog(import('./RouteDialog.vue'), {}) },
]
</script>

<template>
  <select
    aria-label="Checkpoint"
    :value="id"
    @change="view.go('checkpoints', ($event.target as HTMLSelectElement).value)"
  >
    <option v-for="option in checkpoints" :key="option.id" :value="option.id">{{ option.name }}</option>
    <optgroup v-if="routes?.length" label="Routes">
      <option v-for="option in routes" :key="option.id" :value="option.id">{{ option.name }}</option>
    </optgroup>
  </select>
  <button
    class="button plain"
    aria-haspopup="menu"
    :aria-label="`Actions for this ${kind}`"
    @click="menu.open($event, actions)"
  >
    <IconMore />
  </button>
  <button class="button plain" aria-haspopup="menu" @click="menu.open($event, making)"><IconAdd />New</button>
</template>

<style scoped>
select {
  max-width: 34%;
  font-size: 15px;
  font-weight: 600;
}
</style>
