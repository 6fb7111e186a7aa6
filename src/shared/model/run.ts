import { z } from 'zod'
import { DIE_KINDS } from '../dice'
import { LIMITS } from '../limits'
import { approachSchema, checkpointSchema, MOST_LEGS, routeSchema, stageSchema } from './checkpoint'
import * as field from './fields'
import { rememberedRef } from './references'

const words = field.text(1000)

const lineSchema = z.strictObject({
  label: words,
  value: z.number(),
  reason: words.optional(),
  ignored: z.boolean().optional(),
})

const figureSchema = z.strictObject({ total: z.number(), lines: z.array(lineSchema) })

/** What a guard finds is a stack or a stowaway. */
const findSchema = z.strictObject({
  id: rememberedRef('item'),
  name: field.name,
  quantity: z.int().min(0),
  contraband: z.boolean(),
})

/** A search gives at most this many dice of a kind: more would change no chance in its first twelve decimals. */
export const MOST_SEARCH_DICE = 500

const rollSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('none') }),
  z.strictObject({ kind: z.literal('d100') }),
  z.strictObject({
    kind: z.literal('hits'),
    dice: field.whole(0, 100),
    modifier: z.int(),
    /** The dice of an opponent, whose Hits are taken off. */
    against: field.whole(0, 100).optional(),
    sources: z.array(lineSchema).optional(),
  }),
  z.strictObject({
    kind: z.literal('pool'),
    pool: z.record(z.enum(DIE_KINDS), field.whole(0, MOST_SEARCH_DICE)),
    /** Where the dice come from. */
    sources: z.array(lineSchema),
  }),
])

/** Something that a roll may bring to light. */
const targetSchema = z.strictObject({
  label: words,
  chance: field.real(0, 1),
  /**
   * The roll needs a d100 at or under this, or at least so many Hits or net successes. Without it, no roll changes the
   * outcome.
   */
  needs: z.number().optional(),
  /** The arithmetic behind `needs`. */
  figure: figureSchema.optional(),
  note: words.optional(),
  flags: z.boolean(),
  /** The target is a talk. Meeting it clears the traveller and excuses its `finds`. Missing it leaves them stopped. */
  clears: z.literal(true).optional(),
  finds: z.array(findSchema),
  /** The GM's word on whether it came to light, whatever was rolled. */
  overruled: z.boolean().optional(),
})

const rolledSchema = z.strictObject({
  /** The d100, the Hits before the modifier, or the net successes. */
  value: field.real(-2000, 2000),
  /** Threat counts as negative advantage. */
  advantage: field.whole(-2000, 2000).optional(),
  triumph: field.whole(0, MOST_SEARCH_DICE).optional(),
  despair: field.whole(0, MOST_SEARCH_DICE).optional(),
  /** What each die showed, where the app rolled. */
  faces: z.array(field.text(8)).optional(),
})

/** A check is one roll. All its targets use the same dice, so a roll that meets one target meets every likelier one. */
const checkSchema = z.strictObject({
  label: words,
  /** The hiding place or panel that the roll is for. It is absent where a stage has one roll for the whole traveller. */
  place: rememberedRef('item').optional(),
  roll: rollSchema,
  targets: z.array(targetSchema),
  rolled: rolledSchema.optional(),
})

export const fateSchema = z.enum(['clean', 'stopped', 'caught'])

/** One traveller at one stage. */
export const turnSchema = z.strictObject({
  travellerId: rememberedRef('holder'),
  name: field.name,
  /** It is false where the stage did not apply to the traveller. */
  applies: z.boolean(),
  checks: z.array(checkSchema),
  /** Until a turn has begun, its checks are worked out afresh from the gear. */
  begun: field.flag(false),
  /** They have gone on from this stage. */
  passed: field.flag(false),
  /** The GM's word on how the traveller stands after this stage. */
  overruled: fateSchema.optional(),
  /** If the turn has a talk that came after the GM's word, this is the number of checks before that talk. */
  overruledAfter: z.int().min(0).optional(),
})

const shift = (most: number) => field.whole(-most, most).optional()

