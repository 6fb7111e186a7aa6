import type { Failure } from '@shared/bridge'
import { Refusal } from '@shared/refusal'

export function failureOf(error: unknown): Failure {
  if (error instanceof Refusal) {
    const { message, forceable, offer, faults } = error
    return { message, forceable, offer, faults }
  }
  console.error(error)
  return { message: `Something went wrong inside Stowage, and nothing was changed: ${String(error)}`, forceable: false }
}
