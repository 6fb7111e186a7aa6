// Takes one past change back, field by field, from the campaign as it now is.
import { isSame } from '@shared/model/compact'
import { Refusal } from '@shared/refusal'
import { listed } from '@shared/words'
import { allItems, link } from '../rules/tree'
import { laterChangesTo, rowsOfChange } from './log'
import { Reader } from './reader'
import type { Store } from './store'
import type { Row, RowSource, TableName, Write } from './tables'
import type { Workspace } from './workspace'

type Flat = Record<string, unknown>

/** These are taken back by their difference, so later spending and using can stand. */
const COUNTS = ['quantity', 'purse']
/** These follow from the rest, and never stand in the way. */
const INCIDENTAL = ['position', '.cameFrom']
const MOST_NAMED = 3

/** A row's columns, and its JSON's fields behind a dot. */
function flat({ fields, ...columns }: Flat): Flat {
  const inner = Object.entries(typeof fields === 'string' ? (JSON.parse(fields) as Flat) : {})
  return { ...columns, ...Object.fromEntries(inner.map(([key, value]) => [`.${key}`, value])) }
}

function rowFrom(values: Flat, like: Flat): Row {
  const entries = Object.entries(values)
  const inner = entries.flatMap(([key, value]) => (key.startsWith('.') ? [[key.slice(1), value]] : []))
  const columns = Object.fromEntries(entries.filter(([key]) => !key.startsWith('.')))
  return { ...columns, ...('fields' in like && { fields: JSON.stringify(Object.fromEntries(inner)) }) } as Row
}

const differing = (one: Flat, other: Flat) =>
  [...new Set([...Object.keys(one), ...Object.keys(other)])].filter((key) => !isSame(one[key], other[key]))

const isSubstantial = (key: string) => !INCIDENTAL.includes(key) && !COUNTS.includes(key)

/** The row as it should now be; null for none, and undefined if something since stands in the way. */
function reversed(before: Flat | undefined, after: Flat | undefined, now: Flat | undefined): Row | null | undefined {
  if (!after) return now ? undefined : ((before as Row | undefined) ?? null)
  const [was, became] = [flat(before ?? { ...after, ...('quantity' in after && { quantity: 0 }) }), flat(after)]
  const changed = differing(was, became)
  if (!now) {
    // A stack that was drawn on, and later sold out, can still take its part back.
    const given = Number(was.quantity) - Number(became.quantity)
    return given > 0 && !changed.some(isSubstantial)
      ? rowFrom({ ...was, quantity: given }, after)
      : before && !changed.some((key) => key !== 'position')
        ? null
        : undefined
  }
  const values = flat(now)
  const since = differing(became, values)
  if (!before && since.some((key) => isSubstantial(key) || key === 'purse')) return undefined
  for (const key of changed) {
    if (COUNTS.includes(key)) values[key] = Number(values[key]) + Number(was[key]) - Number(became[key])
    else if (!since.includes(key)) values[key] = was[key]
    else if (isSubstantial(key)) return undefined
  }
  if (COUNTS.some((key) => Number(values[key]) < 0)) return undefined
  // A move is taken back whole or not at all: units that joined the stack since did not come with it.
  if (
    changed.some((key) => key === 'holderId' || key === 'containerId') &&
    since.some((key) => ['holderId', 'containerId', 'quantity'].includes(key))
  )
    return undefined
  return !before && !values.quantity ? null : rowFrom(values, now)
}

function overlaid(rows: RowSource, writes: readonly Write[]): RowSource {
  const written = Map.groupBy(writes, ({ table }) => table)
  const over = <One extends { id: string }>(table: TableName, stored: readonly One[]) => {
    const byId = new Map<string, One | null>(stored.map((row) => [row.id, row]))
    for (const { id, row } of written.get(table) ?? []) byId.set(id, row as One | null)
    return [...byId.values()].filter((row) => row !== null)
  }
  return {
    one: (table, id) => rows.one(table, id),
    last: (table) => rows.last(table),
    picture: (id) => rows.picture(id),
    all: (table) => over(table, rows.all(table)),
    itemsOf: (holderId) => over('items', rows.itemsOf(holderId)).filter((row) => row.holderId === holderId),
  }
}

