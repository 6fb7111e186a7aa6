<script setup lang="ts">
import { computed } from 'vue'
import { DOCK_TAB_NAMES, DOCK_TABS, useBoard } from '../stores/board'
import { useCampaign } from '../stores/campaign'
import { useView } from '../stores/view'

const board = useBoard()
const campaign = useCampaign()
const view = useView()
const tabs = computed(() => DOCK_TAB_NAMES.filter((name) => !view.readOnly || campaign[name].length > 0))
</script>

<template>
  <div class="row tabs" role="group" aria-label="Which others">
    <button
      v-for="name in tabs"
      :key="name"
      :aria-pressed="board.tab === name"
      @click="board.tab = name"
      @dragenter="board.tab = name"
    >
      {{ DOCK_TABS[name] }}
    </button>
  </div>
</template>

<style scoped>
.tabs {
  flex: none;
  gap: 0;
}

button {
  padding: 4px 5px;
  border-radius: 6px;
  color: var(--quiet);
  font-size: 12px;
  letter-spacing: -0.15px;
}

button[aria-pressed='true'] {
  background: var(--card);
  color: var(--text);
  box-shadow: 0 0 0 1px var(--line);
}
</style>
