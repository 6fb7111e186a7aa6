// Stored items are many, so they are kept short and copied fast.
import type { z } from 'zod'
import { AS_IT_COMES, parseOrRefuse } from './fields'
import { itemFieldsSchema, type Item, type ItemFields } from './item'

type Fields = Record<string, unknown>

const { name: _, ...ITEM_DEFAULTS } = itemFieldsSchema.parse({ name: 'any' }, AS_IT_COMES)
const ITEM_KEYS = Object.keys(itemFieldsSchema.shape) as (keyof ItemFields)[]

/** An item's fields less those at their defaults, in a fixed order, so that equal items give equal JSON. */
export function compactFields(item: ItemFields): Partial<ItemFields> {
  const compact: Fields = {}
  for (const key of ITEM_KEYS) if (!isSame(item[key], (ITEM_DEFAULTS as Fields)[key])) compact[key] = item[key]
  if (compact.attachments) compact.attachments = item.attachments.map(compactAttachment)
  return compact
}

export const compactAttachment = (part: Item): Partial<Item> => ({ id: part.id, ...compactFields(part) })

/** Every field is present, so that all stored items share one shape, which is several times faster to copy and read. */
const BLANK_ITEM = { id: '', ...Object.fromEntries(ITEM_KEYS.map((key) => [key, undefined])), contents: [] }

export const itemOf = (id: string, fields: ItemFields): Item => Object.assign({ ...BLANK_ITEM }, fields, { id })

const USUAL_ITEM = { ...BLANK_ITEM, ...ITEM_DEFAULTS }
const FIELD_SCHEMAS = new Map<string, z.ZodType>(Object.entries(itemFieldsSchema.shape))

/**
 * Checks compact fields and gives them their defaults, which are shared between items. Checking only the fields that
 * are there takes half the time of the whole schema, which is asked only to word a fault.
 */
export function expandedItem(id: string, compact: Fields): Item {
  const item: Fields = { ...USUAL_ITEM, id, contents: [] }
  for (const key in compact) {
    const parsed = FIELD_SCHEMAS.get(key)?.safeParse(compact[key], AS_IT_COMES)
    if (!parsed?.success) parseOrRefuse(itemFieldsSchema, compact)
    item[key] = parsed?.data
  }
  return item as unknown as Item
}

function deepCopy<Value>(value: Value): Value {
  if (typeof value !== 'object' || value === null) return value
  if (Array.isArray(value)) return (value.length > 0 ? value.map(deepCopy) : []) as Value
  const copy = { ...value }
  for (const key in copy) if (typeof copy[key] === 'object') copy[key] = deepCopy(copy[key])
  return copy
}

/** A copy that shares nothing with the item. It repeats `deepCopy`, as a loop that sees one shape is twice as fast. */
export function copyItem(item: Item): Item {
  const copy = { ...item }
  for (const key in item) {
    const value = item[key as keyof Item]
    if (typeof value === 'object') (copy as Fields)[key] = deepCopy(value)
  }
  return copy
}

/** Whether two values would be the same as JSON, in any order of their keys. */
export function isSame(one: unknown, other: unknown): boolean {
  if (one === other) return true
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return false
  if (Array.isArray(one))
    return Array.isArray(other) && one.length === other.length && one.every((part, at) => isSame(part, other[at]))
  for (const key in one) if (!isSame((one as Fields)[key], (other as Fields)[key])) return false
  for (const key in other) if (!(key in one) && (other as Fields)[key] !== undefined) return false
  return true
}

/** Compares all but the contents. `stored` comes from `expandedItem`, and so has every key. */
export function isAsStored(item: Item, stored: Item): boolean {
  for (const key in stored) {
    const [one, other] = [stored[key as keyof Item], item[key as keyof Item]]
    if (one !== other && key !== 'contents' && !isSame(one, other)) return false
  }
  return true
}
