import { capitalised } from '@shared/words'
import type { z } from 'zod'
import { itemFieldsSchema, type ItemFields } from '@shared/model'
import { itemOf } from '@shared/model/compact'
import { usualCategory } from './categories'
import { estimate } from './estimates'
import { quoted, type Hints, type StatedFields } from './parsed'
import { aboutLoad, type Notice } from './notices'

type Fields = Record<PropertyKey, unknown>

const labelOf = (path: readonly PropertyKey[]) => capitalised(path.join(' '))

/** Repairs the field that an issue is about. Long text is cut short, and any other value is taken out. */
function repairField(fields: Fields, issue: z.core.$ZodIssue, notices: Notice[]): void {
  const [top = '', inner] = issue.path
  const outer = fields[top]
  const isNested = typeof inner === 'string' && (outer as Fields | undefined)?.[inner] !== undefined
  const value = isNested ? (outer as Fields)[inner] : outer
  if (value === undefined) return
  const isCut = issue.code === 'too_big' && typeof value === 'string'
  const repaired = isCut ? value.slice(0, Number(issue.maximum)) : undefined
  fields[top] = isNested ? { ...(outer as Fields), [inner]: repaired } : repaired
  notices.push(
    `${labelOf(issue.path)} ${quoted(value)} ${issue.message}, so it was ${isCut ? 'cut short' : 'left unset'}.`,
  )
}

/** Parses a source's fields, so that a value out of range costs that value, with a notice, and not the whole row. */
export function parseLeniently<Schema extends z.ZodType>(
  schema: Schema,
  stated: object,
  notices: Notice[],
  unset: Fields = {},
): z.output<Schema> {
  const fields: Fields = { ...stated }
  // An issue inside an object can leave that object incomplete, which takes a second round.
  for (let round = 0; ; round++) {
    for (const key in unset) fields[key] ??= unset[key]
    if (round === 2) return schema.parse(fields)
    const parsed = schema.safeParse(fields)
    if (parsed.success) return parsed.data
    for (const issue of parsed.error.issues) repairField(fields, issue, notices)
  }
}

const SHAPES = new Map<string, z.ZodType>(Object.entries(itemFieldsSchema.shape))
const {
  id: _id,
  contents: _contents,
  ...BLANK
} = itemOf('', itemFieldsSchema.parse({ name: 'any', encumbrance: null }))

/** A source usually states few of an item's fields, all of them valid, and parsing only those is twice as fast. */
function parsedItem(draft: StatedFields): ItemFields | undefined {
  const item: Fields = { ...BLANK, name: undefined, estimated: [], tags: [], effects: [], stats: [], attachments: [] }
  for (const key in draft) {
    const value = (draft as Fields)[key]
    if (value === undefined) continue
    if (Array.isArray(value) && value.length === 0 && Array.isArray(item[key])) continue
    const parsed = SHAPES.get(key)?.safeParse(value)
    if (!parsed?.success) return undefined
    item[key] = parsed.data
  }
  return item.name === undefined ? undefined : (item as unknown as ItemFields)
}

/** An item with every field valid. Encumbrance that its source did not give is unknown, not 0. */
export function validItem(draft: StatedFields, notices: Notice[]): ItemFields {
  const { encumbrance, price } = draft
  const isWhole = Number.isInteger(encumbrance ?? 0)
  const valid = isWhole ? parsedItem(draft) : undefined
  if (valid) return valid
  const fields = { ...draft, price: price && Math.round(price * 100) / 100 }
  if (encumbrance && encumbrance > 0 && !isWhole) {
    fields.encumbrance = Math.round(encumbrance)
    fields.estimated = [...(draft.estimated ?? []), 'encumbrance']
    const outcome = fields.encumbrance === 0 ? 'counts as an incidental' : `was rounded to ${fields.encumbrance}`
    notices.push(aboutLoad(`Encumbrance ${encumbrance} is not a whole number, so it ${outcome}.`))
  }
  return parseLeniently(itemFieldsSchema, fields, notices, { encumbrance: null })
}

/** The estimates go by the source's own category, which may say more than the usual one. */
export function completeItem(draft: StatedFields, hints: Hints, notices: Notice[]): ItemFields {
  const item = estimate(validItem(draft, notices), hints, notices)
  return item.category ? { ...item, category: usualCategory(item.category) } : item
}

/** The fields that a source states, and that the schema knows. */
export const statedFields = (schema: z.ZodObject, fields: object): Record<string, unknown> =>
  Object.fromEntries(Object.entries(fields).filter(([key, value]) => key in schema.shape && value !== undefined))
