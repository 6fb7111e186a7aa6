// What a sheet's own gains and losses are worth, against which its money is read. Sums are in hundredths.
import { shownName, totalOf } from '../../catching-up/holdings'
import { listPrice, type OwnDeals } from '../../catching-up/lacking'
import type { Payment } from '../../catching-up/past-payments'
import { listableOf } from '../../catching-up/things'
import { nameKey } from '../../matching/words'
import { once } from '../../store/tables'
import { sum } from '../reading/values'
import type { PurseComparison, ThingComparison } from './comparing'
import type { Lookup } from './lookup'

export const hasOwnChange = ({ finding }: ThingComparison | PurseComparison): boolean =>
  finding === 'fromSheet' || finding === 'conflict'

export const looksBehind = ({ finding }: ThingComparison | PurseComparison): boolean =>
  finding === 'unwritten' || finding === 'late'

/** Whether the board has changed since the last catch-up, so that the GM has not seen this difference yet. */
export const isNews = ({ thing, figures }: ThingComparison): boolean =>
  !thing.records.some(({ board }) => board === figures.board)

export const surplusOf = ({ changes }: ThingComparison): number => changes.sheet ?? 0

/** How many of those elsewhere a sheet may have struck off and bought again, so that its count hides them. */
export function replaceable(one: ThingComparison): number {
  const { thing, figures, finding } = one
  const here = totalOf(thing.here)
  if (finding === 'fromSheet') return surplusOf(one) > 0 ? figures.board - here : 0
  const isSeized = finding === 'agreed' && !thing.isSecret && thing.elsewhere.every(({ seizedAs }) => seizedAs)
  return isSeized ? Math.max(0, Math.min(listableOf(thing), figures.sheet - here)) : 0
}

export class Deals implements OwnDeals {
  constructor(
    private readonly things: readonly ThingComparison[],
    private readonly matcher: Required<Lookup>['matcher'],
  ) {}

  priceOf({ thing }: ThingComparison): number {
    const stacks = [...thing.here, ...thing.elsewhere].filter(({ face }) => !face)
    return listPrice(thing.name, [...stacks, ...thing.lines.map(({ fields }) => fields)], this.matcher)
  }

  /** The list price of what the sheet has over the board. It is negative where the sheet has fewer. */
  costOf = (some: readonly ThingComparison[]): number => sum(some.map((one) => surplusOf(one) * this.priceOf(one)))

  /** The list price of what the sheet alone has gained. */
  gainsCost = once(() => this.costOf(this.things.filter((one) => hasOwnChange(one) && surplusOf(one) > 0)))

  /** The list price of what the sheet alone has lost. Beside other gear, supplies were used and not sold. */
  lossesWorth = once(() => {
    const losses = this.things.filter((one) => hasOwnChange(one) && surplusOf(one) < 0)
    const lasting = losses.filter(({ thing }) => !thing.here.some(({ consumable }) => consumable))
    return Math.abs(this.costOf(lasting.length > 0 ? lasting : losses))
  })

  /** The list price of what the sheet has struck off while it lies elsewhere, from where it may have been sold. */
  stowedWorth = once(() =>
    sum(
      this.things.map((one) => {
        const { thing, finding, figures } = one
        const stowed = finding === 'agreed' ? totalOf(thing.elsewhere.filter(({ seizedAs }) => !seizedAs)) : 0
        const count = Math.min(stowed, (figures.then ?? 0) - figures.sheet)
        return count > 0 ? count * this.priceOf(one) : 0
      }),
    ),
  )

  restockCosts = once(() => [
    this.costOf(this.things.filter((one) => looksBehind(one) && isNews(one) && surplusOf(one) > 0)),
    ...this.things.flatMap((one) => (replaceable(one) > 0 ? replaceable(one) * this.priceOf(one) : [])),
  ])

  /** The list price of what the sheet has gained since its last, unless the board has paid just that at the table. */
  shoppingBeside(payments: readonly Payment[]): number {
    const gained = ({ figures }: ThingComparison) => Math.max(0, figures.sheet - (figures.then ?? 0))
    const cost = sum(this.things.filter(hasOwnChange).map((one) => gained(one) * this.priceOf(one)))
    return payments.some(({ amount }) => amount === -cost) ? 0 : cost
  }

  isUnwritten(key: string): boolean {
    return this.things.some(
      (one) =>
        looksBehind(one) && [one.thing.name, ...one.thing.here.map(shownName)].some((name) => nameKey(name) === key),
    )
  }

  /** Gear has come or gone on the sheet alone, and was not just used, so the board cannot know all of its payments. */
  get hasAny(): boolean {
    const isUsed = (one: ThingComparison) => surplusOf(one) < 0 && one.thing.here.some(({ consumable }) => consumable)
    return this.things.some((one) => one.finding === 'fromSheet' && !isUsed(one))
  }
}
