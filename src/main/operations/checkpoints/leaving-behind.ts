import { LEFT_BEHIND, type Move } from '@shared/plans'
import type { AtGates } from '../../planner/searches'
import { excessOf, holderFill } from '../../rules/capacity'
import { whoTravels } from '../../rules/checkpoint/travellers'
import { everyItem } from '../../rules/tree'
import { partysVehicles, type Reader } from '../../store/reader'

/**
 * Gives a function that decides where some moves leave things. They go into the party's largest vehicle,
 * if it stays behind and has room for them all. Otherwise they go to a pile of their own.
 */
export function leaverFor(read: Reader, { scene, gates }: AtGates): (moves: readonly Move[]) => Move[] {
  const id = partysVehicles(read)[0]?.id
  const travels = gates.some((gate) => whoTravels(scene, gate).some((traveller) => traveller.id === id))
  const vehicle = id === undefined || travels ? undefined : read.scene([id]).holders.find((one) => one.id === id)
  if (!vehicle) return (moves) => [...moves]
  const items = new Map(everyItem(scene).map((item) => [item.id, item]))
  const to = { id: vehicle.id, holderId: vehicle.id, holder: vehicle.name, isCharacter: false }
  return (moves) => {
    const left = moves.flatMap((move) => {
      const item = move.to.id === LEFT_BEHIND ? items.get(move.itemId) : undefined
      return item ? { ...item, quantity: move.quantity } : []
    })
    const fill =
      left.length > 0 ? holderFill(scene.game, { ...vehicle, items: [...vehicle.items, ...left] }) : undefined
    return moves.map((move) => (move.to.id === LEFT_BEHIND && !(fill && excessOf(fill)) ? { ...move, to } : move))
  }
}
