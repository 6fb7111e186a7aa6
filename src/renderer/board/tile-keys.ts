import type { Tile } from '@shared/board'
import { act } from '../actions'
import { acceleratorOf, holdsCommand } from '../keys'
import { useCampaign } from '../stores/campaign'
import { useInspector } from '../stores/inspector'
import { useSelection } from '../stores/selection'
import { useView } from '../stores/view'
import type { DrawnTile } from './drag'
import { moveByHand } from './move'
import { actionsFor } from './tile-actions'
import { followTiles, keepingFocus, tileBeside } from './tile-focus'

export const inspect = (tile: Tile): void => useInspector().open(tile.kind === 'item' ? 'item' : 'holder', tile.id)

function activate(tile: Tile): void {
  const { unfolded } = useSelection()
  if (tile.container) unfolded.set(tile.id, !(unfolded.get(tile.id) ?? tile.inside !== undefined))
  else inspect(tile)
}

const isMovable = (tile: Tile) => tile.kind !== 'extra' && !tile.fixed

async function reorder({ tile, place }: DrawnTile, by: -1 | 1) {
  const peers = place.tiles.filter((other) => other.kind === 'item' && other.container === tile.container)
  const index = peers.indexOf(tile)
  const neighbour = peers[index + by]
  if (index < 0 || !neighbour) return
  // Moving the later tile before the earlier one swaps the two, whatever other tiles lie between them.
  const [later, earlier] = by < 0 ? [tile, neighbour] : [neighbour, tile]
  await act('moveThings', { ids: [later.id], to: place.id, before: earlier.id }, () => followTiles([tile.id]))
}

function actionForKey(event: KeyboardEvent, spot: DrawnTile): (() => unknown) | undefined {
  const { tile, place } = spot
  const selection = useSelection()
  const keys = acceleratorOf(event)
  const { readOnly } = useView()
  if (event.key.startsWith('Arrow')) {
    if (event.altKey)
      return () => readOnly || reorder(spot, event.key === 'ArrowLeft' || event.key === 'ArrowUp' ? -1 : 1)
    return () => {
      if (event.shiftKey) selection.including(tile)
      selection.focusing = event.shiftKey ? 'adds' : holdsCommand(event) ? 'keeps' : 'moves'
      tileBeside(event.currentTarget as HTMLElement, event.key)?.focus()
      selection.focusing = 'selects'
    }
  }
  if (keys === ' ') return () => selection.toggle(tile)
  if (keys === 'ENTER') return () => activate(tile)
  if (keys === 'ESCAPE') return () => selection.select([])
  if (keys === 'E') return () => inspect(tile)
  if (keys === 'CmdOrCtrl+A' && place.tiles.length < place.tileCount)
    return () => event.target?.dispatchEvent(new Event('select-all', { bubbles: true }))
  if (keys === 'CmdOrCtrl+A') return () => selection.select(place.tiles.filter(isMovable))
  const member = /^[1-9]$/.test(keys) && !readOnly ? useCampaign().party[Number(keys) - 1] : undefined
  const chosen = selection.tiles.has(tile.id) ? [...selection.tiles.values()] : [tile]
  if (member) return () => keepingFocus(() => moveByHand({ ids: chosen.map(({ id }) => id), to: member.id }))
  return actionsFor(chosen).find(({ accelerator }) => accelerator?.toUpperCase() === keys.toUpperCase())?.run
}

export function onTileKey(event: KeyboardEvent, spot: DrawnTile): void {
  const action = actionForKey(event, spot)
  if (!action) return
  event.preventDefault()
  void action()
}

export function onTileClick(event: MouseEvent, { tile, place: { tiles: neighbours } }: DrawnTile): void {
  const selection = useSelection()
  selection.focusing = 'selects'
  if (event.ctrlKey || event.metaKey) return selection.toggle(tile)
  const anchor = event.shiftKey ? neighbours.findIndex(({ id }) => selection.tiles.has(id)) : -1
  if (anchor >= 0) {
    const index = neighbours.indexOf(tile)
    const range = neighbours.slice(Math.min(anchor, index), Math.max(anchor, index) + 1)
    return selection.select(range.filter(isMovable))
  }
  if (event.shiftKey) return selection.toggle(tile)
  selection.select([tile])
}
