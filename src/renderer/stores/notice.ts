import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export const useNotice = defineStore('notice', () => {
  /** The last thing done, for the status bar and for screen readers. */
  const said = shallowRef('')
  const refusal = shallowRef<{ message: string; force?: () => unknown; forceLabel?: string }>()
  /** Something to try, in the campaign at `path`. */
  const tip = shallowRef<{ text: string; path?: string }>()

  return {
    said,
    tip,
    refusal,
    say: (words: string) => void (said.value = words),
    refuse: (message: string, force?: () => unknown, forceLabel?: string) =>
      void (refusal.value = { message, force, forceLabel }),
    dismiss: () => void (refusal.value = undefined),
  }
})
