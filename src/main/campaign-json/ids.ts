import { CARRIES } from '@shared/holders'
import { campaignSchema, type Campaign } from '@shared/model'
import { newId } from '@shared/model/fields'
import { mapReferences } from '@shared/model/references'
import { Refusal } from '@shared/refusal'
import { everyItem } from '../rules/tree'
import { sceneOf } from './holders'

export const holdersIn = ({ characters, vehicles, stashes }: Campaign) => [
  ...characters,
  ...vehicles.flatMap((vehicle) => [vehicle, ...vehicle.panels]),
  ...stashes,
]

/** The documents that share one range of ids with holders and items. */
export const IDENTIFIED_KINDS = ['routes', 'runs', 'loadouts', 'preps', 'kits', 'jobs', 'debts', 'upkeep'] as const

/** Everything with an id that must be unique. Holders come first, as they are what others refer to. */
const identified = (campaign: Campaign): { id: string }[] => [
  ...holdersIn(campaign),
  ...campaign.checkpoints,
  ...everyItem(sceneOf(campaign)),
  ...IDENTIFIED_KINDS.flatMap((kind): { id: string }[] => campaign[kind]),
  ...campaign.sessions,
]

/** Where a file uses an id twice, the first keeps it, and with it any references. */
export function makeIdsUnique(campaign: Campaign): void {
  for (const things of [identified(campaign), campaign.catalogue, campaign.vehicleTemplates, campaign.ledger]) {
    const seen = new Set<string>()
    for (const thing of things) {
      if (seen.has(thing.id)) thing.id = newId()
      seen.add(thing.id)
    }
  }
  makeAttachmentIdsUnique(campaign)
}

/** A secret goes by its id, so attachments that shared one would share their secrecy. */
function makeAttachmentIdsUnique(campaign: Campaign): void {
  const items = everyItem(sceneOf(campaign))
  const seen = new Set(items.map(({ id }) => id))
  for (const host of [...items, ...campaign.vehicles]) {
    for (const part of host.attachments) {
      const panel = 'panels' in host ? host.panels.find(({ builtBy }) => builtBy === part.id) : undefined
      if (seen.has(part.id)) part.id = newId()
      if (panel) panel.builtBy = part.id
      seen.add(part.id)
    }
  }
}

/** Refuses a reference to a holder that is not there. In catalogue entries, loadouts and runs it is merely dropped. */
export function checkReferences(campaign: Campaign): void {
  const { holders } = sceneOf(campaign)
  const kinds = new Map(holders.map(({ id, kind }) => [id, kind]))
  const { catalogue: _catalogue, loadouts: _loadouts, runs: _runs, ...checked } = campaign
  mapReferences(campaignSchema, checked as Campaign, (id, { to, remembered }, path) => {
    const isThere = to === 'holder' ? kinds.has(id) : to !== 'character' || kinds.get(id) === to
    if (!isThere && !remembered)
      throw new Refusal(
        `${path.join(', ')}: no ${to === 'holder' ? 'character, vehicle or panel' : to} has the id "${id}"`,
      )
    return id
  })
  for (const { name, kind, carries } of holders) {
    const misfit = carries.find((carried) => !CARRIES[kind].includes(carried.kind))
    if (misfit) throw new Refusal(`${misfit.name}, carriedBy: ${name} cannot carry a ${misfit.kind}`)
  }
}

/** Gives new ids to whatever would collide with another campaign's, and keeps the references to them. */
export function renameTakenIds(campaign: Campaign, isTaken: (id: string) => boolean): void {
  const renamed = new Map<string, string>()
  for (const thing of identified(campaign)) if (isTaken(thing.id)) renamed.set(thing.id, (thing.id = newId()))
  mapReferences(campaignSchema, campaign, (id, { to }) => (to !== 'entry' && renamed.get(id)) || id)
}
