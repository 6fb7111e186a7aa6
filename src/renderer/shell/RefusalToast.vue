<script setup lang="ts">
import { useEventListener } from '@vueuse/core'
import { useTemplateRef, watchPostEffect } from 'vue'
import IconClose from '~icons/lucide/x'
import { toast } from '../actions'
import RefusalMessage from '../components/RefusalMessage.vue'

const { refusal } = toast
const message = useTemplateRef('message')
const dismiss = () => (refusal.value = undefined)

// The toast is a pop-over, so that it lies above any dialog.
watchPostEffect(() => (message.value?.$el as HTMLElement | undefined)?.showPopover())

useEventListener('keydown', (event) => {
  if (event.key === 'Escape') dismiss()
  if (event.altKey && event.key === 'Enter') refusal.value?.force?.run()
})
</script>

<template>
  <RefusalMessage v-if="refusal" ref="message" popover="manual" class="floating toast" :refusal force-keys="Alt+Enter">
    <button class="button plain" aria-label="Dismiss" @click="dismiss"><IconClose /></button>
  </RefusalMessage>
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
}
</style>
