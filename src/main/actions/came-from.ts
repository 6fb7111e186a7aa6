import type { Item } from '@shared/model'
import { isCharacter, isItem } from '../rules/tree'
import type { Located, Workspace } from '../store/workspace'

export const wayTo = ({ read }: Workspace, { item, parent, holder }: Located, quantity: number): Item['cameFrom'] => [
  {
    holder: holder.id,
    place: isItem(parent) ? parent.id : undefined,
    worn: item.state === 'worn' || undefined,
    quantity,
    session: read.currentSession().id,
  },
]

/** Gives the `cameFrom` of a stack that the GM is moving by hand, which is where Return to owners will take it. */
export function wayBack(
  work: Workspace,
  located: Located,
  to: string,
  quantity = located.item.quantity,
): Item['cameFrom'] {
  const { item, holder } = located
  const taker = work.place(to).holder
  if (taker === holder) return item.cameFrom
  if (isCharacter(taker) && (!taker.party || item.owner === undefined || item.owner === taker.id)) return []
  if (!isCharacter(holder) || !holder.party || (item.owner ?? holder.id) !== holder.id)
    return quantity === item.quantity ? item.cameFrom : []
  // What a plan lent to this character still goes back to its lender.
  const lent = item.owner === undefined && quantity === item.quantity ? item.cameFrom : []
  const own = lent.reduce((left, way) => left - way.quantity, quantity)
  return own > 0 ? [...lent, ...wayTo(work, located, own)] : lent
}
