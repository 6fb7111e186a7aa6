import type { Tile } from '@shared/board'
import { act } from '../act'
import { editItem } from '../editors/feature'
import { acceleratorOf } from '../shell/keys'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import { actionsFor } from './tile-actions'
import { followTiles, keepingFocus, tileBeside } from './tile-focus'

/** A tile among its neighbours, in their stored order. */
export interface TileSpot {
  tile: Tile
  placeId: string
  neighbours: readonly Tile[]
}

export function activate(tile: Tile): void {
  const { unfolded } = useSelection()
  if (tile.look === 'container' && !tile.shownBelow) unfolded.set(tile.id, !unfolded.get(tile.id))
  else if (tile.kind === 'item' && !useView().readOnly) void editItem(tile.id)
}

/** Cells and chips are drawn apart, so a tile trades places with the next of its own sort. */
async function reorder({ tile, placeId, neighbours }: TileSpot, by: -1 | 1) {
  const sort = neighbours.filter((other) => other.kind === 'item' && other.size > 0 === tile.size > 0)
  const index = sort.indexOf(tile)
  if (index < 0 || !sort[index + by]) return
  await followTiles(
    await act('moveThings', { ids: [tile.id], to: placeId, before: sort[index + (by < 0 ? -1 : 2)]?.id }),
  )
}

function actionForKey(event: KeyboardEvent, spot: TileSpot): (() => unknown) | undefined {
  const { tile, neighbours } = spot
  const selection = useSelection()
  const keys = acceleratorOf(event).replace('BACKSPACE', 'DELETE')
  const { readOnly } = useView()
  if (event.key.startsWith('Arrow')) {
    if (event.altKey)
      return () => readOnly || reorder(spot, event.key === 'ArrowLeft' || event.key === 'ArrowUp' ? -1 : 1)
    return () => {
      if (event.shiftKey) selection.including(tile)
      selection.focusing = event.shiftKey ? 'adds' : event.ctrlKey ? 'keeps' : 'moves'
      tileBeside(event.currentTarget as HTMLElement, event.key)?.focus()
      selection.focusing = 'selects'
    }
  }
  if (keys === ' ') return () => selection.toggle(tile)
  if (keys === 'ENTER') return () => activate(tile)
  if (keys === 'ESCAPE') return () => selection.select([])
  if (keys === 'CmdOrCtrl+A')
    return () => selection.select(neighbours.filter((other) => other.kind !== 'extra' && !other.fixed))
  const member = /^[1-9]$/.test(keys) && !readOnly ? useCampaign().party[Number(keys) - 1] : undefined
  const chosen = selection.tiles.has(tile.id) ? [...selection.tiles.values()] : [tile]
  if (member)
    return () =>
      keepingFocus(async () => followTiles(await act('moveThings', { ids: chosen.map(({ id }) => id), to: member.id })))
  return actionsFor(chosen).find(({ accelerator }) => accelerator?.toUpperCase() === keys.toUpperCase())?.run
}

export function onTileKey(event: KeyboardEvent, spot: TileSpot): void {
  const action = actionForKey(event, spot)
  if (!action) return
  event.preventDefault()
  void action()
}

export function onTileClick(event: MouseEvent, { tile, neighbours }: TileSpot): void {
  const selection = useSelection()
  selection.focusing = 'selects'
  if (event.ctrlKey || event.metaKey) return selection.toggle(tile)
  const anchor = event.shiftKey ? neighbours.findIndex(({ id }) => selection.tiles.has(id)) : -1
  if (anchor >= 0) {
    const index = neighbours.indexOf(tile)
    const range = neighbours.slice(Math.min(anchor, index), Math.max(anchor, index) + 1)
    return selection.select(range.filter((other) => other.kind !== 'extra' && !other.fixed))
  }
  if (event.shiftKey) return selection.toggle(tile)
  selection.select([tile])
  if (tile.look === 'container' && !tile.shownBelow) activate(tile)
}
