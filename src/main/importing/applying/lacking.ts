// Finds which of the board's payments a sheet's purse has not got. Sums are in hundredths.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { paymentsSince, totalPaid, type Payment } from '../../catching-up/past-payments'
import type { PurseComparison } from './comparing'
import { mayFetch, saleSums, type Deals } from './deals'

const MOST_COMBINED = 6

export interface Lack {
  payments: readonly Payment[]
  /** Where the sum is exact, the sheet's new gear cost this much, and what it has lost fetched that much. */
  deals?: { spent: number; fetched: number }
  /** Nothing shows whether the sheet has these, so the GM is only offered them. */
  isOpen?: boolean
}

/** Players write down what they bought themselves, and miss the rest. Among many payments, some would fit by chance. */
function someThatMake(gap: number, payments: readonly Payment[]): Payment[] | undefined {
  const choices = payments.length > MOST_COMBINED ? [] : [...Array(2 ** payments.length).keys()]
  return choices.map((bits) => payments.filter((_, at) => (bits >> at) & 1)).find((some) => totalPaid(some) === gap)
}

/** Players stop writing partway through an evening, or never hear of the upkeep. It returns nothing if nothing shows. */
export function lackOf({ figures, payments }: PurseComparison, deals: Deals): Lack | undefined {
  if (payments.length === 0) return undefined
  const upkeep = payments.filter(({ isUpkeep }) => isUpkeep)
  const [board, sheet] = [toHundredths(figures.board), toHundredths(figures.sheet)]
  for (const fetched of [0, ...saleSums(deals.lossesWorth()), ...saleSums(deals.stowedWorth())]) {
    for (const spent of [deals.gainsCost(), 0, ...(fetched > 0 ? [] : [deals.shoppingBeside(payments)])]) {
      const before = sheet + spent - fetched
      // A sale may be for any of several sums, so one of them would often fit some part of an evening by chance.
      const later = fetched > 0 ? payments : paymentsSince(fromHundredths(before), figures.board, payments)
      const lacking = [[], later, upkeep].find((some) => some && before + totalPaid(some) === board)
      if (lacking) return { payments: lacking, deals: { spent, fetched } }
    }
  }
  const picked = deals.hasAny ? undefined : someThatMake(board - sheet, payments)
  const afterSaving = upkeep.filter(({ isAfterSaving }) => isAfterSaving)
  if (picked || afterSaving.length > 0) return { payments: picked ?? afterSaving }
  if (upkeep.length === 0) return undefined
  const [over, due, mostFetched] = [sheet + deals.gainsCost() - board, -totalPaid(upkeep), deals.lossesWorth()]
  const isLikely =
    over > Math.max(due / 2, mostFetched) && over <= due + mostFetched && !mayFetch(deals.stowedWorth(), over)
  return { payments: upkeep, isOpen: !isLikely }
}
