import { itemFieldsSchema, type ItemFields } from './item'

const { name: _, ...ITEM_DEFAULTS } = itemFieldsSchema.parse({ name: 'any' })
const ITEM_KEYS = Object.keys(itemFieldsSchema.shape) as (keyof ItemFields)[]

/** An item's fields less those at their defaults, in a fixed order, so that equal items give equal JSON. */
export function compactFields(item: ItemFields): Partial<ItemFields> {
  const compact: Record<string, unknown> = {}
  for (const key of ITEM_KEYS) {
    const value = item[key]
    const isDefault = Array.isArray(value) ? value.length === 0 : value === (ITEM_DEFAULTS as Partial<ItemFields>)[key]
    if (value !== undefined && !isDefault) compact[key] = value
  }
  return compact
}

/** The inverse of `compactFields`. Stored items were checked on their way in, and the schema is ten times slower. */
export const expandFields = <Known extends Partial<ItemFields> & { name: string }>(
  compact: Known,
): ItemFields & Known => Object.assign({ ...ITEM_DEFAULTS, tags: [], estimated: [] }, compact)
