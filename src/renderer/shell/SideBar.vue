<script setup lang="ts">
import { COMMANDS } from '@shared/commands'
import { computed } from 'vue'
import IconCatalogue from '~icons/lucide/book-open'
import IconTimeline from '~icons/lucide/chart-line'
import IconPlayers from '~icons/lucide/eye'
import IconDraft from '~icons/lucide/flask-conical'
import IconKeys from '~icons/lucide/keyboard'
import IconTable from '~icons/lucide/monitor'
import IconPrep from '~icons/lucide/notebook-pen'
import IconSheets from '~icons/lucide/printer'
import IconVehicles from '~icons/lucide/rocket'
import IconCheckpoints from '~icons/lucide/scan-line'
import IconSettings from '~icons/lucide/settings'
import IconParty from '~icons/lucide/users'
import { spellKeys } from '../keys'
import { useCampaign } from '../stores/campaign'
import { isBoard, SCREENS, useView } from '../stores/view'
import { runCommand } from './commands'

const icons = {
  party: IconParty,
  vehicles: IconVehicles,
  prep: IconPrep,
  checkpoints: IconCheckpoints,
  timeline: IconTimeline,
  catalogue: IconCatalogue,
  sheets: IconSheets,
}

const view = useView()
const campaign = useCampaign()
const screens = computed(() => SCREENS.filter((screen) => !view.players || isBoard(screen)))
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
    <template v-if="!view.readOnly">
      <button
        v-if="campaign.history.draft === undefined"
        title="Try things out, then keep or discard them"
        @click="runCommand('draft')"
      >
        <IconDraft />Draft
      </button>
      <button title="For turning the laptop round" @click="runCommand('playerView')"><IconPlayers />Player view</button>
      <button title="A second window, for a television or projector" @click="runCommand('tableWindow')">
        <IconTable />Second screen
      </button>
      <button @click="runCommand('settings')"><IconSettings />Settings</button>
    </template>
    <button @click="runCommand('keys')"><IconKeys />Keys</button>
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

.grow ~ button {
  padding: 5px 0 4px;
}

button:hover,
button[aria-current] {
  background: var(--card);
  color: var(--text);
}
</style>
