import { pick, shuffled, type Dice } from '../rules/random'
import type { Judge, RatedScore } from './judge'
import { bearerAt, canLieIn, isWithin, nowhere, type Bearer, type Spot, type Stack } from './layout'

export type Part = [Stack, Spot]

const SPOTS_PER_WORK = 8

/** A change to a layout that is being tried, and can be taken back. */
export class Trial {
  private readonly trail: [Stack, Spot, number][] = []
  private filled?: Bearer
  /** Nowhere: where things may wait, at a price, while a tight packing is rearranged. */
  readonly aside = nowhere()
  /** For each point of Encumbrance set aside. Undefined: nothing may be. */
  asidePrice?: number
  /** The weight past which the trial will be refused, so that it need not be completed. */
  ceiling = Infinity

  constructor(
    readonly judge: Judge,
    readonly dice: Dice,
  ) {}

  private priceOf(stack: Stack, count: number): number {
    return (this.asidePrice ?? Infinity) * ((stack.item.encumbrance ?? 0) + 0.5) * count
  }

  costOfAside(): number {
    let cost = 0
    for (const [stack, { quantity }] of this.aside.parts) cost += this.priceOf(stack, quantity)
    return cost
  }

  put(stack: Stack, spot: Spot, count: number): void {
    this.judge.layout.put(stack, spot, count)
    this.trail.push([stack, spot, count])
    if (count > 0) this.filled = bearerAt(spot)
  }

  shift(stack: Stack, from: Spot, to: Spot, count = stack.lying.get(from) ?? 0): boolean {
    if (from === to || count === 0 || !canLieIn(stack, to)) return false
    this.put(stack, from, -count)
    this.put(stack, to, count)
    return true
  }

  keep(): void {
    this.trail.length = 0
  }

  takeBack(): void {
    for (const [stack, spot, count] of this.trail.splice(0).reverse()) this.judge.layout.put(stack, spot, -count)
  }

  partsIn(where: (spot: Spot) => boolean): Part[] {
    const parts: Part[] = []
    this.judge.work += this.judge.layout.spots.length / SPOTS_PER_WORK
    for (const spot of [...this.judge.layout.spots, this.aside]) {
      if (where(spot)) for (const stack of spot.parts.keys()) parts.push([stack, spot])
    }
    return parts
  }

  anySpotFor = (stack: Stack): Spot => pick(this.dice, stack.choices)

  /** In random order. Where there are more than `most`, its home is always among them. */
  someSpotsFor(stack: Stack, most: number): Spot[] {
    if (stack.choices.length <= most) return shuffled(this.dice, stack.choices)
    return [...new Set([...Array.from({ length: most }, () => this.anySpotFor(stack)), stack.home])]
  }

  someOf(stack: Stack, from: Spot): number {
    const all = stack.lying.get(from) ?? 0
    return all <= 1 ? all : pick(this.dice, [all, all, 1, this.dice(all)])
  }

  /** The score after the trial, once up to `evictions` other things have made room; undefined if they cannot. */
  rate(evictions = 0): RatedScore | undefined {
    if (this.trail.length === 0) return undefined
    const score = this.judge.score(this.filled)
    if (!('overfull' in score)) return score
    return evictions > 0 && this.evictFrom(score.overfull) ? this.rate(evictions - 1) : undefined
  }

  private evictFrom(full: Spot): boolean {
    const parts = this.partsIn((spot) => isWithin(spot, full))
    const others = parts.filter(([stack]) => !this.trail.some(([moved]) => moved === stack))
    if (others.length === 0) return false
    const [stack, from] = pick(this.dice, others)
    if (this.asidePrice !== undefined && !stack.inside && this.dice(2) === 1) {
      const count = this.someOf(stack, from)
      this.put(stack, from, -count)
      this.put(stack, this.aside, count)
      return true
    }
    const vacated = this.trail[0]?.[1]
    const to = vacated && this.dice(2) === 1 && !isWithin(vacated, full) ? vacated : this.anySpotFor(stack)
    return this.shift(stack, from, to, this.someOf(stack, from))
  }

  /** Sets things down where `weigh` finds that they add least, or in the first spot where they add nothing. */
  putWhereBest(
    stack: Stack,
    count: number,
    spots: Iterable<Spot>,
    weigh: (slope: RatedScore['slope']) => number,
  ): boolean {
    const { judge } = this
    const weightOf = (bearer: Bearer) => {
      const finding = judge.recallAboard(bearer)
      return finding.overfull ? Infinity : weigh(finding.slope)
    }
    let best = this.asidePrice === undefined ? undefined : this.aside
    let least = this.priceOf(stack, count)
    const before = new Map<Bearer, number>()
    for (const spot of spots) {
      const bearer = bearerAt(spot)
      if (!bearer || !canLieIn(stack, spot)) continue
      if (!before.has(bearer)) before.set(bearer, weightOf(bearer))
      judge.layout.put(stack, spot, count)
      const added = weightOf(bearer) - (before.get(bearer) ?? 0)
      judge.layout.put(stack, spot, -count)
      if (added < least - 1e-12) [best, least] = [spot, added]
      if (Math.abs(least) < 1e-12) break
    }
    const total = () => judge.layout.bearers.reduce((sum, bearer) => sum + weightOf(bearer), least + this.costOfAside())
    if (!best || (this.ceiling < Infinity && total() > this.ceiling)) return false
    this.put(stack, best, count)
    return true
  }
}
