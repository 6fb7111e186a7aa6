import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { tileElement } from '../board/tile-focus'
import { useCampaign } from './campaign'
import { useSelection } from './selection'
import { useView } from './view'

export interface Subject {
  of: 'item' | 'holder' | 'entry'
  id: string
}

/** Holds what the inspector shows. While the inspector is open, it follows the selection. */
export const useInspector = defineStore('inspector', () => {
  const selection = useSelection()
  const campaign = useCampaign()
  const view = useView()
  const subject = shallowRef<Subject>()
  /** The name of the field that is to have the focus, or 'story' for the item's story. */
  const focusOn = shallowRef<string>()
  /** The panel takes its room only once it has something to show, so that the board is laid out once and not twice. */
  const hasRoom = shallowRef(false)
  let opener: Element | null = null

  function open(of: Subject['of'], id: string, field = 'name') {
    if (view.readOnly) return
    opener = document.activeElement
    subject.value = { of, id }
    focusOn.value = field
  }

  function follow(of: Subject['of'], id: string) {
    if (subject.value && subject.value.id !== id) subject.value = { of, id }
  }

  function close() {
    const tile = tileElement(subject.value?.id ?? '')
    subject.value = undefined
    ;((tile ?? opener) as HTMLElement | null)?.focus()
  }

  watch(
    () => (selection.tiles.size === 1 ? [...selection.tiles.keys()][0] : undefined),
    (id) => id && follow(selection.tiles.get(id)?.kind === 'item' ? 'item' : 'holder', id),
  )
  watch([() => campaign.identity, () => view.screen], () => (subject.value = undefined), { flush: 'sync' })
  watch(subject, (now) => now || (hasRoom.value = false), { flush: 'sync' })

  return { subject, hasRoom, focusOn, open, follow, close }
})
