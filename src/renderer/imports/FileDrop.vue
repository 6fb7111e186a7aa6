<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import IconImport from '~icons/lucide/import'
import { runAction } from '../actions'
import { call } from '../api'
import { useCampaign } from '../stores/campaign'
import { openDialog, useDialogs } from '../stores/dialogs'
import { useView } from '../stores/view'
import { readMessage, startImport } from './feature'
import { isRows, pastedText } from './pasting'
import { useFileDrop } from './use-file-drop'

const campaign = useCampaign()
const dialogs = useDialogs()
const view = useView()
const isFree = () => dialogs.stack.length === 0 && !view.readOnly

/** While no campaign is open, a dropped campaign is opened, and any other file first asks for a new campaign. */
async function take(paths: string[]) {
  const [path = ''] = paths
  if (!campaign.settings) {
    if (await call('openDroppedCampaign', { path })) return
    await openDialog(import('../shell/NewCampaignDialog.vue'), {})
    await campaign.refresh()
  }
  if (campaign.settings) await startImport({ paths })
}

const hovering = useFileDrop((paths) => runAction(() => take(paths)), isFree)

/** A message is from the character that the mouse is on or, failing that, the one that has the focus. */
function speaker(): string | undefined {
  const cards = [document.querySelector('[data-holder]:hover'), document.activeElement?.closest('[data-holder]')]
  const ids = cards.map((card) => card?.getAttribute('data-holder') ?? '')
  return ids.find((id) => campaign.entry(id)?.kind === 'character')
}

useEventListener('paste', (event: ClipboardEvent) => {
  const text = campaign.settings && isFree() ? pastedText(event) : undefined
  if (text !== undefined && isRows(text)) void startImport({ pasted: text })
  else if (text !== undefined) readMessage({ holder: speaker(), text })
})
</script>

<template>
  <div v-if="hovering" class="veil">
    <h2 class="card row"><IconImport />Drop to see what would be imported</h2>
  </div>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 6px;
  z-index: 10;
  display: grid;
  place-content: center;
  border: 2px dashed var(--accent);
  border-radius: 12px;
  background: #0005;
  pointer-events: none;
}

h2 {
  padding: 18px 24px;
}
</style>
