/** Why a backup was made, in the GM's words. */
export const BACKUP_REASONS = {
  latest: 'As last saved on this computer',
  automatic: 'Automatic',
  'before-discard': 'Before a draft was discarded',
  'before-upgrade': 'Before an upgrade',
  'before-restore': 'Before a restore',
  'before-replace': 'Before a copy was saved over it',
  overtaken: 'This computer’s version, when the file was found to lack it',
  adopted: 'From Stowage 0.1',
} as const

export type BackupReason = keyof typeof BACKUP_REASONS

export interface Backup {
  /** The archive that it is in, and its file there. */
  archive: string
  name: string
  at: number
  reason: BackupReason
  bytes: number
}
