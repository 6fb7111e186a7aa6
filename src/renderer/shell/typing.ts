import { useEventListener } from '@vueuse/core'

function fieldInFocus(): HTMLInputElement | null {
  const active = document.activeElement as HTMLInputElement | null
  return active?.matches('textarea, input:not([type=checkbox], [type=radio])') ? active : null
}

export const isInField = (): boolean => fieldInFocus() !== null

/** What the field with the focus held when it got the focus, and whether it has been typed in since. */
const visit = { text: '', wasTyped: false, isPaused: false }

export function watchTyping(): void {
  // The field stays the active element while a menu or another window has the focus, and its visit goes on afterwards.
  useEventListener('focusout', ({ target }) => (visit.isPaused = target === document.activeElement))
  useEventListener('focusin', () => {
    if (!visit.isPaused) Object.assign(visit, { text: fieldInFocus()?.value, wasTyped: false })
    visit.isPaused = false
  })
  useEventListener('input', () => (visit.wasTyped = true), { capture: true })
}

/** The browser has one history for all fields, so it would go on to undo typing elsewhere, even on a hidden screen. */
export function hasTypingTo(step: 'undo' | 'redo'): boolean {
  const field = fieldInFocus()
  if (!field || !document.queryCommandEnabled(step)) return false
  return step === 'undo' ? field.value !== visit.text : visit.wasTyped
}
