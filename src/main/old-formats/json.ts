import { placeGiver, turnsIn, type Node } from './check-places'
import {
  confiscatedIn,
  liftOldRestriction,
  objectsIn,
  takeAttachmentsFrom,
  upgradeItem,
  upgradeRun,
  upgradeVehicleOrStash,
  type Raw,
} from './values'

function nodesIn(json: Raw): Node[] {
  const holders = [...objectsIn(json.characters), ...objectsIn(json.vehicles)]
  const nodes = holders.map((raw) => ({ raw, parent: raw.carriedBy }))
  for (const { raw } of nodes)
    for (const inner of [raw.items, raw.contents, raw.panels].flatMap(objectsIn))
      nodes.push({ raw: inner, parent: raw.id })
  return nodes.map(({ raw: { id, name }, parent }) => ({ id, name, parent }))
}

/** Brings a campaign JSON that any release exported up to today's shape, in place, before it is parsed. */
export function upgradeCampaignJson(json: Raw): void {
  const catalogued = new Set(objectsIn(json.catalogue).map(({ sourceKey }) => sourceKey))
  const attachments = objectsIn(json.importRecords)
    .flatMap(takeAttachmentsFrom)
    .filter(({ sourceKey }) => !catalogued.has(sourceKey))
  if (attachments.length > 0) json.catalogue = [json.catalogue ?? [], attachments].flat()
  for (const entry of objectsIn(json.catalogue)) liftOldRestriction(entry, entry.id)
  const runs = objectsIn(json.runs)
  runs.forEach(upgradeRun)
  runs.flatMap(turnsIn).forEach(placeGiver(() => nodesIn(json)))
  const isConfiscated = confiscatedIn(runs)
  const vehicles = objectsIn(json.vehicles)
  const owners = [...vehicles, ...objectsIn(json.stashes)]
  owners.forEach(upgradeVehicleOrStash)
  for (const holder of [
    ...objectsIn(json.characters),
    ...owners,
    ...vehicles.flatMap(({ panels }) => objectsIn(panels)),
  ]) {
    const items = objectsIn(holder.items ?? holder.contents)
    for (const item of items) {
      upgradeItem(item)
      liftOldRestriction(item, item.entry)
      if (isConfiscated(item.id, holder.id)) item.seizedAs ??= item.id
      for (const inner of objectsIn(item.contents)) items.push(inner)
    }
  }
}
