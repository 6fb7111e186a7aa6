<script setup lang="ts">
import { counted, stackName } from '@shared/words'
import { computed } from 'vue'
import GameIcon from '../components/GameIcon.vue'
import { useMenu } from '../stores/menu'
import { useSelection } from '../stores/selection'
import { menuFor } from './tile-actions'

const selection = useSelection()
const menu = useMenu()
const tiles = computed(() => [...selection.tiles.values()])
const only = computed(() => (tiles.value.length === 1 ? tiles.value[0] : undefined))
const actions = computed(() => menuFor(tiles.value))
</script>

<template>
  <template v-if="tiles.length > 0">
    <GameIcon v-if="only" :icon="only.icon" :picture="only.picture" />
    <span class="breaks facts">
      <strong>{{ only ? stackName(only.name, only.quantity) : counted(tiles.length, 'thing') }}</strong>
      <span v-if="only" class="quiet">{{ ' ' }}{{ only.facts.join(' · ') }}</span>
    </span>
    <button v-if="actions.length > 0" class="button compact" aria-haspopup="menu" @click="menu.open($event, actions)">
      Actions…
    </button>
  </template>
</template>

<style scoped>
.facts {
  min-width: 0;
  margin: 0 4px;
}
</style>
