import type { Game } from '@shared/game'
import { itemFieldsSchema, type ItemFields } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { parseOrRefuse } from '@shared/model/fields'
import { z } from 'zod'
import { guessedBulk } from '../matching/bulk-guess'

type Fields = Record<string, unknown>

const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value)

/** Accepts any of a schema's fields unchecked, as they are checked once they have been merged into the whole. */
export const someOf = <Schema extends z.ZodType>(_schema: Schema) =>
  z.custom<Partial<z.input<Schema>>>(isObject, 'must be an object, in braces')

function merged(current: Fields, was: Fields, now: Fields): Fields {
  const result = { ...current }
  for (const key of new Set([...Object.keys(was), ...Object.keys(now)])) {
    const [mine, before, after] = [current[key], was[key], now[key]]
    if (isSame(before, after)) continue
    result[key] = isObject(mine) && isObject(before) && isObject(after) ? merged(mine, before, after) : after
  }
  return result
}

/**
 * A thing's fields after an edit. Only what differs between `was`, as the editor found it, and `now` is written,
 * so that whatever has changed behind the editor stays.
 */
export function edited<Schema extends z.ZodObject>(schema: Schema, thing: object, now: object, was: object = {}) {
  const keys = Object.keys(schema.shape)
  const current = Object.fromEntries(keys.map((key) => [key, (thing as Fields)[key]]))
  const unset = Object.fromEntries(keys.map((key) => [key, undefined]))
  return { ...unset, ...parseOrRefuse(schema, merged(current, was as Fields, now as Fields)) } as z.output<Schema>
}

/**
 * The rules estimate a missing Bulk from Encumbrance, so in a game without that, anything typed in would fit a pocket.
 * There it is estimated as an import's is, from the item's name and weight.
 */
export function withEstimatedBulk<Thing extends ItemFields>(game: Game, item: Thing): Thing {
  const isStated = item.bulk !== undefined && !item.estimated.includes('bulk')
  if (game.measure !== 'weight' || item.encumbrance || isStated) return item
  const bulk = guessedBulk({ ...item, encumbrance: null })
  return { ...item, bulk, estimated: [...new Set([...item.estimated, 'bulk'])] }
}

/** A figure that the GM has changed is no longer a guess, and a new weight brings a new guess at the Bulk. */
export function editedItem(game: Game, item: Partial<ItemFields>, now: object, was?: object): ItemFields {
  const fields = edited(itemFieldsSchema, item, now, was)
  const isKept = (key: string) => isSame((item as Fields)[key], (fields as Fields)[key])
  const result = { ...fields, estimated: fields.estimated.filter(isKept) }
  return isKept('weight') ? result : withEstimatedBulk(game, result)
}
