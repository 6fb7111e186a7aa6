import { z } from 'zod'
import { LIMITS } from '../limits'
import { effectList, faceSchema } from './effect'
import * as field from './fields'
import { ref, rememberedRef } from './references'

export const weaponSchema = z.strictObject({
  class: z.enum(['P', 'J', 'L', 'N']),
  material: z.enum(['metal', 'lowMetal', 'nonFerrous']).default('metal'),
})

export const chemicalSchema = z.strictObject({
  kind: z.enum(['clip', 'explosiveClip', 'grenade', 'smallGrenade', 'explosive', 'plastique', 'toxin']),
  amount: field.twoDecimals(0, LIMITS.quantity).default(1),
})

export const cyberwareSchema = z.strictObject({
  class: z.enum(['N', 'M', 'MA', 'CR', 'CRx2', 'gemini']),
  subdermal: field.flag(false),
  nonFerrous: field.flag(false),
  shielding: field.shield.default(0),
})

export const containerSchema = z.strictObject({
  capacity: field.whole(0, LIMITS.capacity).optional(),
  bulkCapacity: field.twoDecimals(0, LIMITS.capacity).optional(),
  organised: field.flag(false),
  weightless: field.flag(false),
  largest: field.whole(0, LIMITS.encumbrance).optional(),
  slots: field.whole(0, LIMITS.quantity).optional(),
  accepts: field.tag.optional(),
  /** The largest class of weapon that it hides, where neither Bulk nor Encumbrance decides. */
  fits: z.enum(['P', 'J', 'L']).optional(),
  concealment: field.twoDecimals(0, LIMITS.bulk).optional(),
  improvised: field.whole(0, 4).default(0),
  /** Improvised points that lapsed, kept until the GM calls the change trivial or arranges anew. */
  lapsed: field.whole(1, 4).optional(),
  /** The container is part of its character, as "Under clothes" is, so it cannot be moved or taken off. */
  fixed: z.literal(true).optional(),
  /** The place was improvised for a single item, and is removed by the next arranging that finds it empty. */
  makeshift: z.literal(true).optional(),
  difficulty: field.difficulty.optional(),
  freeSize: field.whole(0, 100).default(1),
  hiddenBy: ref('character').optional(),
  shielding: field.shield.optional(),
  airtight: field.shield.optional(),
})

export const chargesSchema = z
  .strictObject({
    left: field.whole(0, LIMITS.quantity),
    max: field.whole(1, LIMITS.quantity),
    /** What the charges are called, such as "shots" or "doses". */
    unit: field.text(40).optional(),
    /** The name or tag of what refills it. Without one, a weapon asks, and anything else uses nothing up. */
    from: field.text(LIMITS.name).optional(),
    /** The GM has said that this weapon reloads from nothing. */
    free: z.literal(true).optional(),
    /** The charges that one unit of the supply gives. Without it, one unit refills them all. */
    each: field.whole(1, LIMITS.quantity).optional(),
  })
  .refine(({ left, max }) => left <= max, { path: ['left'], error: 'cannot be more than max' })

/** These figures belong to a panel, and to an attachment that builds one. */
export const panelFigures = {
  capacity: field.whole(0, LIMITS.capacity),
  bulkCapacity: field.twoDecimals(0, LIMITS.capacity).optional(),
  difficulty: field.difficulty.default(4),
  shielding: field.shield.optional(),
  airtight: field.shield.optional(),
}

/** How a thing is drawn: the name of an icon, and the id of an image that stands in for it. */
export const looks = { icon: field.text(60).optional(), picture: ref('picture').optional() }

export const permitSchema = z.strictObject({
  /** Whoever carries a real permit may carry things with these tags. */
  tags: field.list(field.tag),
  /** A forgery makes nothing legal. This rating helps a talk with papers. */
  forged: field.whole(1, 5).optional(),
})

const statSchema = z.strictObject({
  label: field.text(LIMITS.name),
  value: field.text(1000),
  /** The points that a number has been stepped down by, as when armour is shot up. */
  lost: field.whole(1, 1000).optional(),
})

