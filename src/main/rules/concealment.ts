import type { Game } from '@shared/game'
import { figureOf, type Figure, type Line } from '@shared/figure'
import { toHundredths } from '@shared/hundredths'
import type { Container, Holder, Item } from '@shared/model'
import { bulkLine, bulkOf } from './bulk'
import { isHidingPlace, walkPresent } from './tree'

export const MOST_IMPROVISED = 4

const HUNDREDTHS_PER_HIT = 50

/** An item of up to this Bulk fits in a pocket, and a lump of this Bulk gives a guard no reason to stop anyone. */
export const POCKET_BULK = 1

/** These figures order the weapon classes by size. */
export const CLASS_SIZE = { P: 0, J: 1, L: 2, N: 3 }

export interface HidingPlace {
  place: Item
  /** This is the nearest hiding place of these items. They are in the order of the lines of `bulk`. */
  items: Item[]
  bulk: Figure
  concealment: Figure
  concealed: boolean
  /** This is 0 for a place that shows, and null for a place that is never noticed. */
  hitsToNotice: number | null
  tooBig: Item[]
  pocketSized: boolean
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

/** Gives the largest class of weapon that a place hides, in a game with neither Bulk nor Encumbrance. */
export const classFitting = ({ fits, concealment = 0 }: Partial<Container>) =>
  fits ?? (concealment < 3 ? 'P' : concealment < 6 ? 'J' : 'L')

export function isTooBig(game: Game, item: Item, { container }: Item): boolean {
  if (item.unconcealable || !container) return item.unconcealable
  if (game.hiding === 'bulk')
    return toHundredths(bulkOf(item)) > toHundredths((container.concealment ?? 0) + MOST_IMPROVISED)
  return game.hiding === 'class' && CLASS_SIZE[item.weapon?.class ?? 'P'] > CLASS_SIZE[classFitting(container)]
}

function assess(game: Game, place: Item, items: Item[]): HidingPlace {
  const bulk = figureOf(items.map(bulkLine))
  const concealment = concealmentOf(place)
  const tooBig = items.filter((item) => isTooBig(game, item, place))
  const spare = toHundredths(concealment.total) - toHundredths(bulk.total)
  const concealed = tooBig.length === 0 && (game.hiding !== 'bulk' || spare >= 0)
  let hitsToNotice: number | null = 0
  if (concealed)
    hitsToNotice = game.hiding === 'bulk' && bulk.total > 0 ? Math.floor(spare / HUNDREDTHS_PER_HIT) + 1 : null
  const pocketSized = game.hiding === 'bulk' && bulk.total <= POCKET_BULK && tooBig.length === 0
  return { place, items, bulk, concealment, concealed, hitsToNotice, tooBig, pocketSized }
}

/** Maps each hiding place on a holder, outer ones first, to the items whose nearest hiding place it is. */
export function hiddenLoadOf(holder: Holder): Map<Item, Item[]> {
  const load = new Map<Item, Item[]>()
  walkPresent(holder.items, (item, around) => {
    const nearest = around.findLast(isHidingPlace)
    if (nearest) load.get(nearest)?.push(item)
    if (isHidingPlace(item)) load.set(item, [])
  })
  return load
}

/** Without the Bulk rules, only something too big makes a place show. */
export function hidingPlacesOf(game: Game, holder: Holder): HidingPlace[] {
  const places: HidingPlace[] = []
  for (const [place, items] of hiddenLoadOf(holder)) places.push(assess(game, place, items))
  return places
}
