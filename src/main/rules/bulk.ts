import { figureOf, type Figure, type Line } from '@shared/figure'
import type { Item } from '@shared/model'
import { signed, stackName } from '@shared/words'
import { encumbranceEach, itemFigure } from './effects'

const LARGEST_ESTIMATE = 12
const WEAPON_ESTIMATE = { P: 2, J: 4, L: 7, N: 9 }

/** A lighter thing may well be as small as its Encumbrance of 0 says. */
const LEAST_TELLING_WEIGHT = 0.5

/** Estimates Bulk as three times the square root of the weight in kg, to the nearest half. */
export const bulkByWeight = (weight: number): number =>
  Math.min(LARGEST_ESTIMATE, Math.max(0.5, Math.round(6 * Math.sqrt(weight)) / 2))

/** Gives the Bulk that an item has before any effect on its Bulk. */
function baseLine(item: Item): Line {
  const label = item.name
  if (item.bulk !== undefined) return { label, value: item.bulk }
  const value = Math.min(LARGEST_ESTIMATE, 2 * encumbranceEach(item))
  if (value === 0 && item.weapon)
    return { label, value: WEAPON_ESTIMATE[item.weapon.class], reason: 'ruling: estimated from its weapon class' }
  if (value === 0 && item.weight !== undefined && item.weight >= LEAST_TELLING_WEIGHT)
    return { label, value: bulkByWeight(item.weight), reason: 'ruling: estimated from its weight' }
  return { label, value, reason: 'ruling: estimated as twice its Encumbrance, at most 12' }
}

/** Gives the Bulk of one unit, which is estimated where the item states none. */
export const bulkFigure = (item: Item): Figure => itemFigure(item, 'bulk', [baseLine(item)])

export const bulkOf = (item: Item): number => bulkFigure(item).total

export const isBulkEstimated = (item: Item): boolean => item.bulk === undefined || item.estimated.includes('bulk')

export function bulkLine(item: Item): Line {
  const { total, lines } = bulkFigure(item)
  const effects = lines.slice(1).flatMap(({ label, value, ignored }) => (ignored ? [] : `${label} ${signed(value)}`))
  return {
    label: stackName(item.name, item.quantity),
    value: total * item.quantity,
    reason: effects.length > 0 ? [lines[0]?.value, ...effects].join(', ') : lines[0]?.reason,
  }
}

/** Adds up the Bulk that lies directly in a place, which is what `bulkCapacity` limits. */
export const directBulk = (contents: readonly Item[]): Figure => figureOf(contents.map(bulkLine))
