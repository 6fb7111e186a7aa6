import type { Backup } from '@shared/backups'
import { Refusal } from '@shared/refusal'
import type { Database } from 'better-sqlite3'
import { existsSync, readdirSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { connect, inMemoryCopy, withDatabase } from '../store/file'
import {
  hasSave,
  identityOf,
  isSameSave,
  lastSaveOf,
  nameOfCampaign,
  renewIdentity,
  type Save,
} from '../store/identity'
import { Store, type Statement, type SaveListener } from '../store/store'
import type { Archive } from './archive'
import { backupFailure } from './failure'
import type { Mirror } from './mirror'
import { adoptOldBackups } from './old-backups'
import { truePath, type BackupFolder } from './folder'

/** The file was found to lack saved work. Both versions are kept, and the GM has yet to choose. */
export class MissingSaves extends Refusal {
  constructor(path: string) {
    super(
      `${path} lacks changes that were saved on this computer: another version was put in its place, perhaps by a sync. Both are kept.`,
    )
  }
}

function identityAt(path: string): string | undefined {
  try {
    return withDatabase(connect(path), identityOf)
  } catch {
    return undefined
  }
}

/** Watches over one campaign file for this computer: mirrors each save, and notices when the file has lost one. */
export class BackupMonitor implements SaveListener {
  readonly store: Store
  archive?: Archive
  /** Why the mirror is behind the file, until `fileChanged` brings it up to date. */
  failure?: string
  private mirror?: Mirror
  private isSeparating = false

  constructor(
    private readonly backupFolder: BackupFolder,
    readonly path: string,
  ) {
    if (backupFolder.isBackup(path))
      throw new Refusal(`${path}: this is a backup. Open it in Stowage, which makes a copy.`)
    this.store = Store.open(path, this)
    try {
      this.store.reading(() => [this.store.read.settings(), this.store.read.currentSession()])
      this.withoutFailing(() => this.syncMirror())
    } catch (error) {
      this.store.close()
      throw error
    }
  }

  /** This computer's version, if the file lacked it and the GM has not chosen yet. */
  get dispute(): Backup | undefined {
    const { archive, name } = this.archive?.label.dispute ?? {}
    const backups = this.backupFolder.archives.find(({ id }) => id === archive)?.list()
    return backups?.find((backup) => backup.name === name)
  }

  /** The mirror's file, which another thread can read without holding up a change. */
  get mirrorPath(): string | undefined {
    return this.mirror?.sqlite.name
  }

  get isBackedUp(): boolean {
    return this.mirror !== undefined && this.archive?.backupsOf(this.mirror.sqlite).length !== 0
  }

  /** Starts the backups again if their folder has been deleted. An open mirror would go on writing to no file. */
  checkFolder(): void {
    if (this.mirror && !existsSync(this.mirror.sqlite.name)) this.fileChanged()
  }

  keepTheFile(): void {
    this.archive?.relabel({ dispute: undefined })
  }

  beforeUpgrade(sqlite: Database): void {
    this.backupFolder.archiveOf(sqlite).backUp(sqlite, 'before-upgrade')
  }

  standIn(): Database | undefined {
    return this.mirror && inMemoryCopy(this.mirror.sqlite)
  }

  fileChanged(): void {
    if (!this.isSeparating && this.withoutFailing(() => this.syncMirror())) throw new MissingSaves(this.path)
  }

  /** Makes a copy that was made by hand a campaign of its own. It returns false if the copy cannot be written. */
  private separateIfCopy(): boolean {
    const { store, backupFolder } = this
    const archive = backupFolder.archiveOf(store.sqlite)
    const { path: elsewhere, identity } = archive.label
    if (!elsewhere || elsewhere === truePath(this.path)) return true
    // The original may have been renamed too. It would have every save, which an old copy lacks.
    if (identityAt(elsewhere) !== identity && !archive.withMirror((mirrored) => this.lacksSaves(mirrored))) return true
    this.isSeparating = true
    try {
      store.transact(() => renewIdentity(store.tables.db))
      return true
    } catch (error) {
      // A copy that cannot be written cannot lose a change either.
      if (error instanceof Refusal) return false
      throw error
    } finally {
      this.isSeparating = false
    }
  }

  /** Whether the campaign that was last seen here now lies beside it, under another name. */
  private wasRenamed({ label }: Archive): boolean {
    const folder = dirname(this.path)
    return readdirSync(folder).some(
      (name) => name.endsWith('.stowage') && identityAt(join(folder, name)) === label.identity,
    )
  }

  private lacksSaves(mirrored: Database): boolean {
    const last = lastSaveOf(mirrored)
    return last !== undefined && !hasSave(this.store.sqlite, last)
  }

  /** Keeps an archive's mirror as a backup if the file lacks its last save. */
  private rescue(archive: Archive): { archive: string; name: string } | undefined {
    return archive.withMirror((mirrored) => {
      if (!this.lacksSaves(mirrored)) return undefined
      return { archive: archive.id, name: archive.backUp(mirrored, 'overtaken') }
    })
  }

  /** Finds the file's archive and brings its mirror up to date. It returns true if the file turns out to lack saved work. */
  private syncMirror(): boolean {
    const { backupFolder, path } = this
    this.close()
    this.failure = undefined
    if (!this.separateIfCopy()) return false
    const archive = backupFolder.archiveOf(this.store.sqlite)
    const former = backupFolder.archiveAt(path)
    const displaced = former && former.id !== archive.id && !this.wasRenamed(former) ? this.rescue(former) : undefined
    const dispute = this.rescue(archive) ?? displaced
    archive.relabel({ name: nameOfCampaign(this.store.sqlite), ...(dispute && { dispute }) })
    backupFolder.claim(path, archive)
    this.archive = archive
    this.mirror = archive.openMirror()
    if (!isSameSave(this.mirror.lastSave(), lastSaveOf(this.store.sqlite))) this.mirror.copy(path)
    adoptOldBackups(backupFolder, path, archive)
    return dispute !== undefined
  }

  /** A failure of the backups is recorded and not thrown, as the change itself is safe in the campaign's file. */
  private withoutFailing<Result>(act: () => Result): Result | undefined {
    try {
      return act()
    } catch (error) {
      this.failure = backupFailure(this.backupFolder.folder, error)
      this.mirror?.sqlite.close()
      this.mirror = undefined
      return undefined
    }
  }

  saved(before: Save | undefined, statements: readonly Statement[]): void {
    this.withoutFailing(() => this.mirror?.follow(before, statements) === false && this.mirror.copy(this.path))
  }

  close(): void {
    this.mirror?.sqlite.close()
    this.archive = this.mirror = undefined
  }
}
