import Database from 'better-sqlite3'
import {
  closeSync,
  copyFileSync,
  existsSync,
  fsyncSync,
  mkdirSync,
  openSync,
  readdirSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs'
import { join } from 'node:path'
import { DamagedFile, withFileErrors } from './file-errors'

export type BackupReason = 'automatic' | 'before-upgrade' | 'before-restore'

export interface Backup {
  name: string
  at: number
  reason: BackupReason
  bytes: number
}

const DAY = 24 * 60 * 60 * 1000
const RECENT_KEPT = 6
const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) (automatic|before-upgrade|before-restore)\.stowage$/

export const backupFolder = (path: string): string => `${path}-backups`

const stamp = (at: number) => new Date(at).toISOString().replaceAll(':', '-')

/** Writes a checked copy under a temporary name, then renames it: `target` is never half a file. */
export function writeCopy(source: Database.Database, target: string): void {
  const partial = `${target}.${process.pid}.partial`
  try {
    rmSync(partial, { force: true })
    source.prepare('VACUUM INTO ?').run(partial)
    const copy = new Database(partial, { readonly: true })
    const verdict = copy.pragma('integrity_check', { simple: true })
    copy.close()
    if (verdict !== 'ok') throw new DamagedFile(source.name, 'the file is damaged')
    const file = openSync(partial, 'r+')
    fsyncSync(file)
    closeSync(file)
    // A journal left by the file being replaced would be played back into the new one.
    rmSync(`${target}-journal`, { force: true })
    renameSync(partial, target)
  } finally {
    rmSync(partial, { force: true })
  }
}

/** Newest first. */
export function listBackups(path: string): Backup[] {
  const folder = backupFolder(path)
  if (!existsSync(folder)) return []
  const backups = readdirSync(folder).flatMap((name): Backup[] => {
    const [, hour, minute, second, reason] = BACKUP_NAME.exec(name) ?? []
    if (!reason) return []
    const at = Date.parse(`${hour}:${minute}:${second}`)
    return [{ name, at, reason: reason as BackupReason, bytes: statSync(join(folder, name)).size }]
  })
  return backups.sort((one, other) => other.at - one.at)
}

function periodOf(at: number, now: number): string {
  if (now - at < 7 * DAY) return `day ${Math.floor(at / DAY)}`
  if (now - at < 35 * DAY) return `week ${Math.floor(at / (7 * DAY))}`
  return `month ${new Date(at).toISOString().slice(0, 7)}`
}

/** Automatic backups thin out to the latest few, then one a day for a week, one a week for five, and one a month. */
export function surplusBackups(newestFirst: readonly Backup[], now: number): Backup[] {
  const periods = new Set<string>()
  return newestFirst
    .filter((backup) => backup.reason === 'automatic')
    .filter((backup, index) => {
      const period = periodOf(backup.at, now)
      const covered = periods.has(period)
      periods.add(period)
      return covered && index >= RECENT_KEPT
    })
}

export function backUp(source: Database.Database, path: string, reason: BackupReason): void {
  const folder = backupFolder(path)
  const now = Date.now()
  withFileErrors(path, () => {
    mkdirSync(folder, { recursive: true })
    writeCopy(source, join(folder, `${stamp(now)} ${reason}.stowage`))
    for (const { name } of surplusBackups(listBackups(path), now)) rmSync(join(folder, name))
  })
}

/** Opens a campaign or a backup just to copy it. */
export function withSource<Result>(path: string, use: (source: Database.Database) => Result): Result {
  return withFileErrors(path, () => {
    const source = new Database(path, { fileMustExist: true })
    try {
      source.pragma('trusted_schema = OFF')
      return use(source)
    } finally {
      source.close()
    }
  })
}

/** Puts a backup in the closed campaign's place. What it replaces is kept: as a backup or, if damaged, byte for byte. */
export function restoreBackup(path: string, backup: Backup): void {
  const folder = backupFolder(path)
  const keepBytes = () => copyFileSync(path, join(folder, `${stamp(Date.now())} damaged.bin`))
  withFileErrors(path, () => {
    try {
      const size = statSync(path, { throwIfNoEntry: false })?.size
      if (size) withSource(path, (source) => backUp(source, path, 'before-restore'))
    } catch (error) {
      if (!(error instanceof DamagedFile)) throw error
      keepBytes()
    }
  })
  withSource(join(folder, backup.name), (source) => writeCopy(source, path))
}
