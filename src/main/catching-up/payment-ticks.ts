// Lists the board's payments on a purse's row, where the GM ticks those that the player's own figure lacks.
import { ticksIn, type CatchUpRow } from '@shared/catch-up'
import { fromHundredths } from '@shared/hundredths'
import { formatMoney } from '@shared/words'
import type { Lack } from './lacking'
import { signedSum, type Payment } from './past-payments'

/** It returns nothing unless the GM's answer to the row is a set of ticks for these payments. */
export function tickedLack(answer: string | undefined, payments: readonly Payment[]): Lack | undefined {
  const ticks = ticksIn(answer)
  return ticks?.length === payments.length
    ? { payments: payments.filter((_, at) => ticks[at]), isTicked: true }
    : undefined
}

/** `change` is what the row does to the purse, in hundredths. The GM can check it against the player's own deals. */
export function listPayments(
  row: CatchUpRow,
  payments: readonly Payment[],
  lacked: readonly Payment[],
  change: number,
): void {
  if (payments.length === 0) return
  const sum = formatMoney(fromHundredths(Math.abs(change)))
  row.payments = {
    ticks: payments.map((one) => ({ label: one.words, figure: signedSum(one), isTicked: lacked.includes(one) })),
    rest:
      change === 0 ? undefined : `So they have ${change < 0 ? 'spent' : 'got'} ${sum} that the board does not know of.`,
  }
}
