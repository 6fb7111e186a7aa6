import { z } from 'zod'
import { LIMITS } from '../limits'
import { traitSchema } from './effect'
import * as field from './fields'
import { rememberedRef } from './references'
import { attachmentList, looks, panelFigures, type Item } from './item'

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
  ...looks,
  /** It is drawn as a plain list. */
  list: z.literal(true).optional(),
  sort: z.enum(['kind', 'name', 'weight']).optional(),
  /** The coming game session that it is prepared for. Until it is brought into play, it is secret and off the board. */
  prep: rememberedRef('prep').optional(),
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
  traits: field.list(traitSchema, LIMITS.traits),
  /** A group of so many alike. Its gear and purse are each one's. */
  count: field.whole(1, LIMITS.group).optional(),
  purse,
})

export const panelFieldsSchema = z.strictObject({
  ...common,
  ...panelFigures,
  /** The id of its vehicle's attachment that built it. */
  builtBy: field.idRef.optional(),
})

export const vehicleFieldsSchema = z.strictObject({
  ...common,
  capacity: panelFigures.capacity,
  bulkCapacity: panelFigures.bulkCapacity,
  /** Its hold can be seen into. */
  open: field.flag(false),
  /** As cargo. */
  encumbrance: field.whole(0, LIMITS.encumbrance).default(0),
  attachments: attachmentList,
})

/** How stock or loot is rolled from the catalogue. */
export const recipeSchema = z.strictObject({
  /** Empty: every kind. */
  kinds: field.list(
    z.enum(['weapon', 'ammunition', 'armor', 'cyberware', 'gear', 'supply', 'attachment', 'container']),
  ),
  /** The highest, with the place's modifier. */
  rarity: field.whole(0, 100).default(5),
  legality: z.enum(['legal', 'any', 'restricted']).default('legal'),
  /** How many different things. */
  size: field.whole(1, 500).default(20),
  source: z.enum(['any', 'own', 'builtIn']).default('any'),
  seed: field.text(LIMITS.name).default(field.newId),
})

/** Its figures are in percent of the list price. */
export const shopSchema = z.strictObject({
  markup: field.whole(-100, 10_000).default(0),
  buysAt: field.whole(0, 1000).default(25),
  /** Added to the rarity of whatever is sought here. */
  rarity: field.whole(-20, 20).default(0),
  /** It pays from its own purse, and is paid into it. Otherwise its money has no end. */
  ownPurse: field.flag(false),
  recipe: recipeSchema.optional(),
})

export type Shop = z.output<typeof shopSchema>
export type Recipe = z.output<typeof recipeSchema>

export const stashFieldsSchema = z.strictObject({
  ...common,
  shop: shopSchema.optional(),
  purse,
  role: z.enum(['ground', 'leftBehind', 'locker']).optional(),
})

/** Each kind of holder's own fields. */
export const HOLDER_FIELDS = {
  character: characterFieldsSchema,
  vehicle: vehicleFieldsSchema,
  panel: panelFieldsSchema,
  stash: stashFieldsSchema,
}

export type HolderKind = keyof typeof HOLDER_FIELDS

export type FieldsOf<Kind extends HolderKind> = z.output<(typeof HOLDER_FIELDS)[Kind]>

type HolderOf<Kind extends HolderKind> = FieldsOf<Kind> & {
  kind: Kind
  id: string
  /** The id of whoever carries it. */
  parent?: string
  items: Item[]
  /** The holders whose parent it is. `link` derives it. */
  carries: Holder[]
  /** Whoever is looking may not know all that is here. */
  inSightOnly?: true
}

export type Character = HolderOf<'character'>
export type Vehicle = HolderOf<'vehicle'>
export type Panel = HolderOf<'panel'>
export type Stash = HolderOf<'stash'>
export type Holder = Character | Vehicle | Panel | Stash

/** An empty holder that nobody carries. */
export const newHolder = <Kind extends HolderKind>(kind: Kind, fields: object, id = field.newId()) =>
  ({ ...HOLDER_FIELDS[kind].parse(fields), kind, id, items: [], carries: [] }) as unknown as Extract<
    Holder,
    { kind: Kind }
  >
