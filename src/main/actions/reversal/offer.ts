import { isSame } from '@shared/model/compact'
import { isReversed, keptToGearAndMoney, rowsOfChange, type RowChange } from '../../store/log'
import { holderFrom, storedItem } from '../../store/rows'
import type { Store } from '../../store/store'
import type { Row } from '../../store/tables'

function whereabouts(row: Row<'items'>) {
  const { state, charges, attachments } = storedItem(row)
  return [row.holderId, row.containerId, state, charges?.left, attachments.map(({ name }) => name)]
}

function belongings(row: Row<'holders'>) {
  const holder = holderFrom(row)
  return [row.purse, row.parentId, 'attachments' in holder && holder.attachments.length]
}

const headsIn = (row: Row<'holders'>) => (JSON.parse(row.fields) as { count?: number }).count ?? 1

function movesGearOrMoney(change: RowChange): boolean {
  if (change.table === 'items') {
    const { before, after } = change
    return !before || !after || before.quantity !== after.quantity || !isSame(whereabouts(before), whereabouts(after))
  }
  if (change.table !== 'holders') return change.table === 'ledger' || change.table === 'debts'
  const { before, after } = change
  return !!before && !!after && (!isSame(belongings(before), belongings(after)) || headsIn(after) < headsIn(before))
}

/** Adding people, a vehicle, a shop or a job is more than a change of gear. Deleting it takes that back. */
function makesSomethingElse(change: RowChange): boolean {
  // Giving a thing charges to count, or taking the counter away, is an edit.
  if (change.table === 'items' && change.before && change.after)
    return !storedItem(change.before).charges !== !storedItem(change.after).charges
  if (change.table === 'jobs') return !change.before || !change.after
  if (change.table !== 'holders' || !change.after) return false
  if (change.before) return headsIn(change.after) > headsIn(change.before)
  const holder = holderFrom(change.after)
  return holder.kind === 'stash' ? holder.shop !== undefined : !(holder.kind === 'panel' && holder.builtBy)
}

/** Whether the log offers to reverse a change. Only changes of gear and money can be reversed. */
export function reversalState(store: Store, changeId: number): 'offered' | 'reversed' | undefined {
  if (isReversed(store, changeId)) return 'reversed'
  if (!keptToGearAndMoney(store, changeId)) return undefined
  const rows = rowsOfChange(store, changeId)
  return rows.some(movesGearOrMoney) && !rows.some(makesSomethingElse) ? 'offered' : undefined
}
