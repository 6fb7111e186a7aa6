// When Stowage itself puts one campaign file in another's place, it first backs up what was there.
import type { Backup, BackupReason } from '@shared/backups'
import { Refusal } from '@shared/refusal'
import { mkdirSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { connect, withDatabase } from '../store/file'
import { isStowageFile } from '../files/kinds'
import { DamagedFile, withFileErrors } from '../files/errors'
import type { Store } from '../store/store'
import type { Archive } from './archive'
import type { BackupFolder } from './folder'

function keepWhatIsAt(backupFolder: BackupFolder, path: string, reason: BackupReason, forDamage: () => Archive): void {
  if (!statSync(path, { throwIfNoEntry: false })?.size || !isStowageFile(path)) return
  try {
    withDatabase(connect(path), (sqlite) => backupFolder.archiveOf(sqlite).backUp(sqlite, reason))
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error
    forDamage().keepBytes(path, 'damaged.bin')
  }
}

/** Puts a backup in the place of a campaign that is closed, damaged or gone. */
export function restoreBackup(
  backupFolder: BackupFolder,
  path: string,
  backup: Pick<Backup, 'archive' | 'name'>,
): void {
  const archive = backupFolder.archive(backup.archive)
  const beforeReplacing = () => {
    archive.withMirror((mirrored) => archive.backUp(mirrored, 'before-restore'))
    keepWhatIsAt(backupFolder, path, 'before-restore', () => archive)
  }
  withFileErrors(path, () => {
    mkdirSync(dirname(path), { recursive: true })
    archive.copyBackup(backup.name, path, { identity: archive.label.identity, beforeReplacing })
    backupFolder.claim(path, archive)
    archive.relabel({ dispute: undefined })
    const mirror = archive.openMirror()
    withDatabase(mirror.sqlite, () => mirror.copy(path))
  })
}

export function saveCopyAt(backupFolder: BackupFolder, store: Store, path: string): void {
  if (backupFolder.isBackup(path)) throw new Refusal(`${path}: that folder is for backups. Choose another.`)
  const forDamage = () => backupFolder.archiveAt(path) ?? backupFolder.archiveOf(store.sqlite)
  store.saveCopy(path, () => keepWhatIsAt(backupFolder, path, 'before-replace', forDamage))
  backupFolder.claim(path)
}
