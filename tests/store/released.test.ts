import { campaignIn } from '@main/campaign-json/holders'
import { BackupMonitor } from '@main/backups/monitor'
import { BackupFolder } from '@main/backups/folder'
import { readCampaignJson, writeCampaignJson } from '@main/campaign-json/text'
import * as op from '@main/operations'
import Database from 'better-sqlite3'
import { copyFileSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { reopen, scratchFolder, stowage } from '../support/campaigns'
import { gearOf } from '../support/party'

const fileOf = (format) => `tests/released/format-${format}.stowage`
const exportOf = (format) => readFileSync(`tests/released/format-${format}.export.json`, 'utf8')

/** What a release exported, but for the tag that format 1 wrongly gave to shielded cases and papers. */
const upgradedExportOf = (format) =>
  JSON.parse(exportOf(format), (_key, value) =>
    format === 1 && /^builtin:.*(shielded|forged)/.test(value?.entry) ? { ...value, tags: [] } : value,
  )

function copyOfReleased(format) {
  const path = join(scratchFolder(), 'Released.stowage')
  copyFileSync(fileOf(format), path)
  return path
}

/** Opens a copy, and checks that it holds all that its release exported, as that export does when it is read today. */
function openWhole(format, path = copyOfReleased(format)) {
  const context = new BackupMonitor(new BackupFolder(scratchFolder()), path)
  onTestFinished(() => context.store.close())
  const exported = () => JSON.parse(writeCampaignJson(campaignIn(context.store.read)))
  const whole = exported()
  expect(whole).toMatchObject(upgradedExportOf(format))
  expect(whole).toEqual(JSON.parse(writeCampaignJson(readCampaignJson(exportOf(format)))))
  expect(context.archive.list().map(({ reason }) => reason)).toEqual(['latest', 'before-upgrade'])
  return { context, store: context.store, exported, whole }
}

test('a format-1 campaign opens whole, with its past boards, its draft, and undo back to the start', () => {
  const { context, store, exported, whole } = openWhole(1)
  const loadsOfDov = whole.sessions.map(
    ({ id: session }) => op.holders({ store, viewpoint: { session } }, { ids: ['dov'] })[0].main.used,
  )
  expect(loadsOfDov).toEqual([11, 7, 13, 9])
  expect(op.changeLog(context, { text: 'carbine heron' }).map(({ id }) => id)).toEqual([21, 6])

  expect(store.history.status()).toMatchObject({ draft: 1, undo: 'Pay 5 credits to the party' })
  op.closeDraft(context, { keep: true })
  while (op.undo(context, null));
  expect([store.history.head, store.read.settings().purse]).toEqual([0, 1400])
  expect(gearOf(context, 'wreck')).toEqual(['Gold bar ×2', 'Crowbar ×1', 'Plastique, 100 g ×2', 'Narcotic brick ×3'])
  while (op.redo(context, null));
  expect(exported()).toEqual(whole)
})

test('a format-2 campaign opens whole, with its picture, run, ledger, prep, draft, past boards and undo to the start', () => {
  const { context, store, exported, whole } = openWhole(2)
  const { picture } = whole.characters.find(({ name }) => name === 'Ada')
  expect(op.pictures(context, [picture])[picture]).toMatch(/^data:image/)
  expect(op.runSummaries(context, { ids: whole.runs.map(({ id }) => id) }).map(({ held }) => held)).toEqual([0, 4])
  expect(op.ledger(context, {}).lines[0]).toMatchObject({ amount: 5, balance: whole.purse, reversal: 'offered' })
  expect(
    op
      .preparedSessions(context, null)
      .find(({ isNow }) => !isNow)
      .holders.map(({ name }) => name),
  ).toContain('Under the viaduct')
  expect(store.read.roster().find(({ name }) => name === 'The Grey Heron').ours).toBe(true)
  const loadsOfDov = whole.sessions.map(
    ({ id: session }) => op.holders({ store, viewpoint: { session } }, { ids: ['dov'] })[0].main.used,
  )
  expect(loadsOfDov.slice(0, 3)).toEqual(
    whole.sessions.slice(0, 3).map(({ closing }) => closing.loads.find(({ id }) => id === 'dov').load),
  )

  expect(store.history.status()).toMatchObject({ draft: 1 })
  op.closeDraft(context, { keep: true })
  while (op.undo(context, null));
  expect([store.history.head, store.read.settings().purse]).toEqual([0, 1400])
  while (op.redo(context, null));
  expect(exported()).toEqual(whole)

  // A sale that format 2 logged is taken back by today's moves and payments.
  op.reverseChange(context, { id: op.changeLog(context, { text: 'sold machine parts' })[0].id })
  expect(store.read.settings().purse).toBe(whole.purse - 300)
})

test('what format 2 set aside, and its note of a reversal, come through the upgrade', () => {
  const path = copyOfReleased(2)
  // As format 2 discarded the open draft, whose one change paid the party 5, after noting that 55 reversed 49.
  const old = new Database(path).exec(`PRAGMA foreign_keys = OFF;
    CREATE TEMP TABLE now AS SELECT 'campaign' AS name, json_object('id', id, 'name', name, 'rules', rules || '', 'currency', currency, 'purse', purse) AS image FROM campaign
      UNION SELECT 'ledger', json_object('id', id, 'position', position, 'body', body || '') FROM ledger WHERE position = (SELECT max(position) FROM ledger);
    UPDATE change_rows SET image = (SELECT image FROM now WHERE name = table_name), change_id = 56 + 2e12 WHERE change_id = 56;
    UPDATE changes SET id = 56 + 2e12, undone = 1 WHERE id = 56;
    UPDATE campaign SET purse = purse - 500;
    DELETE FROM ledger WHERE position = (SELECT max(position) FROM ledger);
    DELETE FROM draft;
    INSERT INTO lineage VALUES (NULL, 55, 'reversal', 'change 49', 'change 49', 0)`)
  old.close()
  const context = { store: reopen(path) }
  expect(context.store.history.status()).toMatchObject({ discarded: 1, redo: undefined })
  expect(op.changeLog(context, {}).find(({ id }) => id === 49).reversal).toBe('reversed')
  op.reopenDraft(context, null)
  expect(JSON.parse(writeCampaignJson(campaignIn(context.store.read)))).toMatchObject(JSON.parse(exportOf(2)))
})

test.each([1, 2])(
  'the command line reads a campaign of format %i, says that a draft is open, and changes nothing',
  (format) => {
    const path = copyOfReleased(format)
    const { stdout, stderr } = stowage('export', path)
    const released = upgradedExportOf(format)
    expect([JSON.parse(stdout), stderr]).toMatchObject([released, expect.stringContaining('A draft is open')])
    expect(JSON.parse(stowage('export', path, '--before-draft').stdout).purse).toBe(released.purse - 5)
    expect(readFileSync(path).equals(readFileSync(fileOf(format)))).toBe(true)
  },
)
