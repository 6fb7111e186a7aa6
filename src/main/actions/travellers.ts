import { checkpointSchema } from '@shared/model'
import { mapReferences } from '@shared/model/references'
import type { Workspace } from '../store/workspace'

/** Puts one holder in another's place in every saved checkpoint or, without a successor, takes it out of them. */
export function replaceTraveller(work: Workspace, id: string, successorId: string | undefined): void {
  for (const checkpoint of work.read.list('checkpoints')) {
    let isNamed = false
    mapReferences(checkpointSchema, checkpoint, (named) => (named === id ? ((isNamed = true), successorId) : named))
    if (isNamed) work.put('checkpoints', { ...checkpoint, travellers: [...new Set(checkpoint.travellers)] })
  }
}
