import { campaignIn } from '@main/campaign-json/holders'
import { isSqliteFile } from '@main/files/kinds'
import { Store } from '@main/store/store'
import { spawnSync } from 'node:child_process'
import { addItem, moveThings, useUp } from '@main/operations'
import { fileNameOf } from '@main/files/names'
import { DamagedFile } from '@main/files/errors'
import Database from 'better-sqlite3'
import { chmodSync, utimesSync, copyFileSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { leaveIdle, openCampaign, reopen, scratchFolder } from '../support/campaigns'
import { gearOf, PARTY } from '../support/party'

const locksOpenFiles = process.platform === 'win32'
const withDatabase = (path, statements) => new Database(path).exec(statements).close()

describe('a file that cannot be opened gets a clear error and stays untouched', () => {
  const cut = (keep) => (path, good) => writeFileSync(path, readFileSync(good).subarray(0, keep))
  test.each([
    ['empty', (path) => writeFileSync(path, ''), 'is empty'],
    ['text', (path) => writeFileSync(path, 'Dear diary'), 'not a Stowage campaign'],
    [
      'foreign',
      (path) => withDatabase(path, 'PRAGMA journal_mode = WAL; CREATE TABLE notes (body)'),
      "another program's database",
    ],
    ['cut in its header', cut(50), 'cut short'],
    ['cut in half', cut(40_960), 'cut short'],
    ['short of one byte', cut(-1), 'cut short'],
    [
      'newer',
      (path, good) => (copyFileSync(good, path), withDatabase(path, 'PRAGMA user_version = 99')),
      'a newer Stowage',
    ],
  ])('%s', (_kind, make, cause) => {
    const folder = scratchFolder()
    const path = join(folder, 'bad.stowage')
    make(path, openCampaign(PARTY).path)
    const bytes = readFileSync(path)
    expect(() => reopen(path)).toThrow(new RegExp(`bad.stowage: .*${cause}`))
    expect([readFileSync(path).equals(bytes), readdirSync(folder)]).toEqual([true, ['bad.stowage']])
  })

  test('damaged inside', () => {
    const { path } = openCampaign(PARTY)
    writeFileSync(path, readFileSync(path).fill(0xff, 20_000))
    expect(() => {
      const store = reopen(path)
      store.reading(() => campaignIn(store.read))
    }).toThrow(DamagedFile)
  })
})

describe('a write that fails changes nothing, on disk or in what the window is told', () => {
  test.each([
    ['a full disk', 'max_page_count = 1', 'max_page_count = 100000', 'the disk is full'],
    ['a read-only file', 'query_only = ON', 'query_only = OFF', 'read-only'],
  ])('%s', (_kind, fault, repair, cause) => {
    const context = openCampaign(PARTY)
    const { store } = context
    const add = () => addItem(context, { to: 'teo', item: { name: 'Diary', notes: 'x'.repeat(20_000) } })
    store.sqlite.pragma(fault)
    expect(add).toThrow(cause)
    expect([gearOf(context, 'teo').length, store.history.head, store.takeSummary()]).toEqual([2, 0, undefined])
    store.sqlite.pragma(repair)
    add()
    expect(gearOf(context, 'teo')).toContain('Diary ×1')
  })

  test('a file that was moved: it can be put back', () => {
    const context = openCampaign(PARTY)
    leaveIdle(context)
    renameSync(context.path, `${context.path}.away`)
    expect(() => useUp(context, { id: 'stim' })).toThrow('was moved or deleted')
    renameSync(`${context.path}.away`, context.path)
    useUp(context, { id: 'stim' })
    expect(gearOf(context, 'teo')).toContain('Stim ×4')
  })
})

test.each([
  ['renamed', renameSync],
  ['copied', copyFileSync],
])('a file that is %s over the open one is what the next change goes into', (_how, replace) => {
  const context = openCampaign(PARTY)
  const other = openCampaign(PARTY)
  useUp(context, { id: 'stim' })
  useUp(other, { id: 'stim', quantity: 3 })
  gearOf(context, 'teo')
  for (const one of [context, other]) leaveIdle(one)
  replace(other.path, context.path)
  useUp(context, { id: 'stim' })
  expect([gearOf({ store: reopen(context.path) }, 'teo').at(-1), context.store.takeSummary().everything]).toEqual([
    'Stim ×1',
    true,
  ])
})

test('new dates or attributes on the file, as a sync gives it, reload nothing and leave a plan good', () => {
  const context = openCampaign(PARTY)
  const { store, path } = context
  useUp(context, { id: 'stim' })
  const { revision, read } = store
  store.takeSummary()
  for (const touch of [() => chmodSync(path, 0o600), () => utimesSync(path, 1, 1)]) {
    leaveIdle(context)
    touch()
    store.refresh()
    expect([store.revision, store.read === read, store.takeSummary()]).toEqual([revision, true, undefined])
  }
})

test('a file that is in use is held, and one that is idle is not', () => {
  const context = openCampaign(PARTY)
  const moveAndBack = () => [
    renameSync(context.path, `${context.path}.away`),
    renameSync(`${context.path}.away`, context.path),
  ]
  useUp(context, { id: 'stim' })
  context.store.releaseIfIdle()
  if (process.platform !== 'darwin') expect(moveAndBack).toThrow('EBUSY')
  context.store.releaseIfIdle()
  moveAndBack()
  useUp(context, { id: 'stim' })
  expect(gearOf(context, 'teo')).toContain('Stim ×3')
})

test('two writers take turns, and each sees and can undo the other’s change', () => {
  const window = openCampaign(PARTY)
  const commandLine = { store: reopen(window.path) }
  gearOf(window, 'teo')
  moveThings(commandLine, { ids: ['knife'], to: 'teo' })
  expect(window.store.reading(() => gearOf(window, 'teo'))).toContain('Knife ×1')
  window.store.step('undo')
  expect(commandLine.store.reading(() => gearOf(commandLine, 'teo'))).not.toContain('Knife ×1')
})

test('the database itself refuses an item without one sound parent, or a fractional quantity', () => {
  const sqlite = openCampaign(PARTY).store.sqlite
  for (const assignment of [
    'holder_id = NULL',
    "holder_id = 'teo'",
    "container_id = 'nothing'",
    "container_id = 'knife'",
    'quantity = 1.5',
  ]) {
    expect(() => sqlite.exec(`UPDATE items SET ${assignment} WHERE id = 'knife'`), assignment).toThrow(/constraint/)
  }
})

test('a move, an undo and a past board read the items and the log by index', () => {
  const context = openCampaign(PARTY)
  const { store } = context
  const sqlite = store.sqlite
  const statements = []
  const prepare = sqlite.prepare.bind(sqlite)
  sqlite.prepare = (source) => (statements.push(source), prepare(source))
  moveThings(context, { ids: ['torch'], to: 'teo', quantity: 1 })
  store.step('undo')
  store.step('redo')
  store.readerAt(0).wholeScene()
  const plans = statements.flatMap((source) =>
    prepare(`EXPLAIN QUERY PLAN ${source}`).all(...[...source.matchAll(/\?/g)].map(() => 1)),
  )
  const details = plans.map(({ detail }) => detail)
  expect(details).toContainEqual(expect.stringContaining('change_rows_by_home'))
  expect(details.filter((detail) => /^SCAN (items|change_rows|changes$|lineage)/.test(detail))).toEqual([])
})

test('a name cannot steer a file out of its folder', () => {
  expect(['../../etc/passwd', 'a:b*c?', 'CON', '...', '-rf'].map(fileNameOf)).toEqual([
    'etc passwd',
    'a b c',
    '_CON',
    'Campaign',
    'rf',
  ])
})

test.skipIf(locksOpenFiles)('looking at a campaign’s file does not drop the lock of a transaction under way', () => {
  const { path, store } = openCampaign(PARTY)
  const takeTheLock = `new (require('better-sqlite3'))(process.argv[1], { timeout: 0 }).exec('BEGIN IMMEDIATE')`
  const rival = store.transact(() => {
    expect([isSqliteFile(path), Store.peek(path).close()]).toEqual([true, undefined])
    return spawnSync(process.execPath, ['-e', takeTheLock, path], { encoding: 'utf8' })
  })
  expect([rival.stderr, store.sqlite.pragma('fullfsync', { simple: true })]).toEqual([
    expect.stringContaining('locked'),
    1,
  ])
})
