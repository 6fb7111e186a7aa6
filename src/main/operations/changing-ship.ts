import type { Game } from '@shared/game'
import type { Holder, Item, Vehicle } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { replaceTraveller } from '../actions/travellers'
import { bulkOf } from '../rules/bulk'
import { holderFill } from '../rules/capacity'
import { encumbranceEach } from '../rules/effects'
import { bodyEncumbrance, containerLoad, ownLoad } from '../rules/encumbrance'
import { panelsOf, passengersOf, withPanels } from '../rules/tree'
import { Workspace } from '../store/workspace'
import { vehicleFromTemplate } from './catalogue/templates'
import { change, query } from './define'
import { things } from './wording'

const shipsSchema = z.strictObject({
  from: idRef,
  /** The id of a vehicle, or of a vehicle template to make one from. */
  to: idRef,
})

type Lot = Pick<Item, 'name' | 'quantity'>

/** Sizes are in tenths, as ten incidentals make one point. */
function unitSize(game: Game, item: Item): number {
  if (game.measure === 'weight') return 10 * bulkOf(item)
  const each = 10 * encumbranceEach(item)
  if (!item.container) return each || (game.incidentals ? 1 : 0)
  return each + (item.container.weightless || item.contents.length === 0 ? 0 : 10 * containerLoad(game, item).total + 9)
}

/** Moves all that the party knows of, each thing into the first of its places that has room. */
function transship(work: Workspace, from: Vehicle, to: Vehicle) {
  const { game } = work.scene
  const isKnown = ({ gmOnly }: Holder | Item) => !gmOnly
  const newPanels = panelsOf(to).filter(isKnown)
  const room = new Map<Holder, number>()
  for (const place of [to, ...newPanels]) {
    const fill = holderFill(game, place)
    room.set(place, fill ? 10 * (fill.limit - fill.used) : Infinity)
  }
  const take = (place: Holder, size: number, most: number) => {
    const count = Math.max(0, Math.min(most, size > 0 ? Math.floor((room.get(place) ?? 0) / size + 1e-9) : most))
    room.set(place, (room.get(place) ?? 0) - count * size)
    return count
  }
  const [staying, exposed]: [Lot[], Lot[]] = [[], []]
  for (const source of [...panelsOf(from).filter(isKnown), from]) {
    const places = source === from ? [to] : [...newPanels, to]
    const note = (place: Holder, lot: Lot) => source !== from && place === to && exposed.push(lot)
    for (const rider of passengersOf(source).filter((one) => one !== to && isKnown(one))) {
      const size = game.measure === 'weight' ? 0 : 10 * (bodyEncumbrance(rider) + ownLoad(game, rider))
      const place = places.find((one) => take(one, size, 1) > 0)
      if (place) work.setCarrier(rider, place.id)
      if (place) note(place, { name: rider.name, quantity: 1 })
      else staying.push({ name: rider.name, quantity: 1 })
    }
    for (const item of source.items.filter(isKnown)) {
      let left = item.quantity
      // A stack that is used up takes no room, and goes along to be refilled.
      if (left === 0) work.move(item.id, (places[0] ?? to).id, { inTheOpen: true, cameFrom: item.cameFrom })
      for (const place of places) {
        const quantity = take(place, unitSize(game, item), left)
        if (quantity === 0) continue
        work.move(item.id, place.id, {
          quantity,
          inTheOpen: true,
          cameFrom: quantity === item.quantity ? item.cameFrom : [],
        })
        note(place, { name: item.name, quantity })
        left -= quantity
      }
      if (left > 0) staying.push({ name: item.name, quantity: left })
    }
  }
  return { staying, exposed }
}

function changeShips(work: Workspace, input: z.output<typeof shipsSchema>) {
  const from = work.vehicle(input.from)
  const to = work.read.holderRow(input.to) ? work.vehicle(input.to) : vehicleFromTemplate(work, input.to)
  if (to === from) throw new Refusal('Choose another vehicle.')
  if (to.parent === from.id) work.setCarrier(to)
  Object.assign(to, { party: true, gmOnly: false })
  work.revealed.add(to.id)
  const { staying, exposed } = transship(work, from, to)
  // The old ship stays the party's while it still has something of theirs.
  if (staying.length === 0) from.party = false
  replaceTraveller(work, from.id, to.id)
  const secrets = withPanels(from).flatMap(({ items, gmOnly }) => items.filter((item) => gmOnly || item.gmOnly))
  const remarks = [
    staying.length > 0 && `There is no room for ${things(staying)}, which will stay on ${from.name}.`,
    exposed.length > 0 && `No panel has room for ${things(exposed)}, which will lie in the hold.`,
    secrets.length > 0 && `What is GM only stays on ${from.name}: ${things(secrets)}.`,
  ].filter((remark) => remark !== false)
  return { from, to, remarks }
}

/** What would not fit on each of these ships, in words. */
export const previewShipChange = query(
  z.strictObject({ from: idRef, to: z.array(idRef).max(100) }),
  (read, { from, to }) =>
    to.map((id) => {
      try {
        return changeShips(new Workspace(read), { from, to: id }).remarks
      } catch (error) {
        if (error instanceof Refusal) return [error.message]
        throw error
      }
    }),
)

/** Moves the hold, the panels' contents and whatever rides in them to another ship, which becomes the party's. */
export const changeShip = change(shipsSchema, (work, input) => {
  const { from, to, remarks } = changeShips(work, input)
  return {
    label: `Change vehicle to ${to.name}`,
    sentence: [`Changed vehicle from ${from.name} to ${to.name}.`, ...remarks].join(' '),
    value: to.id,
  }
})
