import { z } from 'zod'
import { LIMITS } from '../limits'
import * as field from './fields'
import { ref } from './references'
import { itemSchema } from './item'

const rating = field.whole(0, LIMITS.characteristic)
const adjustment = field.whole(-1000, 1000).default(0)

const common = {
  name: field.name,
  gmOnly: field.flag(false),
  /** For the GM alone. */
  notes: field.note.optional(),
  /** Players may read it: "light freighter", "ship's medic". */
  description: field.note.optional(),
  sourceKey: field.sourceKey.optional(),
}

const purse = field.money.default(0)

export const characterFieldsSchema = z.strictObject({
  ...common,
  brawn: rating.default(2),
  agility: rating.default(2),
  cunning: rating.default(2),
  skills: z
    .strictObject({ athletics: rating.default(0), stealth: rating.default(0), perception: rating.default(0) })
    .prefault({}),
  thresholdAdjust: adjustment,
  thresholdNote: field.text(LIMITS.name).optional(),
  loadAdjust: adjustment,
  loadNote: field.text(LIMITS.name).optional(),
  bodyAdjust: adjustment,
  freeSize: field.whole(0, 100).default(1),
  party: field.flag(true),
  stealthDice: field.whole(0, LIMITS.dicePerKind).optional(),
  perceptionDice: field.whole(0, LIMITS.dicePerKind).optional(),
  operator: field.whole(0, 100).optional(),
  carriedBy: ref('holder').optional(),
  purse,
})

export const panelFieldsSchema = z.strictObject({
  ...common,
  capacity: field.whole(0, LIMITS.capacity),
  difficulty: field.difficulty.default(4),
  shielding: field.shield.optional(),
  airtight: field.shield.optional(),
})

export const vehicleFieldsSchema = z.strictObject({ ...common, capacity: field.whole(0, LIMITS.capacity) })

export const stashFieldsSchema = z.strictObject({ ...common, purse })

const items = field.list(itemSchema)

export const characterSchema = characterFieldsSchema.extend({ id: field.ownId, items })
export const panelSchema = panelFieldsSchema.extend({ id: field.ownId, contents: items })
export const vehicleSchema = vehicleFieldsSchema.extend({ id: field.ownId, items, panels: field.list(panelSchema) })
export const stashSchema = stashFieldsSchema.extend({ id: field.ownId, items })

/** `inSightOnly`: whoever is looking may not know all that they carry. */
export type Character = z.output<typeof characterSchema> & { inSightOnly?: true }
export type Panel = z.output<typeof panelSchema>
export type Vehicle = z.output<typeof vehicleSchema>
export type Stash = z.output<typeof stashSchema>

export type Holder = Character | Vehicle | Panel | Stash
export type HolderKind = 'character' | 'vehicle' | 'panel' | 'stash'
