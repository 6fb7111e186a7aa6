import { Refusal } from '@shared/refusal'
import { Archive } from '../backups/archive'
import { backupFailure } from '../backups/failure'
import { serve } from './workers'

function backUp(folder: string): void {
  try {
    new Archive(folder).backUpMirror()
  } catch (error) {
    throw new Refusal(backupFailure(folder, error))
  }
}

export const steps = serve({ backUp })
