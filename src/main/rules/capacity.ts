import type { Game } from '@shared/game'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Holder } from '@shared/model'
import { directBulk } from './bulk'
import { containerLoad, holderLoad } from './encumbrance'
import { walkPresent } from './tree'

/** How full a place with a limit is. */
export interface Fill {
  placeId: string
  name: string
  measure: 'Encumbrance' | 'Bulk'
  used: number
  limit: number
}

export const excessOf = (fill: Fill): number =>
  fromHundredths(Math.max(0, toHundredths(fill.used) - toHundredths(fill.limit)))

/** Every limit in play on a holder and on the containers that it holds. */
export function fillsOf(game: Game, holder: Holder): Fill[] {
  const fills: Fill[] = []
  if (game.measure === 'encumbrance' && 'capacity' in holder) {
    const used = holderLoad(game, holder).total
    fills.push({ placeId: holder.id, name: holder.name, measure: 'Encumbrance', used, limit: holder.capacity })
  }
  walkPresent(holder.items, (item) => {
    if (!item.container) return
    const { capacity, bulkCapacity } = item.container
    const place = { placeId: item.id, name: item.name }
    if (game.measure === 'encumbrance' && capacity !== undefined) {
      fills.push({ ...place, measure: 'Encumbrance', used: containerLoad(game, item).total, limit: capacity })
    }
    if (game.hiding === 'bulk' && bulkCapacity !== undefined) {
      fills.push({ ...place, measure: 'Bulk', used: directBulk(item).total, limit: bulkCapacity })
    }
  })
  return fills
}

/** The one capacity check: the first place that ends further over its limit than it began. */
export function firstOverflow(before: readonly Fill[], after: readonly Fill[]): Fill | undefined {
  const keyOf = (fill: Fill) => `${fill.measure} ${fill.placeId}`
  const allowed = new Map(before.map((fill) => [keyOf(fill), excessOf(fill)]))
  return after.find((fill) => excessOf(fill) > (allowed.get(keyOf(fill)) ?? 0))
}
