import { addCosts, compareScores, type Score } from './brief'
import { workOfRating, type Judge } from './judge'
import { arrange, arrangementOf, bearerAt, canLieIn, pickUp, type Arrangement, type Convoy } from './layout'
import type { Layout, Placing, Stack } from './layout'

interface Option extends Score {
  placings: Placing[]
}

/** Options by how many of each stack they use, written as one mixed-radix number. */
type Options = Map<number, Option[]>

/** Joining two convoys' options is this much cheaper than rating one. */
const JOINS_PER_RATING = 100

/** Of one rating, as the loads that are tried are often heavier than the present one. */
const LEAST_WORK = 30

const product = (factors: number[]) => factors.reduce((all, factor) => all * factor, 1)

/** The ways to lay at most `quantity` things in `spots` places. */
const waysToSpread = (quantity: number, spots: number) =>
  product(Array.from({ length: spots }, (_, index) => (quantity + index + 1) / (index + 1)))

/** A stack that stays within its convoy, wherever containers go, is no other convoy's business. */
function isPrivate({ choices, home }: Stack): boolean {
  const { convoy } = home.side
  return choices.every((spot) => spot.side.convoy === convoy && !spot.roams)
}

/** Roughly how much work trying everything takes, in the judge's units. */
export function workOfExactSearch(layout: Layout, stacks: readonly Stack[]): number {
  const containers = stacks.filter(({ inside }) => inside)
  const ways = new Map<Convoy, number>()
  let joins = 1 / JOINS_PER_RATING
  for (const stack of stacks.filter(({ inside }) => !inside)) {
    const isOwn = isPrivate(stack)
    if (!isOwn) joins *= waysToSpread(stack.quantity, 2)
    for (const [convoy, { length }] of Map.groupBy(stack.choices, (spot) => bearerAt(spot)?.convoy ?? spot.side.convoy))
      ways.set(convoy, (ways.get(convoy) ?? 1) * waysToSpread(stack.quantity, length - Number(isOwn)))
    if (joins > Number.MAX_SAFE_INTEGER) return Infinity
  }
  let work = 0
  for (const convoy of layout.convoys) {
    const things = convoy.bearers.reduce((sum, bearer) => sum + workOfRating(bearer), 0)
    work += joins * LEAST_WORK + (ways.get(convoy) ?? 1) * Math.max(LEAST_WORK, things)
  }
  return work * product(containers.map(({ choices }) => choices.length))
}

const beats = (one: Score, other: Score) =>
  one.cost.every((cost, aim) => cost <= (other.cost[aim] ?? 0)) &&
  (one.hands - other.hands || one.moves - other.moves) <= 0

/** Keeps all that no other beats outright: a tie, or a certain alarm elsewhere, may yet leave the moves to decide. */
function offer(options: Options, used: number, score: Score, placings: () => Placing[]): void {
  const rivals = options.get(used) ?? []
  if (rivals.some((rival) => beats(rival, score))) return
  options.set(used, [...rivals.filter((rival) => !beats(score, rival)), { ...score, placings: placings() }])
}

/** Every way to lay some of each `shared` stack, and all of each of its `own`, in a convoy. */
function optionsOf(judge: Judge, convoy: Convoy, shared: Stack[], own: Stack[], tick: () => void): Options {
  const { layout } = judge
  const loose = [...shared, ...own]
  const spots = convoy.bearers.flatMap((bearer) => layout.spotsOf(bearer))
  const choices = loose.map((stack) => spots.filter((spot) => canLieIn(stack, spot)))
  const { hands, moves } = layout
  const options: Options = new Map()
  const placings: Placing[] = []

  function rate(used: number): void {
    tick()
    const finding = judge.examineConvoy(convoy)
    if (finding.overfull) return
    const score = { cost: finding.cost, hands: layout.hands - hands, moves: layout.moves - moves }
    offer(options, used, score, () => [...placings])
  }

  function spread(index: number, spotIndex: number, left: number, used: number): void {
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
    for (let count = least; count <= left; count++) {
      layout.put(stack, spot, count)
      placings.push([stack, spot, count])
      spread(index, spotIndex + 1, left - count, used)
      placings.pop()
      layout.put(stack, spot, -count)
    }
  }

  spread(0, 0, loose[0]?.quantity ?? 0, 0)
  return options
}

/** Every amount that can be added to `used` without taking more of a stack than there is. */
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

/** The best ways to share all the loose stacks among the convoys, with the containers where they now lie. */
function shareOut(judge: Judge, stacks: Stack[], tick: () => void): Option[] {
  const { hands, moves, convoys } = judge.layout
  const byConvoy = Map.groupBy(stacks, (stack) => (isPrivate(stack) ? stack.home.side.convoy : undefined))
  const loose = byConvoy.get(undefined) ?? []
  let joined: Options = new Map([[0, [{ cost: [], hands, moves, placings: [] }]]])
  for (const convoy of convoys) {
    const own = optionsOf(judge, convoy, loose, byConvoy.get(convoy) ?? [], tick)
    const next: Options = new Map()
    for (const [used, earlier] of joined) {
      for (const amount of amountsLeft(loose, used)) {
        for (const mine of own.get(amount) ?? []) {
          for (const theirs of earlier) {
            const score = {
              cost: addCosts(theirs.cost, mine.cost),
              hands: theirs.hands + mine.hands,
              moves: theirs.moves + mine.moves,
            }
            offer(next, used + amount, score, () => [...theirs.placings, ...mine.placings])
          }
        }
      }
    }
    joined = next
  }
  return joined.get(product(loose.map(({ quantity }) => quantity + 1)) - 1) ?? []
}

/** Leaves the layout in its best arrangement. Convoys are rated apart, so the work is a sum over them, not a product. */
export function searchExactly(judge: Judge, stacks: readonly Stack[], tick: () => void): void {
  const { layout, brief } = judge
  const loose = stacks.filter(({ inside }) => !inside)
  const containers = stacks.filter(({ inside }) => inside)
  let best: { score?: Score; arrangement: Arrangement } = { arrangement: arrangementOf(layout) }

  function placeContainers(index: number): void {
    const container = containers[index]
    if (container) {
      for (const spot of container.choices.filter((choice) => canLieIn(container, choice))) {
        layout.put(container, spot, 1)
        placeContainers(index + 1)
        layout.put(container, spot, -1)
      }
      return
    }
    for (const option of shareOut(judge, loose, tick)) {
      if (best.score && compareScores(brief, option, best.score) >= 0) continue
      for (const placing of option.placings) layout.put(...placing)
      best = { score: option, arrangement: arrangementOf(layout) }
      pickUp(layout, loose)
    }
  }

  pickUp(layout, stacks)
  placeContainers(0)
  arrange(layout, best.arrangement)
}
