import { fromHundredths, toHundredths } from '@shared/hundredths'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { formatMoney, listed, moneyWords } from '@shared/words'
import { z } from 'zod'
import type { Workspace } from '../store/workspace'

/** A character's or a stash's id, or `undefined` for the party's purse. */
export type PurseId = string | undefined

/** Stands for the world beyond the campaign's purses, whose money has no end. */
export const OUTSIDE = Symbol('outside')

export type Payer = PurseId | typeof OUTSIDE

function withPurse(work: Workspace, id: string) {
  const holder = work.holder(id)
  if (!('purse' in holder)) throw new Refusal(`${holder.name} has no purse.`)
  return holder
}

export const purseName = (work: Workspace, id: PurseId): string =>
  id === undefined ? 'the party' : withPurse(work, id).name

const LONGEST_REASON = 240

export const coins = (work: Workspace, amount: number): string => moneyWords(amount, work.settings.currency)

export const purseOf = (work: Workspace, id: PurseId): number =>
  (id === undefined ? work.settings : withPurse(work, id)).purse

function addToPurse(work: Workspace, id: Payer, amount: number): void {
  if (id === OUTSIDE) return work.totals.bringInMoney(-amount)
  const before = purseOf(work, id)
  const purse = fromHundredths(toHundredths(before) + toHundredths(amount))
  if (purse < 0)
    throw new Refusal(
      `The purse of ${purseName(work, id)} holds only ${coins(work, before)}, not ${formatMoney(-amount)}.`,
    )
  if (id === undefined) work.updateSettings({ purse })
  else withPurse(work, id).purse = purse
}

/** Every payment has two sides. A negative amount goes the other way, and no purse goes into debt. */
export function pay(work: Workspace, from: Payer, to: Payer, amount: number): void {
  if (amount < 0) return pay(work, to, from, -amount)
  addToPurse(work, from, -amount)
  addToPurse(work, to, amount)
}

/** One purse, or several that share. */
export const payeeSchema = z.union([
  z.strictObject({ purse: idRef.optional() }),
  z.strictObject({ among: z.array(idRef).min(1, 'must name someone').max(1000) }),
])

export type Payee = z.input<typeof payeeSchema>

/** What each purse gets of a sum. Equal shares are whole coins, and what does not divide is the party's. */
export function sharesFor(work: Workspace, payee: Payee, amount: number): { purse: PurseId; amount: number }[] {
  if (!('among' in payee)) return [{ purse: payee.purse, amount }]
  const among = [...new Set(payee.among)]
  const coin = Math.max(1, work.settings.rules.smallestCoin)
  const share = Math.trunc(amount / among.length / coin) * coin
  const rest = fromHundredths(toHundredths(amount - share * among.length))
  return [...among.map((purse) => ({ purse, amount: share })), ...(rest ? [{ purse: undefined, amount: rest }] : [])]
}

/** Pays one purse or shares a sum out, and returns who got what, in words. */
export function payOut(work: Workspace, from: Payer, payee: Payee, amount: number): string {
  const shares = sharesFor(work, payee, amount)
  for (const share of shares) pay(work, from, share.purse, share.amount)
  if (!('among' in payee)) return `${purseName(work, payee.purse)} got ${coins(work, amount)}`
  const among = shares.filter(({ purse }) => purse !== undefined)
  const rest = shares[among.length]?.amount
  const names = among.length > 8 ? `all ${among.length}` : listed(among.map(({ purse }) => purseName(work, purse)))
  return `${names} got ${coins(work, among[0]?.amount ?? 0)} each${rest ? `, and the party ${formatMoney(rest)}` : ''}`
}

/** Adds a sentence to the line that this change gives a purse in the ledger. */
export function noteWhyPaid({ whyPaid }: Workspace, purse: Payer, sentence: string): void {
  const known = whyPaid.get(purse)
  const all = `${known?.words ?? ''} ${sentence}`.trim()
  whyPaid.set(purse, { ...known, words: all.length > LONGEST_REASON ? `${all.slice(0, LONGEST_REASON)}…` : all })
}

/** Notes that this change sets a purse to its player's own figure. */
export function noteStated(work: Workspace, purse: PurseId, sentence: string): void {
  work.whyPaid.set(purse, { words: '', ...work.whyPaid.get(purse), isStated: true })
  noteWhyPaid(work, purse, sentence)
}
