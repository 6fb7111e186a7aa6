import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface MenuEntry {
  label: string
  /** The shortcut to show. */
  keys?: string
  /** Draws a line above. */
  apart?: boolean
  /** It is a choice, which is ticked or not. */
  checked?: boolean
  run: () => unknown
}

/** The one pop-up menu. */
export const useMenu = defineStore('menu', () => {
  const current = shallowRef<{ anchor: HTMLElement; entries: MenuEntry[] }>()

  /** Opens beside the element that the event was handled on. */
  function open(event: Event, entries: MenuEntry[]) {
    event.preventDefault()
    if (entries.length > 0) current.value = { anchor: event.currentTarget as HTMLElement, entries }
  }

  return { current, open }
})
