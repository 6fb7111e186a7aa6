import { z } from 'zod'
import { checkpointSchema } from './checkpoint'
import * as field from './fields'
import { characterSchema, stashSchema, vehicleSchema } from './holders'
import { importRecordSchema, vehicleTemplateSchema } from './imports'
import { itemSchema } from './item'
import { loadoutSchema } from './loadout'
import { runSchema } from './run'
import { sessionSchema } from './time'

export const rulesSchema = z.strictObject({
  encumbrance: field.flag(true),
  bulk: field.flag(true),
  sensors: field.flag(true),
  incidentals: field.flag(true),
  hitDie: z
    .array(field.whole(-10, 10))
    .min(1, 'must list from 1 to 100 faces')
    .max(100, 'must list from 1 to 100 faces')
    .default(() => [0, 0, 0, 0, 1, 1]),
  plastiqueStepGrams: field.whole(1, 1_000_000).default(100),
  detectorSum: z.enum(['rising', 'literal']).default('rising'),
})

export const settingsSchema = z.strictObject({
  name: field.name,
  rules: rulesSchema.prefault({}),
  currency: field.name.default('credits'),
  /** The party's shared purse. */
  purse: field.money.default(0),
})

const documentsSchema = z.strictObject({
  checkpoints: field.list(checkpointSchema),
  runs: field.list(runSchema),
  catalogue: field.list(itemSchema),
  vehicleTemplates: field.list(vehicleTemplateSchema),
  importRecords: field.list(importRecordSchema),
  loadouts: field.list(loadoutSchema),
  sessions: field.list(sessionSchema),
})

export const campaignSchema = z.strictObject({
  format: z.literal('stowage-campaign'),
  version: z.literal(1),
  ...settingsSchema.shape,
  characters: field.list(characterSchema),
  vehicles: field.list(vehicleSchema),
  stashes: field.list(stashSchema),
  ...documentsSchema.shape,
})

export type Rules = z.output<typeof rulesSchema>
export type Settings = z.output<typeof settingsSchema>
export type Campaign = z.output<typeof campaignSchema>
export type CampaignInput = z.input<typeof campaignSchema>

/** The campaign's lists that are stored whole, a row for each element. */
export type DocumentKind = keyof z.output<typeof documentsSchema>
export type DocumentOf<Kind extends DocumentKind> = Campaign[Kind][number]

/** What the rules look at: some holders, with everyone they carry. A whole campaign is a scene too. */
export type Scene = Pick<Campaign, 'rules' | 'characters' | 'vehicles' | 'stashes'>
