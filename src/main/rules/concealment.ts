import type { Game } from '@shared/game'
import { figureOf, type Figure, type Line } from '@shared/figure'
import { toHundredths } from '@shared/hundredths'
import type { Holder, Item } from '@shared/model'
import { bulkLine } from './bulk'
import { isHidingPlace, walkPresent } from './tree'

export const MOST_IMPROVISED = 4

const HUNDREDTHS_PER_HIT = 50

export interface HidingPlace {
  place: Item
  /** The items whose nearest hiding place this is, in the order of the lines of `bulk`. */
  items: Item[]
  bulk: Figure
  concealment: Figure
  concealed: boolean
  /** 0: it shows. null: never. */
  hitsToNotice: number | null
  unconcealable: Item[]
}

function concealmentOf({ container }: Item): Figure {
  const lines: Line[] = [{ label: 'Rating', value: container?.concealment ?? 0 }]
  if (container?.improvised) lines.push({ label: 'Improvised', value: container.improvised })
  if (container?.lapsed) {
    lines.push({
      label: 'Improvised',
      value: container.lapsed,
      ignored: true,
      reason: 'lapsed: the hidden load changed',
    })
  }
  return figureOf(lines)
}

function assess(game: Game, place: Item, items: Item[]): HidingPlace {
  const bulk = figureOf(items.map(bulkLine))
  const concealment = concealmentOf(place)
  const unconcealable = items.filter((item) => item.unconcealable)
  const spare = toHundredths(concealment.total) - toHundredths(bulk.total)
  const concealed = unconcealable.length === 0 && (game.hiding !== 'bulk' || spare >= 0)
  let hitsToNotice: number | null = 0
  if (concealed)
    hitsToNotice = game.hiding === 'bulk' && bulk.total > 0 ? Math.floor(spare / HUNDREDTHS_PER_HIT) + 1 : null
  return { place, items, bulk, concealment, concealed, hitsToNotice, unconcealable }
}

/** Each hiding place on a holder, at any depth and outer ones first, with the items whose nearest place it is. */
export function hiddenLoadOf(holder: Holder): Map<Item, Item[]> {
  const load = new Map<Item, Item[]>()
  walkPresent(holder.items, (item, around) => {
    const nearest = around.findLast(isHidingPlace)
    if (nearest) load.get(nearest)?.push(item)
    if (isHidingPlace(item)) load.set(item, [])
  })
  return load
}

/** With `game.hiding === 'bulk'` off, only something unconcealable makes a place show. */
export function hidingPlacesOf(game: Game, holder: Holder): HidingPlace[] {
  const places: HidingPlace[] = []
  for (const [place, items] of hiddenLoadOf(holder)) places.push(assess(game, place, items))
  return places
}
