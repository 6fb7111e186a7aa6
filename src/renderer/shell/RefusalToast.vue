<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useTemplateRef, watchPostEffect } from 'vue'
import IconClose from '~icons/lucide/x'
import { useNotice } from '../stores/notice'

const notice = useNotice()
const toast = useTemplateRef('toast')

// A pop-over lies above any dialog.
watchPostEffect(() => toast.value?.showPopover())

useEventListener('keydown', (event) => {
  if (event.key === 'Escape') notice.dismiss()
  if (event.altKey && event.key === 'Enter') notice.refusal?.force?.()
})
</script>

<template>
  <div v-if="notice.refusal" ref="toast" popover="manual" class="floating toast row" role="alert">
    <span class="grow">{{ notice.refusal.message }}</span>
    <button v-if="notice.refusal.force" class="button" @click="notice.refusal.force">
      {{ notice.refusal.forceLabel ?? 'Force it' }} <kbd>Alt+Enter</kbd>
    </button>
    <button class="button plain" aria-label="Dismiss" @click="notice.dismiss"><IconClose /></button>
  </div>
</template>

<style scoped>
.toast {
  bottom: 42px;
  left: 50%;
  width: max-content;
  max-width: 720px;
  padding: 8px 8px 8px 14px;
  border-color: var(--danger);
  translate: -50%;
  white-space: pre-line;
  overflow-wrap: anywhere;
  user-select: text;
}
</style>
