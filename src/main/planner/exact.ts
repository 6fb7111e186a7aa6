import type { Budget } from './budget'
import { addCosts, compareScores, type Score } from './problem'
import { workOfRating, type Scorer } from './scorer'
import { arrange, arrangementOf, holderSetAt, canLieIn, pickUp, type Arrangement, type Convoy } from './layout'
import type { Layout, Placement, Stack } from './layout'

/** An option is one way to pack some of the stacks into one or more convoys. */
interface Option extends Score {
  placements: Placement[]
}

/** The key says how many of each stack the options use, written as one mixed-radix number. */
type Options = Map<number, Option[]>

const WORK_PER_JOIN = 0.3
const WORK_PER_OFFER = 1
const WORK_PER_RIVAL = 0.1

/** The estimate allows at least this much for a rating, as the packings tried are often fuller than the present one. */
const LEAST_WORK = 30

const product = (factors: number[]) => factors.reduce((all, factor) => all * factor, 1)

/** Counts the ways to lay at most `quantity` things in `spots` places. */
const waysToSpread = (quantity: number, spots: number) =>
  product(Array.from({ length: spots }, (_, index) => (quantity + index + 1) / (index + 1)))

/** A private stack stays within its own convoy wherever containers go, so no other convoy needs to try it. */
function isPrivate({ choices, home }: Stack): boolean {
  const { convoy } = home.homeSet
  return choices.every((spot) => spot.homeSet.convoy === convoy && !spot.isMobile)
}

/** The estimate keeps a hopeless search from starting. It can be far too low, so the search also counts its work. */
function estimateWork(layout: Layout, stacks: readonly Stack[]): number {
  const containers = stacks.filter(({ inside }) => inside)
  const ways = new Map<Convoy, number>()
  let joins = 1
  for (const stack of stacks.filter(({ inside }) => !inside)) {
    const isOwn = isPrivate(stack)
    if (!isOwn) joins *= waysToSpread(stack.quantity, 2)
    for (const [convoy, { length }] of Map.groupBy(
      stack.choices,
      (spot) => holderSetAt(spot)?.convoy ?? spot.homeSet.convoy,
    ))
      ways.set(convoy, (ways.get(convoy) ?? 1) * waysToSpread(stack.quantity, length - Number(isOwn)))
    if (joins > Number.MAX_SAFE_INTEGER) return Infinity
  }
  let work = 0
  for (const convoy of layout.convoys) {
    const things = convoy.holderSets.reduce((sum, holderSet) => sum + workOfRating(holderSet), 0)
    work += joins * WORK_PER_JOIN + (ways.get(convoy) ?? 1) * Math.max(LEAST_WORK, things)
  }
  return work * product(containers.map(({ choices }) => choices.length))
}

const beats = (one: Score, other: Score) =>
  one.cost.every((cost, aim) => cost <= (other.cost[aim] ?? 0)) &&
  (one.handOvers - other.handOvers || one.moves - other.moves) <= 0

/** Keeps every option that no rival beats in all respects, as a certain alarm elsewhere may leave the moves to decide. */
function offer(options: Options, used: number, score: Score, placements: () => Placement[], budget: Budget): void {
  const rivals = options.get(used) ?? []
  budget.spend(WORK_PER_OFFER + rivals.length * WORK_PER_RIVAL)
  if (rivals.some((rival) => beats(rival, score))) return
  options.set(used, [...rivals.filter((rival) => !beats(score, rival)), { ...score, placements: placements() }])
}

