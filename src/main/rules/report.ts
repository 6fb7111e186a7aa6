import type { Campaign, Checkpoint, Panel, Scene, Vehicle } from '@shared/model'
import { oddsOf } from './checkpoint/odds'
import { hidingPlacesOf } from './concealment'
import { encumbranceOf, holderLoad } from './encumbrance'
import { withCarriedOnly } from './tree'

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
export function reportOf(campaign: Scene & Pick<Campaign, 'checkpoints'>) {
  const { rules, characters } = campaign
  const scene = withCarriedOnly(campaign)
  const fill = (holder: Vehicle | Panel) => ({ load: holderLoad(scene, holder).total, capacity: holder.capacity })
  const places = rules.bulk ? characters.flatMap((character) => hidingPlacesOf(rules, character)) : []
  return {
    characters: byId(characters, (character) => {
      const { load, threshold, setback, freeManeuver } = encumbranceOf(scene, character)
      return { load: load.total, threshold: threshold.total, setback, freeManeuver }
    }),
    vehicles: byId(campaign.vehicles, (vehicle) => ({ ...fill(vehicle), panels: byId(vehicle.panels, fill) })),
    hidingPlaces: Object.fromEntries(
      places.map(({ place, bulk, concealment, concealed, hitsToNotice }) => [
        place.id,
        { bulk: bulk.total, concealment: concealment.total, concealed, hitsToNotice },
      ]),
    ),
    checkpoints: byId(campaign.checkpoints, (checkpoint) => checkpointReport(campaign, checkpoint)),
  }
}

export type Report = ReturnType<typeof reportOf>
