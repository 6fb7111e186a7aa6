import { BACKUP_REASONS, type Backup, type BackupReason } from '@shared/backups'
import { newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import type { Database } from 'better-sqlite3'
import { copyFileSync, existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs'
import { basename, join } from 'node:path'
import { z } from 'zod'
import { openToRead, withDatabase, writeCopy, type CopyOptions } from '../store/file'
import { DamagedFile, withFileErrors } from '../files/errors'
import { lastSaveOf } from '../store/identity'
import { writeWhole } from '../files/write-whole'
import { Mirror } from './mirror'
import { isKeptForGood, surplusBackups } from './thinning'

const MIRROR = 'latest.sqlite'
const BACKUP_NAME = /^(\d{4}-\d\d-\d\dT\d\d)-(\d\d)-(\d\d\.\d{3}Z) ([a-z-]+)( \w+)?\.stowage$/

const labelSchema = z.object({
  identity: z.string().optional(),
  name: z.string().default('Campaign'),
  /** This is the path at which the campaign's file was last seen. */
  path: z.string().optional(),
  /** This names the backup of saves that the file was found to lack, until the GM has chosen between the two. */
  dispute: z.object({ archive: z.string(), name: z.string() }).optional(),
})
type Label = z.output<typeof labelSchema>

const stamp = (at: number) => new Date(at).toISOString().replaceAll(':', '-')

export function dateOfBackup(name: string): number {
  const [, hour, minute, second] = BACKUP_NAME.exec(name) ?? []
  return Date.parse(`${hour}:${minute}:${second}`)
}

/** A backup's name ends with its last save, so that the same state is recognised whatever the clock says. */
function endingOf(source: Database): string {
  const save = lastSaveOf(source)
  return save ? ` ${save.number}_${save.writer.replace(/\W/g, '').slice(0, 16)}` : ''
}

/** One campaign's folder on this computer: its mirror and its backups. */
export class Archive {
  readonly id: string

  constructor(readonly folder: string) {
    this.id = basename(folder)
  }

  get label(): Label {
    try {
      return labelSchema.parse(JSON.parse(readFileSync(join(this.folder, 'label.json'), 'utf8')))
    } catch {
      return labelSchema.parse({})
    }
  }

  relabel(patch: Partial<Label>): void {
    const before = this.label
    const after = JSON.stringify({ ...before, ...patch })
    if (after !== JSON.stringify(before)) writeWhole(this.place('label.json'), after)
  }

  private place(name: string): string {
    withFileErrors(this.folder, () => mkdirSync(this.folder, { recursive: true }))
    return join(this.folder, name)
  }

  openMirror(): Mirror {
    const path = this.place(MIRROR)
    const open = () => withFileErrors(this.folder, () => new Mirror(path))
    try {
      return open()
    } catch (error) {
      if (!(error instanceof DamagedFile)) throw error
      for (const ending of ['', '-wal', '-shm']) rmSync(path + ending, { force: true })
      return open()
    }
  }

  /** It returns nothing if there is no mirror yet. */
  withMirror<Result>(use: (sqlite: Database) => Result): Result | undefined {
    if (!existsSync(join(this.folder, MIRROR))) return undefined
    const mirror = this.openMirror()
    return withDatabase(mirror.sqlite, (sqlite) => (mirror.isFilled ? use(sqlite) : undefined))
  }

  /** Lists the mirror first, and then the backups from the newest. */
  list(): Backup[] {
    const backups = (existsSync(this.folder) ? readdirSync(this.folder) : []).flatMap((name): Backup[] => {
      const reason = name === MIRROR ? 'latest' : BACKUP_NAME.exec(name)?.[4]
      const stats = statSync(join(this.folder, name), { throwIfNoEntry: false })
      if (!reason || !(reason in BACKUP_REASONS) || !stats?.size) return []
      const log = statSync(join(this.folder, `${name}-wal`), { throwIfNoEntry: false })
      const at = name === MIRROR ? (log?.size ? log : stats).mtimeMs : dateOfBackup(name)
      return [{ archive: this.id, name, at, reason: reason as BackupReason, bytes: stats.size }]
    })
    return backups.sort(
      (one, other) => Number(other.name === MIRROR) - Number(one.name === MIRROR) || other.at - one.at,
    )
  }

  /** Writes one of the backups, upgraded if it is old, as a campaign file: by default, as a campaign of its own. */
  copyBackup(name: string, target: string, options: CopyOptions = { identity: newId() }): void {
    const copy = (source: Database) => (withFileErrors(target, () => writeCopy(source, target, options)), true)
    const isThere = this.list().some((backup) => backup.name === name)
    if (
      !isThere ||
      !(name === MIRROR ? this.withMirror(copy) : withDatabase(openToRead(join(this.folder, name)), copy))
    )
      throw new Refusal('That backup is empty, or no longer there.')
  }

  /** Finds the backups that have the same last save as this database. */
  backupsOf(source: Database): Backup[] {
    const ending = endingOf(source)
    return ending ? this.list().filter(({ name }) => name.endsWith(`${ending}.stowage`)) : []
  }

  /** Makes a backup and returns its name. A state that is already kept for good is not copied again. */
  backUp(source: Database, reason: BackupReason): string {
    const same = this.backupsOf(source).find((backup) => backup.reason === reason || isKeptForGood(backup))
    if (same) return same.name
    const name = `${stamp(Date.now())} ${reason}${endingOf(source)}.stowage`
    withFileErrors(this.folder, () => writeCopy(source, this.place(name)))
    return name
  }

  /** Makes the periodic backup, and thins out the older ones. */
  backUpMirror(): void {
    this.withMirror((sqlite) => this.backUp(sqlite, 'automatic'))
    for (const { name } of surplusBackups(this.list(), Date.now())) rmSync(join(this.folder, name), { force: true })
  }

  /** Keeps a file that nothing has open, byte for byte. */
  keepBytes(path: string, kind: 'adopted.stowage' | 'damaged.bin', at = Date.now()): void {
    withFileErrors(path, () => copyFileSync(path, this.place(`${stamp(at)} ${kind}`)))
  }
}
