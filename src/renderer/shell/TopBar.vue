<script setup lang="ts">
import { COMMANDS } from '@shared/commands'
import IconSearch from '~icons/lucide/search'
import PartyTotal from '../board/PartyTotal.vue'
import { useCampaign } from '../stores/campaign'
import { runCommand } from './commands'
import { spellKeys } from './keys'

const campaign = useCampaign()
</script>

<template>
  <header class="row">
    <h1 class="clip" :title="campaign.files?.path">{{ campaign.settings?.name }}</h1>
    <span class="quiet session">Game session {{ campaign.session?.number }}</span>
    <PartyTotal />
    <span class="grow" />
    <button class="button find" @click="runCommand('find')">
      <IconSearch /><span class="grow">Find or add gear…</span><kbd>{{ spellKeys(COMMANDS.find.keys) }}</kbd>
    </button>
  </header>
</template>

<style scoped>
header {
  flex: none;
  gap: 12px;
  height: 46px;
  padding: 0 12px;
}

.session {
  white-space: nowrap;
}

.find {
  width: 262px;
  color: var(--quiet);
}
</style>
