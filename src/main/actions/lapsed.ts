import { walk } from '../rules/tree'
import { storedItem } from '../store/rows'
import type { Workspace } from '../store/workspace'

/** Once a game session is over, it is too late to call a change to a hidden load trivial. */
export function forgetLapsedArrangements(work: Workspace): void {
  const { read } = work
  for (const { id, kind } of read.roster()) {
    if (kind === 'character' && read.itemRows(id).some((row) => storedItem(row).container?.lapsed))
      walk(work.character(id).items, ({ container }) => delete container?.lapsed)
  }
}
