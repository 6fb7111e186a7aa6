// The part of the migration to format 3 that SQL alone would make unreadable. It uses none of today's store.
import { newId } from '@shared/model/fields'
import type { Database } from 'better-sqlite3'
import { placeGiver, turnsIn } from './check-places'
import {
  confiscatedIn,
  liftOldRestriction,
  objectsIn,
  takeAttachmentsFrom,
  upgradeItem,
  upgradeRun,
  upgradeVehicleOrStash,
  type Raw,
} from './values'

/** Format 2 set undone changes aside by adding these to their ids. */
const OFFSETS = { redo: 1e12, discarded: 2e12 }

const all = (sqlite: Database, source: string, ...parameters: unknown[]) =>
  sqlite.prepare<unknown[], Raw>(source).all(...parameters)

const SOURCES = {
  items: { column: 'fields', select: 'id, holder_id AS holderId, entry_id AS entryId' },
  catalogue: { column: 'body', select: 'id' },
  holders: { column: 'fields', select: 'id, kind, parent_id AS parentId' },
  runs: { column: 'body', select: 'id' },
  runParts: { column: 'body', select: 'id' },
  importRecords: { column: 'body', select: 'id' },
}

/** Lets `edit` change the JSON column of each row of a table, and of each image of such a row in the log. */
function rewrite(sqlite: Database, table: keyof typeof SOURCES, edit: (value: Raw, row: Raw) => void): void {
  const { column, select } = SOURCES[table]
  const hasChanged = (row: Raw) => {
    const before = row[column] as string
    const value = JSON.parse(before) as Raw
    edit(value, row)
    return (row[column] = JSON.stringify(value)) !== before
  }
  const inSql = table.replace(/[A-Z]/g, (capital) => `_${capital.toLowerCase()}`)
  const setRow = sqlite.prepare(`UPDATE ${inSql} SET ${column} = ? WHERE id = ?`)
  for (const row of all(sqlite, `SELECT ${select}, ${column} FROM ${inSql}`))
    if (hasChanged(row)) setRow.run(row[column], row.id)
  const setImage = sqlite.prepare('UPDATE change_rows SET image = ? WHERE id = ?')
  const images = all(sqlite, 'SELECT id, image FROM change_rows WHERE table_name = ? AND image IS NOT NULL', table)
  for (const { id, image } of images) {
    const row = JSON.parse(image as string) as Raw
    if (hasChanged(row)) setImage.run(JSON.stringify(row), id)
  }
}

/** Copies used to share their attachments' ids. This gives the new id of each repeat, by its host's id and its own. */
function newAttachmentIds(sqlite: Database): (hostId: unknown, id: unknown) => unknown {
  const taken = new Set(all(sqlite, 'SELECT id FROM items').map(({ id }) => id))
  const renamed = new Map<string, string>()
  const hosts = 'SELECT id, fields FROM items UNION ALL SELECT id, fields FROM holders'
  const parts = `SELECT host.id AS hostId, value ->> '$.id' AS id FROM (${hosts}) AS host, json_each(fields, '$.attachments')`
  for (const { hostId, id } of all(sqlite, parts)) {
    if (taken.has(id)) renamed.set(JSON.stringify([hostId, id]), newId())
    taken.add(id)
  }
  return (hostId, id) => renamed.get(JSON.stringify([hostId, id])) ?? id
}

const NODES = `SELECT id, name, parent_id AS parent FROM holders
  UNION ALL SELECT id, name, coalesce(container_id, holder_id) FROM items`

function upgradeValues(sqlite: Database): void {
  const runs: Raw[] = []
  const givePlaces = placeGiver(() => all(sqlite, NODES))
  rewrite(sqlite, 'runs', (run) => {
    upgradeRun(run)
    turnsIn(run).forEach(givePlaces)
    runs.push({ confiscated: run.confiscated })
  })
  rewrite(sqlite, 'runParts', ({ turn }) => objectsIn([turn]).forEach(givePlaces))
  const wasConfiscated = confiscatedIn(runs)
  const attachmentId = newAttachmentIds(sqlite)
  const renameParts = (fields: Raw, hostId: unknown) =>
    objectsIn(fields.attachments).forEach((part) => (part.id = attachmentId(hostId, part.id)))
  rewrite(sqlite, 'items', (fields, { id, holderId, entryId }) => {
    upgradeItem(fields)
    liftOldRestriction(fields, entryId)
    renameParts(fields, id)
    if (wasConfiscated(id, holderId)) fields.seizedAs ??= id
  })
  rewrite(sqlite, 'catalogue', (entry, { id }) => liftOldRestriction(entry, id))
  rewrite(sqlite, 'holders', (fields, { id, kind, parentId }) => {
    if (kind === 'vehicle' || kind === 'stash') upgradeVehicleOrStash(fields)
    renameParts(fields, id)
    fields.builtBy &&= attachmentId(parentId, fields.builtBy)
  })
}

