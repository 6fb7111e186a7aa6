<script setup lang="ts">
import { counted, stackName } from '@shared/words'
import { computed } from 'vue'
import GameIcon from '../components/GameIcon.vue'
import { useMenu } from '../stores/menu'
import { useSelection } from '../stores/selection'
import { actionsFor } from './tile-actions'

const selection = useSelection()
const menu = useMenu()
const tiles = computed(() => [...selection.tiles.values()])
const only = computed(() => (tiles.value.length === 1 ? tiles.value[0] : undefined))
const actions = computed(() => actionsFor(tiles.value))
</script>

<template>
  <template v-if="tiles.length > 0">
    <GameIcon v-if="only" :icon="only.icon" :picture="only.picture" />
    <strong class="clip name">{{ only ? stackName(only.name, only.quantity) : counted(tiles.length, 'thing') }}</strong>
    <span v-if="only" class="quiet clip facts">{{ only.facts.join(' · ') }}</span>
    <button
      v-for="{ label, keys, run } in actions.filter((action) => action.prominent)"
      :key="label"
      class="button plain"
      @click="run"
    >
      {{ label }} <kbd aria-hidden="true">{{ keys }}</kbd>
    </button>
    <button v-if="actions.length > 0" class="button plain" aria-haspopup="menu" @click="menu.open($event, actions)">
      More…
    </button>
  </template>
</template>

<style scoped>
.name {
  flex: none;
  max-width: 380px;
}

.facts {
  margin: 0 6px;
}
</style>
