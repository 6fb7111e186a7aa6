import { z } from 'zod'
import { LIMITS } from '../limits'
import * as field from './fields'
import { rememberedRef } from './references'

/** A party member's or vehicle's load when a game session ended; `limit` is the threshold or the capacity. */
const closingLoadSchema = z.strictObject({
  id: rememberedRef('holder'),
  kind: z.enum(['character', 'vehicle']),
  name: field.name,
  load: z.number(),
  limit: z.number(),
  /** By another member, so that the party's total has it already. */
  carried: z.literal(true).optional(),
})

export const sessionFieldsSchema = z.strictObject({
  number: field.whole(0, 1_000_000),
  title: field.text(LIMITS.name).default(''),
  date: z.iso.date({ error: 'must be a date written as YYYY-MM-DD' }).optional(),
  notes: field.note.optional(),
})

export const sessionSchema = sessionFieldsSchema.extend({
  id: field.ownId,
  /** The days of upkeep with which it began. */
  days: field.whole(0, 10_000).optional(),
  /** The party's money when it ended. */
  wealth: z.number().optional(),
  /** Only what differs from the game session before, so that an idle fleet costs nothing. */
  closing: z.strictObject({ loads: z.array(closingLoadSchema), gone: z.array(rememberedRef('holder')) }).optional(),
})

export type ClosingLoad = z.output<typeof closingLoadSchema>
export type GameSession = z.output<typeof sessionSchema>
