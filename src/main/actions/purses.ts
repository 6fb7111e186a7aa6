import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import { Refusal } from '@shared/refusal'
import { formatMoney, listed } from '@shared/words'
import { z } from 'zod'
import { idRef } from '@shared/model/fields'
import { refuseGroup } from '../rules/groups'
import type { Workspace } from '../store/workspace'

/** A character's or a stash's id, or `undefined` for the party's purse. */
type PurseId = string | undefined

function withPurse(work: Workspace, id: string) {
  const holder = work.holder(id)
  if (!('purse' in holder)) throw new Refusal(`${holder.name} has no purse.`)
  refuseGroup(holder)
  return holder
}

export const purseName = (work: Workspace, id: PurseId): string =>
  id === undefined ? 'the party' : withPurse(work, id).name

export const coins = (work: Workspace, amount: number): string => `${formatMoney(amount)} ${work.settings.currency}`

export const purseOf = (work: Workspace, id: PurseId): number =>
  (id === undefined ? work.settings : withPurse(work, id)).purse

/** A negative amount takes money out. Purses never go into debt. */
export function addToPurse(work: Workspace, id: PurseId, amount: number): void {
  const before = purseOf(work, id)
  const purse = fromHundredths(toHundredths(before) + toHundredths(amount))
  if (purse < 0)
    throw new Refusal(
      `The purse of ${purseName(work, id)} holds only ${coins(work, before)}, not ${formatMoney(-amount)}.`,
    )
  if (purse > LIMITS.money) throw new Refusal(`A purse holds at most ${formatMoney(LIMITS.money)}.`)
  if (id === undefined) work.updateSettings({ purse })
  else withPurse(work, id).purse = purse
}

/** One purse, or several to share it. */
export const payeeSchema = z.union([
  z.strictObject({ purse: idRef.optional() }),
  z.strictObject({ among: z.array(idRef).min(1, 'must name someone').max(1000) }),
])

export type Payee = z.input<typeof payeeSchema>

/** Shares are whole coins, and what does not divide goes to the party. It returns who got what, in words. */
export function payOut(work: Workspace, payee: Payee, amount: number): string {
  if (!('among' in payee)) {
    addToPurse(work, payee.purse, amount)
    return `${purseName(work, payee.purse)} got ${coins(work, amount)}`
  }
  const among = [...new Set(payee.among)]
  const share = Math.floor(amount / among.length)
  const rest = fromHundredths(toHundredths(amount - share * among.length))
  for (const id of among) addToPurse(work, id, share)
  addToPurse(work, undefined, rest)
  const names = among.length > 8 ? `all ${among.length}` : listed(among.map((id) => purseName(work, id)))
  return `${names} got ${coins(work, share)} each${rest ? `, and the party ${formatMoney(rest)}` : ''}`
}
