import { BackupMonitor, MissingSaves } from '@main/backups/monitor'
import { adoptOldBackups } from '@main/backups/old-backups'
import { restoreBackup, saveCopyAt } from '@main/backups/replacing'
import { surplusBackups } from '@main/backups/thinning'
import { BackupFolder } from '@main/backups/folder'
import { addItem, closeDraft, openDraft, payOrEarn, useUp } from '@main/operations'
import { writeWhole } from '@main/files/write-whole'
import Database from 'better-sqlite3'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  truncateSync,
  writeFileSync,
} from 'node:fs'
import { execFileSync } from 'node:child_process'
import { dirname, join } from 'node:path'
import { afterEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { leaveIdle, openCampaign, reopen, scratchFolder } from '../support/campaigns'
import { gearOf, PARTY } from '../support/party'
import { check, sequence } from '../support/properties'
import { MIXES, runRandomOperation } from '../support/random-operations'

const HOUR = 3_600_000
const DAY = 24 * HOUR
const locksOpenFiles = process.platform === 'win32'

afterEach(() => vi.useRealTimers())
const setClock = (at) => vi.useFakeTimers({ toFake: ['Date'], now: at })

function newFile(fields = PARTY) {
  const { path, store } = openCampaign(fields)
  store.close()
  return path
}

/** One computer. `open` gives a monitor, which is also a context for operations. */
function computer() {
  const backupFolder = new BackupFolder(scratchFolder())
  function open(path) {
    const monitor = new BackupMonitor(backupFolder, path)
    onTestFinished(() => monitor.store.close())
    return monitor
  }
  function within(path, act) {
    const monitor = open(path)
    const result = act(monitor)
    monitor.store.close()
    return result
  }
  const stimsIn = (path) => within(path, (monitor) => gearOf(monitor, 'teo').at(-1))
  const backupsOf = (path) =>
    backupFolder
      .archiveAt(path)
      .list()
      .filter(({ reason }) => reason !== 'latest')
  return { backupFolder, open, within, stimsIn, backupsOf }
}

const useStim = (monitor) => useUp(monitor, { id: 'stim' })
const useStimAndBackUp = (monitor) => (useStim(monitor), monitor.archive.backUpMirror())

test('restoring a backup can itself be undone', () => {
  const { backupFolder, within, stimsIn, backupsOf } = computer()
  const path = newFile()
  within(path, (monitor) => (monitor.archive.backUpMirror(), useStim(monitor)))
  restoreBackup(backupFolder, path, backupsOf(path)[0])
  expect([stimsIn(path), backupsOf(path)[0].reason]).toEqual(['Stim ×5', 'before-restore'])
  restoreBackup(backupFolder, path, backupsOf(path)[0])
  expect([stimsIn(path), within(path, ({ dispute }) => dispute)]).toEqual(['Stim ×4', undefined])
})

test('the oldest of many old backups is restored, and stays', () => {
  const { backupFolder, within, backupsOf } = computer()
  const path = newFile()
  for (let day = 0; day < 8; day++) {
    setClock(Date.UTC(2020, 0, 1 + day))
    within(path, (monitor) => (payOrEarn(monitor, { direction: 'earn', amount: 1 }), monitor.archive.backUpMirror()))
  }
  vi.useRealTimers()
  const before = backupsOf(path)
  restoreBackup(backupFolder, path, before.at(-1))
  expect(within(path, ({ store }) => store.read.settings().purse)).toBe(101)
  expect(backupsOf(path).slice(1)).toEqual(before)
})

describe('an older copy in the file’s place loses nothing, and the GM chooses', () => {
  const ways = [
    ['copied', copyFileSync],
    ['renamed', renameSync],
  ]
  test.each(ways)('%s over it while it is open', (_how, replace) => {
    const { backupFolder, open, stimsIn } = computer()
    const path = newFile()
    const monitor = open(path)
    copyFileSync(path, `${path}.old`)
    useStim(monitor)
    leaveIdle(monitor)
    replace(`${path}.old`, path)
    expect(() => useStim(monitor)).toThrow('lacks changes that were saved on this computer')
    expect(gearOf(monitor, 'teo').at(-1)).toBe('Stim ×5')
    const { dispute } = monitor
    monitor.store.close()
    restoreBackup(backupFolder, path, dispute)
    expect(stimsIn(path)).toBe('Stim ×4')
  })

  test('found at the next start, though the copy has since had more changes elsewhere, and asked until answered', () => {
    const [here, elsewhere] = [computer(), computer()]
    const path = newFile()
    copyFileSync(path, `${path}.old`)
    here.within(path, useStim)
    renameSync(`${path}.old`, path)
    elsewhere.within(path, (monitor) => [useStim(monitor), useStim(monitor), useStim(monitor)])
    expect(here.within(path, ({ dispute }) => dispute.reason)).toBe('overtaken')
    here.within(path, (monitor) => (expect(monitor.dispute).toBeDefined(), monitor.keepTheFile()))
    expect([here.within(path, ({ dispute }) => dispute), here.stimsIn(path)]).toEqual([undefined, 'Stim ×2'])
  })

  test('a newer copy is no dispute', () => {
    const [here, elsewhere] = [computer(), computer()]
    const path = newFile()
    const monitor = here.open(path)
    useStim(monitor)
    elsewhere.within(path, useStim)
    useStim(monitor)
    expect([monitor.dispute, gearOf(monitor, 'teo').at(-1)]).toEqual([undefined, 'Stim ×2'])
  })

  test('a copy from format 1 over the file that was upgraded from it', () => {
    const { within } = computer()
    const path = join(scratchFolder(), 'Old.stowage')
    copyFileSync('tests/released/format-1.stowage', path)
    within(path, (monitor) => payOrEarn(monitor, { direction: 'earn', amount: 1 }))
    copyFileSync('tests/released/format-1.stowage', path)
    expect(within(path, ({ dispute, archive }) => dispute.archive === archive.id)).toBe(true)
  })
})

test('backups follow a campaign that is renamed, and another under its old name has its own', () => {
  const { within, backupsOf } = computer()
  const path = newFile()
  within(path, useStimAndBackUp)
  const renamed = join(dirname(path), 'Renamed.stowage')
  renameSync(path, renamed)
  copyFileSync(newFile(), path)
  expect([within(path, ({ dispute }) => dispute), backupsOf(path)]).toEqual([undefined, []])
  expect([within(renamed, ({ dispute }) => dispute), backupsOf(renamed).length]).toEqual([undefined, 1])
})

test('a copy made by hand becomes a campaign of its own', () => {
  const { within, backupsOf, stimsIn } = computer()
  const path = newFile()
  const copy = join(dirname(path), 'Copy.stowage')
  copyFileSync(path, copy)
  within(path, useStimAndBackUp)
  expect([within(copy, ({ dispute }) => dispute), backupsOf(copy), stimsIn(copy)]).toEqual([undefined, [], 'Stim ×5'])
  expect([within(path, ({ dispute }) => dispute), backupsOf(path).length]).toEqual([undefined, 1])
})

test('an old copy made by hand does not take the backups of an original that has been renamed', () => {
  const { within, backupsOf } = computer()
  const path = newFile()
  const [copy, renamed] = ['Copy', 'Renamed'].map((name) => join(dirname(path), `${name}.stowage`))
  copyFileSync(path, copy)
  within(path, useStimAndBackUp)
  renameSync(path, renamed)
  expect([within(copy, ({ dispute }) => dispute), backupsOf(copy)]).toEqual([undefined, []])
  expect([within(renamed, ({ dispute }) => dispute), backupsOf(renamed).length]).toEqual([undefined, 1])
})

test.skipIf(locksOpenFiles)('backups begin again when their folder is deleted while the campaign is open', () => {
  const { backupFolder, open, backupsOf } = computer()
  const monitor = open(newFile())
  // Only another program can delete the open mirror, and not on Windows.
  execFileSync('rm', ['-r', backupFolder.folder])
  monitor.checkFolder()
  useStimAndBackUp(monitor)
  expect(backupsOf(monitor.path).map(({ reason }) => reason)).toEqual(['automatic'])
})

test('a full disk under the backups is blamed on their folder, and the change stands', () => {
  const { backupFolder, open } = computer()
  const monitor = open(newFile())
  monitor.mirror.sqlite.pragma('max_page_count = 1')
  addItem(monitor, { to: 'teo', item: { name: 'Tome', notes: 'word '.repeat(4000) } })
  expect(monitor.failure).toBe(
    `Backups cannot be kept in ${backupFolder.folder}: the disk is full. Free some space and try again. The campaign itself is saved.`,
  )
  expect(gearOf(monitor, 'teo').at(-1)).toBe('Tome ×1')
})

test('a backup dated in the future stops no other, and an unchanged campaign gets none', () => {
  const { within, backupsOf } = computer()
  const path = newFile()
  setClock(Date.now() + 400 * DAY)
  within(path, useStimAndBackUp)
  vi.useRealTimers()
  expect(within(path, (monitor) => [monitor.isBackedUp, (useStim(monitor), monitor.isBackedUp)])).toEqual([true, false])
  within(path, ({ archive }) => [archive.backUpMirror(), archive.backUpMirror()])
  expect(backupsOf(path)).toHaveLength(2)
})

test('a backup cannot be worked in, and one that is empty or damaged is never restored', () => {
  const { backupFolder, within, open, stimsIn, backupsOf } = computer()
  const path = newFile()
  within(path, useStimAndBackUp)
  const [backup] = backupsOf(path)
  const file = join(backupFolder.archiveAt(path).folder, backup.name)
  expect(() => open(file)).toThrow('this is a backup')
  for (const length of [9000, 0]) {
    truncateSync(file, length)
    expect(() => restoreBackup(backupFolder, path, backup)).toThrow(/cut short|empty/)
  }
  expect([stimsIn(path), backupsOf(path)]).toEqual(['Stim ×4', []])
})

test.each([
  ['cut short', (path) => truncateSync(path, 9000), 1],
  ['deleted', (path) => rmSync(dirname(path), { recursive: true }), 0],
])('a file that is %s comes back as it was last saved, and damaged bytes are kept', (_how, harm, kept) => {
  const { backupFolder, within, stimsIn } = computer()
  const path = newFile()
  within(path, useStim)
  harm(path)
  const archive = backupFolder.archiveAt(path)
  restoreBackup(backupFolder, path, archive.list()[0])
  expect(stimsIn(path)).toBe('Stim ×4')
  expect(readdirSync(archive.folder).filter((name) => name.endsWith('damaged.bin'))).toHaveLength(kept)
})

test('a campaign whose file went while it was idle can still be read, and saved as a copy', () => {
  const monitor = computer().open(newFile())
  useStim(monitor)
  leaveIdle(monitor)
  rmSync(monitor.path)
  const copy = join(scratchFolder(), 'copy.stowage')
  monitor.store.saveCopy(copy)
  expect(() => useStim(monitor)).toThrow('was moved or deleted')
  expect([monitor, { store: reopen(copy) }].map((one) => gearOf(one, 'teo').at(-1))).toEqual(['Stim ×4', 'Stim ×4'])
})

test('damage never becomes a backup, and a damaged mirror keeps no campaign from opening', () => {
  const { backupFolder, open, within, stimsIn } = computer()
  const path = newFile()
  const good = readFileSync(path)
  writeFileSync(path, Buffer.from(good).fill(0xff, 20_000))
  expect(() => useStimAndBackUp(open(path))).toThrow('damaged')
  expect(
    backupFolder.archives.flatMap((archive) => archive.list().filter(({ reason }) => reason !== 'latest')),
  ).toEqual([])
  const sound = newFile()
  within(sound, useStim)
  writeFileSync(join(backupFolder.archiveAt(sound).folder, 'latest.sqlite'), 'rubbish'.repeat(999))
  expect([stimsIn(sound), within(sound, ({ failure }) => failure)]).toEqual(['Stim ×4', undefined])
})

test('a copy saved over another campaign keeps that one, and no export may overwrite a campaign', () => {
  const { backupFolder, open } = computer()
  const other = newFile({ name: 'Other' })
  saveCopyAt(backupFolder, open(newFile()).store, other)
  const kept = backupFolder.archives.find(({ label }) => label.name === 'Other').list()
  expect([kept.map(({ reason }) => reason), open(other).store.read.settings().name]).toEqual([
    ['before-replace'],
    'Test',
  ])
  renameSync(newFile(), `${other}.json`)
  for (const path of [other, `${other}.json`])
    expect(() => writeWhole(path, '{}')).toThrow('would overwrite a campaign')
})

test('the backups of Stowage 0.1 are taken in, even where the file has gone', () => {
  const { backupFolder, open } = computer()
  const path = join(scratchFolder(), 'Gone.stowage')
  mkdirSync(`${path}-backups`)
  copyFileSync('tests/released/format-1.stowage', `${path}-backups/2026-01-01T10-00-00.000Z automatic.stowage`)
  adoptOldBackups(backupFolder, path)
  const [backup] = backupFolder.archiveAt(path).list()
  expect([backup.at, backup.reason, existsSync(`${path}-backups`)]).toEqual([
    Date.UTC(2026, 0, 1, 10),
    'adopted',
    false,
  ])
  restoreBackup(backupFolder, path, backup)
  expect(open(path).store.read.settings().name).toBe('The Salt Road')
})

test('a discarded draft costs no copy of the campaign, and a backup under way holds up no change', () => {
  const { open, backupsOf } = computer()
  const path = newFile()
  const monitor = open(path)
  openDraft(monitor, null)
  useStim(monitor)
  closeDraft(monitor, { keep: false })
  expect(backupsOf(path).map(({ reason }) => reason)).toEqual([])
  monitor.archive.withMirror((reading) => {
    reading.exec('BEGIN; SELECT * FROM items')
    useStim(monitor)
  })
  expect(monitor.failure).toBeUndefined()
})

test('a year of backups thins out by day, week and month, and those made for a reason stay', () => {
  const start = Date.UTC(2025, 0, 1)
  let kept = [{ at: start - HOUR, reason: 'before-upgrade' }]
  let now = start
  for (; now < start + 365 * 24 * HOUR; now += 4 * HOUR) {
    kept.unshift({ at: now, reason: 'automatic' })
    const surplus = surplusBackups(kept, now)
    kept = kept.filter((backup) => !surplus.includes(backup))
  }
  const within = (days) => kept.filter(({ at }) => now - at <= days * 24 * HOUR).length
  expect([within(1), within(7)]).toEqual([6, 12])
  expect(within(35) - within(7)).toBeGreaterThanOrEqual(4)
  expect(new Set(kept.map(({ at }) => new Date(at).toISOString().slice(0, 7))).size).toBe(13)
  expect(kept.length).toBeLessThan(32)
})

function noticeTheFile({ store }) {
  try {
    store.refresh()
  } catch (error) {
    expect(error).toBeInstanceOf(MissingSaves)
  }
}

function dump(sqlite) {
  const tables = sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table' ORDER BY name").pluck().all()
  return tables.map((table) => sqlite.prepare(`SELECT * FROM ${table} ORDER BY 1`).all())
}

test('the mirror is the file, row for row, after any operations', () =>
  check(sequence(30), (steps) =>
    computer().within(newFile(), (monitor) => {
      const copies = vi.spyOn(monitor.mirror, 'copy')
      for (const step of steps) runRandomOperation(monitor, MIXES.all, step)
      expect([monitor.archive.withMirror(dump), copies.mock.calls]).toEqual([dump(monitor.store.sqlite), []])
    }),
  ))

test('every acknowledged change is in the file or in a backup on offer, through restores, renames, syncs and clocks', () =>
  check(sequence(14), (steps) => {
    const { backupFolder } = computer()
    const folder = scratchFolder()
    let path = join(folder, 'Campaign.stowage')
    renameSync(newFile(), path)
    const older = join(folder, 'older')
    copyFileSync(path, older)
    let monitor = new BackupMonitor(backupFolder, path)
    const acknowledged = []
    const whileClosed = (act) => (monitor.store.close(), act(), (monitor = new BackupMonitor(backupFolder, path)))
    const offered = () => backupFolder.archiveAt(path).list()
    const events = [
      () => monitor.archive.backUpMirror(),
      (n) => setClock(Date.now() + ((n % 200) - 100) * DAY),
      () => copyFileSync(path, older),
      () => whileClosed(() => copyFileSync(older, path)),
      () => (copyFileSync(older, path), noticeTheFile(monitor)),
      () => whileClosed(() => copyFileSync(newFile(), path)),
      (n) => whileClosed(() => renameSync(path, (path = join(folder, `Name ${n}.stowage`)))),
      (n) => whileClosed(() => restoreBackup(backupFolder, path, offered()[n % offered().length])),
      () => whileClosed(() => (rmSync(path), restoreBackup(backupFolder, path, offered().at(-1)))),
      () => whileClosed(() => saveCopyAt(backupFolder, openCampaign(PARTY).store, path)),
    ]
    for (const [kind, number] of steps) {
      payOrEarn(monitor, { direction: 'earn', amount: 1, reason: `change ${acknowledged.length}` })
      acknowledged.push(monitor.store.history.status().undo)
      events[kind % events.length](number)
    }
    monitor.store.close()
    const labelsIn = (file) => {
      const sqlite = new Database(file)
      const labels = sqlite.prepare('SELECT label FROM changes').pluck().all()
      return (sqlite.close(), labels)
    }
    const backups = backupFolder.archives.flatMap((archive) =>
      archive.list().map(({ name }) => join(archive.folder, name)),
    )
    const found = new Set([path, ...backups].flatMap(labelsIn))
    expect(acknowledged.filter((label) => !found.has(label))).toEqual([])
  }))
