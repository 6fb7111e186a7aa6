import type { Tile } from '@shared/board'
import { act } from '../act'
import type { Input } from '../api'
import { useBasket } from '../stores/basket'
import { useCampaign } from '../stores/campaign'
import { useSelection } from '../stores/selection'
import { tileElement } from './tile-focus'

type Move = Input<'moveThings'>

/** A move out of a shop that is in play, or into one, is a deal: it goes in the basket, and this says so. */
export function putInBasket(tiles: readonly Tile[], { to, quantity }: Move): boolean {
  const campaign = useCampaign()
  const isOpen = (id: string | undefined) => campaign.shops.some((shop) => shop.id === id)
  const goods = tiles.filter(({ kind, fixed }) => kind === 'item' && !fixed)
  const bought = goods.filter(({ soldBy }) => isOpen(soldBy) && soldBy !== to)
  const sold = isOpen(to) ? goods.filter(({ soldBy }) => soldBy === undefined) : []
  if (bought[0]?.soldBy && !isOpen(to)) useBasket().add(bought[0].soldBy, bought, to, quantity)
  else if (sold.length > 0) useBasket().add(to, sold, undefined, quantity)
  else return false
  return true
}

/** A move by drag or by key. Dropping a stack on its namesake asks for them to be merged, and says why if they cannot be. */
export async function moveByHand(move: Move): Promise<string[] | undefined> {
  const tiles = move.ids.flatMap((id) => useSelection().tiles.get(id) ?? [])
  if (putInBasket(tiles, move)) return undefined
  const [moved, other] = tiles
  const isNamesake =
    moved &&
    !other &&
    !moved.container &&
    tileElement(move.onto ?? '')?.querySelector('.name')?.textContent === moved.name
  const landed = await act('moveThings', move)
  if (isNamesake && move.onto && landed?.[0] && landed[0] !== move.onto)
    await act('mergeStacks', { ids: [move.onto, landed[0]] })
  return landed
}
