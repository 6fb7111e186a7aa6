<script setup lang="ts">
import IconRedo from '~icons/lucide/redo-2'
import IconUndo from '~icons/lucide/undo-2'
import SelectionActions from '../board/SelectionActions.vue'
import { useCampaign } from '../stores/campaign'
import { useNotice } from '../stores/notice'
import { useView } from '../stores/view'
import { runCommand } from './commands'

const campaign = useCampaign()
const notice = useNotice()
const view = useView()
const icons = { undo: IconUndo, redo: IconRedo }
const titleOf = (step: 'undo' | 'redo') => `${step === 'undo' ? 'Undo' : 'Redo'} ${campaign.history[step] ?? ''}`.trim()
</script>

<template>
  <footer v-if="!view.readOnly" class="row gap-4 small">
    <SelectionActions />
    <span class="breaks quiet said" role="status">{{ notice.said }}</span>
    <button v-if="campaign.history.discarded" class="button plain" @click="runCommand('reopenDraft')">
      Bring back the discarded draft
    </button>
    <button
      v-for="step in ['undo', 'redo'] as const"
      :key="step"
      class="button plain"
      data-repeats
      :disabled="!campaign.history[step]"
      :title="titleOf(step)"
      :aria-label="titleOf(step)"
      @click="runCommand(step)"
    >
      <component :is="icons[step]" />{{ step === 'undo' ? 'Undo' : 'Redo' }}
    </button>
  </footer>
</template>

<style scoped>
footer {
  flex: none;
  min-height: 30px;
  line-height: 1.2;
  padding: 0 12px;
  border-top: 1px solid var(--line);
}

.said {
  flex: 1 1 auto;
  min-width: 0;
  margin: 0 6px;
  text-align: right;
}
</style>
