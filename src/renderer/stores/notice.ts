import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export const useNotice = defineStore('notice', () => {
  /** The last thing done, for the status bar and for screen readers. */
  const said = shallowRef('')
  const refusal = shallowRef<{ message: string; force?: () => unknown }>()

  return {
    said,
    refusal,
    say: (words: string) => void (said.value = words),
    refuse: (message: string, force?: () => unknown) => void (refusal.value = { message, force }),
    dismiss: () => void (refusal.value = undefined),
  }
})
