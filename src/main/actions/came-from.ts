import type { Item } from '@shared/model'
import { isMember } from '../rules/ownership'
import { isCharacter, isItem } from '../rules/tree'
import type { Located, Workspace } from '../store/workspace'

const wayTo = ({ read }: Workspace, { item, parent, holder }: Located, quantity: number): Item['cameFrom'] => [
  {
    holder: holder.id,
    place: isItem(parent) ? parent.id : undefined,
    worn: item.state === 'worn' || undefined,
    quantity,
    session: read.currentSession().id,
  },
]

/** The ways back of the last `quantity` units of a stack. The units that stay have the first claim on them. */
function waysOfPart(item: Item, quantity: number): Item['cameFrom'] {
  let staying = item.quantity - quantity
  return item.cameFrom.flatMap((way) => {
    const kept = Math.min(staying, way.quantity)
    staying -= kept
    return kept < way.quantity ? { ...way, quantity: way.quantity - kept } : []
  })
}

/** A member's gear may name no owner. It becomes theirs as it goes to a friend, so that it stays apart and can return. */
export function claimBeforeLending(work: Workspace, { item, holder }: Located, to: string): void {
  const taker = work.place(to).holder
  const isOwn = isMember(holder) && item.cameFrom.length === 0 && !item.job
  if (isOwn && taker !== holder && isMember(taker)) item.owner ??= holder.id
}

/** Gives the `cameFrom` of a stack that the GM is moving by hand, which is where Return to owners will take it. */
export function wayBack(
  work: Workspace,
  located: Located,
  to: string,
  quantity = located.item.quantity,
): Item['cameFrom'] {
  const { item, holder } = located
  const taker = work.place(to).holder
  if (taker === holder) return waysOfPart(item, quantity)
  if (isCharacter(taker) && (!taker.party || item.owner === undefined || item.owner === taker.id)) return []
  if (!isCharacter(holder) || !holder.party) return waysOfPart(item, quantity)
  if ((item.owner ?? holder.id) !== holder.id) {
    // What they have had since an earlier game session comes back to them, though it is another's.
    const isJustLent = item.cameFrom.some(({ session }) => session === work.read.currentSession().id)
    return isJustLent ? waysOfPart(item, quantity) : wayTo(work, located, quantity)
  }
  // What a plan lent to this character still goes back to its lender.
  const lent = item.owner === undefined ? waysOfPart(item, quantity) : []
  const own = lent.reduce((left, way) => left - way.quantity, quantity)
  return own > 0 ? [...lent, ...wayTo(work, located, own)] : lent
}
