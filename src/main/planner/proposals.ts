import { pick, shuffled } from '../rules/random'
import type { SmoothedCosts } from './problem'
import { canLieIn, holderAt, type Spot, type Stack } from './layout'
import type { Part, Trial } from './trial'

/** A proposal makes a random change to some of `stacks`. It returns false if it could not complete the change. */
export type Proposal = (trial: Trial, stacks: readonly Stack[], weigh: (smoothed: SmoothedCosts) => number) => boolean

const MOST_REPACKED = 30
const MOST_SPOTS_TRIED = 30

function anyPart({ dice }: Trial, stacks: readonly Stack[]): Part {
  const stack = pick(dice, stacks)
  return [stack, pick(dice, [...stack.counts.keys()])]
}

const movedParts = (trial: Trial) => trial.partsIn(() => true).filter(([stack, spot]) => spot !== stack.home)

const near = (centre: Spot, wide: boolean) => (spot: Spot) =>
  wide ? holderAt(spot) === holderAt(centre) : spot === centre

export const moveOne: Proposal = (trial, stacks) => {
  const [stack, from] = anyPart(trial, stacks)
  const to = trial.dice(2) === 1 ? trial.anySpotFor(stack) : anyPart(trial, stacks)[1]
  return trial.shift(stack, from, to, trial.someOf(stack, from))
}

export const swapTwo: Proposal = (trial, stacks) => {
  const [[one, here], [other, there]] = [anyPart(trial, stacks), anyPart(trial, stacks)]
  return (
    trial.shift(other, there, here, trial.someOf(other, there)) &&
    trial.shift(one, here, there, trial.someOf(one, here))
  )
}

/** Two spots, or two holders, swap all their gear that is not ordinary. */
export const exchange: Proposal = (trial, stacks) => {
  const [lead, here] = anyPart(trial, stacks)
  const there = trial.anySpotFor(lead)
  const wide = trial.dice(2) === 1 && holderAt(here) !== holderAt(there)
  const [mine, theirs] = [trial.partsIn(near(here, wide)), trial.partsIn(near(there, wide))]
  for (const [stack, spot] of theirs) if (stack.priority !== undefined) trial.shift(stack, spot, here)
  for (const [stack, spot] of mine) if (stack.priority !== undefined) trial.shift(stack, spot, there)
  return true
}

/**
 * Lifts out what lies in a few spots and packs it afresh, each thing where it then does least harm. One roll covers
 * all that lies together, so a spot is only worth emptying whole, which single moves would seldom achieve.
 */
export const repack: Proposal = (trial, stacks, weigh) => {
  const { dice } = trial
  const [lead, source] = anyPart(trial, stacks)
  const centres = [source, ...Array.from({ length: dice(3) - 1 }, () => anyPart(trial, stacks)[1])]
  const regions = [...centres, trial.aside].map((centre) => near(centre, dice(2) === 1))
  const parts = trial.partsIn((spot) => regions.some((isIn) => isIn(spot))).filter(([{ inside }]) => !inside)
  const lifted: [Stack, number][] = []
  for (const [stack, spot] of shuffled(dice, parts).slice(0, 2 + dice(MOST_REPACKED))) {
    const count = stack.counts.get(spot) ?? 0
    trial.put(stack, spot, -count)
    lifted.push([stack, count])
  }
  const size = ([{ item }]: [Stack, number]) => (item.encumbrance ?? 0) + (item.bulk ?? 0) / 4
  const order = dice(4)
  if (order > 1) lifted.sort((one, other) => size(other) - size(one))
  if (order > 2) lifted.sort(([one], [other]) => (other.priority ?? 0) - (one.priority ?? 0))
  const closed = dice(2) === 1 ? near(source, dice(2) === 1) : undefined
  const opened = dice(2) === 1 ? trial.anySpotFor(lead) : undefined
  return lifted.every(([stack, count], turn) => {
    if (turn === 0 && opened && canLieIn(stack, opened)) {
      trial.put(stack, opened, count)
      if (trial.rate()) return true
      trial.put(stack, opened, -count)
    }
    const spots = trial
      .someSpotsFor(stack, MOST_SPOTS_TRIED)
      .filter((spot) => stack.priority !== lead.priority || !closed?.(spot))
    const first = count > 1 && dice(2) === 1 ? dice(count - 1) : count
    return [first, count - first].every((some) => some === 0 || trial.putWhereBest(stack, some, spots, weigh))
  })
}

/** Takes back a move or two of the plan, and perhaps makes another instead. */
export const undoMoves: Proposal = (trial, stacks, weigh) => {
  const { dice } = trial
  for (const [stack, from] of shuffled(dice, movedParts(trial)).slice(0, dice(2))) {
    trial.shift(stack, from, dice(4) > 1 ? stack.home : anyPart(trial, [stack])[1])
  }
  if (dice(2) === 1) moveOne(trial, stacks, weigh)
  return true
}

const MOST_WEIGHED = 12

/** Finds the move from home, among these stacks, that lowers the weight most. It gives nothing if no move lowers it. */
function steepestMove(trial: Trial, stacks: readonly Stack[], weigh: (smoothed: SmoothedCosts) => number) {
  const { scorer, dice } = trial
  const weightNow = () => {
    const score = scorer.score()
    return 'overfull' in score ? Infinity : weigh(score.smoothed)
  }
  let best: { weight: number; move?: [Stack, Spot, Spot, number] } = { weight: weightNow() }
  for (const stack of best.weight > 0 ? shuffled(dice, stacks).slice(0, MOST_WEIGHED) : []) {
    const all = stack.counts.get(stack.home) ?? 0
    for (const count of all > 0 ? new Set([all, dice(all)]) : []) {
      scorer.layout.put(stack, stack.home, -count)
      for (const spot of trial.someSpotsFor(stack, MOST_WEIGHED)) {
        if (spot === stack.home || !canLieIn(stack, spot)) continue
        scorer.layout.put(stack, spot, count)
        const weight = weightNow()
        scorer.layout.put(stack, spot, -count)
        if (weight < best.weight - 1e-12) best = { weight, move: [stack, stack.home, spot, count] }
      }
      scorer.layout.put(stack, stack.home, count)
    }
  }
  return best.move
}

/** Takes back all the moves of one or two holders, and then makes their most useful moves one at a time. */
export const redoMoves: Proposal = (trial, stacks, weigh) => {
  const moved = shuffled(trial.dice, movedParts(trial))
  const givers = moved.slice(0, trial.dice(2)).map(([{ home }]) => home.at.holder)
  const theirs = stacks.filter(({ home }) => givers.includes(home.at.holder))
  const undone = moved.filter(([stack, spot]) => theirs.includes(stack) && trial.shift(stack, spot, stack.home))
  for (let moves = 0; moves < undone.length; moves++) {
    const move = steepestMove(trial, theirs, weigh)
    if (!move) break
    trial.shift(...move)
  }
  return true
}
