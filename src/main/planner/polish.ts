// Random changes seldom hit an exact amount, so these steps tidy a packing by trying amounts in order.
import type { Budget } from './budget'
import type { Spot, Stack } from './layout'
import type { RatedScore } from './scorer'
import type { Trial } from './trial'

const LARGE_STACK = 5

/** Moves as much of a stack from one spot to another as improves the score, halving the amount when it does not. */
function shiftWhileBetter(trial: Trial, stack: Stack, from: Spot, to: Spot, before: RatedScore): RatedScore {
  let now = before
  for (let count = stack.counts.get(from) ?? 0; count > 0;) {
    const last = now
    if (trial.shift(stack, from, to, Math.min(count, stack.counts.get(from) ?? 0))) now = trial.keepIfBetter(now)
    if (now === last) count >>= 1
  }
  return now
}

/** Repeats a pass over the stacks for as long as it improves the score. */
function repeatWhileBetter(
  trial: Trial,
  stacks: readonly Stack[],
  budget: Budget,
  targetsOf: (stack: Stack) => readonly Spot[],
): void {
  let now = trial.scorer.validScore()
  for (let before; now !== before;) {
    before = now
    for (const stack of stacks) {
      for (const from of [...stack.counts.keys()]) {
        for (const to of targetsOf(stack)) {
          if (budget.isSpent) return
          if (to !== from) now = shiftWhileBetter(trial, stack, from, to, now)
        }
      }
    }
  }
}

export function adjustLargeStacks(trial: Trial, stacks: readonly Stack[], budget: Budget): void {
  const large = stacks.filter(({ priority, quantity }) => priority !== undefined && quantity >= LARGE_STACK)
  repeatWhileBetter(trial, large, budget, ({ choices }) => choices)
}

export const takeBackNeedlessMoves = (trial: Trial, stacks: readonly Stack[], budget: Budget): void =>
  repeatWhileBetter(trial, stacks, budget, ({ home }) => [home])
