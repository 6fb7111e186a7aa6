// Takes a past change's gear back, by the ordinary moves.
import type { Item } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { withNewIds } from '../../rules/copies'
import { canBeWornIn, isCharacter, isItem, isPanel } from '../../rules/tree'
import { itemRow, storedItem } from '../../store/rows'
import type { Workspace } from '../../store/workspace'
import { fitFrom, takeOffAndStow } from '../fitting'
import { addCharges, createItem, destroyItem, partOf, spill } from '../gear'
import type { Tracer } from './tracing'
import type { Flow, Happening, Spot } from './what-happened'

/** The container that a spot names, if its holder still has it, or else the holder. */
function placeFor(work: Workspace, { holder, placeId }: Spot): string {
  if (placeId === holder.id || !work.has(placeId)) return holder.id
  const located = work.locate(placeId)
  return located.holder.id === holder.id && located.item.container && located.item.quantity > 0 ? placeId : holder.id
}

/** Makes anew what left the campaign, as secret as the GM has since made it. Its contents have flows of their own. */
export function remake({ work, store }: Tracer, spot: Spot, quantity: number, placeId = placeFor(work, spot)): Item {
  const { id } = spot.item
  const row = store.secrets().applyTo('items', itemRow({ ...spot.item, contents: [] }, spot.holder.id, null, 0))
  const item: Item = { ...withNewIds(storedItem(row)), quantity, state: 'carried' }
  if (!work.isTaken(id)) item.id = id
  else if (!spot.isFitted) work.lineage.push({ kind: 'split', fromId: id, toId: item.id, quantity })
  return work.totals.restate(work.holder(spot.holder.id), () => createItem(work, item, placeId))
}

/** Leaves behind what has been put into a stack or onto it since it lay at `spot`. Its own contents follow by their flows. */
export function stripLaterGear(work: Workspace, stack: Item, spot: Spot): Item[] {
  spill(work, stack)
  const fittedThen = spot.item.attachments.map(({ name }) => name)
  const isLater = ({ name }: Item) => !fittedThen.includes(name)
  if (!stack.attachments.some(isLater)) return [stack]
  return Array.from({ length: stack.quantity }, () => {
    const one = partOf(work, stack, 1)
    for (const { id } of one.attachments.filter(isLater)) work.joinLikeStack(takeOffAndStow(work, one, id).part.id)
    return one
  })
}

export function putBack(tracer: Tracer, stack: Item, from: Spot): void {
  const { work } = tracer
  const [host] = from.isFitted ? tracer.stillAt(from).filter((one) => !isItem(one) || one.quantity > 0) : []
  if (host) return void fitFrom(work, stack, host, { inTheOpen: true })
  const { holder, around, place } = work.place(placeFor(work, from))
  if (work.locate(stack.id).parent !== place) work.move(stack.id, place.id, { inTheOpen: true })
  const { owner, job, seizedAs, cameFrom, pinned, state, gmOnly } = from.item
  Object.assign(stack, { owner, job, seizedAs, cameFrom, pinned, gmOnly: stack.gmOnly || gmOnly })
  const canStay = isCharacter(holder) && (state !== 'worn' || canBeWornIn(around))
  stack.state = canStay ? state : 'carried'
  work.joinLikeStack(stack.id)
}

/** Takes back as much of a flow as is still there, and returns how many units that was. */
export function takeBack(tracer: Tracer, { quantity, from, to }: Flow): number {
  const { work } = tracer
  if (from && !work.has(from.holder.id)) {
    // Taking off a compartment removes its panel, and the gear that was in it stays in the hold.
    if (!isPanel(from.holder) || !to) tracer.shortfalls.push(`${from.holder.name} has left the campaign`)
    return 0
  }
  if (!to) {
    if (from) putBack(tracer, remake(tracer, from, quantity), from)
    return quantity
  }
  const gathered = tracer.gather(to, quantity)
  const taken = gathered.reduce((sum, stack) => sum + stack.quantity, 0)
  if (taken < quantity) tracer.noteMissing(to, quantity - taken)
  for (const stack of gathered) {
    if (from?.holder.id !== to.holder.id) spill(work, stack)
    for (const part of from?.isOurs ? [stack] : stripLaterGear(work, stack, to)) {
      if (from) putBack(tracer, part, from)
      else destroyItem(work, part.id)
    }
  }
  return taken
}

/** Charges that were loaded and have been spent since cannot be turned back into ammunition. */
export function takeBackCharges(tracer: Tracer, { spot, count }: Happening['charges'][number]): void {
  const allows = ({ charges }: Item) => !!charges && charges.left >= count && charges.left - count <= charges.max
  const stacks = tracer.gather(spot, spot.item.quantity, allows)
  if (stacks.length === 0)
    throw new Refusal(`That cannot be reversed, as ${spot.item.name} has been used, refilled or passed on since.`)
  for (const stack of stacks) {
    addCharges(tracer.work, stack, -count)
    tracer.work.joinLikeStack(stack.id)
  }
}
