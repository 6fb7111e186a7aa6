<script setup lang="ts">
import { COMMANDS } from '@shared/commands'
import { formatMoney } from '@shared/words'
import IconSearch from '~icons/lucide/search'
import PartyTotal from '../board/PartyTotal.vue'
import { spellKeys } from '../keys'
import { useCampaign } from '../stores/campaign'
import { IS_SECOND_SCREEN, useView } from '../stores/view'
import { runCommand } from './commands'

const campaign = useCampaign()
const view = useView()
</script>

<template>
  <header class="row">
    <h1 class="clip" :title="campaign.files?.path">{{ campaign.settings?.name }}</h1>
    <span class="quiet session">Game session {{ campaign.session?.number }}</span>
    <PartyTotal />
    <button class="quiet session" :disabled="view.readOnly" @click="runCommand('money')">
      Party purse {{ formatMoney(campaign.settings?.purse ?? 0) }} {{ campaign.coin }}
    </button>
    <span class="grow" />
    <button v-if="!IS_SECOND_SCREEN" class="button find" @click="runCommand('find')">
      <IconSearch /><span class="grow">Find or add gear…</span><kbd>{{ spellKeys(COMMANDS.find.keys) }}</kbd>
    </button>
  </header>
</template>

<style scoped>
header {
  flex: none;
  gap: 14px;
  height: 38px;
  padding: 0 6px 0 10px;
}

.session,
.session:disabled {
  opacity: 1;
  white-space: nowrap;
}

.find {
  width: 214px;
  min-height: 26px;
  padding: 0 6px;
  font-size: 12px;
  color: var(--quiet);
}
</style>
