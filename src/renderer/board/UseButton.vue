<script setup lang="ts">
import type { Tile } from '@shared/board'
import IconUse from '~icons/lucide/minus'
import { act } from '../act'
import { useView } from '../stores/view'

defineProps<{ tile: Tile }>()

const view = useView()
</script>

<template>
  <!-- Not a Tab stop: U on the tile does the same. -->
  <button
    v-if="tile.consumable && tile.quantity > 0 && !view.readOnly"
    class="use"
    tabindex="-1"
    :aria-label="`Use one ${tile.name}`"
    title="Use one"
    @click="act('useUp', { id: tile.id })"
  >
    <IconUse />
  </button>
</template>

<style scoped>
.use {
  flex: none;
  display: flex;
  padding: 4px;
  border-radius: 10px;
  background: var(--raised);
  color: var(--quiet);
  font-size: 10px;
}

.use:hover {
  background: var(--accent);
  color: var(--on-accent);
}
</style>
