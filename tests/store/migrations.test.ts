import { campaignIn } from '@main/campaign-json/holders'
import { redo, undo } from '@main/operations'
import { openFile } from '@main/store/file'
import { MIGRATIONS, versionOf } from '@main/store/migrations'
import Database from 'better-sqlite3'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { openCampaign, reopen } from '../support/campaigns'
import { PARTY } from '../support/party'
import { choices, MIXES, runRandomOperation } from '../support/random-operations'

/** Renames a column in a logged table, and so in the log's images too. */
const renameQuantity = (from, to) => `
  ALTER TABLE items RENAME COLUMN ${from} TO ${to};
  UPDATE change_rows SET image = json_remove(json_set(image, '$.${to}', image ->> '$.${from}'), '$.${from}')
    WHERE table_name = 'items' AND image IS NOT NULL;`

/** As drizzle-kit rebuilds a table. With the keys on, the DROP would take the whole log with it. */
const REBUILD_CHANGES = `
  CREATE TABLE __new_changes (id integer PRIMARY KEY, session_id text, at integer, label text, sentence text, undone integer, names text, reverses integer, readings text);
  INSERT INTO __new_changes SELECT * FROM changes;
  DROP TABLE changes;
  ALTER TABLE __new_changes RENAME TO changes;`

async function playedCampaign() {
  const context = openCampaign(PARTY)
  const beginning = campaignIn(context.store.read)
  for (const step of await fc.sample(choices, { seed: 7, numRuns: 60 })) runRandomOperation(context, MIXES.any, step)
  const end = campaignIn(context.store.read)
  undo(context, null)
  return { path: context.path, beginning, end }
}

test('a migration is backed up first and carries the log along: everything can be redone and undone afterwards', async () => {
  const { path, beginning, end } = await playedCampaign()
  new Database(path).exec(renameQuantity('quantity', 'amount')).close()

  let rowsBefore = 0
  const beforeUpgrade = (old) => (rowsBefore = old.prepare('SELECT count(amount) FROM items').pluck().get())
  const sqlite = openFile(path, beforeUpgrade, [...MIGRATIONS, REBUILD_CHANGES, renameQuantity('amount', 'quantity')])
  expect(versionOf(sqlite)).toBe(MIGRATIONS.length + 2)
  sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`).close()

  expect(rowsBefore).toBeGreaterThan(0)
  const context = { store: reopen(path) }
  redo(context, null)
  expect(campaignIn(context.store.read)).toEqual(end)
  while (undo(context, null));
  expect(campaignIn(context.store.read)).toEqual(beginning)
})

test('a migration that breaks a key is rolled back whole', async () => {
  const { path } = await playedCampaign()
  const before = campaignIn(reopen(path).read)
  expect(() => openFile(path, undefined, [...MIGRATIONS, 'DELETE FROM holders'])).toThrow('broke a foreign key')
  expect(campaignIn(reopen(path).read)).toEqual(before)
})

/** Renames a field inside an item's JSON column. An image holds that column as text, which `'' ||` keeps it. */
function renameField(from, to) {
  const renamed = (json) => `json_remove(json_set(${json}, '$.${to}', ${json} -> '$.${from}'), '$.${from}')`
  return `
    UPDATE items SET fields = ${renamed('fields')} WHERE fields -> '$.${from}' IS NOT NULL;
    UPDATE change_rows SET image = json_set(image, '$.fields', '' || ${renamed("(image ->> '$.fields')")})
      WHERE table_name = 'items' AND (image ->> '$.fields') -> '$.${from}' IS NOT NULL;`
}

test('a migration changes a JSON field in rows and in the log, and everything can still be undone', async () => {
  const { path, beginning, end } = await playedCampaign()
  const old = new Database(path).exec(renameField('encumbrance', 'heft'))
  const count = (table, column) => old.prepare(`SELECT count(*) FROM ${table} WHERE ${column} LIKE '%heft%'`).pluck()
  expect(Math.min(count('items', 'fields').get(), count('change_rows', 'image').get())).toBeGreaterThan(0)
  old.close()

  const sqlite = openFile(path, undefined, [...MIGRATIONS, renameField('heft', 'encumbrance')])
  sqlite.exec(`PRAGMA user_version = ${MIGRATIONS.length}`).close()

  const context = { store: reopen(path) }
  redo(context, null)
  expect(campaignIn(context.store.read)).toEqual(end)
  while (undo(context, null));
  expect(campaignIn(context.store.read)).toEqual(beginning)
})
