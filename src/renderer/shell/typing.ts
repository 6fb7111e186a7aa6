import { useEventListener } from '@vueuse/core'

const fieldInFocus = () =>
  document.querySelector<HTMLInputElement>(':is(textarea, input:not([type=checkbox], [type=radio])):focus')

export const isInField = (): boolean => fieldInFocus() !== null

/** What the field with the focus held when it got the focus, and whether it has been typed in since. */
const visit = { text: '', wasTyped: false }

export function watchTyping(): void {
  useEventListener('focusin', () => Object.assign(visit, { text: fieldInFocus()?.value, wasTyped: false }))
  useEventListener('input', () => (visit.wasTyped = true), { capture: true })
}

/** The browser has one history for all fields, so it would go on to undo typing elsewhere, even on a hidden screen. */
export function hasTypingTo(step: 'undo' | 'redo'): boolean {
  const field = fieldInFocus()
  if (!field || !document.queryCommandEnabled(step)) return false
  return step === 'undo' ? field.value !== visit.text : visit.wasTyped
}
