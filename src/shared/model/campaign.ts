import type { Game } from '../game'
import { z } from 'zod'
import { checkpointSchema, routeSchema } from './checkpoint'
import * as field from './fields'
import {
  characterFieldsSchema,
  panelFieldsSchema,
  stashFieldsSchema,
  vehicleFieldsSchema,
  type Holder,
} from './holders'
import { debtSchema, ledgerLineSchema, upkeepSchema } from './money'
import { jobSchema, kitSchema, prepSchema } from './prep'
import { ref } from './references'
import { importRecordSchema, learnedNameSchema, sheetSourceSchema, vehicleTemplateSchema } from './imports'
import { itemSchema } from './item'
import { loadoutSchema } from './loadout'
import { rulesSchema } from './rules'
import { runSchema } from './run'
import { sessionSchema } from './time'

export const settingsSchema = z.strictObject({
  name: field.name,
  rules: rulesSchema.prefault({}),
  currency: field.name.default('credits'),
  /** The party's shared purse. */
  purse: field.money.default(0),
})

/** The campaign's lists that are stored whole, a row for each element. */
export const DOCUMENTS = {
  checkpoints: checkpointSchema,
  routes: routeSchema,
  runs: runSchema,
  catalogue: itemSchema,
  vehicleTemplates: vehicleTemplateSchema,
  importRecords: importRecordSchema,
  sheetSources: sheetSourceSchema,
  learnedNames: learnedNameSchema,
  loadouts: loadoutSchema,
  sessions: sessionSchema,
  preps: prepSchema,
  kits: kitSchema,
  jobs: jobSchema,
  ledger: ledgerLineSchema,
  debts: debtSchema,
  upkeep: upkeepSchema,
}

export type DocumentKind = keyof typeof DOCUMENTS
export type DocumentOf<Kind extends DocumentKind> = z.output<(typeof DOCUMENTS)[Kind]>

export const DOCUMENT_NAMES: Record<DocumentKind, string> = {
  checkpoints: 'checkpoint',
  routes: 'route',
  runs: 'run',
  catalogue: 'catalogue entry',
  vehicleTemplates: 'vehicle template',
  importRecords: 'import',
  sheetSources: 'player’s sheet',
  learnedNames: 'learned name',
  loadouts: 'loadout',
  sessions: 'game session',
  preps: 'prepared game session',
  kits: 'kit',
  jobs: 'job',
  ledger: 'line of the ledger',
  debts: 'debt',
  upkeep: 'upkeep',
}

export const DOCUMENT_KINDS = Object.keys(DOCUMENTS) as DocumentKind[]

const documentLists = Object.fromEntries(DOCUMENT_KINDS.map((kind) => [kind, field.list(DOCUMENTS[kind])])) as {
  [Kind in DocumentKind]: z.ZodDefault<z.ZodArray<(typeof DOCUMENTS)[Kind]>>
}

const items = field.list(itemSchema)
const carriedBy = ref('holder').optional()
const panelJson = panelFieldsSchema.extend({ id: field.ownId, contents: items })

/** The campaign JSON. Inside the app, holders have the one shape of `Holder`. */
export const campaignSchema = z.strictObject({
  format: z.literal('stowage-campaign'),
  version: z.literal(1),
  ...settingsSchema.shape,
  characters: field.list(characterFieldsSchema.extend({ id: field.ownId, carriedBy, items })),
  vehicles: field.list(
    vehicleFieldsSchema.extend({ id: field.ownId, carriedBy, items, panels: field.list(panelJson) }),
  ),
  stashes: field.list(stashFieldsSchema.extend({ id: field.ownId, items })),
  ...documentLists,
  pictures: z.record(field.idRef, field.pictureData).default({}),
})

export type Settings = z.output<typeof settingsSchema>
export type Campaign = z.output<typeof campaignSchema>
export type CampaignInput = z.input<typeof campaignSchema>

/** What the rules look at: some holders, with all who carry them and all whom they carry. */
export interface Scene {
  game: Game
  holders: Holder[]
}
