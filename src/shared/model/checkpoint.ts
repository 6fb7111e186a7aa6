import { z } from 'zod'
import { LIMITS } from '../limits'
import * as field from './fields'
import { ref } from './references'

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
])

export const checkpointSchema = z.strictObject({
  id: field.ownId,
  name: field.name,
  notes: field.note.optional(),
  bans: field.list(field.tag),
  travellers: field.list(ref('holder')),
  permits: z.record(ref('holder'), z.array(field.tag)).optional(),
  stages: z
    .array(stageSchema)
    .max(LIMITS.stages, `may number at most ${LIMITS.stages}`)
    .default(() => []),
})

export type Stage = z.output<typeof stageSchema>
export type Checkpoint = z.output<typeof checkpointSchema>
export type StageOf<Kind extends Stage['kind']> = Extract<Stage, { kind: Kind }>

/** What the rules need of a checkpoint; a run keeps its own copy. */
export type Gate = Pick<Checkpoint, 'bans' | 'travellers' | 'permits' | 'stages'>
