import { isMember } from '../rules/ownership'
import { partyIn } from './lookups'
import type { Workspace } from './workspace'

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
