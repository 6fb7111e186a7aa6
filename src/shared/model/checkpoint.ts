import { z } from 'zod'
import { LIMITS } from '../limits'
import * as field from './fields'
import { ref, rememberedRef } from './references'

const common = {
  when: z.enum(['always', 'flagged']).default('always'),
  name: field.text(LIMITS.name).optional(),
  /** A character whose figures stand in for the stage's own. */
  guard: ref('character').optional(),
}

const searcher = {
  cunning: field.whole(0, LIMITS.characteristic).default(2),
  perception: field.whole(0, LIMITS.characteristic).default(0),
  boost: field.whole(0, LIMITS.characteristic).default(0),
  setback: field.whole(0, LIMITS.characteristic).default(0),
  chance: field.real(0, 100).optional(),
  dice: field.whole(0, LIMITS.dicePerKind).default(4),
  modifier: field.whole(-50, 50).default(0),
}

const machine = {
  quality: z.enum(['poor', 'average', 'good', 'excellent']).default('average'),
  modifier: field.whole(-200, 200).default(0),
}

export const approachSchema = z.enum(['papers', 'lie', 'bribe'])

export const stageSchema = z.discriminatedUnion('kind', [
  z.strictObject({ kind: z.literal('look'), ...common, ...searcher }),
  z.strictObject({ kind: z.literal('patDown'), ...common, ...searcher }),
  z.strictObject({ kind: z.literal('search'), ...common, ...searcher }),
  z.strictObject({
    kind: z.literal('detector'),
    ...common,
    ...machine,
    sensor: z.enum(['weapon', 'chemical', 'cyberware']),
  }),
  z.strictObject({
    kind: z.literal('scanner'),
    ...common,
    ...machine,
    sensor: z.enum(['weapon', 'cyberware']),
    operator: field.whole(0, 100).default(0),
  }),
  // The traveller rolls, so `boost`, `setback`, `modifier` and `chance` are theirs. The rest is the guard's.
  z.strictObject({
    kind: z.literal('talk'),
    ...common,
    ...searcher,
    when: z.enum(['always', 'flagged']).default('flagged'),
    approach: approachSchema.default('lie'),
    /** This character talks for everyone. Without a speaker, each talks for themselves. */
    speaker: ref('character').optional(),
    /** Each character's ranks in the skill that the talk calls for. */
    ranks: z.record(ref('character'), field.whole(0, LIMITS.characteristic)).optional(),
    /** What a bribe costs. */
    price: field.money.optional(),
  }),
])

export const checkpointSchema = z.strictObject({
  id: field.ownId,
  name: field.name,
  notes: field.note.optional(),
  bans: field.list(field.tag),
  /** A split or a merge gives a stack another id, so whatever has the name is banned too. */
  bannedItems: z.array(z.strictObject({ name: field.name, id: rememberedRef('item').optional() })).optional(),
  travellers: field.list(ref('holder')),
  permits: z.record(ref('holder'), z.array(field.tag)).optional(),
  /** Papers that a traveller carries count for nothing here. */
  ignoresPermits: z.boolean({ error: 'must be true or false' }).optional(),
  stages: z
    .array(stageSchema)
    .max(LIMITS.stages, `may number at most ${LIMITS.stages}`)
    .default(() => []),
})

export const MOST_LEGS = 10

export const MOST_STOPS = 50

/** At a stop, the travellers pick one stack up or put it down between two checkpoints of a route. */
export const stopSchema = z.strictObject({
  kind: z.enum(['pickUp', 'putDown']),
  /** The stop comes after the route's checkpoint with this index. */
  after: field.whole(0, MOST_LEGS - 2),
  item: rememberedRef('item'),
  /** The item's name is kept in case the item goes. */
  name: field.name,
  /** The item goes to this holder or container. Without one, it goes to the first traveller or on the ground. */
  place: rememberedRef('item').optional(),
})

/** Checkpoints that are passed one after another, with one packing. */
export const routeSchema = z.strictObject({
  id: field.ownId,
  name: field.name,
  checkpoints: field.list(rememberedRef('checkpoint'), MOST_LEGS),
  stops: field.list(stopSchema, MOST_STOPS),
})

export type Approach = z.output<typeof approachSchema>
export type Stop = z.output<typeof stopSchema>
export type Route = z.output<typeof routeSchema>
export type Stage = z.output<typeof stageSchema>
export type Checkpoint = z.output<typeof checkpointSchema>
export type StageOf<Kind extends Stage['kind']> = Extract<Stage, { kind: Kind }>

/** What the rules need of a checkpoint; a run keeps its own copy. */
export interface Gate extends Pick<
  Checkpoint,
  'bans' | 'bannedItems' | 'travellers' | 'permits' | 'ignoresPermits' | 'stages'
> {
  /** On a route, these are the ids of the things not carried here, and of those picked up or put down before here. */
  onRoute?: { absent: string[]; moved: string[] }
}
