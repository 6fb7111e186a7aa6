// Converts between the campaign JSON's four shapes of holder and the app's one. The items are shared, not copied.
import { gameOf } from '@shared/game'
import {
  campaignSchema,
  DOCUMENT_KINDS,
  type Campaign,
  type DocumentKind,
  type Holder,
  type Scene,
} from '@shared/model'
import { dropDangling } from '@shared/model/references'
import { isCharacter, isVehicle, link, panelsOf } from '../rules/tree'
import type { Reader } from '../store/reader'
import { wholeRuns } from '../store/runs'

export function sceneOf({ rules, characters, vehicles, stashes }: Campaign): Scene {
  const holders = [
    ...characters.map(({ carriedBy, ...fields }) => ({ ...fields, kind: 'character', parent: carriedBy })),
    ...vehicles.flatMap(({ panels, carriedBy, ...vehicle }) => [
      { ...vehicle, kind: 'vehicle', parent: carriedBy },
      ...panels.map(({ contents, ...panel }) => ({ ...panel, kind: 'panel', parent: vehicle.id, items: contents })),
    ]),
    ...stashes.map((stash) => ({ ...stash, kind: 'stash' })),
  ]
  return { game: gameOf(rules), holders: link(holders as Holder[]) }
}

const own = <One extends Holder>({ kind: _kind, parent: _parent, carries: _carries, ...fields }: One) => fields

export function campaignIn(read: Reader): Campaign {
  const { holders } = read.wholeScene()
  const campaign: Campaign = {
    format: 'stowage-campaign',
    version: 1,
    ...read.settings(),
    characters: holders.filter(isCharacter).map((character) => ({ ...own(character), carriedBy: character.parent })),
    vehicles: holders.filter(isVehicle).map((vehicle) => ({
      ...own(vehicle),
      carriedBy: vehicle.parent,
      panels: panelsOf(vehicle)
        .map(own)
        .map(({ items, ...panel }) => ({ ...panel, contents: items })),
    })),
    stashes: holders.filter((holder) => holder.kind === 'stash').map(own),
    ...(Object.fromEntries(DOCUMENT_KINDS.map((kind) => [kind, read.list(kind)])) as Pick<Campaign, DocumentKind>),
    runs: wholeRuns(read),
    // A path means nothing on another computer, and would tell its reader about this one.
    sheetSources: read.list('sheetSources').map(({ file: _file, ...source }) => source),
    pictures: {},
  }
  dropDangling(campaignSchema, campaign, (id, to) => {
    const data = to === 'picture' && read.rows.picture(id)
    if (data) campaign.pictures[id] = data
    return data !== undefined && read.exists(id, to)
  })
  return campaign
}
