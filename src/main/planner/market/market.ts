// Bearers' costs add up, so a packing is one load for each. A linear program blends the loads found so far and gives
// each good a price, at which each bearer looks for better loads. A dive then turns the blend into one packing.
import { pick, shuffled, type Dice } from '../../rules/random'
import { compareCosts } from '../brief'
import type { Judge, RatedScore } from '../judge'
import { bearerAt, type Bearer, type Spot, type Stack } from '../layout'
import { Covering } from './simplex'
import { Stall, type Load, type Lot } from './stall'

/** The first prices count as settled after this many rounds that gain nothing. */
const PATIENCE = 5
const ROUNDS_IN_A_DIVE = 2
const MOST_ENTERING = 8
const STEPS_PER_WORK = 150
/** A gain of less than this is not worth a dive. */
const LEAST_GAIN = 1e-4
/** Loads are still being found, so one that looks this much too dear may yet serve. */
const MARGIN = 0.05
const LEAST_SPREAD = 0.003

/** The part of the problem that a dive has not yet decided. */
interface Rest {
  stalls: readonly Stall[]
  demand: number[]
  /** What it must weigh less than, for the whole to be the best so far. */
  bar: number
}

interface Packing {
  score: RatedScore
  weight: number
  loads: readonly (readonly Lot[])[]
}

/** Shares some goods out among some bearers. Everything else stays where it lies. */
export class Market {
  private readonly stalls: Stall[]
  private readonly demand: number[]
  private best: Packing
  /** The blend with nothing decided, which is kept from dive to dive. */
  private whole?: Covering<Load>

  /** The layout must keep every limit. `places` has the spots that each bearer may use. */
  constructor(
    private readonly judge: Judge,
    private readonly dice: Dice,
    private readonly goods: readonly Stack[],
    places: ReadonlyMap<Bearer, readonly Spot[]>,
    /** The judge's count of work at which it closes. */
    private readonly until: number,
  ) {
    const score = judge.score() as RatedScore
    const loads = [...places.keys()].map((bearer) =>
      goods.flatMap(({ lying }, good) =>
        [...lying].flatMap(([spot, count]): Lot[] => (bearerAt(spot) === bearer ? [[good, spot, count]] : [])),
      ),
    )
    this.demand = goods.map(() => 0)
    for (const [good, spot, count] of loads.flat()) {
      judge.layout.put(goods[good] as Stack, spot, -count)
      this.demand[good] = (this.demand[good] ?? 0) + count
    }
    this.stalls = [...places].map(([bearer, spots], index) => new Stall(judge, dice, goods, bearer, spots, index))
    let weight = 0
    for (const stall of this.stalls) {
      stall.lay(loads[stall.index] ?? [], this.demand)
      weight += stall.record().weight
      stall.lay([], this.demand)
    }
    this.best = { score, weight, loads }
  }

  private coveringOf({ stalls: open, demand }: Rest): Covering<Load> {
    const unladen = this.stalls.map((stall) => (open.includes(stall) ? (stall.level ?? stall.unladen) : 0))
    const levels = this.stalls.map(({ level }) => level)
    return new Covering([...demand], unladen, levels, this.best.weight + 1)
  }

  /** Brings in the loads on record that would lower the total, until there are none, and returns it. */
  private settle(covering: Covering<Load>, { stalls }: Rest): number {
    for (let passes = this.goods.length + 10; ; passes--) {
      const total = covering.solve()
      let added = 0
      for (const stall of stalls) {
        const loads = covering === this.whole ? stall.loads : stall.promising
        const gainful = covering.gainful(loads).slice(0, MOST_ENTERING)
        for (const load of gainful) covering.add(load)
        added += gainful.length
      }
      this.judge.work += covering.takeSteps() / STEPS_PER_WORK
      if (added === 0 || passes === 0) return total
    }
  }

  /** Each stall seeks better loads at the going prices, from one in the blend or from any other. */
  private haggle(covering: Covering<Load>, rest: Rest): number {
    const blend = covering.blend().map(({ load }) => load)
    for (const stall of rest.stalls) {
      const starts =
        this.dice(3) === 1
          ? stall.loads.filter(({ weight }) => weight <= (stall.level ?? Infinity))
          : blend.filter(({ bearer }) => bearer === stall.index)
      const start = starts.length > 0 ? pick(this.dice, starts).lots : []
      stall.seek(start, { prices: covering.prices, demand: rest.demand })
    }
    return this.settle(covering, rest)
  }

