import type { Checkpoint, Panel, Scene, Vehicle } from '@shared/model'
import { oddsOf } from './checkpoint/odds'
import { hidingPlacesOf } from './concealment'
import { encumbranceOf, holderLoad } from './encumbrance'
import { isCharacter, isVehicle, panelsOf } from './tree'

const byId = <Thing extends { id: string }, Value>(things: readonly Thing[], describe: (thing: Thing) => Value) =>
  Object.fromEntries(things.map((thing) => [thing.id, describe(thing)]))

function checkpointReport(scene: Scene, checkpoint: Checkpoint) {
  const { anyCaught, allClean, travellers } = oddsOf(scene, checkpoint)
  const entries = travellers.map(
    ({ traveller, clean, stopped, caught, stages }) =>
      [traveller.holder.id, { clean, stopped, caught, stages }] as const,
  )
  return { anyCaught, allClean, travellers: Object.fromEntries(entries) }
}

/** What `stowage report --json` prints. */
export function reportOf(scene: Scene, checkpoints: readonly Checkpoint[]) {
  const { game } = scene
  const characters = scene.holders.filter(isCharacter)
  const fill = (holder: Vehicle | Panel) => ({ load: holderLoad(scene.game, holder).total, capacity: holder.capacity })
  const places = game.hiding === 'bulk' ? characters.flatMap((character) => hidingPlacesOf(game, character)) : []
  return {
    characters: byId(characters, (character) => {
      const { load, threshold, setback, freeManeuver } = encumbranceOf(scene.game, character)
      return { load: load.total, threshold: threshold.total, setback, freeManeuver }
    }),
    vehicles: byId(scene.holders.filter(isVehicle), (vehicle) => ({
      ...fill(vehicle),
      panels: byId(panelsOf(vehicle), fill),
    })),
    hidingPlaces: Object.fromEntries(
      places.map(({ place, bulk, concealment, concealed, hitsToNotice }) => [
        place.id,
        { bulk: bulk.total, concealment: concealment.total, concealed, hitsToNotice },
      ]),
    ),
    checkpoints: byId(checkpoints, (checkpoint) => checkpointReport(scene, checkpoint)),
  }
}

export type Report = ReturnType<typeof reportOf>
