import { sql } from 'drizzle-orm'
import {
  check,
  foreignKey,
  index,
  integer,
  real,
  sqliteTable,
  text,
  uniqueIndex,
  type AnySQLiteColumn,
} from 'drizzle-orm/sqlite-core'

// An integer column takes 1.5 unless a CHECK forbids it.
const isCount = (column: string) => sql.raw(`typeof(${column}) = 'integer' AND ${column} >= 0`)

/** One row. Purses are in hundredths. `rules`, `fields`, `body` and `image` are JSON. */
export const campaign = sqliteTable(
  'campaign',
  {
    id: text().primaryKey(),
    name: text().notNull(),
    rules: text().notNull(),
    currency: text().notNull(),
    purse: integer().notNull(),
  },
  () => [check('campaign_purse', isCount('purse'))],
)

export const holders = sqliteTable(
  'holders',
  {
    id: text().primaryKey(),
    kind: text({ enum: ['character', 'vehicle', 'panel', 'stash'] }).notNull(),
    /** Whoever carries it: for a panel, its vehicle. */
    parentId: text('parent_id').references((): AnySQLiteColumn => holders.id),
    position: real().notNull(),
    name: text().notNull(),
    purse: integer().notNull(),
    fields: text().notNull(),
  },
  (table) => [
    index('holders_by_parent').on(table.parentId),
    check('holders_purse', isCount('purse')),
    check(
      'holders_parent',
      sql`kind IN ('character', 'vehicle') OR (kind = 'panel' AND parent_id IS NOT NULL) OR (kind = 'stash' AND parent_id IS NULL)`,
    ),
  ],
)

/** An item's one parent is its container or, with none, its holder. The key keeps contents with their container's holder. */
export const items = sqliteTable(
  'items',
  {
    id: text().primaryKey(),
    holderId: text('holder_id')
      .notNull()
      .references(() => holders.id),
    containerId: text('container_id'),
    position: real().notNull(),
    name: text().notNull(),
    quantity: integer().notNull(),
    ownerId: text('owner_id').references(() => holders.id),
    entryId: text('entry_id'),
    fields: text().notNull(),
  },
  (table) => [
    uniqueIndex('items_by_holder').on(table.holderId, table.id),
    index('items_by_container').on(table.containerId, table.holderId),
    index('items_by_owner').on(table.ownerId),
    foreignKey({ columns: [table.containerId, table.holderId], foreignColumns: [table.id, table.holderId] }),
    check('items_quantity', isCount('quantity')),
    check('items_not_in_itself', sql`container_id <> id`),
  ],
)

const documents = (name: string) =>
  sqliteTable(name, { id: text().primaryKey(), position: real().notNull(), body: text().notNull() }, (table) => [
    index(`${name}_in_order`).on(table.position),
  ])

export const checkpoints = documents('checkpoints')
export const routes = documents('routes')
export const runs = documents('runs')
/** A run's turns, events and confiscations, a row each, so that a roll logs only itself. Their ids begin with the run's. */
export const runParts = documents('run_parts')
export const catalogue = documents('catalogue')
export const vehicleTemplates = documents('vehicle_templates')
export const importRecords = documents('import_records')
export const loadouts = documents('loadouts')
export const sessions = documents('sessions')
export const preps = documents('preps')
export const kits = documents('kits')
export const jobs = documents('jobs')
export const ledger = documents('ledger')
export const debts = documents('debts')
export const upkeep = documents('upkeep')

/** Outside the log. `data` is a data URL. */
export const pictures = sqliteTable('pictures', { id: text().primaryKey(), data: text().notNull() })

/** The log. Ids run 1, 2, 3… with no gaps, and the undone changes are the last ones. Those set aside lie far above. */
export const changes = sqliteTable(
  'changes',
  {
    id: integer().primaryKey(),
    sessionId: text('session_id').notNull(),
    at: integer().notNull(),
    label: text().notNull(),
    sentence: text().notNull(),
    /** The things that it touched and that its sentence does not name, a line each. */
    names: text().notNull().default(''),
    undone: integer({ mode: 'boolean' }).notNull(),
  },
  (table) => [
    index('changes_undone')
      .on(table.id)
      .where(sql`undone`),
  ],
)

const changeId = () =>
  integer('change_id')
    .notNull()
    .references(() => changes.id, { onDelete: 'cascade' })

/** A row as it was before a change; while the change is undone, as it was after. No image: no row. */
export const changeRows = sqliteTable(
  'change_rows',
  {
    id: integer().primaryKey(),
    changeId: changeId(),
    table: text('table_name').notNull(),
    rowId: text('row_id').notNull(),
    /** Where the row was before the change: an item's holder, or else the table's name. */
    home: text(),
    /** The row's previous change, or 0: the image was the truth from that change until this one. */
    since: integer().notNull(),
    image: text(),
  },
  (table) => [
    index('change_rows_by_change').on(table.changeId),
    index('change_rows_by_row').on(table.rowId, table.table, table.changeId),
    index('change_rows_by_home').on(table.home, table.since, table.changeId),
  ],
)

/** Units that left a stack: for another by a split or a merge, or (`to_id` is the same) by being used or sold. */
export const lineage = sqliteTable(
  'lineage',
  {
    id: integer().primaryKey(),
    changeId: changeId(),
    kind: text({ enum: ['split', 'merge', 'use', 'sale', 'reversal'] }).notNull(),
    fromId: text('from_id').notNull(),
    toId: text('to_id').notNull(),
    quantity: integer().notNull(),
  },
  (table) => [
    index('lineage_by_change').on(table.changeId),
    index('lineage_by_source').on(table.fromId),
    index('lineage_by_target').on(table.toId),
  ],
)

/** A row while a draft is open: the last change before it. */
export const draft = sqliteTable('draft', { afterChange: integer('after_change').primaryKey() })

/** One row: what makes this the same campaign under any file name. */
export const identity = sqliteTable('identity', { id: text().primaryKey() })

/** Transactions are numbered. Each row is the last of a run by one writer, so a file shows which saves it descends from. */
export const saves = sqliteTable('saves', { number: integer().primaryKey(), writer: text().notNull() })
