import type { Step } from '@shared/plans'
import { pick, shuffled } from '../rules/random'
import type { Budget } from './budget'
import { arrange, arrangementOf, holderSetAt, type Arrangement, type Stack } from './layout'
import { USUAL_TRAVELLERS } from './limits'
import { compareScores, isAsGood, type Comparison, type Score, type SmoothedCosts } from './problem'
import { exchange, moveOne, redoMoves, repack, swapTwo, undoMoves, type Proposal } from './proposals'
import type { RatedScore, Scorer } from './scorer'
import type { Trial } from './trial'

const TEMPERATURE = { from: 0.15, to: 0.03 }
/** Setting an item aside starts cheap, so that a tight packing can be rearranged, and ends too costly to keep. */
const ASIDE_PRICE = { from: 0.1, to: 1 }
const SHARE_FOR_WHOLE_PARTY = 0.3
const RESTARTS = 6
/** A little of the later aims helps the leading ones: guns that trip an alarm anyway gather on one traveller. */
const SHARE_OF_LATER_AIMS = 0.01
const ENERGY_PER_MOVE = 0.1
/** Even while moves are not the aim they cost a trifle, so that items that do not matter stay at home. */
const ENERGY_PER_IDLE_MOVE = 1e-4
const MOST_EVICTIONS = 3
const WORK_PER_TRIAL = 3
const STACKS_PER_WORK = 4

const times = (count: number, proposal: Proposal) => new Array<Proposal>(count).fill(proposal)
const FOR_RESULT = [...times(6, moveOne), ...times(4, swapTwo), exchange, repack]

const between = ({ from, to }: typeof TEMPERATURE, done: number) => from * (to / from) ** done

/** Annealing pursues the aims in three phases. */
interface Phase {
  /** No change is accepted that is worse than the best packing in this respect. */
  keeps?: Comparison
  /** The phase ends early once the best packing is as good as the bound in this respect. */
  seeks: Comparison
  proposals: Proposal[]
  weigh(smoothed: SmoothedCosts): number
}

const LEADING_AIMS: Phase = {
  seeks: 'leadingAims',
  proposals: FOR_RESULT,
  weigh: ([leading, later]) => leading + later * SHARE_OF_LATER_AIMS,
}
const LATER_AIMS: Phase = {
  keeps: 'leadingAims',
  seeks: 'result',
  proposals: FOR_RESULT,
  weigh: ([leading, later]) => leading * 10 + later,
}
const FEWER_MOVES: Phase = {
  ...LATER_AIMS,
  keeps: 'result',
  seeks: 'plan',
  proposals: [...times(12, undoMoves), ...times(2, moveOne), swapTwo, exchange, redoMoves],
}

const energyOf = (phase: Phase, { smoothed, handOvers, moves }: RatedScore) =>
  phase === FEWER_MOVES
    ? (handOvers + moves) * ENERGY_PER_MOVE
    : phase.weigh(smoothed) + (handOvers + moves) * ENERGY_PER_IDLE_MOVE

export interface Snapshot {
  score: RatedScore
  arrangement: Arrangement
}

/**
 * Searches by simulated annealing. Every method leaves the layout no worse than it found it. A method's `bound` is a
 * score that no packing can beat, so reaching it ends the search.
 */
export class Annealer {
  private readonly scorer: Scorer

  constructor(private readonly trial: Trial) {
    this.scorer = trial.scorer
  }

  snapshot(): Snapshot {
    const { scorer } = this
    scorer.budget.spend(scorer.layout.stacks.length / STACKS_PER_WORK)
    return { score: scorer.validScore(), arrangement: arrangementOf(scorer.layout) }
  }

  restore({ arrangement }: Snapshot): void {
    arrange(this.scorer.layout, arrangement)
  }

  /** Makes the moves of an earlier plan, unless they break a limit or do no good. */
  startFrom(steps: readonly Step[]): void {
    const { scorer, trial } = this
    const stackById = new Map(scorer.layout.stacks.map((stack) => [stack.item.id, stack]))
    const spotById = new Map(scorer.layout.spots.map((spot) => [spot.place.id, spot]))
    const before = scorer.validScore()
    for (const { itemId, quantity, to } of steps) {
      const [stack, spot] = [stackById.get(itemId), spotById.get(to.id)]
      if (stack && spot) trial.shift(stack, stack.home, spot, Math.min(quantity, stack.counts.get(stack.home) ?? 0))
    }
    trial.keepIfBetter(before)
  }

