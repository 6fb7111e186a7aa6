import { existsSync, readdirSync, rmdirSync, rmSync } from 'node:fs'
import { basename, join } from 'node:path'
import { dateOfBackup, type Archive } from './archive'
import { truePath, type BackupFolder } from './folder'

/** Takes in the backups that Stowage 0.1 kept beside a file, even if that file can no longer be read. */
export function adoptOldBackups(backupFolder: BackupFolder, path: string, known?: Archive): void {
  const folder = `${path}-backups`
  if (!existsSync(folder)) return
  const archive = known ?? backupFolder.archiveAt(path) ?? backupFolder.archiveFor(truePath(path))
  if (!archive.label.identity) archive.relabel({ identity: truePath(path), name: basename(path), path: truePath(path) })
  for (const name of readdirSync(folder).filter(dateOfBackup)) {
    archive.keepBytes(join(folder, name), 'adopted.stowage', dateOfBackup(name))
    rmSync(join(folder, name))
  }
  if (readdirSync(folder).length === 0) rmdirSync(folder)
}
