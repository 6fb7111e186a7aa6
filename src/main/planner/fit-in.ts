import type { Budget } from './budget'
import { isAsGood, type SmoothedCosts, type Score } from './problem'
import type { RatedScore } from './scorer'
import { depthOf, type Stack } from './layout'
import type { Trial } from './trial'

/** A stack that fits nowhere whole is spread in at most this many parts. */
const MOST_PARTS = 8

const weigh = (smoothed: SmoothedCosts) => smoothed[0] * 1000 + smoothed[1]

const sizeOf = ({ item, quantity }: Stack) => (item.encumbrance ?? 0) * quantity

function goesAnywhere(trial: Trial, stack: Stack): boolean {
  const spots = stack.choices.toSorted((one, other) => depthOf(one) - depthOf(other))
  if (trial.putWhereBest(stack, stack.quantity, spots, weigh)) return true
  const part = Math.ceil(stack.quantity / MOST_PARTS)
  for (let left = stack.quantity; left > 0; left -= part) {
    if (!trial.putWhereBest(stack, Math.min(part, left), spots, weigh)) return false
  }
  return true
}

/**
 * Sets down stacks that were lifted out, at home wherever that keeps the score that the layout had without them. It gives
 * the new score, or nothing if they do not fit.
 */
export function fitIn(trial: Trial, lifted: readonly Stack[], without: Score, budget: Budget): RatedScore | undefined {
  /** Returns the stacks that could not go home. Most can, so they are tried together, and halved only if that fails. */
  function sendHome(stacks: Stack[]): Stack[] {
    for (const stack of stacks) trial.put(stack, stack.home, stack.quantity)
    const score = trial.rate()
    if (score && isAsGood(trial.scorer.problem, score, without, 'result')) return []
    for (const stack of stacks) trial.put(stack, stack.home, -stack.quantity)
    const half = stacks.length >> 1
    return half === 0 || budget.isSpent ? stacks : [...sendHome(stacks.slice(0, half)), ...sendHome(stacks.slice(half))]
  }

  const smallestFirst = lifted.toSorted((one, other) => sizeOf(one) - sizeOf(other))
  // Keeping the small things at home takes the fewest moves; placing the large ones first is surer to fit.
  for (const homeFirst of [true, false]) {
    const homeless = homeFirst ? sendHome(smallestFirst) : smallestFirst
    const score = homeless.toReversed().every((stack) => !budget.isSpent && goesAnywhere(trial, stack))
      ? trial.rate()
      : undefined
    if (score) {
      trial.keep()
      return score
    }
    trial.takeBack()
  }
  return undefined
}
