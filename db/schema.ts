import { sql } from 'drizzle-orm'
import {
  check,
  foreignKey,
  index,
  integer,
  primaryKey,
  real,
  sqliteTable,
  text,
  uniqueIndex,
  type AnySQLiteColumn,
} from 'drizzle-orm/sqlite-core'

// An integer column takes 1.5 unless a CHECK forbids it.
const isCount = (column: string) => sql.raw(`typeof(${column}) = 'integer' AND ${column} >= 0`)

/**
 * This table has one row. In every table, purses are in hundredths, and `rules`, `fields`, `body` and `image` are JSON.
 */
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
    /** This is the holder's carrier or, for a panel, its vehicle. */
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
/**
 * Each turn, event and confiscation of a run is a row, so that a roll logs only itself. Their ids begin with the run's.
 */
export const runParts = documents('run_parts')
export const catalogue = documents('catalogue')
export const vehicleTemplates = documents('vehicle_templates')
export const importRecords = documents('import_records')
export const sheetSources = documents('sheet_sources')
export const learnedNames = documents('learned_names')
export const loadouts = documents('loadouts')
export const sessions = documents('sessions')
export const preps = documents('preps')
export const kits = documents('kits')
export const jobs = documents('jobs')
export const ledger = documents('ledger')
export const debts = documents('debts')
export const upkeep = documents('upkeep')

/** Pictures are not logged. `data` is a data URL. */
export const pictures = sqliteTable('pictures', { id: text().primaryKey(), data: text().notNull() })

/** The log. Ids run 1, 2, 3… with no gaps, and the undone changes are the last ones. */
export const changes = sqliteTable(
  'changes',
  {
    id: integer().primaryKey(),
    sessionId: text('session_id').notNull(),
    at: integer().notNull(),
    label: text().notNull(),
    sentence: text().notNull(),
    /**
     * The items that the change touched and its sentence does not name are listed here, one to a line, for searching.
     */
    names: text().notNull().default(''),
    undone: integer({ mode: 'boolean' }).notNull(),
    /** The earlier change that this one takes back. */
    reverses: integer(),
    /** The loads and purses that it left, as JSON. They are worked out later for a change from before format 3. */
    readings: text(),
  },
  (table) => [
    index('changes_undone')
      .on(table.id)
      .where(sql`undone`),
    index('changes_by_reversed')
      .on(table.reverses)
      .where(sql`reverses IS NOT NULL`),
  ],
)

const changeId = () =>
  integer('change_id')
    .notNull()
    .references(() => changes.id, { onDelete: 'cascade' })

/** An image is a row as it was before a change or, while the change is undone, after it. A null image means no row. */
export const changeRows = sqliteTable(
  'change_rows',
  {
    id: integer().primaryKey(),
    changeId: changeId(),
    table: text('table_name').notNull(),
    rowId: text('row_id').notNull(),
    /** Where the row was before the change: an item's holder, or else the table's name. */
    home: text(),
    /** This is the row's previous change, or 0. The row was as its image from that change until this one. */
    since: integer().notNull(),
    image: text(),
  },
  (table) => [
    index('change_rows_by_change').on(table.changeId),
    index('change_rows_by_row').on(table.rowId, table.table, table.changeId),
    index('change_rows_by_home').on(table.home, table.since, table.changeId),
  ],
)

/** Each row is a `LineageEntry`: a split, a merge, a use, or a line of a deal. */
export const lineage = sqliteTable(
  'lineage',
  {
    id: integer().primaryKey(),
    changeId: changeId(),
    kind: text({ enum: ['split', 'merge', 'use', 'sale'] }).notNull(),
    fromId: text('from_id').notNull(),
    toId: text('to_id').notNull(),
    quantity: integer().notNull(),
    amount: integer(),
    purseId: text('purse_id'),
  },
  (table) => [
    index('lineage_by_change').on(table.changeId),
    index('lineage_by_source').on(table.fromId),
    index('lineage_by_target').on(table.toId),
  ],
)

/** Undone changes that are kept out of the log. `body` is JSON: the change, with its rows and its lineage. */
export const parkedChanges = sqliteTable(
  'parked_changes',
  {
    /** The redos that wait while a draft is open, or the last draft that was discarded. */
    reason: text({ enum: ['redo', 'discarded'] }).notNull(),
    changeId: integer('change_id').notNull(),
    body: text().notNull(),
  },
  (table) => [primaryKey({ columns: [table.reason, table.changeId] })],
)

/** While a draft is open, this table has one row, which names the last change before the draft. */
export const draft = sqliteTable('draft', { afterChange: integer('after_change').primaryKey() })

/** The one row of this table identifies the campaign under any file name. */
export const identity = sqliteTable('identity', { id: text().primaryKey() })

/**
 * Transactions are numbered. A row is kept for the last save of each writer, so a file shows which saves it contains.
 */
export const saves = sqliteTable('saves', { number: integer().primaryKey(), writer: text().notNull() })
