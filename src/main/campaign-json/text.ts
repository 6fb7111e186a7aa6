import { LIMITS } from '@shared/limits'
import { campaignSchema, type Campaign, type Item, type ItemInput } from '@shared/model'
import { compactAttachment, compactFields } from '@shared/model/compact'
import { parseOrRefuse } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { checkStructure } from '../checks/limits'
import { upgradeCampaignJson } from '../old-formats/json'
import type { Raw } from '../old-formats/values'
import { sceneOf } from './holders'
import { checkReferences, makeIdsUnique } from './ids'

/** Each container adds an object and a list to the depth, and the campaign's own structure adds up to ten levels. */
const DEEPEST_JSON = 2 * LIMITS.nesting + 10

function checkDepth(json: unknown): void {
  let layer = [json]
  for (let depth = 0; layer.length > 0; depth++) {
    if (depth > DEEPEST_JSON) throw new Refusal(`it is nested too deep: containers nest at most ${LIMITS.nesting} deep`)
    layer = layer.flatMap((value) => (value && typeof value === 'object' ? (Object.values(value) as unknown[]) : []))
  }
}

const SAMPLE_LENGTH = 1000

/** A copy with every long list cut short, or the value itself if it has none. */
function beginningOf(value: unknown): unknown {
  if (!value || typeof value !== 'object') return value
  const isLong = Array.isArray(value) && value.length > SAMPLE_LENGTH
  const fields = Object.entries(isLong ? value.slice(0, SAMPLE_LENGTH) : value)
  const cut = fields.map(([, inner]) => beginningOf(inner))
  if (!isLong && fields.every(([, inner], at) => inner === cut[at])) return value
  return Array.isArray(value) ? cut : Object.fromEntries(fields.map(([key], at) => [key, cut[at]]))
}

/** zod gathers every fault, and runs out of stack on a script's one mistake made 100,000 times. A sample finds it at once. */
function parseCampaign(json: unknown): Campaign {
  const beginning = beginningOf(json)
  if (beginning !== json) parseOrRefuse(campaignSchema, beginning, { isLarge: true })
  try {
    return parseOrRefuse(campaignSchema, json, { isLarge: true })
  } catch (error) {
    throw error instanceof RangeError ? new Refusal('a long list in it has too many faults to name') : error
  }
}

/** Checks parsed JSON, and gives it its defaults and unique ids. A refusal names the place and the cause, not the file. */
export function campaignFrom(json: unknown): Campaign {
  const { format, version } = (json ?? {}) as { format?: unknown; version?: unknown }
  if (format !== 'stowage-campaign') throw new Refusal('this is not a campaign: "format" must be "stowage-campaign"')
  if (typeof version === 'number' && version > 1)
    throw new Refusal(`version ${version} needs a newer Stowage; this one reads version 1`)
  checkDepth(json)
  upgradeCampaignJson(json as Raw)
  const campaign = parseCampaign(json)
  makeIdsUnique(campaign)
  checkReferences(campaign)
  checkStructure(sceneOf(campaign).holders)
  return campaign
}

export function readCampaignJson(text: string): Campaign {
  if (text.trim() === '') throw new Refusal('the file is empty')
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    throw new Refusal(`this is not valid JSON: ${(error as Error).message}`, { cause: error })
  }
  return campaignFrom(json)
}

function itemJson(item: Item): ItemInput {
  const { id, name, quantity, encumbrance, tags } = item
  const contents = item.container ? item.contents.map(itemJson) : undefined
  return { id, name, quantity, encumbrance, tags, ...compactFields(item), contents }
}

/** Items leave out the rarer fields that are at their defaults, which keeps the file short enough to read. */
export function writeCampaignJson(campaign: Campaign): string {
  const withItems = <Kind extends { items: Item[] }>(holder: Kind) => ({ ...holder, items: holder.items.map(itemJson) })
  const json = {
    ...campaign,
    characters: campaign.characters.map(withItems),
    vehicles: campaign.vehicles.map((vehicle) => ({
      ...withItems(vehicle),
      attachments: vehicle.attachments.map(compactAttachment),
      panels: vehicle.panels.map((panel) => ({ ...panel, contents: panel.contents.map(itemJson) })),
    })),
    stashes: campaign.stashes.map(withItems),
    catalogue: campaign.catalogue.map(itemJson),
  }
  return `${JSON.stringify(json, null, 2)}\n`
}
