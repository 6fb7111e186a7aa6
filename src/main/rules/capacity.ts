import type { Game } from '@shared/game'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Container, Holder, Item } from '@shared/model'
import { directBulk } from './bulk'
import { containerCapacity, encumbranceEach, holdCapacity, tagsOf } from './effects'
import { containerLoad, holderLoad } from './encumbrance'
import { walkPresent } from './tree'

/** How full a place with a limit is. For `largest` and `accepts`, `used` counts the things that do not belong. */
export interface Fill {
  placeId: string
  name: string
  measure: 'Encumbrance' | 'Bulk' | 'slots' | 'largest' | 'accepts'
  used: number
  limit: number
  /** The last thing that does not belong, and the largest Encumbrance or the tag that it fails. */
  misfit?: { name: string; rule: number | string }
}

export const excessOf = (fill: Fill): number =>
  fromHundredths(Math.max(0, toHundredths(fill.used) - toHundredths(fill.limit)))

const countOf = (items: readonly Item[]) => items.reduce((count, { quantity }) => count + quantity, 0)

/** Whether a container's `bulkCapacity` is in play. */
export const limitsBulk = (game: Game): boolean => game.hiding === 'bulk' || game.measure === 'weight'

export function containerFills(game: Game, item: Item, container: Container): Fill[] {
  const fills: Fill[] = []
  const add = (measure: Fill['measure'], used: number, limit: number, misfit?: Fill['misfit']) =>
    fills.push({ placeId: item.id, name: item.name, measure, used, limit, misfit })
  const addMisfits = (measure: Fill['measure'], rule: number | string, belongs: (inner: Item) => boolean) => {
    const misfits = item.contents.filter((inner) => inner.quantity > 0 && !belongs(inner))
    add(measure, countOf(misfits), 0, { name: misfits.at(-1)?.name ?? '', rule })
  }
  const { bulkCapacity, slots, largest, accepts } = container
  if (accepts !== undefined) addMisfits('accepts', accepts, (inner) => tagsOf(inner).includes(accepts))
  if (game.measure === 'encumbrance') {
    if (largest !== undefined) addMisfits('largest', largest, (inner) => encumbranceEach(inner) <= largest)
    const capacity = containerCapacity(item)
    if (capacity) add('Encumbrance', containerLoad(game, item).total, capacity.total)
  }
  if (slots !== undefined) add('slots', countOf(item.contents), slots)
  if (bulkCapacity !== undefined && limitsBulk(game)) add('Bulk', directBulk(item.contents).total, bulkCapacity)
  return fills
}

/** The limit on a hold or panel. */
export function holderFill(game: Game, holder: Holder): Fill | undefined {
  if (!('capacity' in holder)) return undefined
  const { id: placeId, name, bulkCapacity } = holder
  if (game.measure === 'encumbrance')
    return {
      placeId,
      name,
      measure: 'Encumbrance',
      used: holderLoad(game, holder).total,
      limit: holdCapacity(holder).total,
    }
  if (bulkCapacity === undefined) return undefined
  return { placeId, name, measure: 'Bulk', used: directBulk(holder.items).total, limit: bulkCapacity }
}

/** Every limit in play on a holder and on the containers that it holds. */
export function fillsOf(game: Game, holder: Holder): Fill[] {
  const own = holderFill(game, holder)
  const fills = own ? [own] : []
  walkPresent(holder.items, (item) => {
    if (item.container) fills.push(...containerFills(game, item, item.container))
  })
  return fills
}

/** Finds the first place that ends further over its limit than it began. Every change passes this check. */
export function firstOverflow(before: readonly Fill[], after: readonly Fill[]): Fill | undefined {
  const keyOf = (fill: Fill) => `${fill.measure} ${fill.placeId}`
  const allowed = new Map(before.map((fill) => [keyOf(fill), excessOf(fill)]))
  return after.find((fill) => excessOf(fill) > (allowed.get(keyOf(fill)) ?? 0))
}
