<script setup lang="ts">
import { inject, onBeforeUnmount, onMounted, ref, shallowRef, useId, useTemplateRef } from 'vue'
import IconClose from '~icons/lucide/x'
import { Refused } from '../api'
import { CLOSE_DIALOG } from '../stores/dialogs'
import { inFormWords, inputsIn, labelOf } from './form-words'

const {
  submit,
  width = 480,
  submitLabel = 'Save',
  cancelLabel = 'Cancel',
} = defineProps<{
  title: string
  /** Closes the dialog unless it returns false; a refusal is shown in place. Pass `force` on to `call`. */
  submit?: (force: boolean) => unknown
  submitLabel?: string
  cancelLabel?: string
  submitDisabled?: boolean
  width?: number
}>()

const close = inject(CLOSE_DIALOG, () => {})
const dialog = useTemplateRef('dialog')
const titleId = useId()
const busy = ref(false)
const problem = shallowRef<{ message: string; force?: () => unknown }>()

const inputs = () => inputsIn(dialog.value)

/** Runs something that may be refused, and says whether it went through. */
async function attempt(action: (force: boolean) => unknown, force = false): Promise<boolean> {
  problem.value = undefined
  busy.value = true
  try {
    return (await action(force)) !== false
  } catch (error) {
    if (!(error instanceof Refused)) throw error
    const { input, message } = inFormWords(dialog.value, error.failure)
    input?.focus()
    problem.value = {
      message,
      force: error.failure.forceable ? () => attempt(action, true) : undefined,
    }
    return false
  } finally {
    busy.value = false
  }
}

function send() {
  const unreadable = inputs().find((input) => input.validity.badInput || input.validity.customError)
  if (unreadable) problem.value = { message: `${labelOf(unreadable)} cannot be read as typed` }
  else if (submit && !busy.value) void attempt(async (force) => (await submit(force)) !== false && close())
}

onMounted(() => {
  dialog.value?.showModal()
  const first = dialog.value?.querySelector<HTMLElement>('[autofocus]') ?? inputs()[0]
  first?.focus()
  if (first instanceof HTMLInputElement) first.select()
})
// Closing it properly gives the focus back to where it was.
onBeforeUnmount(() => dialog.value?.close())
defineExpose({ attempt, close, send })
</script>

<template>
  <dialog ref="dialog" :aria-labelledby="titleId" :style="{ width: `${width}px` }" @close="close">
    <form novalidate @submit.prevent="send">
      <header class="row">
        <h2 :id="titleId" class="grow">{{ title }}</h2>
        <button type="button" class="button plain" aria-label="Close" @click="close"><IconClose /></button>
      </header>
      <div class="body stack"><slot :attempt :close /></div>
      <div v-if="problem" class="problem row" role="alert">
        <span class="grow">{{ problem.message }}</span>
        <button v-if="problem.force" type="button" class="button" @click="problem.force">Force it</button>
      </div>
      <footer v-if="submit || $slots.footer" class="row">
        <slot name="footer" :attempt :close />
        <template v-if="submit">
          <span class="grow" />
          <button type="button" class="button" @click="close">{{ cancelLabel }}</button>
          <button class="button primary" :disabled="submitDisabled">{{ submitLabel }}</button>
        </template>
      </footer>
    </form>
  </dialog>
</template>

<style scoped>
dialog {
  max-width: calc(100vw - 32px);
  max-height: none;
  margin: 36px auto auto;
  padding: 0;
  border: 1px solid var(--control-line);
  border-radius: 12px;
  background: var(--card);
  color: var(--text);
  box-shadow: var(--shadow);
}

dialog::backdrop {
  background: #0007;
}

form {
  display: flex;
  flex-direction: column;
  max-height: calc(100vh - 60px);
}

header {
  padding: 12px 16px 6px;
  overflow-wrap: anywhere;
}

.body {
  position: relative;
  gap: 12px;
  padding: 4px 16px 14px;
  overflow: auto;
}

.problem {
  padding: 8px 16px;
  background: var(--danger-wash);
  white-space: pre-line;
  overflow-wrap: anywhere;
  user-select: text;
}

footer {
  padding: 10px 16px;
  border-top: 1px solid var(--line);
}
</style>
