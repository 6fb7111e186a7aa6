import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import type { Workspace } from './workspace'

/** A character's or a stash's id, or `undefined` for the party's purse. */
type PurseId = string | undefined

function withPurse(work: Workspace, id: string) {
  const holder = work.holder(id)
  if (!('purse' in holder)) throw new Refusal(`${holder.name} has no purse.`)
  return holder
}

export const purseName = (work: Workspace, id: PurseId): string =>
  id === undefined ? 'the party' : withPurse(work, id).name

export const coins = (work: Workspace, amount: number): string => `${formatNumber(amount)} ${work.settings.currency}`

/** A negative amount takes money out. Purses never go into debt. */
export function addToPurse(work: Workspace, id: PurseId, amount: number): void {
  const { purse: before } = id === undefined ? work.settings : withPurse(work, id)
  const purse = fromHundredths(toHundredths(before) + toHundredths(amount))
  if (purse < 0)
    throw new Refusal(
      `The purse of ${purseName(work, id)} holds only ${coins(work, before)}, not ${formatNumber(-amount)}.`,
    )
  if (purse > LIMITS.money) throw new Refusal(`A purse holds at most ${formatNumber(LIMITS.money)}.`)
  if (id === undefined) work.updateSettings({ purse })
  else withPurse(work, id).purse = purse
}
