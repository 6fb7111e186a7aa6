import * as schema from '@db/schema'
import type { InSightOnly } from '@shared/model'
import { asc, between, desc, eq, getTableColumns, gt, sql } from 'drizzle-orm'
import type { BetterSQLite3Database } from 'drizzle-orm/better-sqlite3'

export type Db = BetterSQLite3Database

/** The tables whose every write is logged. */
export const TABLES = {
  campaign: schema.campaign,
  holders: schema.holders,
  items: schema.items,
  checkpoints: schema.checkpoints,
  routes: schema.routes,
  runs: schema.runs,
  runParts: schema.runParts,
  catalogue: schema.catalogue,
  vehicleTemplates: schema.vehicleTemplates,
  importRecords: schema.importRecords,
  sheetSources: schema.sheetSources,
  learnedNames: schema.learnedNames,
  loadouts: schema.loadouts,
  sessions: schema.sessions,
  preps: schema.preps,
  kits: schema.kits,
  jobs: schema.jobs,
  ledger: schema.ledger,
  debts: schema.debts,
  upkeep: schema.upkeep,
}

export type TableName = keyof typeof TABLES
export type Row<Name extends TableName = TableName> = (typeof TABLES)[Name]['$inferSelect']
export type OrderedTable = Exclude<TableName, 'campaign' | 'items'>

/** A row to write or, when null, to delete. */
export interface Write {
  table: TableName
  id: string
  row: Row | null
}

/** The campaign's rows at one moment: now, or some time in the past. */
export interface RowSource {
  one<Name extends TableName>(table: Name, id: string): Row<Name> | undefined
  all<Name extends OrderedTable>(table: Name): Row<Name>[]
  last<Name extends OrderedTable>(table: Name): Row<Name> | undefined
  itemsOf(holderId: string): Row<'items'>[]
  picture(id: string): string | undefined
  /** Finds the parts of runs whose ids lie between these, where that is quicker than reading them all. */
  runPartsBetween?(first: string, last: string): Row<'runParts'>[]
  /** It answers for a character who may have more than these rows show. */
  inSightOnly?(holderId: string): InSightOnly | undefined
}

/** Prepares a statement when it is first wanted, which keeps that work out of start-up. */
export function once<Value>(make: () => Value): () => Value {
  let value: Value | undefined
  return () => (value ??= make())
}

function statementsFor(db: Db, name: TableName) {
  // The statements are the same for every table. drizzle's types cannot follow a union, so one table's type is used for
  // all.
  const table = TABLES[name] as typeof schema.checkpoints
  const columns = Object.entries(getTableColumns(table))
  const values = Object.fromEntries(
    columns.map(([key]) => [key, sql.placeholder(key)]),
  ) as unknown as Row<'checkpoints'>
  const set = Object.fromEntries(
    columns.filter(([key]) => key !== 'id').map(([key, column]) => [key, sql`excluded.${sql.identifier(column.name)}`]),
  )
  const byId = eq(table.id, sql.placeholder('id'))
  return {
    one: once(() => db.select().from(table).where(byId).prepare()),
    all: once(() => db.select().from(table).orderBy(asc(table.position)).prepare()),
    last: once(() => db.select().from(table).orderBy(desc(table.position)).limit(1).prepare()),
    after: once(() =>
      db
        .select()
        .from(table)
        .where(gt(table.position, sql.placeholder('position')))
        .orderBy(asc(table.position))
        .limit(1)
        .prepare(),
    ),
    put: once(() => db.insert(table).values(values).onConflictDoUpdate({ target: table.id, set }).prepare()),
    remove: once(() => db.delete(table).where(byId).prepare()),
  }
}

const runPartsIn = (db: Db) =>
  db
    .select()
    .from(schema.runParts)
    .where(between(schema.runParts.id, sql.placeholder('first'), sql.placeholder('last')))
    .prepare()

const pictureIn = (db: Db) =>
  db
    .select()
    .from(schema.pictures)
    .where(eq(schema.pictures.id, sql.placeholder('id')))
    .prepare()

/** The present rows. Only the history writes through it, so that nothing escapes the log. */
export class Tables implements RowSource {
  private readonly prepared = new Map<TableName, ReturnType<typeof statementsFor>>()
  private readonly others = new Map<unknown, unknown>()
  private readonly itemsByHolder = once(() =>
    this.db
      .select()
      .from(schema.items)
      .where(eq(schema.items.holderId, sql.placeholder('holderId')))
      .prepare(),
  )

  constructor(readonly db: Db) {}

  /**
   * Prepares a statement once and keeps it. Unprepared ones pile up until the event loop turns, and slow each commit.
   */
  statement<Prepared>(prepare: (db: Db) => Prepared): Prepared {
    if (!this.others.has(prepare)) this.others.set(prepare, prepare(this.db))
    return this.others.get(prepare) as Prepared
  }

  private statements(table: TableName) {
    if (!Object.hasOwn(TABLES, table)) throw new Error(`The log names an unknown table, ${table}`)
    const statements = this.prepared.get(table) ?? statementsFor(this.db, table)
    this.prepared.set(table, statements)
    return statements
  }

  one<Name extends TableName>(table: Name, id: string): Row<Name> | undefined {
    return this.statements(table).one().get({ id }) as Row<Name> | undefined
  }

  all<Name extends OrderedTable>(table: Name): Row<Name>[] {
    return this.statements(table).all().all() as Row<Name>[]
  }

  last<Name extends OrderedTable>(table: Name): Row<Name> | undefined {
    return this.statements(table).last().get() as Row<Name> | undefined
  }

  /** The row that follows this one in its list. */
  after<Name extends OrderedTable>(table: Name, id: string): Row<Name> | undefined {
    const position = this.one<OrderedTable>(table, id)?.position
    return this.statements(table).after().get({ position }) as Row<Name> | undefined
  }

  itemsOf(holderId: string): Row<'items'>[] {
    return this.itemsByHolder().all({ holderId })
  }

  runPartsBetween(first: string, last: string): Row<'runParts'>[] {
    return this.statement(runPartsIn).all({ first, last })
  }

  picture(id: string): string | undefined {
    return this.statement(pictureIn).get({ id })?.data
  }

  write({ table, id, row }: Write): void {
    if (row) this.statements(table).put().run(row)
    else this.statements(table).remove().run({ id })
  }
}
