import { checkpointSchema } from '@shared/model'
import { mapReferences } from '@shared/model/references'
import { isMember } from '../rules/ownership'
import { partyIn } from '../store/lookups'
import type { Workspace } from '../store/workspace'

/** Puts one holder in another's place in every saved checkpoint or, without a successor, takes it out of them. */
export function replaceTraveller(work: Workspace, id: string, successorId: string | undefined): void {
  for (const checkpoint of work.read.list('checkpoints')) {
    let isNamed = false
    mapReferences(checkpointSchema, checkpoint, (named) => (named === id ? ((isNamed = true), successorId) : named))
    if (isNamed) work.put('checkpoints', { ...checkpoint, travellers: [...new Set(checkpoint.travellers)] })
  }
}

/** A checkpoint that was prepared for the whole party takes in whoever joins it, or its odds would leave them out. */
export function queueNewMembers(work: Workspace): void {
  const party = partyIn(work.read)
  const joined = work.scene.holders.filter(isMember).flatMap(({ id }) => (party.includes(id) ? [] : id))
  if (joined.length === 0) return
  for (const checkpoint of work.read.list('checkpoints')) {
    const { id, travellers } = checkpoint
    if (work.writes.has(`checkpoints ${id}`) || !party.every((member) => travellers.includes(member))) continue
    const at = travellers.findLastIndex((one) => party.includes(one)) + 1
    work.put('checkpoints', { ...checkpoint, travellers: [...new Set(travellers.toSpliced(at, 0, ...joined))] })
  }
}
