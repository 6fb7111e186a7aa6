import { Refusal } from '@shared/refusal'
import type { Database } from 'better-sqlite3'
import { hash } from 'node:crypto'
import { existsSync, readdirSync, realpathSync, rmdirSync, rmSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { identityOf, nameOfCampaign } from '../store/identity'
import { Archive, dateOfBackup } from './archive'

const OLD_FOLDER = '.stowage-backups'

/** Electron's `userData`, for the command line. */
export function userDataFolder(): string {
  const usual = { win32: process.env.APPDATA, darwin: join(homedir(), 'Library/Application Support') }
  const base =
    usual[process.platform as keyof typeof usual] ?? (process.env.XDG_CONFIG_HOME || join(homedir(), '.config'))
  return join(base, 'Stowage')
}

/** One spelling for a file, which may be missing. */
export function truePath(path: string): string {
  const whole = resolve(path)
  if (existsSync(whole)) return realpathSync.native(whole)
  return dirname(whole) === whole ? whole : join(truePath(dirname(whole)), basename(whole))
}

/** The archives of all the campaigns that this computer has had open. It lies outside any synced folder. */
export class BackupFolder {
  readonly folder: string

  constructor(readonly userData: string) {
    this.folder = join(userData, 'backups')
  }

  get archives(): Archive[] {
    const entries = existsSync(this.folder) ? readdirSync(this.folder, { withFileTypes: true }) : []
    return entries.filter((entry) => !entry.isFile()).map(({ name }) => new Archive(join(this.folder, name)))
  }

  archive(id: string): Archive {
    const archive = this.archives.find((one) => one.id === id)
    if (!archive) throw new Refusal('That backup is no longer there.')
    return archive
  }

  /** Hashed, as an identity comes from a file that anyone may have written. */
  private archiveFor(identity: string): Archive {
    return new Archive(join(this.folder, hash('sha1', identity).slice(0, 16)))
  }

  archiveOf(sqlite: Database): Archive {
    const identity = identityOf(sqlite)
    const archive = this.archiveFor(identity)
    if (!archive.label.identity) archive.relabel({ identity, name: nameOfCampaign(sqlite) })
    return archive
  }

  /** That of the campaign last seen at a path. */
  archiveAt(path: string): Archive | undefined {
    const wanted = truePath(path)
    return this.archives.find(({ label }) => label.path === wanted)
  }

  /** Notes that a path now holds this campaign or, without one, a new campaign that nothing is known of. */
  claim(path: string, archive?: Archive): void {
    const former = this.archiveAt(path)
    if (former?.id !== archive?.id) former?.relabel({ path: undefined, dispute: undefined })
    archive?.relabel({ path: truePath(path) })
  }

  isBackup(path: string): boolean {
    const folder = dirname(truePath(path))
    return dirname(folder) === truePath(this.folder) || folder.endsWith(OLD_FOLDER)
  }

  /** Takes in the backups that Stowage 0.1 kept beside a file, even if that file can no longer be read. */
  adoptOldBackups(path: string, known?: Archive): void {
    const folder = `${path}-backups`
    if (!existsSync(folder)) return
    const archive = known ?? this.archiveAt(path) ?? this.archiveFor(truePath(path))
    if (!archive.label.identity)
      archive.relabel({ identity: truePath(path), name: basename(path), path: truePath(path) })
    for (const name of readdirSync(folder).filter(dateOfBackup)) {
      archive.keepBytes(join(folder, name), 'adopted.stowage', dateOfBackup(name))
      rmSync(join(folder, name))
    }
    if (readdirSync(folder).length === 0) rmdirSync(folder)
  }
}
