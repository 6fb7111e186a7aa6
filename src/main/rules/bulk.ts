import { figureOf, type Figure, type Line } from '@shared/figure'
import type { Item } from '@shared/model'
import { stackName } from '@shared/words'

const LARGEST_ESTIMATE = 12

/** The Bulk of one unit. Where the item states none, it is estimated from its Encumbrance. */
export const bulkOf = (item: Pick<Item, 'bulk' | 'encumbrance'>): number =>
  item.bulk ?? Math.min(LARGEST_ESTIMATE, 2 * (item.encumbrance ?? 0))

export const isBulkEstimated = (item: Item): boolean => item.bulk === undefined || item.estimated.includes('bulk')

export function bulkLine(item: Item): Line {
  return {
    label: stackName(item.name, item.quantity),
    value: bulkOf(item) * item.quantity,
    reason: item.bulk === undefined ? 'ruling: estimated as twice its Encumbrance, at most 12' : undefined,
  }
}

/** The Bulk lying directly in a container, which its `bulkCapacity` limits. */
export const directBulk = (container: Item): Figure => figureOf(container.contents.map(bulkLine))
