import { fromHundredths, toHundredths } from '@shared/hundredths'
import { rulesSchema, type Character, type Holder, type Item, type ItemFields, type Settings } from '@shared/model'
import { compactFields, emptyCopy, expandFields } from '@shared/model/compact'
import { kindOf } from '../rules/tree'
import type { Row } from './tables'

export const SETTINGS_ID = 'campaign'

export const settingsRow = ({ name, rules, currency, purse }: Settings): Row<'campaign'> => ({
  id: SETTINGS_ID,
  name,
  rules: JSON.stringify(rules),
  currency,
  purse: toHundredths(purse),
})

export const settingsFrom = ({ name, rules, currency, purse }: Row<'campaign'>): Settings => ({
  name,
  rules: rulesSchema.parse(JSON.parse(rules)),
  currency,
  purse: fromHundredths(purse),
})

export function itemRow(item: Item, holderId: string, containerId: string | null, position: number): Row<'items'> {
  const { name: _name, quantity: _quantity, owner, entry, ...traits } = compactFields(item)
  const { id, name, quantity } = item
  return {
    id,
    holderId,
    containerId,
    position,
    name,
    quantity,
    ownerId: owner ?? null,
    entryId: entry ?? null,
    traits: JSON.stringify(traits),
  }
}

const parsed = new WeakMap<Row<'items'>, Item>()

/** The item that a row stands for, without its contents. It is shared: do not change it. */
export function storedItem(row: Row<'items'>): Item {
  let item = parsed.get(row)
  if (item) return item
  const { id, name, quantity, ownerId, entryId, traits } = row
  item = expandFields(JSON.parse(traits) as Partial<ItemFields>, {
    id,
    name,
    quantity,
    owner: ownerId ?? undefined,
    entry: entryId ?? undefined,
  })
  parsed.set(row, item)
  return item
}

/** `rows` are one holder's, in order. */
export function itemTrees(rows: readonly Row<'items'>[]): Item[] {
  const built = rows.map((row) => emptyCopy(storedItem(row)))
  const containers = new Map<string | null | undefined, Item>(
    built.filter((item) => item.container).map((item) => [item.id, item]),
  )
  const top: Item[] = []
  built.forEach((item, index) => (containers.get(rows[index]?.containerId)?.contents ?? top).push(item))
  return top
}

export function holderRow(holder: Holder, vehicleId: string | undefined, position: number): Row<'holders'> {
  type AnyHolder = Holder & Partial<Character> & { contents?: unknown; panels?: unknown }
  const {
    id,
    name,
    purse,
    carriedBy,
    items: _items,
    contents: _contents,
    panels: _panels,
    ...traits
  } = holder as AnyHolder
  const parentId = vehicleId ?? carriedBy ?? null
  return {
    id,
    kind: kindOf(holder),
    parentId,
    position,
    name,
    purse: toHundredths(purse ?? 0),
    traits: JSON.stringify(traits),
  }
}

/** A vehicle comes without its panels. */
export function holderFrom(row: Row<'holders'>, items: Item[]): Holder {
  const holder = { id: row.id, name: row.name, ...(JSON.parse(row.traits) as object) }
  const carried = row.parentId === null ? {} : { carriedBy: row.parentId }
  const own = {
    character: { purse: fromHundredths(row.purse), ...carried, items },
    vehicle: { items, panels: [] },
    panel: { contents: items },
    stash: { purse: fromHundredths(row.purse), items },
  }
  return { ...holder, ...own[row.kind] } as Holder
}

export const sameRow = (one: Row, other: Row): boolean =>
  (Object.keys(one) as (keyof Row)[]).every((key) => one[key] === other[key])
