import type { Tile } from '@shared/board'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { useCampaign } from './campaign'
import { useView } from './view'

export const useSelection = defineStore('selection', () => {
  const campaign = useCampaign()
  const view = useView()
  const tiles = shallowReactive(new Map<string, Tile>())
  const lastHolderId = shallowRef<string>()
  /** The containers and cards that the GM has folded or unfolded. */
  const unfolded = shallowReactive(new Map<string, boolean>())

  /** What the next focus on a tile does to the selection. 'selects' keeps a selection that has the tile; 'moves' does not. */
  const focusing = shallowRef<'selects' | 'moves' | 'adds' | 'keeps'>('selects')
  /** The item that a search is leading to. */
  const sought = shallowRef<{ name: string; placeIds: string[] }>()

  /** The holder that new gear goes to: the one last touched, or else the first of the party. */
  const holderId = computed({
    get: () => (campaign.entry(lastHolderId.value ?? '') ?? campaign.party[0] ?? campaign.roster[0])?.id,
    set: (id) => void (lastHolderId.value = id),
  })

  function select(chosen: readonly Tile[]) {
    tiles.clear()
    for (const tile of chosen) tiles.set(tile.id, tile)
  }

  function toggle(tile: Tile) {
    if (!tiles.delete(tile.id)) tiles.set(tile.id, tile)
  }

  /** Returns the tiles that a gesture on `tile` acts on: the selection if `tile` is in it, or else `tile` alone. */
  function including(tile: Tile): Tile[] {
    if (!tiles.has(tile.id)) select([tile])
    return [...tiles.values()]
  }

  /** Makes the selection follow the keyboard's focus. The focus that comes with a click leaves it to the click. */
  function focused(tile: Tile) {
    if (focusing.value === 'adds') tiles.set(tile.id, tile)
    else if (focusing.value === 'moves' || (focusing.value === 'selects' && !tiles.has(tile.id))) select([tile])
    focusing.value = 'selects'
  }

  // The status bar must not offer to drop or move gear that is no longer on the screen.
  watch([() => campaign.identity, () => view.screen, () => view.subject], () => tiles.clear())

  return { tiles, holderId, unfolded, focusing, sought, focused, select, toggle, including }
})
