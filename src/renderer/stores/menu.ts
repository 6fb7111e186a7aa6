import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface MenuEntry {
  label: string
  /** The shortcut to show. */
  keys?: string
  /** Draws a line above the entry. */
  apart?: boolean
  /** Whether the entry is ticked, if it is one of several choices. */
  checked?: boolean
  run: () => unknown
}

/** Holds the pop-up menu. Only one is open at a time. */
export const useMenu = defineStore('menu', () => {
  const current = shallowRef<{ anchor: HTMLElement; entries: MenuEntry[] }>()

  /** Opens the menu beside the element whose listener got the event. */
  function open(event: Event, entries: MenuEntry[]) {
    event.preventDefault()
    if (entries.length > 0) current.value = { anchor: event.currentTarget as HTMLElement, entries }
  }

  return { current, open }
})