  private blendWhole(rest: Rest): { covering: Covering<Load>; total: number } {
    let patience = this.stalls.every(({ loads }) => loads.length <= 1) ? PATIENCE : 0
    const covering = (this.whole ??= this.coveringOf(rest))
    let total = this.settle(covering, rest)
    for (let idle = 0, rounds = 0; idle <= patience; rounds++) {
      const before = total
      total = this.haggle(covering, rest)
      idle = patience > 0 && total < before - LEAST_GAIN ? 0 : idle + 1
      if (rounds === 4 * PATIENCE || this.judge.work > this.until) patience = 0
    }
    for (const stall of this.stalls) {
      stall.thin((load) => covering.reducedCost(load))
      stall.promising = stall.loads.filter((load) => covering.reducedCost(load) < rest.bar - total + MARGIN)
    }
    return { covering, total }
  }

  /** New loads are sought only where those on record cannot beat the best. */
  private blendRest(rest: Rest): { covering: Covering<Load>; total: number } {
    const covering = this.coveringOf(rest)
    let total = this.settle(covering, rest)
    for (let round = 0; round < ROUNDS_IN_A_DIVE && total > rest.bar; round++) total = this.haggle(covering, rest)
    return { covering, total }
  }

  /** One of these, the likelier the larger its share. */
  private draw<One extends { share: number }>(choices: readonly One[]): One {
    const draws = choices.map((choice) => ({ choice, draw: choice.share * this.dice(200) }))
    return draws.reduce((one, other) => (other.draw > one.draw ? other : one)).choice
  }

  /** A blend gains by mixing a bearer's light loads with its heavy ones. This holds one such bearer to one weight. */
  private levelOne(covering: Covering<Load>, { stalls }: Rest): boolean {
    const blend = Map.groupBy(covering.blend(), ({ load }) => load.bearer)
    const mixed = stalls
      .filter(({ level }) => level === undefined)
      .map((stall) => {
        const laden = blend.get(stall.index)?.map(({ load: { weight }, share }) => ({ weight, share })) ?? []
        const own = [...laden, { weight: stall.unladen, share: laden.reduce((left, { share }) => left - share, 1) }]
        const mean = own.reduce((sum, { weight, share }) => sum + weight * share, 0)
        return { stall, own, share: own.reduce((sum, { weight, share }) => sum + Math.abs(weight - mean) * share, 0) }
      })
      .filter(({ share: spread }) => spread > LEAST_SPREAD)
    if (mixed.length === 0) return false
    const { stall, own } = this.draw(mixed)
    stall.level = this.draw(own).weight
    return true
  }

  /** Gives one stall after another a load from the blend, and blends anew for the rest. `kept` keep their best loads. */
  private dive(kept: readonly Stall[], byLevels: boolean): void {
    const rest: Rest = { stalls: this.stalls, demand: [...this.demand], bar: this.best.weight - LEAST_GAIN }
    const loads: (readonly Lot[])[] = this.stalls.map(() => [])
    function fix(stall: Stall, lots: readonly Lot[]): void {
      stall.lay(lots, rest.demand)
      const load = stall.record()
      for (const [good, , count] of load.lots) rest.demand[good] = (rest.demand[good] ?? 0) - count
      loads[stall.index] = load.lots
      rest.bar -= load.weight
      rest.stalls = rest.stalls.filter((other) => other !== stall)
    }
    for (const stall of kept) fix(stall, this.best.loads[stall.index] ?? [])
    for (let isWhole = kept.length === 0; rest.demand.some(Boolean); isWhole = false) {
      const { covering, total } = isWhole ? this.blendWhole(rest) : this.blendRest(rest)
      const useful = covering.blend().filter(({ load }) => load.goods.some((good) => rest.demand[good]))
      if (useful.length === 0 || total > rest.bar) break
      if (byLevels && this.levelOne(covering, rest)) continue
      const { load } = this.draw(useful)
      fix(this.stalls[load.bearer] as Stall, load.lots)
    }
    if (!rest.demand.some(Boolean)) this.consider(loads)
    for (const stall of this.stalls) {
      stall.lay([], rest.demand)
      stall.level = undefined
    }
  }

  /** The weights only guide. Whether a packing is better, and whether its carriers have room, is the judge's to say. */
  private consider(loads: Packing['loads']): void {
    const score = this.judge.score()
    if ('overfull' in score || compareCosts(this.judge.brief, score.cost, this.best.score.cost) >= 0) return
    const weight = this.stalls.reduce((sum, stall) => sum + stall.record().weight, 0)
    this.best = { score, weight, loads }
    this.whole = undefined
  }

  /** Dives at least once, and leaves the layout no worse than it found it. */
  trade(isGoodEnough: (best: RatedScore) => boolean): void {
    const { dice, stalls } = this
    this.dive([], false)
    while (this.judge.work < this.until && !isGoodEnough(this.best.score)) {
      const kept = dice(2) === 1 || stalls.length <= 3 ? 0 : dice(stalls.length - 3)
      this.judge.work += stalls.length
      this.dive(shuffled(dice, stalls).slice(0, kept), dice(2) === 1)
    }
    for (const stall of stalls) stall.lay(this.best.loads[stall.index] ?? [], this.demand)
  }
}
