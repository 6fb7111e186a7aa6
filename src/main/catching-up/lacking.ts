// Finds which of the board's payments a purse on a sheet or in a list has not got. Sums are in hundredths.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Matcher } from '../matching/matcher'
import { plainestSort, refined } from '../matching/refining'
import { LEFT_OVER, paymentsSince, totalPaid, type Payment } from './past-payments'

const MOST_COMBINED = 6

/** The list price, or 0 if it is unknown. A thing that was made by hand has that of its namesake. */
export function listPrice(
  name: string,
  known: readonly { price?: number; quantity: number }[],
  matcher: () => Matcher,
): number {
  const stated = known.find(({ price }) => price)?.price
  if (stated) return toHundredths(stated)
  const quantity = Math.max(1, ...known.map((one) => one.quantity))
  const { verdict, best, candidates } = refined(matcher().entryFor(name), { name, quantity })
  return toHundredths((verdict === 'sure' ? best : plainestSort(name, candidates))?.price ?? 0)
}

/** A haggled purchase costs at least this share of the list price. */
export const LOWEST_PRICE = 0.5

/** What buyers customarily pay, as shares of the list price. */
const SALE_SHARES = [0.25, 0.5, 0.75, 1] as const

/** The sums that gear of this list price may have been sold for. */
export const saleSums = (worth: number): number[] => (worth > 0 ? SALE_SHARES.map((share) => share * worth) : [])

/** Whether a haggled sale of gear of this list price may have brought this sum. */
export const mayFetch = (worth: number, income: number): boolean => income >= SALE_SHARES[0] * worth && income <= worth

/** The list prices of what has come and gone by the player's word alone. */
export interface OwnDeals {
  hasAny: boolean
  gainsCost(): number
  lossesWorth(): number
  stowedWorth(): number
  /** What it would cost to replace the gear that is used up, or that is confiscated, and that the sheet still lists. */
  restockCosts(): number[]
  shoppingBeside(payments: readonly Payment[]): number
  /** Whether the board has gained or lost the thing with this key, and the player has not written that down. */
  isUnwritten(key: string): boolean
}

export interface Lack {
  payments: readonly Payment[]
  /** Where the sum is exact, the sheet's new gear cost this much, and what it has lost fetched that much. */
  deals?: { spent: number; fetched: number }
  /** The GM has said so. */
  isTicked?: boolean
}

/** Players write down what they bought themselves, and miss the rest. Among many payments, some would fit by chance. */
function someThatMake(gap: number, payments: readonly Payment[]): Payment[] | undefined {
  const choices = payments.length > MOST_COMBINED ? [] : [...Array(2 ** payments.length).keys()]
  return choices.map((bits) => payments.filter((_, at) => (bits >> at) & 1)).findLast((some) => totalPaid(some) === gap)
}

/** A purse looks up to date if it has missed the upkeep, and has spent just as much on its own new gear. */
export function hidesUpkeep(payments: readonly Payment[], deals: OwnDeals): boolean {
  const due = -totalPaid(payments.filter(({ isUpkeep }) => isUpkeep))
  return due > 0 && due === deals.gainsCost()
}

/** Finds what is lacking where haggling or small change hides the exact sum. The sheet has `over` more than the board. */
function likelyLack(
  over: number,
  payments: readonly Payment[],
  costs: readonly (readonly Payment[])[],
  deals: OwnDeals,
): Lack | undefined {
  const [mostSpent, mostFetched] = [deals.gainsCost(), deals.lossesWorth()]
  function isMissed(some: readonly Payment[]): boolean {
    const due = -totalPaid(some)
    // Where money has come from nowhere, their new gear may have cost anything up to its list price.
    const haggled = over > mostFetched ? Math.max(over, Math.min(over + mostSpent, due)) : over
    return [over + mostSpent, over, haggled].some(
      (rest) =>
        rest > Math.max(due / 2, mostFetched) && rest <= due + mostFetched && !mayFetch(deals.stowedWorth(), rest),
    )
  }
  const missed = costs.find(isMissed)
  if (missed) return { payments: missed }
  const mostGot = mostFetched + deals.stowedWorth()
  const isExplained = (rest: number) =>
    [0, ...deals.restockCosts()].some((again) => rest + again >= -mostSpent && rest + again <= mostGot)
  // A payment that is not far larger than their own deals would often fit by chance.
  const forgotten = payments.filter(
    ({ amount, isStated }) => !isStated && Math.abs(amount) > 2 * (mostSpent + mostGot) && isExplained(over + amount),
  )
  const isClear = !isExplained(over) && new Set(forgotten.map(({ amount }) => amount)).size === 1
  return isClear ? { payments: forgotten.slice(-1) } : undefined
}