function catalogueOldAttachments(sqlite: Database): void {
  const entries = all(sqlite, 'SELECT body FROM import_records').flatMap(({ body }) =>
    takeAttachmentsFrom(JSON.parse(body as string) as Raw),
  )
  rewrite(sqlite, 'importRecords', takeAttachmentsFrom)
  const known = new Set(all(sqlite, "SELECT body ->> '$.sourceKey' AS key FROM catalogue").map(({ key }) => key))
  const insert = sqlite.prepare('INSERT INTO catalogue SELECT ?, coalesce(max(position), 0) + 1, ? FROM catalogue')
  for (const entry of entries) if (!known.has(entry.sourceKey)) insert.run(entry.id, JSON.stringify(entry))
}

/** Format 2 noted a reversal in the lineage, under the words "change" and the id of what it reversed. */
const MOVE_REVERSALS = `
  UPDATE changes SET reverses = cast(substr(from_id, 8) AS integer)
    FROM lineage WHERE kind = 'reversal' AND change_id = changes.id;
  DELETE FROM lineage WHERE kind = 'reversal';`

function park(sqlite: Database, reason: string, after: number, upTo: number, offset: number): void {
  const columns = {
    changes: 'session_id AS sessionId, at, label, sentence, names, reverses FROM changes WHERE id = ?',
    rows: 'table_name AS "table", row_id AS rowId, home, since, image FROM change_rows WHERE change_id = ?',
    lineage: 'kind, from_id AS fromId, to_id AS toId, quantity FROM lineage WHERE change_id = ?',
  }
  for (const { id } of all(sqlite, 'SELECT id FROM changes WHERE id > ? AND id < ?', after, upTo)) {
    const changeId = (id as number) - offset
    const read = (what: keyof typeof columns) => all(sqlite, `SELECT ${columns[what]} ORDER BY id`, id)
    const [rows, lineage] = [read('rows'), read('lineage')].map((list) => list.map((row) => ({ ...row, changeId })))
    const change = { ...read('changes')[0], id: changeId, undone: true }
    sqlite
      .prepare('INSERT INTO parked_changes VALUES (?, ?, ?)')
      .run(reason, changeId, JSON.stringify({ change, rows, lineage }))
    for (const table of ['change_rows', 'lineage']) sqlite.prepare(`DELETE FROM ${table} WHERE change_id = ?`).run(id)
    sqlite.prepare('DELETE FROM changes WHERE id = ?').run(id)
  }
}

/** In format 1, a draft with no changes yet still had the redos from before it in the log. They wait outside it now. */
function parkEarlierRedos(sqlite: Database, fromFormat: number): void {
  const numberFrom = (source: string) => sqlite.prepare(source).pluck().get() as number | undefined
  const start = numberFrom(`SELECT after_change FROM draft
    WHERE (SELECT undone FROM changes WHERE id = after_change + 1)
    AND NOT EXISTS (SELECT 1 FROM parked_changes WHERE reason = 'redo')`)
  if (start === undefined) return
  // No draft can hold the start of a game session, so such a redo came through format 2 from format 1.
  const beginsSession = numberFrom(`SELECT 1 FROM change_rows, draft
    WHERE change_id > after_change AND table_name = 'sessions' AND home IS NULL`)
  if (fromFormat === 1 || beginsSession) park(sqlite, 'redo', start, OFFSETS.redo, 0)
}

export function upgradeToFormat3(sqlite: Database, fromFormat: number): void {
  upgradeValues(sqlite)
  catalogueOldAttachments(sqlite)
  sqlite.exec(MOVE_REVERSALS)
  for (const [reason, offset] of Object.entries(OFFSETS)) park(sqlite, reason, offset, offset + 1e12, offset)
  parkEarlierRedos(sqlite, fromFormat)
}