/** Rates every way to lay some of each `shared` stack, and all of each of a convoy's `own` stacks, in that convoy. */
function optionsOf(scorer: Scorer, convoy: Convoy, shared: Stack[], own: Stack[], budget: Budget): Options {
  const { layout } = scorer
  const loose = [...shared, ...own]
  const spots = convoy.holderSets.flatMap((holderSet) => layout.spotsOf(holderSet))
  const choices = loose.map((stack) => spots.filter((spot) => canLieIn(stack, spot)))
  const { handOvers, moves } = layout
  const options: Options = new Map()
  const placements: Placement[] = []

  function rate(used: number): void {
    const assessment = scorer.examineConvoy(convoy)
    if (assessment.overfull) return
    const score = { cost: assessment.cost, handOvers: layout.handOvers - handOvers, moves: layout.moves - moves }
    offer(options, used, score, () => [...placements], budget)
  }

  function spread(index: number, spotIndex: number, left: number, used: number): void {
    if (budget.isSpent) return
    const stack = loose[index]
    if (!stack) return rate(used)
    const isOwn = index >= shared.length
    const spot = choices[index]?.[spotIndex]
    if (!spot || left === 0) {
      const usedNow = isOwn ? used : used * (stack.quantity + 1) + stack.quantity - left
      return isOwn && left > 0 ? undefined : spread(index + 1, 0, loose[index + 1]?.quantity ?? 0, usedNow)
    }
    spread(index, spotIndex + 1, left, used)
    const least = isOwn && spot === choices[index]?.at(-1) ? left : 1
    for (let count = least; count <= left && !budget.isSpent; count++) {
      layout.put(stack, spot, count)
      placements.push([stack, spot, count])
      spread(index, spotIndex + 1, left - count, used)
      placements.pop()
      layout.put(stack, spot, -count)
    }
  }

  spread(0, 0, loose[0]?.quantity ?? 0, 0)
  return options
}

/** Lists every amount that can be added to `used` without taking more of a stack than there is. */
function amountsLeft(loose: Stack[], used: number): number[] {
  let amounts = [0]
  let unit = 1
  for (const { quantity } of loose.toReversed()) {
    const left = quantity - (Math.floor(used / unit) % (quantity + 1))
    amounts = Array.from({ length: left + 1 }, (_, count) => amounts.map((amount) => amount + count * unit)).flat()
    unit *= quantity + 1
  }
  return amounts
}

/** Finds the best ways to share all the stacks among the convoys, with the containers where they now lie. */
function bestOptions(scorer: Scorer, stacks: Stack[], budget: Budget): Option[] {
  const { handOvers, moves, convoys } = scorer.layout
  const byConvoy = Map.groupBy(stacks, (stack) => (isPrivate(stack) ? stack.home.homeSet.convoy : undefined))
  const loose = byConvoy.get(undefined) ?? []
  let joined: Options = new Map([[0, [{ cost: [], handOvers, moves, placements: [] }]]])
  for (const convoy of convoys) {
    const own = optionsOf(scorer, convoy, loose, byConvoy.get(convoy) ?? [], budget)
    const next: Options = new Map()
    for (const [used, earlier] of joined) {
      if (budget.isSpent) return []
      for (const amount of amountsLeft(loose, used)) {
        budget.spend(WORK_PER_JOIN)
        for (const mine of own.get(amount) ?? []) {
          if (budget.isSpent) return []
          for (const theirs of earlier) {
            const score = {
              cost: addCosts(theirs.cost, mine.cost),
              handOvers: theirs.handOvers + mine.handOvers,
              moves: theirs.moves + mine.moves,
            }
            offer(next, used + amount, score, () => [...theirs.placements, ...mine.placements], budget)
          }
        }
      }
    }
    joined = next
  }
  return joined.get(product(loose.map(({ quantity }) => quantity + 1)) - 1) ?? []
}

/**
 * Tries every packing of these stacks, and leaves the layout in the best. Convoys are rated apart, so the work is a sum
 * over them and not a product. If the budget cannot cover that, it returns false and leaves the layout as it was.
 */
export function searchExactly(scorer: Scorer, stacks: readonly Stack[], budget: Budget): boolean {
  const { layout, problem } = scorer
  if (estimateWork(layout, stacks) > budget.left) return false
  const loose = stacks.filter(({ inside }) => !inside)
  const containers = stacks.filter(({ inside }) => inside)
  const start = arrangementOf(layout)
  let best: { score?: Score; arrangement: Arrangement } = { arrangement: start }

  function placeContainers(index: number): void {
    if (budget.isSpent) return
    const container = containers[index]
    if (container) {
      for (const spot of container.choices.filter((choice) => canLieIn(container, choice))) {
        layout.put(container, spot, 1)
        placeContainers(index + 1)
        layout.put(container, spot, -1)
      }
      return
    }
    for (const option of bestOptions(scorer, loose, budget)) {
      if (best.score && compareScores(problem, option, best.score) >= 0) continue
      for (const placement of option.placements) layout.put(...placement)
      best = { score: option, arrangement: arrangementOf(layout) }
      pickUp(layout, loose)
    }
  }

  pickUp(layout, stacks)
  placeContainers(0)
  arrange(layout, budget.isSpent ? start : best.arrangement)
  return !budget.isSpent
}
