import { pick, scramble, shuffled, type Dice } from '../../rules/random'
import type { Judge } from '../judge'
import { canLieIn, type Bearer, type Spot, type Stack } from '../layout'
import { levelled, SLACK, type Column } from './simplex'

/** So many of a good in a spot. */
export type Lot = readonly [good: number, spot: Spot, count: number]

export interface Load extends Column {
  lots: readonly Lot[]
}

/** What each good pays a unit, and how many of each are to be had. */
export interface Offers {
  prices: ArrayLike<number>
  demand: readonly number[]
}

/** One roll covers all that lies together, so a thing is sometimes taken at this much of a loss, in hope of the next. */
const MOST_HOPED = 0.3

const sizeOf = ({ item }: Stack) => (item.encumbrance ?? 0) / 2 + (item.bulk ?? 0) / 4

const keyOf = ({ goods, counts }: Column) =>
  goods.reduce((sum, good, at) => sum + (counts[at] ?? 0) * (scramble(good + 1) >>> 6), 0)

/** Past this many, going through the loads on record costs more than finding them again. */
const MOST_LOADS = 1500

/** One bearer at the market: it looks for the loads that pay best at given prices, and keeps those that it meets. */
export class Stall {
  loads: Load[] = []
  /** Those of them that could yet be part of a better packing. */
  promising: Load[] = []
  readonly unladen: number
  /** While it is set, every load counts as weighing this much, and none may really weigh more. */
  level?: number
  private readonly lightest = new Map<number, number>()
  /** For each good, the spots that take it, with the weight of one unit lying there alone. */
  private readonly alone: { spot: Spot; weight: number }[][]
  private lots: Lot[] = []
  private readonly held: number[]
  private weight: number

  /** The goods must have been picked up. */
  constructor(
    private readonly judge: Judge,
    private readonly dice: Dice,
    private readonly goods: readonly Stack[],
    private readonly bearer: Bearer,
    private readonly spots: readonly Spot[],
    readonly index: number,
  ) {
    this.held = goods.map(() => 0)
    this.weight = this.unladen = this.weigh()
    this.alone = goods.map((stack, good) =>
      spots
        .filter((spot) => canLieIn(stack, spot))
        .map((spot) => ({ spot, weight: this.weighWith([good, spot, 1]) }))
        .filter(({ weight }) => weight < Infinity),
    )
  }

  private weigh(): number {
    const finding = this.judge.recall(this.bearer)
    return finding.overfull ? Infinity : (this.judge.brief.weigh?.(finding.cost) ?? 0)
  }

  private weighWith(lot: Lot): number {
    this.shift(lot, 1)
    const weight = this.weigh()
    this.shift(lot, -1)
    return weight
  }

  private shift([good, spot, count]: Lot, sign: number): void {
    this.judge.layout.put(this.goods[good] as Stack, spot, sign * count)
    this.held[good] = (this.held[good] ?? 0) + sign * count
  }

  private wanting(good: number, demand: readonly number[]): number {
    return (demand[good] ?? 0) - (this.held[good] ?? 0)
  }

  /** Takes on these lots instead, as far as the demand goes. */
  lay(lots: readonly Lot[], demand: readonly number[]): void {
    for (const lot of this.lots.splice(0)) this.shift(lot, -1)
    for (const [good, spot, most] of lots) {
      const lot: Lot = [good, spot, Math.min(most, this.wanting(good, demand))]
      if (lot[2] <= 0) continue
      this.lots.push(lot)
      this.shift(lot, 1)
    }
    this.weight = this.weigh()
  }

  /** The load that it has on. It is kept if it is the lightest way yet to carry those goods. */
  record(): Load {
    const goods = [...new Set(this.lots.map(([good]) => good))]
    const counts = goods.map((good) => this.held[good] ?? 0)
    const load = { bearer: this.index, weight: this.weight, goods, counts, lots: [...this.lots] }
    const key = keyOf(load)
    if (load.weight < (this.lightest.get(key) ?? Infinity) - SLACK) {
      this.lightest.set(key, load.weight)
      this.loads.push(load)
      this.promising.push(load)
    }
    return load
  }

  /** Keeps the cheaper half of its loads, if it has too many. */
  thin(costOf: (load: Load) => number): void {
    if (this.loads.length <= MOST_LOADS) return
    const ranked = this.loads.map((load) => ({ load, cost: costOf(load) })).sort((one, other) => one.cost - other.cost)
    this.loads = ranked.slice(0, MOST_LOADS / 2).map(({ load }) => load)
    this.lightest.clear()
    for (const load of this.loads.toReversed()) this.lightest.set(keyOf(load), load.weight)
  }

