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
  /** Only the GM may read the notes. */
  notes: field.note.optional(),
  /** Players may read the description, such as "light freighter" or "ship's medic". */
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
/** Whether a character is in the party, or a vehicle or stash belongs to it. */
const party = field.flag(true)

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
  party,
  /** A member who is away keeps their place and gear, and is out of totals, checkpoints, shares and upkeep. */
  away: z.literal(true).optional(),
  /** The character was a member, and has left the party for good. */
  gone: z.literal(true).optional(),
  stealthDice: field.whole(0, LIMITS.dicePerKind).optional(),
  perceptionDice: field.whole(0, LIMITS.dicePerKind).optional(),
  talkDice: field.whole(0, LIMITS.dicePerKind).optional(),
  operator: field.whole(0, 100).optional(),
  traits: field.list(traitSchema, LIMITS.traits),
  /** The character is a group of this many alike, each of whom has the gear and the purse. */
  count: field.whole(1, LIMITS.group).optional(),
  purse,
})

export const panelFieldsSchema = z.strictObject({
  ...common,
  ...panelFigures,
  /** The id of the vehicle's attachment that built the panel. */
  builtBy: field.idRef.optional(),
})

export const vehicleFieldsSchema = z.strictObject({
  ...common,
  party,
  capacity: panelFigures.capacity,
  bulkCapacity: panelFigures.bulkCapacity,
  /** Its hold can be seen into. */
  open: field.flag(false),
  /** The vehicle's own Encumbrance counts when another vehicle carries it. */
  encumbrance: field.whole(0, LIMITS.encumbrance).default(0),
  attachments: attachmentList,
})

/** How stock or loot is rolled from the catalogue. */
export const recipeSchema = z.strictObject({
  /** An empty list means every kind of gear. */
  kinds: field.list(
    z.enum(['weapon', 'ammunition', 'armor', 'cyberware', 'gear', 'supply', 'attachment', 'container']),
  ),
  /** The highest rarity that is stocked, after the place's modifier. */
  rarity: field.whole(0, 100).default(5),
  legality: z.enum(['legal', 'any', 'restricted']).default('legal'),
  /** How many different things. */
  size: field.whole(1, 500).default(20),
  source: z.enum(['any', 'own', 'builtIn']).default('any'),
  seed: field.text(LIMITS.name).default(field.newId),
})

/** `markup` and `buysAt` are percentages of the list price. */
export const shopSchema = z.strictObject({
  keeper: field.text(LIMITS.name).optional(),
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
  party,
  shop: shopSchema.optional(),
  purse,
  /** It was made as a pile of loot, so it goes once it is shared out. */
  isLoot: z.literal(true).optional(),
  role: z.enum(['ground', 'leftBehind', 'locker', 'desk']).optional(),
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

export interface InSightOnly {
  /** What unseen gear, such as an implant, adds to the threshold. The setback dice that are told allow for it. */
  unseenRelief: number
}

type HolderOf<Kind extends HolderKind> = FieldsOf<Kind> & {
  kind: Kind
  id: string
  /** The id of whoever carries it. */
  parent?: string
  items: Item[]
  /** The holders whose parent it is. `link` derives it. */
  carries: Holder[]
  /** It is set where the audience sees only the gear that is in sight. */
  inSightOnly?: InSightOnly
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
