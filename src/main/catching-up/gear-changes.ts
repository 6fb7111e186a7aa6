// The changes that a sheet or a message makes to gear. None of them copies or destroys a secret.
import { LIMITS } from '@shared/limits'
import { newHolder, type Holder, type Item } from '@shared/model'
import { wayBack } from '../actions/came-from'
import { destroyItem, leaveSecretsBehind, partOf, spill, useUnits } from '../actions/gear'
import { isCharacter, walk } from '../rules/tree'
import type { Workspace } from '../store/workspace'
import { totalOf } from './holdings'

const PARTED_WITH = { id: 'parted-with', name: 'Secrets parted with' }

const hasFalseFace = (item: Item): boolean => [item, ...item.attachments].some(({ face }) => face)

/** Whether a new unit would be just like those of a stack, so that it can join them. */
export const canGrow = (stack: Item): boolean =>
  !stack.container &&
  !stack.face &&
  !stack.condition &&
  !stack.seizedAs &&
  !stack.job &&
  stack.attachments.length === 0 &&
  (stack.state === 'carried' || stack.quantity === 0) &&
  stack.charges?.left === stack.charges?.max

/** Adds units to a stack, and returns how many it had room for. */
export function grow(work: Workspace, stack: Item, quantity: number): number {
  const added = Math.min(quantity, LIMITS.quantity - stack.quantity)
  work.totals.bringIn({ ...stack, quantity: added, contents: [] })
  stack.quantity += added
  return added
}

/** Tells the GM what becomes of the secret in stacks that a player parts with. */
export function secretWarning(stacks: readonly Item[]): string | undefined {
  const faced = stacks.flatMap((stack) => [stack, ...stack.attachments]).find(({ face }) => face)
  return faced && `${faced.face?.name} is really ${faced.name}, and is kept for you in “${PARTED_WITH.name}”.`
}

function stashForSecrets(work: Workspace): Holder {
  const { id, name } = PARTED_WITH
  return work.has(id) ? work.holder(id) : work.addHolder(newHolder('stash', { name, gmOnly: true, party: false }, id))
}

/** Calls `take` with each stack in turn and its share of a quantity, until that is all shared out. */
export function takeFrom(stacks: readonly Item[], quantity: number, take: (stack: Item, share: number) => void): void {
  let left = Math.min(quantity, totalOf(stacks))
  for (const stack of stacks) {
    const share = Math.min(left, stack.quantity)
    if (share > 0) take(stack, share)
    left -= share
  }
}

/** What was in it stays behind. With `isUsedUp`, the last unit leaves a stack of 0 as a reminder to restock. */
export function takeAway(work: Workspace, stack: Item, quantity: number, { isUsedUp = false } = {}): void {
  spill(work, stack)
  if (isUsedUp && stack.attachments.length === 0) return useUnits(work, stack.id, quantity)
  const part = partOf(work, stack, quantity)
  if (hasFalseFace(part)) {
    Object.assign(work.move(part.id, stashForSecrets(work).id), { owner: undefined, sourceKey: undefined })
    return
  }
  leaveSecretsBehind(work, part, true)
  destroyItem(work, part.id)
}

/** Moves some of a stack to a place, and returns the stack that it ends in. A gift changes its owner too. */
export function handOver(
  work: Workspace,
  stack: Item,
  quantity: number,
  placeId: string,
  { isGift = false } = {},
): Item {
  const giver = work.locate(stack.id).holder
  const taker = work.place(placeId).holder
  const part = partOf(work, stack, quantity)
  walk([part], (item) => {
    if (isGift && isCharacter(taker) && (item === part || item.owner === giver.id)) item.owner = taker.id
    else if (isCharacter(giver) && giver.party && giver !== taker) item.owner ??= giver.id
  })
  const cameFrom = wayBack(work, work.locate(part.id), placeId)
  return work.move(part.id, placeId, { inTheOpen: true, merge: true, cameFrom })
}
