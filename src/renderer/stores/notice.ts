import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export const useNotice = defineStore('notice', () => {
  /** The last thing that was done, for the status bar and for screen readers. */
  const said = shallowRef('')
  /** Something for the GM to try, in the campaign at `path`. */
  const tip = shallowRef<{ text: string; path?: string }>()
  return { said, tip, say: (words: string) => void (said.value = words) }
})

/** Says where a file was saved. There is no path if the GM cancelled. */
export function saySaved(path: string | undefined): void {
  if (path) useNotice().say(`Saved ${path}`)
}
