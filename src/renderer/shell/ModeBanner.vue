<script setup lang="ts">
import { counted } from '@shared/words'
import { computed, watch } from 'vue'
import { act } from '../actions'
import { useCampaign } from '../stores/campaign'
import { useNotice } from '../stores/notice'
import { useView } from '../stores/view'
import AppBanner from './AppBanner.vue'
import { runCommand } from './commands'

const campaign = useCampaign()
const view = useView()
const notice = useNotice()

const player = computed({
  get: () => view.players?.character ?? '',
  set: (id) => campaign.showTo({ character: id || undefined }),
})

watch(
  () => notice.said,
  () => (notice.tip = undefined),
)

async function restore(moment: number) {
  const id = campaign.session?.id ?? ''
  view.moment = undefined
  await act('restoreSession', { id, moment })
}
</script>

<template>
  <AppBanner v-if="view.players" tone="accent" role="region" aria-label="Player view">
    <span class="grow"><strong>Player view.</strong> Only what the players know is shown.</span>
    <label class="row">
      For
      <select v-model="player">
        <option value="">the whole table</option>
        <option v-for="{ id, name } in campaign.party" :key="id" :value="id">{{ name }}</option>
      </select>
    </label>
    <button class="button" @click="runCommand('playerView')">Back to the GM’s view</button>
  </AppBanner>
  <AppBanner v-else-if="view.moment !== undefined" tone="warning" role="region" aria-label="The past">
    <span class="grow">
      <strong>The past, read-only.</strong> A board from game session {{ campaign.session?.number
      }}<template v-if="campaign.session?.title">: {{ campaign.session.title }}</template>
    </span>
    <button class="button" @click="restore(view.moment)">Restore this board</button>
    <button class="button primary" @click="view.moment = undefined">Back to the present</button>
  </AppBanner>
  <AppBanner v-else-if="campaign.history.draft !== undefined" tone="accent" role="region" aria-label="Draft">
    <span class="grow"
      ><strong>Draft,</strong> {{ counted(campaign.history.draft, 'change') }}. A discarded draft can be brought
      back.</span
    >
    <button class="button" @click="act('closeDraft', { keep: false })">Discard</button>
    <button class="button primary" @click="act('closeDraft', { keep: true })">Keep</button>
  </AppBanner>
  <AppBanner
    v-else-if="notice.tip && notice.tip.path === campaign.files?.path && view.screen === 'party'"
    tone="accent"
    role="note"
  >
    <span class="grow"><strong>Try this first.</strong> {{ notice.tip.text }}</span>
    <button class="button" @click="notice.tip = undefined">Got it</button>
  </AppBanner>
</template>
