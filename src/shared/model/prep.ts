import { z } from 'zod'
import { LIMITS } from '../limits'
import * as field from './fields'
import { characterFieldsSchema } from './holders'
import { itemSchema } from './item'
import { rememberedRef } from './references'

/** What is made ready for one coming game session. Its shops, foes, loot and jobs name it in their `prep`. */
export const prepSchema = z.strictObject({
  id: field.ownId,
  title: field.text(LIMITS.name).default(''),
  notes: field.note.optional(),
  checkpoints: field.list(rememberedRef('checkpoint')),
  /** The game session that has begun with this prep. */
  session: rememberedRef('session').optional(),
})

/** A foe with their gear, to be used again. */
export const kitSchema = characterFieldsSchema.extend({ id: field.ownId, items: field.list(itemSchema) })

/** Cargo to deliver. Its goods name it in their `job`. */
export const jobSchema = z.strictObject({
  id: field.ownId,
  name: field.name,
  client: field.text(LIMITS.name).default(''),
  destination: field.text(LIMITS.name).default(''),
  fee: field.money.default(0),
  notes: field.note.optional(),
  prep: rememberedRef('prep').optional(),
  /** How many things were taken on. */
  units: field.whole(0, LIMITS.capacity).default(0),
  delivered: field.flag(false),
})

export type Prep = z.output<typeof prepSchema>
export type Kit = z.output<typeof kitSchema>
export type Job = z.output<typeof jobSchema>
