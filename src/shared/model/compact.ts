import { itemFieldsSchema, type Item, type ItemFields } from './item'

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

/** Every field is present, so that all stored items share one shape, which is several times faster to copy and read. */
const BLANK_ITEM = {
  id: '',
  ...Object.fromEntries(ITEM_KEYS.map((key) => [key, undefined])),
  ...ITEM_DEFAULTS,
  contents: [],
}

/** The inverse of `compactFields`. Stored items were checked on their way in, and the schema is ten times slower. */
export const expandFields = (
  compact: Partial<ItemFields>,
  known: Pick<Item, 'id' | 'name'> & Partial<ItemFields>,
): Item => Object.assign({ ...BLANK_ITEM }, compact, known)

/** A copy that shares nothing with the item, and has no contents. */
export function emptyCopy(item: Item): Item {
  const copy = { ...item }
  copy.tags = item.tags.slice()
  copy.estimated = item.estimated.slice()
  copy.weapon &&= { ...copy.weapon }
  copy.chemical &&= { ...copy.chemical }
  copy.cyberware &&= { ...copy.cyberware }
  copy.container &&= { ...copy.container }
  copy.contents = []
  return copy
}

function sameValue(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (Array.isArray(one) && Array.isArray(other))
    return one.length === other.length && one.every((tag, at) => tag === other[at])
  return typeof one === 'object' && JSON.stringify(one) === JSON.stringify(other)
}

export const sameFields = (one: ItemFields, other: ItemFields): boolean =>
  ITEM_KEYS.every((key) => sameValue(one[key], other[key]))
