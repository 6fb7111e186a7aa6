<script setup lang="ts">
import { COMMANDS } from '@shared/commands'
import { computed } from 'vue'
import IconCatalogue from '~icons/lucide/book-open'
import IconTimeline from '~icons/lucide/chart-line'
import IconPlayers from '~icons/lucide/eye'
import IconDraft from '~icons/lucide/flask-conical'
import IconKeys from '~icons/lucide/keyboard'
import IconSheets from '~icons/lucide/printer'
import IconVehicles from '~icons/lucide/rocket'
import IconCheckpoints from '~icons/lucide/scan-line'
import IconSettings from '~icons/lucide/settings'
import IconParty from '~icons/lucide/users'
import { useCampaign } from '../stores/campaign'
import { isBoard, SCREENS, useView } from '../stores/view'
import { runCommand } from './commands'
import { spellKeys } from './keys'

const icons = {
  party: IconParty,
  vehicles: IconVehicles,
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
    <strong>Stowage</strong>
    <button
      v-for="screen in screens"
      :key="screen"
      class="row"
      :aria-current="view.screen === screen ? 'page' : undefined"
      :title="spellKeys(COMMANDS[screen].keys)"
      @click="view.go(screen)"
    >
      <component :is="icons[screen]" />{{ COMMANDS[screen].label }}
    </button>
    <span class="grow" />
    <template v-if="!view.readOnly">
      <button
        v-if="campaign.history.draft === undefined"
        class="row"
        title="Try things out, then keep or discard them"
        @click="runCommand('draft')"
      >
        <IconDraft />Draft
      </button>
      <button class="row" title="For turning the laptop round" @click="runCommand('playerView')">
        <IconPlayers />Player view
      </button>
      <button class="row" @click="runCommand('settings')"><IconSettings />Settings</button>
    </template>
    <button class="row" @click="runCommand('keys')"><IconKeys />Keys</button>
  </nav>
</template>

<style scoped>
nav {
  display: flex;
  flex-direction: column;
  gap: 2px;
  padding: 8px 6px;
  border-right: 1px solid var(--line);
  background: var(--sidebar);
}

strong {
  padding: 5px 8px 10px;
  font-size: 16px;
}

button {
  gap: 7px;
  padding: 7px 8px;
  border-radius: 6px;
  color: var(--quiet);
  white-space: nowrap;
}

button:hover,
button[aria-current] {
  background: var(--card);
  color: var(--text);
}

button[aria-current] {
  font-weight: 500;
}
</style>
