import { causeOf } from '../files/errors'

/** Words a failure of the backups, which must not read as if the campaign had not been saved. */
export const backupFailure = (folder: string, error: unknown): string =>
  `Backups cannot be kept in ${folder}: ${causeOf(error) ?? (error as Error).message}. The campaign itself is saved.`
