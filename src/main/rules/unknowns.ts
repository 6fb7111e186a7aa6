import type { Game } from '@shared/game'
import type { Holder, Item, Vehicle } from '@shared/model'
import { isThing } from './totals'
import { isVehicle, passengersOf, stateAt, walkPresent, withPanels } from './tree'

/** What a load counts as 0 only because its figure is not known. A carried vehicle with no Encumbrance is one such. */
export function unknownsIn(game: Game, holder: Holder): (Item | Vehicle)[] {
  const unknowns: (Item | Vehicle)[] = []
  const byEncumbrance = game.measure === 'encumbrance'
  walkPresent(holder.items, (item, around) => {
    if ((byEncumbrance ? item.encumbrance !== null : item.weight !== undefined) || !isThing(item)) return
    if (stateAt(holder, item, around) !== 'implanted' && !around.some(({ container }) => container?.weightless))
      unknowns.push(item)
  })
  for (const rider of byEncumbrance ? passengersOf(holder) : []) {
    if (isVehicle(rider) && rider.encumbrance === 0) unknowns.push(rider)
    for (const part of withPanels(rider)) unknowns.push(...unknownsIn(game, part))
  }
  return unknowns
}
