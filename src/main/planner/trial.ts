import { pick, shuffled, type Dice } from '../rules/random'
import { compareScores, type SmoothedCosts } from './problem'
import type { Scorer, RatedScore } from './scorer'
import { holderSetAt, canLieIn, isWithin, asideSpot, type HolderSet, type Spot, type Stack } from './layout'

export type Part = [Stack, Spot]

const SPOTS_PER_WORK = 8

/** A trial is a change to the layout that can be rated, and then kept or taken back. */
export class Trial {
  private readonly trail: [Stack, Spot, number][] = []
  private filled?: HolderSet
  /** Items may wait in this spot, at a price, while a tight packing is rearranged. */
  readonly aside = asideSpot()
  /** Each point of Encumbrance that is set aside costs this much. Without a price, nothing may be set aside. */
  asidePrice?: number
  /** A trial that weighs more than this will be refused, so it need not be completed. */
  ceiling = Infinity

  constructor(
    readonly scorer: Scorer,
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
    this.scorer.layout.put(stack, spot, count)
    this.trail.push([stack, spot, count])
    if (count > 0) this.filled = holderSetAt(spot)
  }

  shift(stack: Stack, from: Spot, to: Spot, count = stack.counts.get(from) ?? 0): boolean {
    if (from === to || count === 0 || !canLieIn(stack, to)) return false
    this.put(stack, from, -count)
    this.put(stack, to, count)
    return true
  }

  keep(): void {
    this.trail.length = 0
  }

  takeBack(): void {
    for (const [stack, spot, count] of this.trail.splice(0).reverse()) this.scorer.layout.put(stack, spot, -count)
  }

  /** Keeps the trial only if it beats `before`, and returns the score that the layout then has. */
  keepIfBetter(before: RatedScore): RatedScore {
    const after = this.rate()
    const isBetter = after !== undefined && compareScores(this.scorer.problem, after, before) < 0
    if (isBetter) this.keep()
    else this.takeBack()
    return isBetter ? after : before
  }

  partsIn(where: (spot: Spot) => boolean): Part[] {
    const parts: Part[] = []
    this.scorer.budget.spend(this.scorer.layout.spots.length / SPOTS_PER_WORK)
    for (const spot of [...this.scorer.layout.spots, this.aside]) {
      if (where(spot)) for (const stack of spot.parts.keys()) parts.push([stack, spot])
    }
    return parts
  }

  anySpotFor = (stack: Stack): Spot => pick(this.dice, stack.choices)

  /** Draws about `most` of a stack's spots, in random order. The stack's home is always among them. */
  someSpotsFor(stack: Stack, most: number): Spot[] {
    if (stack.choices.length <= most) return shuffled(this.dice, stack.choices)
    return [...new Set([...Array.from({ length: most }, () => this.anySpotFor(stack)), stack.home])]
  }

  someOf(stack: Stack, from: Spot): number {
    const all = stack.counts.get(from) ?? 0
    return all <= 1 ? all : pick(this.dice, [all, all, 1, this.dice(all)])
  }

  /** Scores the trial. It may move up to `evictions` other items to make room, and gives nothing if that fails. */
  rate(evictions = 0): RatedScore | undefined {
    if (this.trail.length === 0) return undefined
    const score = this.scorer.score(this.filled)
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

  /** Sets part of a stack down where it adds least to the weight, or in the first spot where it adds nothing. */
  putWhereBest(
    stack: Stack,
    count: number,
    spots: Iterable<Spot>,
    weigh: (smoothed: SmoothedCosts) => number,
  ): boolean {
    const { scorer } = this
    const weightOf = (holderSet: HolderSet) => {
      const assessment = scorer.assessWithCarriers(holderSet)
      return assessment.overfull ? Infinity : weigh(assessment.smoothed)
    }
    let best = this.asidePrice === undefined ? undefined : this.aside
    let least = this.priceOf(stack, count)
    const before = new Map<HolderSet, number>()
    for (const spot of spots) {
      const holderSet = holderSetAt(spot)
      if (!holderSet || !canLieIn(stack, spot)) continue
      if (!before.has(holderSet)) before.set(holderSet, weightOf(holderSet))
      scorer.layout.put(stack, spot, count)
      const added = weightOf(holderSet) - (before.get(holderSet) ?? 0)
      scorer.layout.put(stack, spot, -count)
      if (added < least - 1e-12) [best, least] = [spot, added]
      if (Math.abs(least) < 1e-12) break
    }
    const total = () =>
      scorer.layout.holderSets.reduce((sum, holderSet) => sum + weightOf(holderSet), least + this.costOfAside())
    if (!best || (this.ceiling < Infinity && total() > this.ceiling)) return false
    this.put(stack, best, count)
    return true
  }
}
