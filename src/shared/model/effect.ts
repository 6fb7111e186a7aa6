import { z } from 'zod'
import { CHARACTER_TARGETS, ITEM_TARGETS } from '../effect-targets'
import { LIMITS } from '../limits'
import * as field from './fields'

export const effectSchema = z
  .strictObject({
    target: z.enum([...CHARACTER_TARGETS, ...ITEM_TARGETS]),
    amount: field.twoDecimals(-LIMITS.encumbrance, LIMITS.encumbrance),
    min: field.twoDecimals(0, LIMITS.encumbrance).optional(),
    /** A trait's effect reaches only the items that have this tag. */
    tag: field.tag.optional(),
    off: field.flag(false),
    /** The effect is turned on and off by its item's switch. */
    powered: z.literal(true).optional(),
  })
  .refine(({ target, amount, min = 0 }) => target === 'bulk' || (Number.isInteger(amount) && Number.isInteger(min)), {
    path: ['amount'],
    error: 'must be a whole number, as must its min',
  })

export const effectList = field.list(effectSchema, LIMITS.effects)

/** What the players take a thing or a trait for, until the GM reveals it. */
export const faceSchema = z.strictObject({
  name: field.name,
  description: field.note.optional(),
  price: field.money.optional(),
})

/** A talent, species or injury. */
export const traitSchema = z.strictObject({
  name: field.name,
  ranks: field.whole(0, LIMITS.characteristic).default(1),
  effects: effectList,
  description: field.note.optional(),
  sourceKey: field.sourceKey.optional(),
  gmOnly: z.literal(true).optional(),
  face: faceSchema.optional(),
})

export type Effect = z.output<typeof effectSchema>
export type Trait = z.output<typeof traitSchema>
