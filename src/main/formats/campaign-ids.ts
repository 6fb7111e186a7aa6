import type { Campaign } from '@shared/model'
import { newId } from '@shared/model/fields'
import { everyItem, holdersOf } from '../rules/tree'

/** Everything with an id that must be unique. Holders come first, as they are what others refer to. */
const identified = (campaign: Campaign): { id: string }[] => [
  ...holdersOf(campaign),
  ...campaign.checkpoints,
  ...everyItem(campaign),
  ...campaign.runs,
  ...campaign.loadouts,
  ...campaign.sessions,
]

/** Where a file uses an id twice, the first keeps it, and with it any references. */
export function makeIdsUnique(campaign: Campaign): void {
  for (const things of [identified(campaign), campaign.catalogue, campaign.vehicleTemplates]) {
    const seen = new Set<string>()
    for (const thing of things) {
      if (seen.has(thing.id)) thing.id = newId()
      seen.add(thing.id)
    }
  }
}

/** Fields that hold the id of a holder, item, checkpoint or game session, or a list of them. */
const REFERENCES = new Set([
  'carriedBy',
  'owner',
  'hiddenBy',
  'travellers',
  'guard',
  'character',
  'checkpoint',
  'session',
  'gone',
  'id',
])

/** Gives new ids to whatever would collide with another campaign's, and keeps the references to them. */
export function renameTakenIds(campaign: Campaign, isTaken: (id: string) => boolean): void {
  const renamed = new Map(identified(campaign).flatMap(({ id }) => (isTaken(id) ? [[id, newId()] as const] : [])))
  if (renamed.size === 0) return
  const rename = (id: string) => renamed.get(id) ?? id
  const visit = (value: unknown, isReference: boolean): unknown => {
    if (typeof value === 'string') return isReference ? rename(value) : value
    if (Array.isArray(value)) return value.map((element) => visit(element, isReference))
    if (!value || typeof value !== 'object') return value
    const fields = Object.entries(value).map(([key, inner]) => [
      key,
      visit(inner, REFERENCES.has(key) || key.endsWith('Id')),
    ])
    return Object.fromEntries(fields)
  }
  const { characters, vehicles, stashes, checkpoints, runs, loadouts, sessions } = campaign
  Object.assign(campaign, visit({ characters, vehicles, stashes, checkpoints, runs, loadouts, sessions }, false))
  for (const checkpoint of [...campaign.checkpoints, ...campaign.runs]) {
    checkpoint.permits &&= Object.fromEntries(
      Object.entries(checkpoint.permits).map(([id, tags]) => [rename(id), tags]),
    )
  }
}
