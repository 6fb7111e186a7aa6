import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import { OUTSIDE, pay, purseName } from '../../actions/purses'
import type { ParsedMoney } from '../reading/parsed'
import { updated, type Account } from './account'
import type { Holders } from './holders'
import { amountAfter, changeOf } from './reconcile'

/** Adds a row of money to its holder's purse; where there is none, to the party's. Next time only its change counts. */
export function bringMoney(account: Account, holders: Holders, found: ParsedMoney): void {
  if (!account.isFirst(found, 'purse')) return
  const { work, records } = account
  const holder = holders.need(found.holder)
  const keeper = holder && 'purse' in holder ? holder : undefined
  const { purse: before } = keeper ?? work.settings
  const last = holders.isNew(found.holder) ? undefined : records.get(found.key)?.amount
  const after = Math.min(LIMITS.money, amountAfter(before, last ?? 0, found.amount))
  if (after !== before) pay(work, OUTSIDE, keeper?.id, fromHundredths(toHundredths(after) - toHundredths(before)))
  account.remember({ id: found.key, amount: found.amount })
  const changes = after === before ? [] : [changeOf('purse', before, after)]
  account.report(found, 'purse', found.fields, { ...updated(changes), holder: purseName(work, keeper?.id) })
}
