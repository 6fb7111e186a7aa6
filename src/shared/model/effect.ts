import { z } from 'zod'
import { CHARACTER_TARGETS, ITEM_TARGETS } from '../effects'
import { LIMITS } from '../limits'
import * as field from './fields'

export const effectSchema = z
  .strictObject({
    target: z.enum([...CHARACTER_TARGETS, ...ITEM_TARGETS]),
    amount: field.twoDecimals(-LIMITS.encumbrance, LIMITS.encumbrance),
    min: field.twoDecimals(0, LIMITS.encumbrance).optional(),
    /** Narrows a trait's effect to the items that have it. */
    tag: field.tag.optional(),
    off: field.flag(false),
    /** It follows its item's switch. */
    powered: z.literal(true).optional(),
  })
  .refine(({ target, amount, min = 0 }) => target === 'bulk' || (Number.isInteger(amount) && Number.isInteger(min)), {
    path: ['amount'],
    error: 'must be a whole number, as must its min',
  })

export const effectList = field.list(effectSchema, LIMITS.effects)

/** A talent, species or injury. */
export const traitSchema = z.strictObject({
  name: field.name,
  ranks: field.whole(0, LIMITS.characteristic).default(1),
  effects: effectList,
  description: field.note.optional(),
  sourceKey: field.sourceKey.optional(),
})

export type Effect = z.output<typeof effectSchema>
export type Trait = z.output<typeof traitSchema>