const plainFieldsSchema = z.strictObject({
  name: field.name,
  quantity: field.whole(0, LIMITS.quantity).default(1),
  encumbrance: field.whole(0, LIMITS.encumbrance).nullable().default(0),
  bulk: field.twoDecimals(0, LIMITS.bulk).optional(),
  estimated: field.list(field.text(40)),
  tags: field.list(field.tag),
  state: z.enum(['carried', 'worn', 'implanted']).default('carried'),
  owner: ref('character').optional(),
  price: field.money.optional(),
  weight: field.real(0, LIMITS.capacity).optional(),
  /** Only the GM may read the notes. */
  notes: field.note.optional(),
  /** Players may read the description. */
  description: field.note.optional(),
  category: field.text(LIMITS.name).optional(),
  /** The catalogue entry that this is a copy of. */
  entry: ref('entry').optional(),
  /**
   * While a stack is confiscated, this is the id of the stack that was taken, which it may since have been split from.
   */
  seizedAs: rememberedRef('item').optional(),
  sourceKey: field.sourceKey.optional(),
  consumable: field.flag(false),
  pinned: field.flag(false),
  gmOnly: field.flag(false),
  armor: field.flag(false),
  thresholdBonus: field.whole(-100, 100).default(0),
  unconcealable: field.flag(false),
  scent: field.flag(false),
  disguise: field.whole(0, 200).default(0),
  weapon: weaponSchema.optional(),
  metalRounds: field.whole(0, LIMITS.quantity).optional(),
  chemical: chemicalSchema.optional(),
  cyberware: cyberwareSchema.optional(),
  permit: permitSchema.optional(),
  container: containerSchema.optional(),
  /** Empty containers can lie in a stash as one stack. Each becomes this `container` again when it is on its own. */
  stackedContainer: containerSchema.optional(),
  condition: z.enum(['minor', 'moderate', 'major']).optional(),
  effects: effectList,
  cumbersome: field.whole(0, 100).default(0),
  rarity: field.whole(0, 100).optional(),
  /** The game's own figures. An attachment's change its host's, as rules/statistics.ts has it. */
  stats: field.list(statSchema, LIMITS.effects),
  charges: chargesSchema.optional(),
  face: faceSchema.optional(),
  /** It does nothing until it is fitted. A catalogue entry that attaches to a character is a trait. */
  attachesTo: z.enum(['item', 'vehicle', 'character']).optional(),
  /** The kind of item that an attachment is made for. Fitting it to another kind asks first. */
  suits: z.enum(['weapon', 'armor']).optional(),
  /** Fitting it to a vehicle builds this panel. */
  panel: z.strictObject(panelFigures).optional(),
  /** Where it lay on the characters who put it away, for Return to owners. */
  cameFrom: field.list(
    z.strictObject({
      holder: ref('character'),
      place: rememberedRef('item').optional(),
      worn: z.literal(true).optional(),
      quantity: field.whole(0, LIMITS.quantity),
      session: rememberedRef('session'),
    }),
  ),
  /** The job whose goods it is. */
  job: rememberedRef('job').optional(),
  ...looks,
})

export const attachmentList = field.list(
  z.lazy((): z.ZodType<Item, ItemInput> => attachmentSchema),
  LIMITS.effects,
)

/** Everything about an item but its identity and its contents. */
export const itemFieldsSchema = plainFieldsSchema.extend({ attachments: attachmentList })

export interface ItemFields extends z.output<typeof plainFieldsSchema> {
  attachments: Item[]
}
export type Container = z.output<typeof containerSchema>

export interface Item extends ItemFields {
  id: string
  contents: Item[]
}

export interface ItemInput extends z.input<typeof plainFieldsSchema> {
  id?: string
  attachments?: ItemInput[]
  contents?: ItemInput[]
}

export const itemSchema: z.ZodType<Item, ItemInput> = itemFieldsSchema
  .extend({ id: field.ownId, contents: field.list(z.lazy(() => itemSchema)) })
  .refine((item) => !item.container || item.quantity <= 1, { path: ['quantity'], error: 'must be 1 for a container' })
  .refine((item) => item.container || item.contents.length === 0, {
    path: ['contents'],
    error: 'only a container has contents: add "container": {}',
  })

const attachmentSchema = itemSchema.refine(
  ({ attachments, contents }) => attachments.length + contents.length === 0,
  'an attachment has no attachments or contents of its own',
)

/** The hiding place that every new character gets. */
export const underClothes = (): Item =>
  itemSchema.parse({
    name: 'Under clothes',
    state: 'worn',
    bulk: 0,
    weight: 0,
    container: { concealment: 0, fixed: true },
  })
