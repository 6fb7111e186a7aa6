import type { Failure } from '@shared/bridge'
import { Refusal } from '@shared/refusal'
import { DamagedFile } from '../store/file-errors'

export function failureOf(error: unknown): Failure {
  if (error instanceof DamagedFile) return { message: error.message, forceable: false, damaged: error.path }
  if (error instanceof Refusal) return { message: error.message, forceable: error.forceable }
  console.error(error)
  return { message: `Something went wrong inside Stowage, and nothing was changed: ${String(error)}`, forceable: false }
}
