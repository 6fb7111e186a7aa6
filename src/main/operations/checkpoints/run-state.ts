import type { Find, Run, Scene } from '@shared/model'
import { refreshTurns } from '../../rules/checkpoint/roller'
import type { Reader } from '../../store/reader'
import type { Workspace } from '../../store/workspace'
import { sceneAt } from '../../views/checkpoints'

/** A run whose stage in play has caught up with the gear. */
export function liveRun(read: Reader, id: string): { run: Run; scene: Scene } {
  const run = read.get('runs', id)
  const scene = sceneAt(read, run)
  refreshTurns(scene, run)
  return { run, scene }
}

/** Why something that was found cannot be taken to a locker, if it cannot. */
export function whyKept(work: Workspace, run: Run, { id }: Find): string | undefined {
  const record = run.confiscated.findLast(({ itemId }) => itemId === id)
  if (record) return record.returned ? 'returned' : 'confiscated'
  if (work.read.holderRow(id)) return 'a stowaway'
  if (!work.isTaken(id)) return 'gone'
  const { item, holder } = work.locate(id)
  if (holder.kind === 'stash') return `in ${holder.name}`
  return item.state === 'implanted' || item.container?.fixed ? 'part of them' : undefined
}
