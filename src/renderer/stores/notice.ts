import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export const useNotice = defineStore('notice', () => {
  /** The last thing done, for the status bar and for screen readers. */
  const said = shallowRef('')
  const refusal = shallowRef<{ message: string; force?: () => unknown; forceLabel?: string }>()

  return {
    said,
    refusal,
    say: (words: string) => void (said.value = words),
    refuse: (message: string, force?: () => unknown, forceLabel?: string) =>
      void (refusal.value = { message, force, forceLabel }),
    dismiss: () => void (refusal.value = undefined),
  }
})
