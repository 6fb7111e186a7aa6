// Wherever a purse is named, the lack of an id means the party's purse.
import { z } from 'zod'
import { LIMITS } from '../limits'
import * as field from './fields'
import { ref, rememberedRef } from './references'

/** One purse's gain or loss in one change. */
export const ledgerLineSchema = z.strictObject({
  id: field.ownId,
  purse: rememberedRef('holder').optional(),
  amount: field.twoDecimals(-LIMITS.money, LIMITS.money),
  session: rememberedRef('session'),
  words: field.note,
  /** It set the purse to its player's own figure, from a sheet or a list. */
  isStated: z.literal(true).optional(),
})

export const debtSchema = z.strictObject({
  id: field.ownId,
  purse: rememberedRef('holder').optional(),
  /** The other side of the debt is a name, or another purse. */
  other: z.union([field.name, z.strictObject({ purse: rememberedRef('holder').optional() })]),
  /** What the purse still owes. It is negative where the purse is owed. */
  amount: field.twoDecimals(-LIMITS.money, LIMITS.money),
  reason: field.text(LIMITS.name).optional(),
})

/** Money, or a supply, that falls due again and again. */
export const upkeepSchema = z.strictObject({
  id: field.ownId,
  /** What it is for or, for a supply, the name of the gear that is used up. */
  name: field.name,
  kind: z.enum(['money', 'supply']),
  amount: field.twoDecimals(0.01, LIMITS.money),
  every: z.enum(['day', 'week', 'month', 'session']),
  /** The days that have passed since a weekly or monthly upkeep last fell due. */
  days: field.whole(0, 30).optional(),
  /** The amount is for each member of the party. */
  each: field.flag(false),
  purse: ref('holder').optional(),
  /** Each member pays the amount from their own purse. */
  ownPurses: z.literal(true).optional(),
})

export type LedgerLine = z.output<typeof ledgerLineSchema>
export type Debt = z.output<typeof debtSchema>
export type Upkeep = z.output<typeof upkeepSchema>
