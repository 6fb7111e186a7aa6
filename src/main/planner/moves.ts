// This file turns the layout's placements into the moves that a GM reads.
import type { Scene } from '@shared/model'
import type { Address, Move } from '@shared/plans'
import { isPanel } from '../rules/tree'
import { depthOf, holderAt, isLeftBehind, type Placement, type Spot, type Stack } from './layout'
import { nameForPlayers } from './secrets'

/** Lists the parts of stacks that are not where they began, in an order in which they can be moved. */
export function movedParts(stacks: readonly Stack[]): Placement[] {
  // Containers go first, and from the outside in, so that none is ever asked to enter itself.
  const orderOf = ({ inside }: Stack) => (inside ? depthOf(inside) : Number.MAX_SAFE_INTEGER)
  return stacks
    .toSorted((one, other) => orderOf(one) - orderOf(other))
    .flatMap((stack) =>
      [...stack.counts]
        .filter(([spot]) => spot !== stack.home)
        .sort(([one], [other]) => one.index - other.index)
        .map(([spot, count]): Placement => [stack, spot, count]),
    )
}

export function addressOf(scene: Scene, spot: Spot): Address {
  const { place } = spot
  const holder = holderAt(spot)
  const outer = (isPanel(holder) && scene.holders.find(({ id }) => id === holder.parent)) || holder
  return {
    id: place.id,
    holderId: outer.id,
    holder: outer.kind === 'stash' && outer.gmOnly ? 'the loot' : outer.name,
    isCharacter: outer.kind === 'character',
    container: place === outer ? undefined : nameForPlayers(place),
  }
}

/** Makes a move with no reason, except that one which leaves an item behind says so. */
export const plainMoveOf = (scene: Scene, [{ item, home }, spot, quantity]: Placement): Move => ({
  itemId: item.id,
  name: nameForPlayers(item),
  quantity,
  from: addressOf(scene, home),
  to: addressOf(scene, spot),
  reason: isLeftBehind(spot) ? { kind: 'left' } : undefined,
})
