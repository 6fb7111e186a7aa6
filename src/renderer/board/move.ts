import type { Tile } from '@shared/board'
import { act } from '../actions'
import type { Input } from '../api'
import { useBasket } from '../stores/basket'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { followTiles } from './tile-focus'

type Move = Input<'moveThings'>

/** Puts a move out of a shop in play, or into one, in the basket. Returns false if the move is not such a deal. */
export function putInBasket(tiles: readonly Tile[], { to, quantity }: Move): boolean {
  const campaign = useCampaign()
  const isOpen = (id: string | undefined) => campaign.shops.some((shop) => shop.id === id)
  const goods = tiles.filter(({ kind, fixed }) => kind === 'item' && !fixed)
  const bought = goods.filter(({ soldBy }) => isOpen(soldBy) && soldBy !== to)
  const sold = isOpen(to) ? goods.filter(({ soldBy }) => soldBy === undefined) : []
  if (bought[0]?.soldBy && !isOpen(to)) useBasket().add({ shopId: bought[0].soldBy }, bought, to, quantity)
  else if (sold.length > 0) useBasket().add({ shopId: to }, sold, undefined, quantity)
  else return false
  return true
}

/**
 * Moves gear by drag or by key, and keeps the focus with it. A stack that is dropped on a tile of the same name merges
 * with that tile. If the two stacks differ, the GM is told how, and can merge them anyway.
 */
export async function moveByHand(move: Move, droppedOn?: Tile): Promise<void> {
  const tiles = move.ids.flatMap((id) => useSelection().tiles.get(id) ?? [])
  if (putInBasket(tiles, move)) return
  const [moved, other] = tiles
  const isNamesake = moved && !other && !moved.container && droppedOn?.name === moved.name
  await act('moveThings', move, async (landed) => {
    if (isNamesake && landed[0] && landed[0] !== droppedOn.id)
      await act('mergeStacks', { ids: [droppedOn.id, landed[0]] })
    await followTiles(landed)
  })
}
