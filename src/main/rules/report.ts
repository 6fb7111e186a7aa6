import type { Checkpoint, Panel, Route, Scene, Vehicle } from '@shared/model'
import { contrabandOddsOf, oddsOf, routeOddsOf } from './checkpoint/odds'
import { alongRoute } from './checkpoint/route'
import { hidingPlacesOf } from './concealment'
import { holdCapacity, tooCumbersome } from './effects'
import { encumbranceOf, holderLoad, membersOf, partyTotalOf } from './encumbrance'
import { isCharacter, isVehicle, panelsOf } from './tree'

const byId = <Thing extends { id: string }, Value>(things: readonly Thing[], describe: (thing: Thing) => Value) =>
  Object.fromEntries(things.map((thing) => [thing.id, describe(thing)]))

function checkpointReport(scene: Scene, checkpoint: Checkpoint) {
  const { anyCaught, allClean, travellers } = oddsOf(scene, checkpoint)
  const entries = travellers.map(
    ({ traveller, clean, stopped, caught, stages }) =>
      [traveller.holder.id, { clean, stopped, caught, stages }] as const,
  )
  const contraband = travellers.flatMap((one) => contrabandOddsOf(checkpoint, one))
  return { anyCaught, allClean, travellers: Object.fromEntries(entries), found: byId(contraband, ({ found }) => found) }
}

function routeReport({ scene, gates }: ReturnType<typeof alongRoute>) {
  const { anyCaught, allClean, travellers } = routeOddsOf(scene, gates)
  const entries = travellers.map(
    ({ holder, clean, stopped, caught }) => [holder.id, { clean, stopped, caught }] as const,
  )
  return { anyCaught, allClean, travellers: Object.fromEntries(entries) }
}

/** Builds the object that `stowage report --json` prints. */
export function reportOf(scene: Scene, checkpoints: readonly Checkpoint[], routes: readonly Route[] = []) {
  const { game } = scene
  const characters = scene.holders.filter(isCharacter)
  const fill = (holder: Vehicle | Panel) => ({
    load: holderLoad(scene.game, holder).total,
    capacity: holdCapacity(holder).total,
  })
  const party = partyTotalOf(membersOf({ ...game, measure: 'encumbrance' }, scene.holders))
  const places = game.hiding === 'bulk' ? characters.flatMap((character) => hidingPlacesOf(game, character)) : []
  return {
    party: { load: party.load.total, threshold: party.limit.total },
    characters: byId(characters, (character) => {
      const { load, threshold, setback, freeManeuver, brawn } = encumbranceOf(scene.game, character)
      const cumbersome = Object.fromEntries([...tooCumbersome(character)].map(([{ id }, short]) => [id, short]))
      return { load: load.total, threshold: threshold.total, setback, freeManeuver, brawn, cumbersome }
    }),
    vehicles: byId(scene.holders.filter(isVehicle), (vehicle) => ({
      ...fill(vehicle),
      panels: byId(panelsOf(vehicle), fill),
    })),
    hidingPlaces: Object.fromEntries(
      places.map(({ place, bulk, concealment, concealed, hitsToNotice, pocketSized }) => [
        place.id,
        { bulk: bulk.total, concealment: concealment.total, concealed, hitsToNotice, pocketSized },
      ]),
    ),
    checkpoints: byId(checkpoints, (checkpoint) => checkpointReport(scene, checkpoint)),
    ...(routes.length > 0 && { routes: byId(routes, (route) => routeReport(alongRoute(scene, route, checkpoints))) }),
  }
}
