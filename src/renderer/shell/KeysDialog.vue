<script setup lang="ts">
import { COMMANDS } from '@shared/commands'
import { TILE_ACTIONS } from '../board/tile-actions'
import AppDialog from '../components/AppDialog.vue'
import { spellKeys } from '../keys'

const withKeys = (entries: readonly { label: string; keys?: string }[]) =>
  entries.flatMap(({ label, keys }) => (keys ? [[label.replace('…', ''), spellKeys(keys)]] : []))

const groups = {
  'On a tile': [
    ['Go to another tile', 'Arrows'],
    ['Add to the selection', 'Shift+Arrows, Space'],
    ['Select the whole place', spellKeys('CmdOrCtrl+A')],
    ['Reorder', 'Alt+Arrows'],
    ['Move to that party member', '1 to 9'],
    ['Fold a container; details', 'Enter'],
    ['Go on without selecting', spellKeys('CmdOrCtrl+Arrows')],
    ...withKeys(TILE_ACTIONS),
    ['All its actions', 'Shift+F10'],
  ],
  Anywhere: withKeys(Object.values(COMMANDS)),
  'In the catalogue': [
    ['Give to…', 'G'],
    ['Confirm estimates', 'C'],
    ['Set figures', 'S'],
  ],
}
</script>

<template>
  <AppDialog title="Keyboard shortcuts" :width="720">
    <div class="fields two groups" tabindex="0">
      <section v-for="(rows, heading) in groups" :key="heading">
        <h3>{{ heading }}</h3>
        <p v-for="[label, keys] in rows" :key="label" class="row">
          <span class="grow">{{ label }}</span><kbd>{{ keys }}</kbd>
        </p>
      </section>
    </div>
  </AppDialog>
</template>

<style scoped>
.groups {
  grid-template-rows: auto 1fr;
  grid-auto-flow: column;
  gap: 10px 32px;
}

section:first-child {
  grid-row: span 2;
}

p {
  padding: 2px 0;
}
</style>