/** The GM's modifiers to a roll in mid-run. Each kind of dice reads only the modifiers that apply to it. */
export const rollModifiersSchema = z.strictObject({
  boost: shift(LIMITS.characteristic),
  setback: shift(LIMITS.characteristic),
  /** Upgrades of the roller's own dice, and of those against them. */
  upgrade: field.whole(0, LIMITS.characteristic).optional(),
  upgradeAgainst: field.whole(0, LIMITS.characteristic).optional(),
  hits: shift(50),
  percent: shift(200),
  /** Whatever was to be rolled, it is now a d100 against this. */
  chance: field.twoDecimals(0, 100).optional(),
  /** The stage does not happen. */
  skip: z.literal(true).optional(),
})

const stageIndex = field.whole(0, LIMITS.stages)
const reason = field.text(LIMITS.name).default('')
const someone = { travellerId: rememberedRef('holder'), name: field.name }
/** An event without a traveller is for everyone. */
const anyone = z.object(someone).partial().shape

const payment = { amount: field.money, payer: field.name }

/** What happened in a run besides its rolls. */
export const runEventSchema = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('change'),
    ...anyone,
    reason,
    /** A change without a stage is for every stage but a talk. */
    stage: stageIndex.optional(),
    twist: rollModifiersSchema,
    /** These figures replace the stage's own. */
    figures: stageSchema.optional(),
  }),
  z.strictObject({ kind: z.literal('addedStage'), ...anyone, reason, stage: stageIndex }),
  z.strictObject({ kind: z.literal('changedBans'), reason }),
  z.strictObject({ kind: z.literal('joined'), ...someone, reason }),
  z.strictObject({ kind: z.literal('turnedBack'), ...someone, reason }),
  z.strictObject({ kind: z.literal('wavedThrough'), ...someone, reason }),
  // This is the price of a stage that is a bribe.
  z.strictObject({ kind: z.literal('bribe'), ...someone, reason, ...payment, stage: stageIndex.optional() }),
  z.strictObject({
    kind: z.literal('talk'),
    ...someone,
    reason,
    approach: approachSchema,
    /** The talk came before the traveller's turn at this stage. */
    stage: stageIndex,
    check: checkSchema,
    paid: z.strictObject(payment).optional(),
  }),
])

export const confiscationSchema = z.strictObject({
  itemId: rememberedRef('item'),
  name: field.name,
  quantity: z.int().min(0),
  lockerId: rememberedRef('holder'),
  /** The holder or container that it was taken from, and the traveller, should that place be gone. */
  placeId: rememberedRef('item'),
  travellerId: rememberedRef('holder'),
  worn: field.flag(false),
  returned: field.flag(false),
  /** The traveller gave it up of their own accord, and it waits at the desk. */
  handedIn: z.literal(true).optional(),
})

/** A route is played as one run for each of its checkpoints, and each of those runs has this copy of the route. */
const routeInPlaySchema = z.strictObject({
  id: rememberedRef('route'),
  name: field.name,
  /** The run of the first checkpoint stands for them all. */
  firstRun: rememberedRef('run'),
  legs: field.list(z.strictObject({ checkpoint: rememberedRef('checkpoint'), name: field.name }), MOST_LEGS),
  stops: routeSchema.shape.stops,
  /** This run is of the leg with this index. */
  leg: field.whole(0, MOST_LEGS - 1),
})

/** A checkpoint as it was played at the table. */
export const runSchema = z.strictObject({
  id: field.ownId,
  /** The checkpoint's id and name when it was run; the checkpoint may since have gone. */
  checkpoint: rememberedRef('checkpoint'),
  name: field.name,
  /** The game session's id. */
  session: rememberedRef('session'),
  ...checkpointSchema.pick({
    bans: true,
    bannedItems: true,
    travellers: true,
    permits: true,
    ignoresPermits: true,
    stages: true,
  }).shape,
  /** For each stage, the turns that have begun. */
  played: field.list(z.array(turnSchema)),
  events: field.list(runEventSchema),
  finished: field.flag(false),
  confiscated: field.list(confiscationSchema),
  route: routeInPlaySchema.optional(),
})

export type Find = z.output<typeof findSchema>
export type Roll = z.output<typeof rollSchema>
export type Target = z.output<typeof targetSchema>
export type Rolled = z.output<typeof rolledSchema>
export type Check = z.output<typeof checkSchema>
export type Fate = z.output<typeof fateSchema>
export type Turn = z.output<typeof turnSchema>
export type RollModifiers = z.output<typeof rollModifiersSchema>
export type RunEvent = z.output<typeof runEventSchema>
export type Confiscation = z.output<typeof confiscationSchema>
export type Run = z.output<typeof runSchema>
