import type { Item } from '@shared/model'
import { kindOf } from '../rules/gear-kind'
import { isMadeOfCharges } from '../rules/supplies'
import type { Workspace } from '../store/workspace'
import { addCharges, partOf, useUnits } from './gear'

/** Draws charges from a stack. An empty canteen stays, and an empty magazine or a spent dose is used up. */
function drawCharges(work: Workspace, stack: Item, left: number, wanted: number): number {
  const emptied = Math.min(stack.quantity, Math.floor(wanted / left))
  const rest = emptied < stack.quantity ? wanted - emptied * left : 0
  const drain = (quantity: number, count: number) => {
    const part = partOf(work, stack, quantity)
    addCharges(work, part, -count)
    work.joinLikeStack(part.id)
  }
  if (emptied > 0 && (stack.consumable || kindOf(stack) === 'ammunition')) useUnits(work, stack.id, emptied)
  else if (emptied > 0) drain(emptied, left)
  if (rest > 0) drain(1, rest)
  return emptied * left + rest
}

/**
 * Takes up to `wanted` from these supplies, those already begun first, and says what came from each. One with charges
 * gives its charges, and any other gives `each` for a unit.
 */
export function drawFrom(work: Workspace, supplies: readonly Item[], wanted: number, each = 1) {
  const leftIn = (supply: Item) => (isMadeOfCharges(supply) ? supply.charges?.left : undefined)
  const drawn: { name: string; units: number; amount: number }[] = []
  let needed = wanted
  for (const supply of supplies.toSorted((one, other) => (leftIn(one) ?? each) - (leftIn(other) ?? each))) {
    if (needed <= 0 || !work.has(supply.id)) continue
    const left = leftIn(supply)
    const units = Math.min(supply.quantity, Math.ceil(needed / (left ?? each)))
    if (units === 0 || left === 0) continue
    if (left === undefined) useUnits(work, supply.id, units)
    const amount = left === undefined ? Math.min(needed, units * each) : drawCharges(work, supply, left, needed)
    drawn.push({ name: supply.name, units, amount })
    needed -= amount
  }
  return { drawn, amount: wanted - needed }
}