/** Players stop writing partway through an evening, or never hear of the upkeep. The figures are in hundredths. */
function lackBySums(sheet: number, board: number, payments: readonly Payment[], deals: OwnDeals): Lack | undefined {
  const upkeep = payments.filter(({ isUpkeep }) => isUpkeep)
  // Someone who had not written the last upkeep may never do so.
  const owed = payments.filter(({ id, amount, isUpkeep }) => isUpkeep || (id === LEFT_OVER && amount < 0))
  // Another player's message in this catch-up may tell of a payment that this one has yet to write.
  const told = payments.filter(({ id }) => id === undefined)
  const fit = (spent: number, fetched: number, candidates: (readonly Payment[] | undefined)[]): Lack | undefined => {
    const lacking = candidates.find((some) => some && sheet + spent - fetched + totalPaid(some) === board)
    return lacking && { payments: lacking, deals: { spent, fetched } }
  }
  const cost = deals.gainsCost()
  const costs = [cost, 0]
  const sales = [deals.lossesWorth(), deals.stowedWorth()].flatMap(saleSums)
  const leftOver = payments.filter(({ id }) => id === LEFT_OVER)
  const single = cost > 0 ? payments.filter((one) => !one.isStated && one.id !== LEFT_OVER).toReversed() : []
  const singly = [...single.map((one) => [...leftOver, one]), ...single.map((one) => [one])]
  const exact = [
    fit(cost, 0, [[]]),
    // What they lacked last time is the likeliest to be lacking still.
    ...(leftOver.length > 0 ? sales : []).map((fetched) => fit(cost, fetched, [leftOver])),
    ...[...costs, deals.shoppingBeside(payments)].map((spent) => {
      const later = paymentsSince(fromHundredths(sheet + spent), fromHundredths(board), payments)
      return fit(spent, 0, [[], leftOver, later, upkeep, upkeep.slice(-1), owed, told, [...upkeep, ...told]])
    }),
    // A sale may be for any of several sums, so one of them would often fit some part of an evening by chance.
    ...sales.flatMap((fetched) => costs.map((spent) => fit(spent, fetched, [[]]))),
    ...sales.map((fetched) => fit(cost, fetched, [payments, upkeep, upkeep.slice(-1)])),
    fit(cost, 0, singly),
  ].find(Boolean)
  if (exact) return exact
  const picked = deals.hasAny ? undefined : someThatMake(board - sheet, payments)
  return picked ? { payments: picked } : likelyLack(sheet - board, payments, [upkeep, owed, upkeep.slice(-1)], deals)
}

/** The payments that a player's own figure lacks. It returns nothing if nothing shows. */
export function lackOf(
  figures: { sheet: number; board: number },
  payments: readonly Payment[],
  deals: OwnDeals,
): Lack | undefined {
  if (payments.length === 0) return undefined
  const [sheet, board] = [toHundredths(figures.sheet), toHundredths(figures.board)]
  // A file cannot have a game session that is later than itself, and a deal's money is written down with its gear.
  const known = payments.filter(
    ({ isAfterSaving, goods }) => isAfterSaving || (goods?.length && goods.every((key) => deals.isUnwritten(key))),
  )
  const bySums = lackBySums(sheet, board, payments, deals)
  // A player may write a payment down before the GM enters it, which an exact sum shows.
  const isFitted = (one: Payment) => bySums?.payments.includes(one) || (one.isAfterSaving && !one.isUpkeep)
  const isWhole = bySums?.deals && (bySums.payments.length === 0 || known.every(isFitted))
  if (known.length === 0 || isWhole) return bySums
  const others = payments.filter((one) => !known.includes(one))
  const rest = lackBySums(sheet + totalPaid(known), board, others, deals)
  return { ...rest, payments: payments.filter((one) => known.includes(one) || rest?.payments.includes(one)) }
}
