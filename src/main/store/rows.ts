// Converts rows to the model and back. Stored JSON is parsed by its schema, so an old row gets the defaults of newer
// fields.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { HOLDER_FIELDS, rulesSchema, type Holder, type Item, type Settings } from '@shared/model'
import { compactFields, copyItem, expandedItem } from '@shared/model/compact'
import { parseOrRefuse } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import type { Row } from './tables'

export const SETTINGS_ID = 'campaign'

const compiled = new Map<z.ZodType, z.ZodType>()
const parses = new Map<z.ZodType, number>()
/** Compiling a schema takes as long as this many parses, which the first board does not reach. */
const WORTH_COMPILING = 300

function unlessDamaged<Value>(parse: () => Value): Value {
  try {
    return parse()
  } catch (error) {
    throw new Refusal(`The campaign’s file is damaged: ${(error as Error).message}`, { cause: error })
  }
}

/** `columns` are the fields that the row keeps outside its JSON. */
export function parseStored<Schema extends z.ZodType>(
  schema: Schema,
  json: string,
  columns?: object,
): z.output<Schema> {
  const count = (parses.get(schema) ?? 0) + 1
  parses.set(schema, count)
  if (count === WORTH_COMPILING) compiled.set(schema, z.compile(schema))
  const parser = (compiled.get(schema) ?? schema) as Schema
  return unlessDamaged(() => parseOrRefuse(parser, Object.assign(JSON.parse(json), columns)))
}

/** A stray field passes the type checker, and once stored would make the whole of its list unreadable. */
export function checkReadable(schema: z.ZodType, json: string): void {
  try {
    parseStored(schema, json)
  } catch (error) {
    const { message } = (error as Error).cause as Error
    throw new Error(`The change was not saved, as it could not be read back: ${message}`, { cause: error })
  }
}

export const settingsRow = ({ name, rules, currency, purse }: Settings): Row<'campaign'> => ({
  id: SETTINGS_ID,
  name,
  rules: JSON.stringify(rules),
  currency,
  purse: toHundredths(purse),
})

export const settingsFrom = ({ name, rules, currency, purse }: Row<'campaign'>): Settings => ({
  name,
  rules: parseStored(rulesSchema, rules),
  currency,
  purse: fromHundredths(purse),
})

export function itemRow(item: Item, holderId: string, containerId: string | null, position: number): Row<'items'> {
  const {
    name: _name,
    quantity: _quantity,
    owner: ownerId = null,
    entry: entryId = null,
    ...fields
  } = compactFields(item)
  const { id, name, quantity } = item
  return { id, holderId, containerId, position, name, quantity, ownerId, entryId, fields: JSON.stringify(fields) }
}

const parsed = new WeakMap<Row<'items'>, Item>()

/** The item that a row stands for, without its contents. It is shared: do not change it. */
export function storedItem(row: Row<'items'>): Item {
  let item = parsed.get(row)
  if (item) return item
  const { id, name, quantity, ownerId, entryId, fields } = row
  const columns = { name, quantity, owner: ownerId ?? undefined, entry: entryId ?? undefined }
  parsed.set(
    row,
    (item = unlessDamaged(() =>
      expandedItem(id, Object.assign(JSON.parse(fields) as Record<string, unknown>, columns)),
    )),
  )
  return item
}

type Links = Pick<Item, 'cameFrom' | 'job'>

const links = new WeakMap<Row<'items'>, Links>()

/** The two fields that are sought through all of a campaign's gear. This is far cheaper than `storedItem`. */
export function linksOf(row: Row<'items'>): Links {
  let known = links.get(row)
  if (known) return known
  const { cameFrom = [], job } = JSON.parse(row.fields) as Partial<Item>
  links.set(row, (known = { cameFrom, job }))
  return known
}

/** Builds the trees of one holder's gear from its rows, which must be in order. */
export function itemTrees(rows: readonly Row<'items'>[], copy = copyItem): Item[] {
  const built = rows.map((row) => copy(storedItem(row)))
  const containers = new Map<string | null | undefined, Item>(
    built.filter((item) => item.container).map((item) => [item.id, item]),
  )
  const top: Item[] = []
  built.forEach((item, index) => (containers.get(rows[index]?.containerId)?.contents ?? top).push(item))
  return top
}

export function holderRow(holder: Holder, position: number): Row<'holders'> {
  const { id, kind, parent, name, purse, items: _items, carries: _carries, ...fields } = { purse: 0, ...holder }
  return {
    id,
    kind,
    parentId: parent ?? null,
    position,
    name,
    purse: toHundredths(purse),
    fields: JSON.stringify(fields),
  }
}

export function holderFrom({ id, kind, parentId, name, purse, fields }: Row<'holders'>, items: Item[] = []): Holder {
  const schema = HOLDER_FIELDS[kind]
  const columns = { name, ...('purse' in schema.shape && { purse: fromHundredths(purse) }) }
  return {
    ...parseStored(schema, fields, columns),
    kind,
    id,
    parent: parentId ?? undefined,
    items,
    carries: [],
  } as Holder
}

export const sameRow = (one: Row, other: Row): boolean =>
  (Object.keys(one) as (keyof Row)[]).every((key) => one[key] === other[key])
