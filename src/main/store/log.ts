// These functions read the log. Each sees only the changes in force, which are those up to `head`.
import { changeRows, changes, items, lineage } from '@db/schema'
import { MESSAGE_RECORDS } from '@shared/model/imports'
import {
  and,
  asc,
  count,
  desc,
  eq,
  gt,
  inArray,
  isNotNull,
  isNull,
  lte,
  ne,
  notInArray,
  notLike,
  or,
  sql,
} from 'drizzle-orm'
import { homeInHolder, type History } from './history'
import type { Db, Row, TableName, Tables, Write } from './tables'

/** The parts of a store that these questions need. */
interface Logged {
  tables: Tables
  history: Pick<History, 'head'>
}

export interface LogEntry {
  id: number
  sessionId: string
  at: number
  sentence: string
  /** The names of other items that the change touched, one to a line. */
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

/** Finds the entries that have every word, newest first. */
export function searchLog({ tables, history }: Logged, filter: { text: string; limit: number }): LogEntry[] {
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
export function changesTo({ tables, history }: Logged, itemId: string) {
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
  { tables, history }: Logged,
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
export const lineageOf = ({ tables, history }: Logged, itemId: string) =>
  tables.statement(lineageIn).all({ itemId, head: history.head })

/** What was used up after one change and up to another, with each stack as it was at the time. */
export function usesBetween({ tables }: Logged, after: number, upTo: number) {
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

const lastMergeIn = (db: Db) =>
  db
    .select({ toId: lineage.toId })
    .from(lineage)
    .where(
      and(
        eq(lineage.fromId, sql.placeholder('itemId')),
        eq(lineage.kind, 'merge'),
        sql`${lineage.fromId} <> ${lineage.toId}`,
        lte(lineage.changeId, sql.placeholder('head')),
      ),
    )
    .orderBy(desc(lineage.id))
    .prepare()

/** Finds the stack that an item was last merged into. */
export const mergedInto = ({ tables, history }: Logged, itemId: string): string | undefined =>
  tables.statement(lastMergeIn).get({ itemId, head: history.head })?.toId

const lineageOfSpan = (db: Db) =>
  db
    .select()
    .from(lineage)
    .where(and(gt(lineage.changeId, sql.placeholder('after')), lte(lineage.changeId, sql.placeholder('upTo'))))
    .orderBy(asc(lineage.id))
    .prepare()

/** The lineage after one change and up to another. */
export const lineageBetween = ({ tables }: Logged, after: number, upTo: number) =>
  tables.statement(lineageOfSpan).all({ after, upTo })

const changeWithId = (db: Db) =>
  db
    .select()
    .from(changes)
    .where(eq(changes.id, sql.placeholder('id')))
    .prepare()

export const changeInForce = ({ tables, history }: Logged, id: number) =>
  id > history.head ? undefined : tables.statement(changeWithId).get({ id })

const touchesOf = (db: Db) =>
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

const touchesIn = (db: Db) => touchesOf(db).prepare()

/** The changes to a row since `after`, oldest first, each with the row as it found it. */
export const laterChangesTo = ({ tables, history }: Logged, table: TableName, id: string, after: number) =>
  tables.statement(touchesIn).all({ table, id, after, head: history.head })

/** It returns nothing for a row that is older than the log. */
export const changeThatMade = (store: Logged, table: TableName, id: string): number | undefined =>
  laterChangesTo(store, table, id, 0).find(({ image }) => image === null)?.id

const imagesIn = (db: Db) =>
  db
    .select()
    .from(changeRows)
    .where(eq(changeRows.changeId, sql.placeholder('changeId')))
    .prepare()

const nextImageIn = (db: Db) => touchesOf(db).limit(1).prepare()

export type RowChange<Name extends TableName = TableName> = {
  [One in Name]: { table: One; id: string; before?: Row<One>; after?: Row<One> }
}[Name]

/** Each row that a change wrote, as it found it and as it left it. */
export function rowsOfChange({ tables, history }: Logged, changeId: number): RowChange[] {
  const { head } = history
  return tables
    .statement(imagesIn)
    .all({ changeId })
    .map(({ rowId: id, image, table }) => {
      const next = tables.statement(nextImageIn).get({ table, id, after: changeId, head })
      const after = next ? parse(next.image) : tables.one(table as TableName, id)
      return { table, id, before: parse(image), after } as RowChange
    })
}

const otherTablesIn = (db: Db) =>
  db
    .select({ id: changeRows.id })
    .from(changeRows)
    .where(
      and(
        eq(changeRows.changeId, sql.placeholder('changeId')),
        notInArray(changeRows.table, GEAR_AND_MONEY),
        or(ne(changeRows.table, 'importRecords'), notLike(changeRows.rowId, `${MESSAGE_RECORDS}%`)),
      ),
    )
    .limit(1)
    .prepare()

const GEAR_AND_MONEY: TableName[] = ['items', 'holders', 'campaign', 'ledger', 'debts', 'jobs', 'upkeep']

/** Whether a change wrote only gear, money and a message's record. It reads no image, so a large import costs nothing. */
export const keptToGearAndMoney = ({ tables }: Logged, changeId: number): boolean =>
  tables.statement(otherTablesIn).get({ changeId }) === undefined

/** The changes since `after` that wrote a holder's row, or a stack that is or has been with it. Oldest first. */
export function changesAround({ tables, history }: Logged, holderId: string, after: number): number[] {
  const { db } = tables
  const isLater = and(gt(changeRows.changeId, after), lte(changeRows.changeId, history.head))
  const left = db
    .select({ id: changeRows.rowId })
    .from(changeRows)
    .where(and(eq(changeRows.home, homeInHolder(holderId)), isLater))
  const present = db.select({ id: items.id }).from(items).where(eq(items.holderId, holderId))
  const isIts = or(eq(changeRows.rowId, holderId), inArray(changeRows.rowId, left), inArray(changeRows.rowId, present))
  return db
    .selectDistinct({ id: changeRows.changeId })
    .from(changeRows)
    .where(and(isIts, isLater))
    .orderBy(asc(changeRows.changeId))
    .all()
    .map(({ id }) => id)
}

const reversalsIn = (db: Db) =>
  db
    .select({ id: changes.id })
    .from(changes)
    .where(and(eq(changes.reverses, sql.placeholder('changeId')), lte(changes.id, sql.placeholder('head'))))
    .prepare()

/** A reversal that was itself reversed does not count. */
export const isReversed = (store: Logged, changeId: number): boolean =>
  store.tables
    .statement(reversalsIn)
    .all({ changeId, head: store.history.head })
    .some(({ id }) => !isReversed(store, id))

const readingsIn = (db: Db) =>
  db
    .select({ id: changes.id, readings: changes.readings })
    .from(changes)
    .where(and(gt(changes.id, sql.placeholder('after')), lte(changes.id, sql.placeholder('upTo'))))
    .orderBy(asc(changes.id))
    .prepare()

export const readingsBetween = ({ tables }: Logged, after: number, upTo: number) =>
  tables.statement(readingsIn).all({ after, upTo })

const boardImagesIn = (db: Db) =>
  db
    .select({ table: changeRows.table, id: changeRows.rowId, image: changeRows.image })
    .from(changeRows)
    .where(
      and(
        eq(changeRows.changeId, sql.placeholder('changeId')),
        inArray(changeRows.table, ['items', 'holders', 'campaign', 'debts']),
      ),
    )
    .prepare()

/** The writes that would set gear and money back to how a change found them. */
export const writesBefore = ({ tables }: Logged, changeId: number): Write[] =>
  tables
    .statement(boardImagesIn)
    .all({ changeId })
    .map(({ table, id, image }) => ({ table: table as TableName, id, row: parse(image) ?? null }))

export const lacksReadings = ({ tables }: Logged, after: number, upTo: number): boolean =>
  tables.statement(unreadIn).get({ after, upTo }) !== undefined

const unreadIn = (db: Db) =>
  db
    .select({ id: changes.id })
    .from(changes)
    .where(
      and(gt(changes.id, sql.placeholder('after')), lte(changes.id, sql.placeholder('upTo')), isNull(changes.readings)),
    )
    .limit(1)
    .prepare()

const rowCountIn = (db: Db) =>
  db
    .select({ rows: count() })
    .from(changeRows)
    .where(eq(changeRows.changeId, sql.placeholder('changeId')))
    .prepare()

export const rowCountOf = ({ tables }: Logged, changeId: number): number =>
  tables.statement(rowCountIn).get({ changeId })?.rows ?? 0
