// The ways in which Stowage itself puts one campaign in another's place. What was there is kept first.
import type { Backup, BackupReason } from '@shared/backups'
import { Refusal } from '@shared/refusal'
import { mkdirSync, statSync } from 'node:fs'
import { dirname } from 'node:path'
import { connect, isStowageFile, withDatabase } from '../store/file'
import { DamagedFile, withFileErrors } from '../store/file-errors'
import type { Store } from '../store/store'
import type { Archive } from './archive'
import type { Vault } from './vault'

function keepWhatIsAt(vault: Vault, path: string, reason: BackupReason, forDamage: () => Archive): void {
  if (!statSync(path, { throwIfNoEntry: false })?.size || !isStowageFile(path)) return
  try {
    withDatabase(connect(path), (sqlite) => vault.archiveOf(sqlite).backUp(sqlite, reason))
  } catch (error) {
    if (!(error instanceof DamagedFile)) throw error
    forDamage().keepBytes(path, 'damaged.bin')
  }
}

/** Puts a backup in the place of a campaign that is closed, damaged or gone. */
export function restoreBackup(vault: Vault, path: string, backup: Pick<Backup, 'archive' | 'name'>): void {
  const archive = vault.archive(backup.archive)
  const beforeReplacing = () => {
    archive.withMirror((mirrored) => archive.backUp(mirrored, 'before-restore'))
    keepWhatIsAt(vault, path, 'before-restore', () => archive)
  }
  withFileErrors(path, () => {
    mkdirSync(dirname(path), { recursive: true })
    archive.copyBackup(backup.name, path, { identity: archive.label.identity, beforeReplacing })
    vault.claim(path, archive)
    archive.relabel({ dispute: undefined })
    const mirror = archive.openMirror()
    withDatabase(mirror.sqlite, () => mirror.copy(path))
  })
}

export function saveCopyAt(vault: Vault, store: Store, path: string): void {
  if (vault.isBackup(path)) throw new Refusal(`${path}: that folder is for backups. Choose another.`)
  const forDamage = () => vault.archiveAt(path) ?? vault.archiveOf(store.sqlite)
  store.saveCopy(path, () => keepWhatIsAt(vault, path, 'before-replace', forDamage))
  vault.claim(path)
}
