<script setup lang="ts">
import { COMMANDS } from '@shared/commands'
import { computed } from 'vue'
import IconCatalogue from '~icons/lucide/book-open'
import IconTimeline from '~icons/lucide/chart-line'
import IconPlayers from '~icons/lucide/eye'
import IconPrep from '~icons/lucide/notebook-pen'
import IconSheets from '~icons/lucide/printer'
import IconCheckpoints from '~icons/lucide/scan-line'
import IconParty from '~icons/lucide/users'
import { spellKeys } from '../keys'
import { useMenu } from '../stores/menu'
import { SCREENS, useView } from '../stores/view'
import { runCommand } from './commands'

const icons = {
  party: IconParty,
  prep: IconPrep,
  checkpoints: IconCheckpoints,
  timeline: IconTimeline,
  catalogue: IconCatalogue,
  sheets: IconSheets,
}

const view = useView()
const menu = useMenu()
const screens = computed(() => SCREENS.filter((screen) => !view.players || screen === 'party'))
const forPlayers = [
  {
    label: 'On this screen, to turn the laptop round',
    keys: spellKeys(COMMANDS.playerView.keys),
    run: () => runCommand('playerView'),
  },
  { label: 'On a second screen', run: () => runCommand('tableWindow') },
]
</script>

<template>
  <nav aria-label="Screens">
    <button
      v-for="screen in screens"
      :key="screen"
      :aria-current="view.screen === screen ? 'page' : undefined"
      :title="spellKeys(COMMANDS[screen].keys)"
      @click="runCommand(screen)"
    >
      <component :is="icons[screen]" />{{ COMMANDS[screen].label }}
    </button>
    <span class="grow" />
    <button v-if="!view.readOnly" aria-haspopup="menu" @click="menu.open($event, forPlayers)">
      <IconPlayers />Show players
    </button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  gap: 1px;
  padding: 5px 2px 2px;
  background: var(--sidebar);
  overflow: hidden auto;
}

button {
  display: grid;
  flex: none;
  justify-items: center;
  gap: 2px;
  padding: 7px 0 5px;
  border-radius: 8px;
  outline-offset: -2px;
  color: var(--quiet);
  font-size: 11px;
  letter-spacing: -0.2px;
  line-height: 1.15;
  text-align: center;
}

svg {
  font-size: 16px;
}

button:hover,
button[aria-current] {
  background: var(--card);
  color: var(--text);
}
</style>