  /** Cools once from the present layout. It returns the best packing that it met, or `record` if that is better. */
  private cool(stacks: readonly Stack[], phase: Phase, bound: Score, budget: Budget, record: Snapshot): Snapshot {
    const { trial } = this
    const { problem } = this.scorer
    let now = this.scorer.validScore()
    let best = record
    while (stacks.length > 0 && !budget.isSpent && !isAsGood(problem, best.score, bound, phase.seeks)) {
      budget.spend(WORK_PER_TRIAL)
      const next = this.propose(stacks, phase, now, budget.shareSpent)
      if (next && trial.aside.parts.size === 0 && compareScores(problem, next, best.score) < 0) best = this.snapshot()
      const isAccepted = next && energyOf(phase, next) + trial.costOfAside() <= trial.ceiling
      if (isAccepted && (!phase.keeps || isAsGood(problem, next, best.score, phase.keeps))) {
        trial.keep()
        now = next
      } else trial.takeBack()
    }
    trial.asidePrice = undefined
    trial.ceiling = Infinity
    return best
  }

  /** Draws how much worse a change may be, and then makes a random one. `done` runs from 0 to 1 during the cooling. */
  private propose(stacks: readonly Stack[], phase: Phase, now: RatedScore, done: number): RatedScore | undefined {
    const { trial } = this
    if (phase === LEADING_AIMS) trial.asidePrice = between(ASIDE_PRICE, done)
    const leeway = -between(TEMPERATURE, done) * Math.log(trial.dice(1e6) / 1e6)
    trial.ceiling = energyOf(phase, now) + trial.costOfAside() + leeway
    const proposal = pick(trial.dice, phase.proposals)
    return proposal(trial, stacks, phase.weigh) ? trial.rate(MOST_EVICTIONS) : undefined
  }

  /** Cools several times from the present layout, and keeps the best result. */
  private coolRepeatedly(stacks: readonly Stack[], bound: Score, budget: Budget): void {
    const start = this.snapshot()
    let best = start
    for (let roundsLeft = RESTARTS; roundsLeft > 0; roundsLeft--) {
      this.restore(start)
      best = this.cool(stacks, LEADING_AIMS, bound, budget.part(1 / roundsLeft), best)
    }
    this.restore(best)
  }

  /** Picks a stack at random, and gives all that now lies on its traveller and on a few who could take it. */
  private neighbourhood(stacks: readonly Stack[]): Stack[] {
    const { dice } = this.trial
    const { counts, choices } = pick(dice, stacks)
    const holderSets = new Set([...counts.keys(), ...shuffled(dice, choices)].map(holderSetAt))
    const few = [...holderSets].slice(0, USUAL_TRAVELLERS)
    return stacks.filter((stack) => [...stack.counts.keys()].some((spot) => few.includes(holderSetAt(spot))))
  }

  /** No one cooling of a large party is lucky everywhere at once, so it is cooled once whole and then a part at a time. */
  private coolInParts(stacks: readonly Stack[], bound: Score, budget: Budget): void {
    const parts = Math.ceil((RESTARTS * this.scorer.layout.holderSets.length) / USUAL_TRAVELLERS)
    const coolOnce = (some: readonly Stack[], share: number) =>
      this.restore(this.cool(some, LEADING_AIMS, bound, budget.part(share), this.snapshot()))
    coolOnce(stacks, SHARE_FOR_WHOLE_PARTY)
    for (let partsLeft = parts; partsLeft > 0; partsLeft--) coolOnce(this.neighbourhood(stacks), 1 / partsLeft)
  }

  seekLeadingAims(stacks: readonly Stack[], bound: Score, budget: Budget): void {
    const isLarge = this.scorer.layout.holderSets.length > 2 * USUAL_TRAVELLERS
    if (isLarge && stacks.length > 0) this.coolInParts(stacks, bound, budget)
    else this.coolRepeatedly(stacks, bound, budget)
  }

  seekLaterAims(stacks: readonly Stack[], bound: Score, budget: Budget): void {
    this.restore(this.cool(stacks, LATER_AIMS, bound, budget, this.snapshot()))
  }

  seekFewerMoves(stacks: readonly Stack[], bound: Score, budget: Budget): void {
    const start = this.snapshot()
    if (start.score.moves > 0) this.restore(this.cool(stacks, FEWER_MOVES, bound, budget, start))
  }
}
