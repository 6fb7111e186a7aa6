import type { RosterEntry } from '@main/contract'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { useCampaign } from './campaign'
import { useSelection } from './selection'

export const DOCK_TABS = { vehicles: 'Vehicles', stashes: 'Stashes', shops: 'Shops', others: 'Others' } as const
export type DockTab = keyof typeof DOCK_TABS
export const DOCK_TAB_NAMES = Object.keys(DOCK_TABS) as DockTab[]

/** Holds how the board is arranged and filtered. None of this is stored in the campaign. */
export const useBoard = defineStore('board', () => {
  const campaign = useCampaign()
  const selection = useSelection()
  const chosenTab = shallowRef<DockTab>()
  const dock = shallowRef<'folded' | 'narrow' | 'wide'>('narrow')
  const filter = shallowRef('')
  /** The ids of the items that match the filter, while there is a filter. */
  const matches = shallowRef<ReadonlySet<string>>()
  /** The tile under the pointer, whose cells the meter lights. */
  const pointed = shallowRef<string>()
  /** The holder that was last brought into view, which the dock lists first. */
  const lastShownId = shallowRef<string>()
  /** Counts the times that a tab has brought a holder into view. Its list then starts afresh, unscrolled and unfiltered. */
  const timesShown = shallowReactive<Partial<Record<DockTab, number>>>({})

  const tab = computed({
    get: () => chosenTab.value ?? DOCK_TAB_NAMES.find((name) => campaign[name].length > 0) ?? 'vehicles',
    set: (name) => void (chosenTab.value = name),
  })

  function docked(name: DockTab): RosterEntry[] {
    const isFirst = ({ id }: RosterEntry) => Number(id === lastShownId.value)
    const isOurShip = ({ kind, ours, parentId }: RosterEntry) => Number(kind === 'vehicle' && ours && !parentId)
    return campaign[name].toSorted((one, other) => isOurShip(other) - isOurShip(one) || isFirst(other) - isFirst(one))
  }

  /** Brings a holder's card into view, wherever it is kept. */
  function show(holderId: string | undefined) {
    const entry = campaign.entry(holderId ?? '')
    const id = entry?.kind === 'panel' ? entry.parentId : entry?.id
    if (!id) return
    selection.holderId = holderId
    selection.unfolded.set(id, true)
    const home = DOCK_TAB_NAMES.find((name) => campaign[name].some((holder) => holder.id === id))
    if (!home) return
    chosenTab.value = home
    lastShownId.value = id
    timesShown[home] = (timesShown[home] ?? 0) + 1
    if (dock.value === 'folded') dock.value = 'narrow'
  }

  watch(
    () => campaign.identity,
    () => {
      filter.value = ''
      matches.value = undefined
    },
    { flush: 'sync' },
  )

  return { tab, dock, filter, matches, pointed, docked, timesShown, show }
})
