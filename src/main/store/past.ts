import { changeRows } from '@db/schema'
import { and, asc, eq, gt, isNull, lte, notExists, sql, type SQL } from 'drizzle-orm'
import { homeInHolder } from './history'
import { byPosition } from './kept-rows'
import {
  type Db,
  once,
  TABLES,
  type OrderedTable,
  type Row,
  type RowSource,
  type TableName,
  type Tables,
} from './tables'

/** The rows as they stood just after change `moment`: those untouched since, and the images of the others. */
export class PastRows implements RowSource {
  private readonly imagesOn
  private readonly firstImageOf
  private readonly isUntouched: (table: TableName) => SQL
  private readonly untouchedItems

  constructor(
    private readonly present: Tables,
    moment: number,
    head: number,
  ) {
    const { db } = present
    const later = and(gt(changeRows.changeId, moment), lte(changeRows.changeId, head))
    const images = () => db.select({ image: changeRows.image }).from(changeRows)
    this.imagesOn = once(() =>
      images()
        .where(and(eq(changeRows.home, sql.placeholder('home')), lte(changeRows.since, moment), later))
        .prepare(),
    )
    this.firstImageOf = once(() =>
      images()
        .where(and(eq(changeRows.rowId, sql.placeholder('id')), eq(changeRows.table, sql.placeholder('table')), later))
        .orderBy(asc(changeRows.changeId))
        .limit(1)
        .prepare(),
    )
    this.isUntouched = (name) => {
      const isItsImage = and(eq(changeRows.rowId, TABLES[name].id), eq(changeRows.table, name), later)
      return notExists(
        db
          .select({ one: sql`1` })
          .from(changeRows)
          .where(isItsImage),
      )
    }
    const { items } = TABLES
    this.untouchedItems = once(() =>
      db
        .select()
        .from(items)
        .where(and(eq(items.holderId, sql.placeholder('holderId')), this.isUntouched('items')))
        .prepare(),
    )
  }

  private imagesFrom<Name extends TableName>(home: string): Row<Name>[] {
    return this.imagesOn()
      .all({ home })
      .flatMap(({ image }) => (image === null ? [] : [JSON.parse(image) as Row<Name>]))
  }

  one<Name extends TableName>(table: Name, id: string): Row<Name> | undefined {
    const touched = this.firstImageOf().get({ table, id })
    if (!touched) return this.present.one(table, id)
    return touched.image === null ? undefined : (JSON.parse(touched.image) as Row<Name>)
  }

  all<Name extends OrderedTable>(table: Name): Row<Name>[] {
    const untouched = this.present.db
      .select()
      .from(TABLES[table as OrderedTable])
      .where(this.isUntouched(table))
      .all() as Row<Name>[]
    return [...untouched, ...this.imagesFrom<Name>(table)].sort(byPosition)
  }

  last<Name extends OrderedTable>(table: Name): Row<Name> | undefined {
    return this.all(table).at(-1)
  }

  picture(id: string): string | undefined {
    return this.present.picture(id)
  }

  itemsOf(holderId: string): Row<'items'>[] {
    return [...this.untouchedItems().all({ holderId }), ...this.imagesFrom<'items'>(homeInHolder(holderId))]
  }
}

const beginningQuery = (db: Db) =>
  db
    .select({ changeId: changeRows.changeId })
    .from(changeRows)
    .where(and(eq(changeRows.rowId, sql.placeholder('id')), eq(changeRows.table, 'sessions'), isNull(changeRows.home)))
    .prepare()

/** The change that began a game session; none if it came with an imported campaign, before the log began. */
export const changeThatBegan = (tables: Tables, sessionId: string): number | undefined =>
  tables.statement(beginningQuery).get({ id: sessionId })?.changeId

const changedItemsQuery = (db: Db) =>
  db
    .select({ image: changeRows.image })
    .from(changeRows)
    .where(
      and(
        gt(changeRows.changeId, sql.placeholder('moment')),
        lte(changeRows.changeId, sql.placeholder('upTo')),
        eq(changeRows.table, 'items'),
        lte(changeRows.since, sql.placeholder('moment')),
      ),
    )
    .prepare()

/** The stacks that have changed between two moments, as they were at the first. */
export const itemsChangedSince = (tables: Tables, moment: number, upTo: number): Row<'items'>[] =>
  tables
    .statement(changedItemsQuery)
    .all({ moment, upTo })
    .flatMap(({ image }) => (image === null ? [] : (JSON.parse(image) as Row<'items'>)))
