// Questions to the log. Each sees only the changes in force: those up to `head`.
import type { LineageEntry } from './workspace'
import { changeRows, changes, lineage } from '@db/schema'
import { and, asc, desc, eq, gt, isNotNull, lte, or, sql } from 'drizzle-orm'
import type { Store } from './store'
import type { Db, Row, TableName } from './tables'

export interface LogEntry {
  id: number
  sessionId: string
  at: number
  sentence: string
  /** What else it touched, a line each. */
  names: string
}

const entryColumns = {
  id: changes.id,
  sessionId: changes.sessionId,
  at: changes.at,
  sentence: changes.sentence,
  names: changes.names,
}

/** LIKE ignores the case of ASCII alone; a GLOB with both cases of each letter serves any alphabet. */
function containing(word: string): string {
  const either = (letter: string) => {
    const cases = new Set([letter, letter.toLowerCase(), letter.toUpperCase()].filter((form) => [...form].length === 1))
    return cases.size > 1 || '*?['.includes(letter) ? `[${[...cases].join('')}]` : letter
  }
  return `*${[...word].map(either).join('')}*`
}

/** Newest first. Every word must occur. */
export function searchLog({ tables, history }: Store, filter: { text: string; limit: number }): LogEntry[] {
  const words = filter.text.split(/\s+/).filter(Boolean)
  return tables.db
    .select(entryColumns)
    .from(changes)
    .where(
      and(
        lte(changes.id, history.head),
        ...words.map((word) => sql`${changes.sentence} || char(10) || ${changes.names} GLOB ${containing(word)}`),
      ),
    )
    .orderBy(desc(changes.id))
    .limit(filter.limit)
    .all()
}

const parse = <Name extends TableName>(image: string | null) =>
  image === null ? undefined : (JSON.parse(image) as Row<Name>)

/** Each change to an item, oldest first, with its row before and after. */
export function changesTo({ tables, history }: Store, itemId: string) {
  const touches = tables.db
    .select({ ...entryColumns, image: changeRows.image })
    .from(changeRows)
    .innerJoin(changes, eq(changes.id, changeRows.changeId))
    .where(and(eq(changeRows.rowId, itemId), eq(changeRows.table, 'items'), lte(changeRows.changeId, history.head)))
    .orderBy(asc(changeRows.changeId))
    .all()
  const states = [...touches.map(({ image }) => parse<'items'>(image)), tables.one('items', itemId)]
  return touches.map(({ image: _image, ...entry }, index) => ({
    ...entry,
    before: states[index],
    after: states[index + 1],
  }))
}

const lastImageIn = (db: Db) =>
  db
    .select({ image: changeRows.image })
    .from(changeRows)
    .where(
      and(
        eq(changeRows.rowId, sql.placeholder('id')),
        eq(changeRows.table, sql.placeholder('table')),
        isNotNull(changeRows.image),
        lte(changeRows.changeId, sql.placeholder('head')),
      ),
    )
    .orderBy(desc(changeRows.changeId))
    .limit(1)
    .prepare()

/** A row as it is now or, if it has gone, as it last was. */
export function lastKnown<Name extends TableName>(
  { tables, history }: Store,
  table: Name,
  id: string,
): Row<Name> | undefined {
  const statement = tables.statement(lastImageIn)
  return tables.one(table, id) ?? parse<Name>(statement.get({ table, id, head: history.head })?.image ?? null)
}

const lineageIn = (db: Db) =>
  db
    .select()
    .from(lineage)
    .where(
      and(
        or(eq(lineage.fromId, sql.placeholder('itemId')), eq(lineage.toId, sql.placeholder('itemId'))),
        sql`${lineage.fromId} <> ${lineage.toId}`,
        lte(lineage.changeId, sql.placeholder('head')),
      ),
    )
    .orderBy(asc(lineage.id))
    .prepare()

