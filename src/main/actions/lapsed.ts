import { walk } from '../rules/tree'
import { storedItem } from '../store/rows'
import type { Row } from '../store/tables'
import type { Workspace } from '../store/workspace'

/** Looking for the word first spares parsing the gear of every character. */
const hasLapsed = (row: Row<'items'>) => row.fields.includes('"lapsed"') && storedItem(row).container?.lapsed

/** Once a game session is over, it is too late to call a change to a hidden load trivial. */
export function forgetLapsedArrangements(work: Workspace): void {
  const { read } = work
  for (const { id, kind } of read.roster()) {
    if (kind === 'character' && read.itemRows(id).some(hasLapsed))
      walk(work.character(id).items, ({ container }) => delete container?.lapsed)
  }
}
