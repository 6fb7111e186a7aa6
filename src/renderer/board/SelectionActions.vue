<script setup lang="ts">
import { counted, stackName } from '@shared/words'
import { computed } from 'vue'
import { useMenu } from '../stores/menu'
import { useSelection } from '../stores/selection'
import { actionsFor } from './tile-actions'

const selection = useSelection()
const menu = useMenu()
const tiles = computed(() => [...selection.tiles.values()])
const actions = computed(() => actionsFor(tiles.value))
const name = computed(() => {
  const [first, second] = tiles.value
  return first && !second ? stackName(first.name, first.quantity) : counted(tiles.value.length, 'thing')
})
</script>

<template>
  <template v-if="actions.length > 0">
    <strong class="clip">{{ name }}</strong>
    <button
      v-for="{ label, keys, run } in actions.filter((action) => action.prominent)"
      :key="label"
      class="button plain"
      @click="run"
    >
      {{ label }} <kbd aria-hidden="true">{{ keys }}</kbd>
    </button>
    <button class="button plain" aria-haspopup="menu" @click="menu.open($event, actions)">More…</button>
  </template>
</template>

<style scoped>
strong {
  max-width: 170px;
  margin-right: 4px;
}
</style>