/** Rows that would be left in a container, on a holder or with an owner that is not there. */
function stranded(read: Reader, holderIds: readonly string[]): Write[] {
  const reachable = new Set(read.scene(holderIds).holders.flatMap(({ items }) => allItems(items).map(({ id }) => id)))
  const items = holderIds.flatMap((id) => {
    const rows = read.rows.itemsOf(id)
    const containers = new Set(rows.filter(({ fields }) => 'container' in JSON.parse(fields)).map((row) => row.id))
    return rows.filter(
      (row) =>
        !reachable.has(row.id) ||
        (row.containerId !== null && !containers.has(row.containerId)) ||
        (row.quantity > 1 && containers.has(row.id)),
    )
  })
  const holders = read.holderRows().filter(({ parentId }) => parentId !== null && !read.holderRow(parentId))
  return [
    ...items.map((row): Write => ({ table: 'items', id: row.id, row })),
    ...holders.map((row): Write => ({ table: 'holders', id: row.id, row })),
  ]
}

function refusal(store: Store, changeId: number, blocked: readonly Pick<Write, 'table' | 'id'>[]): Refusal {
  const later = new Map(
    blocked
      .flatMap(({ table, id }) => laterChangesTo(store, table, id, changeId))
      .map(({ id, sentence }) => [id, sentence]),
  )
  const sentences = [...later].sort(([one], [other]) => other - one).map(([, sentence]) => `“${sentence}”`)
  const named = [
    ...sentences.slice(0, MOST_NAMED),
    ...(sentences.length > MOST_NAMED ? [`${sentences.length - MOST_NAMED} more`] : []),
  ]
  return new Refusal(
    `That cannot be reversed, as what came later depends on it${named.length > 0 ? `: ${listed(named)}` : '.'}`,
  )
}

export function reverseInto(work: Workspace, store: Store, changeId: number): void {
  const touched = rowsOfChange(store, changeId).filter(({ table }) => table !== 'ledger')
  if (touched.some(({ table, before }) => table === 'sessions' && !before))
    throw new Refusal('The start of a game session cannot be reversed.')
  const results = touched.map((one) => ({ ...one, row: reversed(one.before, one.after, one.now) }))
  const blocked = results.filter(({ row }) => row === undefined)
  if (blocked.length > 0) throw refusal(store, changeId, blocked)
  const writes = results.map(({ table, id, row = null }): Write => ({ table, id, row }))

  const versions = results.flatMap(({ table, row, now }) =>
    table === 'items' || table === 'holders' ? [row, now] : [],
  )
  const holderIds = [
    ...new Set(
      versions.flatMap((row) =>
        !row
          ? []
          : 'holderId' in row
            ? row.holderId
            : [row.id, ...('parentId' in row && row.parentId ? [row.parentId] : [])],
      ),
    ),
  ]
  const then = new Reader(overlaid(store.tables, writes))
  const lost = stranded(then, holderIds)
  const missing = holderIds.filter((id) => !then.holderRow(id)).map((id) => ({ table: 'holders' as const, id }))
  const containers = lost.flatMap(({ row }) =>
    row && 'containerId' in row && row.containerId ? { table: 'items' as const, id: row.containerId } : [],
  )
  if (lost.length > 0) throw refusal(store, changeId, [...lost, ...missing, ...containers])

  // The holders go through the workspace, and so through the checks that every change gets.
  work.load(holderIds)
  const { holders } = then.scene([...holderIds, ...work.loadedIds])
  work.load(holders.map(({ id }) => id))
  for (const item of holders.flatMap(({ items }) => allItems(items))) {
    if (item.owner && !then.holderRow(item.owner)) item.owner = undefined
  }
  work.scene.holders = link(holders)
  for (const { table, id, row, now, before, after } of results) {
    if (table !== 'items' && table !== 'holders') work.write({ table, id, row: row ?? null })
    if (
      row &&
      now &&
      'containerId' in row &&
      'containerId' in now &&
      (row.containerId !== now.containerId || row.holderId !== now.holderId)
    )
      work.displaced.add(id)
    // Reversing the making of a secret is the GM's own revealing.
    if (
      before &&
      after &&
      now &&
      differing(flat(before), flat(after)).some((key) => key === '.gmOnly' || key === '.face')
    )
      work.revealed.add(id)
  }
}
