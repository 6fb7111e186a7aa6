<script setup lang="ts">
import { useTimeout } from '@vueuse/core'
import { FocusScope } from 'reka-ui'
import { computed, onBeforeUnmount, onMounted, useId, useTemplateRef } from 'vue'
import IconClose from '~icons/lucide/x'
import { isRunning, refuse, runAction, useDialogRefusal, type Action } from '../actions'
import { useCloseDialog, useDialogs } from '../stores/dialogs'
import { inFormWords, inputsIn, labelOf } from './form-words'
import RefusalMessage from './RefusalMessage.vue'

const {
  submit,
  width = 480,
  submitLabel = 'Save',
  cancelLabel = 'Cancel',
} = defineProps<{
  title: string
  /** Runs as an action. The dialog closes afterwards, unless it is refused or returns false. */
  submit?: Action
  submitLabel?: string
  cancelLabel?: string
  submitDisabled?: boolean
  width?: number
  /** Its content is on its way. The dialog waits a moment for that, so that it does not flash up empty. */
  isPending?: boolean
}>()

const LONGEST_UNSEEN = 80

const isLate = useTimeout(LONGEST_UNSEEN)
const close = useCloseDialog()
const dialog = useTemplateRef('dialog')
const dialogs = useDialogs()
const isOnTop = computed(() => dialogs.stack.at(-1)?.close === close)
// An explanation closes when a dialog opens from inside it, so its own button stands in as the opener.
const explanationId = document.activeElement?.closest('[popover][id]')?.id
const opener = (
  explanationId ? document.querySelector(`[popovertarget="${explanationId}"]`) : document.activeElement
) as HTMLElement | null
const titleId = useId()
const inputs = () => inputsIn(dialog.value)

const refusal = useDialogRefusal((failure) => {
  const { input, message } = inFormWords(dialog.value, failure)
  input?.focus()
  return message
})

/** Runs an action that reads the dialog's fields, unless one of them holds something that is not a value. */
function runIfReadable(action: Action) {
  const unreadable = inputs().find((input) => input.validity.badInput || input.validity.customError)
  if (unreadable) refuse(`${labelOf(unreadable)} cannot be read as typed`)
  else void runAction(action)
}

const submitAndClose = async () => submit && (await submit()) !== false && close()
const busy = computed(() => isRunning(submitAndClose))

/** From the dialog's own frame, Shift+Tab goes by way of the first control, from which the focus trap wraps round. */
function leaveFrame({ target }: Event) {
  if (target === dialog.value) dialog.value?.querySelector('button')?.focus()
}

onMounted(() => {
  // `showModal` would restyle the whole page, which takes two frames. The veil and the focus trap do its job.
  dialog.value?.show()
  const first = dialog.value?.querySelector<HTMLElement>('[autofocus]') ?? inputs()[0]
  first?.focus()
  if (first instanceof HTMLInputElement) first.select()
})
// The element is closed first, as its focus trap would take the focus back from the opener.
onBeforeUnmount(() => {
  dialog.value?.close()
  opener?.focus({ preventScroll: true })
})
defineExpose({ busy, runIfReadable })
</script>

<template>
  <div
    class="veil"
    :class="{ unseen: isPending && !isLate }"
    @mousedown.self.prevent
    @keydown.shift.tab.capture="leaveFrame"
  >
    <FocusScope as-child loop :trapped="isOnTop" @mount-auto-focus.prevent @unmount-auto-focus.prevent>
      <dialog
        ref="dialog"
        closedby="closerequest"
        aria-modal="true"
        :aria-labelledby="titleId"
        :style="{ width: `${width}px` }"
        @cancel="close"
        @close="close"
      >
        <form novalidate @submit.prevent="runIfReadable(submitAndClose)">
          <header class="row breaks">
            <h2 :id="titleId" class="grow">{{ title }}</h2>
            <button type="button" class="button plain" aria-label="Close" @click="close"><IconClose /></button>
          </header>
          <div class="body stack scroll"><slot :close /></div>
          <RefusalMessage v-if="refusal" class="refusal" :refusal />
          <footer v-if="submit || $slots.footer" class="row">
            <slot name="footer" :close />
            <template v-if="submit">
              <span class="grow" />
              <button type="button" class="button" @click="close">{{ cancelLabel }}</button>
              <button class="button primary" :disabled="submitDisabled" :aria-busy="busy">{{ submitLabel }}</button>
            </template>
          </footer>
        </form>
      </dialog></FocusScope
    >
  </div>
</template>

<style scoped>
.veil {
  position: fixed;
  inset: 0;
  z-index: 15;
  background: #0007;
}

.unseen {
  opacity: 0;
}

dialog {
  position: static;
  max-width: calc(100vw - 32px);
  max-height: none;
  margin: 36px auto auto;
  padding: 0;
  outline: 0;
  border: 1px solid var(--control-line);
  border-radius: 12px;
  background: var(--card);
  color: var(--text);
  box-shadow: var(--shadow);
}

form {
  display: flex;
  flex-direction: column;
  max-height: calc(100vh - 60px);
}

header {
  padding: 12px 16px 6px;
}

.body {
  gap: 12px;
  padding: 4px 16px 14px;
}

.refusal {
  padding: 8px 16px;
  background: var(--danger-wash);
}

footer {
  padding: 10px 16px;
  border-top: 1px solid var(--line);
}
</style>