/** The splits and merges that an item took part in, oldest first. */
export const lineageOf = ({ tables, history }: Store, itemId: string) =>
  tables.statement(lineageIn).all({ itemId, head: history.head })

/** What was used up after one change and up to another, with each stack as it was at the time. */
export function usesBetween({ tables }: Store, after: number, upTo: number) {
  return tables.db
    .select({ quantity: lineage.quantity, image: changeRows.image })
    .from(lineage)
    .innerJoin(
      changeRows,
      and(
        eq(changeRows.rowId, lineage.fromId),
        eq(changeRows.table, 'items'),
        eq(changeRows.changeId, lineage.changeId),
      ),
    )
    .where(and(eq(lineage.kind, 'use'), gt(lineage.changeId, after), lte(lineage.changeId, upTo)))
    .all()
    .flatMap(({ quantity, image }) => {
      const stack = parse<'items'>(image)
      return stack ? [{ quantity, stack }] : []
    })
}

/** The stack that last took in a whole other one. */
export const mergedInto = (store: Store, itemId: string): string | undefined =>
  lineageOf(store, itemId).findLast(({ kind, fromId }) => kind === 'merge' && fromId === itemId)?.toId

/** The splits and merges after one change and up to another. */
export const lineageBetween = ({ tables }: Store, after: number, upTo: number) =>
  tables.db
    .select()
    .from(lineage)
    .where(and(gt(lineage.changeId, after), lte(lineage.changeId, upTo)))
    .all()

export const changeInForce = ({ tables, history }: Store, id: number) =>
  id > history.head ? undefined : tables.db.select().from(changes).where(eq(changes.id, id)).get()

const touchesIn = (db: Db) =>
  db
    .select({ id: changes.id, sentence: changes.sentence, image: changeRows.image })
    .from(changeRows)
    .innerJoin(changes, eq(changes.id, changeRows.changeId))
    .where(
      and(
        eq(changeRows.rowId, sql.placeholder('id')),
        eq(changeRows.table, sql.placeholder('table')),
        gt(changeRows.changeId, sql.placeholder('after')),
        lte(changeRows.changeId, sql.placeholder('head')),
      ),
    )
    .orderBy(asc(changeRows.changeId))
    .prepare()

/** Oldest first, each with the row as it found it. */
export const laterChangesTo = ({ tables, history }: Store, table: TableName, id: string, after: number) =>
  tables.statement(touchesIn).all({ table, id, after, head: history.head })

/** Nothing, for a row that is older than the log. */
export const changeThatMade = (store: Store, table: TableName, id: string): number | undefined =>
  laterChangesTo(store, table, id, 0).find(({ image }) => image === null)?.id

/** Each row that a change wrote: as it found it, as it left it, and as it is now. */
export function rowsOfChange(store: Store, changeId: number) {
  const images = store.tables.db.select().from(changeRows).where(eq(changeRows.changeId, changeId)).all()
  return images.map(({ rowId: id, image, ...entry }) => {
    const table = entry.table as TableName
    const now = store.tables.one(table, id)
    const [next] = laterChangesTo(store, table, id, changeId)
    return { table, id, before: parse(image), after: next ? parse(next.image) : now, now }
  })
}

/** A reversal is noted in the lineage, as a entry from the change to itself. */
export const reversalOf = (changeId: number): LineageEntry => ({
  kind: 'reversal',
  fromId: `change ${changeId}`,
  toId: `change ${changeId}`,
  quantity: 0,
})

const reversalsIn = (db: Db) =>
  db
    .select({ by: lineage.changeId })
    .from(lineage)
    .where(and(eq(lineage.fromId, sql.placeholder('fromId')), lte(lineage.changeId, sql.placeholder('head'))))
    .prepare()

/** A reversal that was itself reversed does not count. */
export const isReversed = (store: Store, changeId: number): boolean =>
  store.tables
    .statement(reversalsIn)
    .all({ fromId: reversalOf(changeId).fromId, head: store.history.head })
    .some(({ by }) => !isReversed(store, by))
