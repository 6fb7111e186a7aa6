import { z } from 'zod'
import * as field from './fields'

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
  /** Whether each player may see what the others hide. */
  sharedSecrets: field.flag(false),
  /** Each line of a deal is rounded to this. A new campaign has 1. */
  smallestCoin: field.twoDecimals(0.01, 1_000_000).default(0.01),
})

export type Rules = z.output<typeof rulesSchema>