  private profit({ prices }: Offers): number {
    const pay = this.lots.reduce((sum, [good, , count]) => sum + count * (prices[good] ?? 0), 0)
    return pay - levelled(this.weight, this.level)
  }

  /** The most that its load may come to weigh for something that is worth so much. */
  private ceilingFor(worth: number): number {
    return (this.level ?? this.weight + worth) + SLACK
  }

  /** Adds some of a good where that weighs least, unless it adds more than its `worth`. */
  private take(good: number, count: number, worth: number, only?: Spot): boolean {
    let best: { lot: Lot; weight: number } | undefined
    let ceiling = this.ceilingFor(worth)
    for (const { spot, weight: floor } of shuffled(this.dice, this.alone[good] ?? [])) {
      // More gear seldom lightens a load, so there is no need to try a thing where it is too heavy by itself.
      if (floor >= ceiling || (only && spot !== only)) continue
      const lot: Lot = [good, spot, count]
      const weight = this.weighWith(lot)
      if (weight < ceiling) [best, ceiling] = [{ lot, weight }, weight - SLACK]
      if (best && ceiling <= this.weight) break
    }
    if (!best) return false
    if (ceiling > this.weight) this.record()
    this.lots.push(best.lot)
    this.shift(best.lot, 1)
    this.weight = best.weight
    return true
  }

  /** Takes on all that pays, roughly the best paying first and the `shunned` good last. */
  private fill({ prices, demand }: Offers, shunned: number): void {
    const { dice } = this
    const bySize = dice(3) - 1
    const appeals = this.goods.map((stack, good) =>
      good === shunned ? -1 : (((prices[good] ?? 0) + 1e-4) * (100 + dice(100))) / (1 + bySize * sizeOf(stack)),
    )
    const hope = dice(2) === 1 ? 0 : (MOST_HOPED * dice(100)) / 100
    for (const good of [...appeals.keys()].sort((one, other) => (appeals[other] ?? 0) - (appeals[one] ?? 0))) {
      const price = prices[good] ?? 0
      for (let count = this.wanting(good, demand); count > 0;) {
        const isTaken = this.take(good, count, price > SLACK ? price * count + hope : 0)
        count = isTaken ? Math.min(count, this.wanting(good, demand)) : count >> 1
      }
    }
  }

  /** Puts a well-paying good in a random spot, even at a loss that only the others could make up for. */
  private open({ prices, demand }: Offers): void {
    const wanted = [...demand.keys()].filter((good) => this.wanting(good, demand) > 0 && this.alone[good]?.length)
    if (wanted.length === 0) return
    const [one, other] = [pick(this.dice, wanted), pick(this.dice, wanted)]
    const good = (prices[one] ?? 0) > (prices[other] ?? 0) ? one : other
    const worth = wanted.reduce((sum, each) => sum + (prices[each] ?? 0) * (demand[each] ?? 0), 0)
    const spots = this.alone[good]?.filter(({ weight }) => weight < this.ceilingFor(worth)) ?? []
    if (spots.length > 0) this.take(good, 1, worth, pick(this.dice, spots).spot)
  }

  /** Takes a spot's contents or some random things out of a load, and fills it up again. */
  private vary(lots: readonly Lot[], offers: Offers): void {
    const { dice } = this
    const [shunned = -1, emptied] = lots.length > 0 ? pick(dice, lots) : []
    const way = dice(4)
    const isKept = ([good, spot]: Lot) => good !== shunned && (way === 1 ? spot !== emptied : dice(way) > 1)
    this.lay(lots.filter(isKept), offers.demand)
    if (dice(2) === 1) this.open(offers)
    this.fill(offers, shunned)
  }

  /** Varies a load, more often the more spots it has, going on from each that pays no worse. It ends with nothing on. */
  seek(start: readonly Lot[], offers: Offers): void {
    this.lay(start, offers.demand)
    let best = { lots: this.record().lots, profit: this.profit(offers) }
    for (let tries = this.spots.length + 1; tries > 0; tries--) {
      this.vary(best.lots, offers)
      const next = { lots: this.record().lots, profit: this.profit(offers) }
      if (next.profit >= best.profit - SLACK) best = next
      this.judge.work += this.goods.length
    }
    this.lay([], offers.demand)
  }
}
