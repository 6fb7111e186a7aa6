import { addPairs, compareScores, type Score } from './brief'
import type { Judge } from './judge'
import { arrange, arrangementOf, canLieIn, pickUp, type Arrangement, type Convoy } from './layout'
import type { Layout, Spot, Stack } from './layout'

type Placing = [Stack, Spot, number]

interface Option extends Score {
  placings: Placing[]
}

/** Options by how many of each stack they use, written as one mixed-radix number. */
type Options = Map<number, Option[]>

/** Joining two convoys' options is this much cheaper than rating one. */
const JOINS_PER_RATING = 100

const product = (factors: number[]) => factors.reduce((all, factor) => all * factor, 1)

/** The ways to lay at most `quantity` things in `spots` places. */
const waysToSpread = (quantity: number, spots: number) =>
  product(Array.from({ length: spots }, (_, index) => (quantity + index + 1) / (index + 1)))

/** Roughly how many ratings trying everything takes. */
export function sizeOfExactSearch(layout: Layout, stacks: readonly Stack[]): number {
  const loose = stacks.filter(({ inside }) => !inside)
  const containers = stacks.filter(({ inside }) => inside)
  const joins = product(loose.map(({ quantity }) => waysToSpread(quantity, 2))) / JOINS_PER_RATING
  let size = 0
  for (const convoy of layout.convoys) {
    const spots = layout.spotsOf(convoy)
    const ways = ({ quantity, choices }: Stack) =>
      waysToSpread(quantity, spots.filter((spot) => choices.has(spot)).length)
    size += joins + product(loose.map(ways))
  }
  return size * product(containers.map(({ choices }) => choices.size))
}

const beats = (one: Score, other: Score) =>
  one.cost[0] <= other.cost[0] && one.cost[1] <= other.cost[1] && one.moves <= other.moves

/** Keeps all that no other beats outright: a tie, or a certain alarm elsewhere, may yet leave the moves to decide. */
function offer(options: Options, used: number, score: Score, placings: () => Placing[]): void {
  const rivals = options.get(used) ?? []
  if (rivals.some((rival) => beats(rival, score))) return
  options.set(used, [...rivals.filter((rival) => !beats(score, rival)), { ...score, placings: placings() }])
}

function optionsOf(judge: Judge, convoy: Convoy, loose: Stack[], tick: () => void): Options {
  const { layout } = judge
  const spots = layout.spotsOf(convoy)
  const choices = loose.map((stack) => spots.filter((spot) => canLieIn(stack, spot)))
  const movesBefore = layout.moves
  const options: Options = new Map()
  const placings: Placing[] = []

  function spread(index: number, spotIndex: number, left: number, used: number): void {
    const stack = loose[index]
    if (!stack) {
      tick()
      const finding = judge.examine(convoy)
      if (finding.overfull) return
      return offer(options, used, { cost: finding.cost, moves: layout.moves - movesBefore }, () => [...placings])
    }
    const spot = choices[index]?.[spotIndex]
    if (!spot) {
      return spread(index + 1, 0, loose[index + 1]?.quantity ?? 0, used * (stack.quantity + 1) + stack.quantity - left)
    }
    spread(index, spotIndex + 1, left, used)
    for (let count = 1; count <= left; count++) {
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
function shareOut(judge: Judge, loose: Stack[], tick: () => void): Option[] {
  let joined: Options = new Map([[0, [{ cost: [0, 0], moves: judge.layout.moves, placings: [] }]]])
  for (const convoy of judge.layout.convoys) {
    const own = optionsOf(judge, convoy, loose, tick)
    const next: Options = new Map()
    for (const [used, earlier] of joined) {
      for (const amount of amountsLeft(loose, used)) {
        for (const mine of own.get(amount) ?? []) {
          for (const theirs of earlier) {
            const score = { cost: addPairs(theirs.cost, mine.cost), moves: theirs.moves + mine.moves }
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
      for (const spot of [...container.choices.keys()].filter((choice) => canLieIn(container, choice))) {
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
