import { Refusal } from '@shared/refusal'
import type { Database } from 'better-sqlite3'
import { hash } from 'node:crypto'
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { homedir } from 'node:os'
import { basename, dirname, join, resolve } from 'node:path'
import { identityOf, nameOfCampaign } from '../store/identity'
import { Archive } from './archive'

const OLD_FOLDER = '.stowage-backups'

/** Gives the folder that Electron calls `userData`, for the command line, which has no Electron. */
export function userDataFolder(): string {
  const usual = { win32: process.env.APPDATA, darwin: join(homedir(), 'Library/Application Support') }
  const base =
    usual[process.platform as keyof typeof usual] ?? (process.env.XDG_CONFIG_HOME || join(homedir(), '.config'))
  return join(base, 'Stowage')
}

/** Resolves links and relative parts, so that one file has one path even if it is missing. */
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

  /** The folder's name is a hash, as an identity comes from a file that anyone may have written. */
  archiveFor(identity: string): Archive {
    return new Archive(join(this.folder, hash('sha1', identity).slice(0, 16)))
  }

  archiveOf(sqlite: Database): Archive {
    const identity = identityOf(sqlite)
    const archive = this.archiveFor(identity)
    if (!archive.label.identity) archive.relabel({ identity, name: nameOfCampaign(sqlite) })
    return archive
  }

  /** Finds the archive of the campaign that was last seen at a path. */
  archiveAt(path: string): Archive | undefined {
    const wanted = truePath(path)
    return this.archives.find(({ label }) => label.path === wanted)
  }

  /**
   * Records which archive belongs to the file at a path. Without an archive, the path now holds an unknown campaign.
   */
  claim(path: string, archive?: Archive): void {
    const former = this.archiveAt(path)
    if (former?.id !== archive?.id) former?.relabel({ path: undefined, dispute: undefined })
    archive?.relabel({ path: truePath(path) })
  }

  isBackup(path: string): boolean {
    const folder = dirname(truePath(path))
    return dirname(folder) === truePath(this.folder) || folder.endsWith(OLD_FOLDER)
  }
}
