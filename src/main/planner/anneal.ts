import type { Step } from '@shared/plans'
import { pick } from '../rules/random'
import { compareScores, holds, type Pair, type Reach, type Score } from './brief'
import type { Judge, RatedScore } from './judge'
import { arrange, arrangementOf, type Arrangement, type Stack } from './layout'
import { exchange, moveOne, repack, startOver, swapTwo, unmove, type Proposal } from './proposals'
import type { Trial } from './trial'

const TEMPERATURE = { from: 0.15, to: 0.03 }
/** Setting a thing aside starts cheap, so that a tight packing can be rearranged, and ends too dear to keep. */
const ASIDE_PRICE = { from: 0.1, to: 1 }
const RESTARTS = 6
/** A little of the second aim helps the first: guns that trip an alarm anyway gather on one traveller. */
const FORESIGHT = 0.01
const MOVE_SLOPE = 0.1
const HAND_SLOPE = 0.1
/** Keeps idle things from wandering while the result is sought. */
const FRICTION = 1e-4
const TALL_STACK = 5
const MOST_TOPPED_UP = 50
const MOST_EVICTIONS = 3
const WORK_PER_TRIAL = 3
const STACKS_PER_WORK = 4
const TRIALS_PER_REPORT = 200

const times = (count: number, proposal: Proposal) => new Array<Proposal>(count).fill(proposal)
const FOR_RESULT = [...times(6, moveOne), ...times(4, swapTwo), exchange, repack]
const FOR_BREVITY = [...times(12, unmove), ...times(2, moveOne), swapTwo, exchange, startOver]

const between = ({ from, to }: typeof TEMPERATURE, done: number) => from * (to / from) ** done

const [FIRST_COST, SECOND_COST, MOVES] = [0, 1, 2] as const
type Aim = typeof FIRST_COST | typeof SECOND_COST | typeof MOVES

/** What must stay as good as the best while each aim is sought, and what is then sought. */
const REACHES: Reach[] = ['nothing', 'leadingAims', 'result', 'plan']
const reachOf = (aim: number) => REACHES[aim] as Reach

const weightOf = (aim: Aim, [first, second]: Pair) =>
  aim === FIRST_COST ? first + second * FORESIGHT : first * 10 + second
const energyOf = (aim: Aim, { slope, hands, moves }: RatedScore) =>
  aim === MOVES ? hands * HAND_SLOPE + moves * MOVE_SLOPE : weightOf(aim, slope) + (hands + moves) * FRICTION

export interface Snapshot {
  score: RatedScore
  arrangement: Arrangement
}

/** Simulated annealing on each aim in turn. Every method leaves the layout no worse than it found it. */
export class Annealer {
  private readonly judge: Judge

  constructor(
    private readonly trial: Trial,
    private readonly report: () => void,
  ) {
    this.judge = trial.judge
  }

  snapshot(): Snapshot {
    const score = this.judge.score()
    this.judge.work += this.judge.layout.stacks.length / STACKS_PER_WORK
    if ('overfull' in score) throw new Error('The search has lost its way: the packing breaks a limit.')
    return { score, arrangement: arrangementOf(this.judge.layout) }
  }

  resume({ arrangement }: Snapshot): void {
    arrange(this.judge.layout, arrangement)
  }

  /** Takes up the best of these plans, each made from the layout as it lies, unless none is better than that. */
  tryPlans(plans: readonly (readonly Step[])[]): void {
    const { judge, trial } = this
    const stackById = new Map(judge.layout.stacks.map((stack) => [stack.item.id, stack]))
    const spotById = new Map(judge.layout.spots.map((spot) => [spot.place.id, spot]))
    let best = this.snapshot()
    for (const steps of plans) {
      for (const { itemId, quantity, to } of steps) {
        const [stack, spot] = [stackById.get(itemId), spotById.get(to.id)]
        if (stack && spot) trial.shift(stack, stack.home, spot, Math.min(quantity, stack.lying.get(stack.home) ?? 0))
      }
      const score = trial.rate()
      if (score && compareScores(judge.brief, score, best.score) < 0) best = this.snapshot()
      trial.takeBack()
    }
    this.resume(best)
  }

  private keepIfBetter(before: RatedScore): RatedScore {
    const after = this.trial.rate()
    const better = after !== undefined && compareScores(this.judge.brief, after, before) < 0
    if (better) this.trial.keep()
    else this.trial.takeBack()
    return better ? after : before
  }

  /** Cools from the layout as it lies, and gives the best met, or `record` if that is better. */
  private cool(stacks: readonly Stack[], aim: Aim, floor: Score, work: number, record: Snapshot): Snapshot {
    const { judge, trial } = this
    const began = judge.work
    let now = this.snapshot().score
    let best = record
    const isDone = () => judge.work >= began + work || holds(judge.brief, best.score, floor, reachOf(aim + 1))
    for (let trials = 1; !isDone(); trials++) {
      if (trials % TRIALS_PER_REPORT === 0) this.report()
      judge.work += WORK_PER_TRIAL
      const next = this.propose(stacks, aim, now, (judge.work - began) / work)
      if (next && trial.aside.parts.size === 0 && compareScores(judge.brief, next, best.score) < 0)
        best = this.snapshot()
      const isWarmEnough = next && energyOf(aim, next) + trial.costOfAside() <= trial.ceiling
      if (isWarmEnough && holds(judge.brief, next, best.score, reachOf(aim))) {
        trial.keep()
        now = next
      } else trial.takeBack()
    }
    trial.asidePrice = undefined
    trial.ceiling = Infinity
    return best
  }

  /** Makes one random change, having first drawn how much worse it may be. `done` runs from 0 to 1 as it cools. */
  private propose(stacks: readonly Stack[], aim: Aim, now: RatedScore, done: number): RatedScore | undefined {
    const { trial } = this
    if (aim === FIRST_COST) trial.asidePrice = between(ASIDE_PRICE, done)
    const leeway = -between(TEMPERATURE, done) * Math.log(trial.dice(1e6) / 1e6)
    trial.ceiling = energyOf(aim, now) + trial.costOfAside() + leeway
    const proposal = pick(trial.dice, aim === MOVES ? FOR_BREVITY : FOR_RESULT)
    return proposal(trial, stacks, (slope) => weightOf(aim, slope)) ? trial.rate(MOST_EVICTIONS) : undefined
  }

  seekLeadingAims(stacks: readonly Stack[], floor: Score, work: number): void {
    const start = this.snapshot()
    let best = start
    for (let round = 0; round < RESTARTS; round++) {
      this.resume(start)
      best = this.cool(stacks, FIRST_COST, floor, work / RESTARTS, best)
    }
    this.resume(best)
  }

  seekOtherAims(stacks: readonly Stack[], floor: Score, work: number): void {
    this.resume(this.cool(stacks, SECOND_COST, floor, work, this.snapshot()))
  }

  shorten(stacks: readonly Stack[], floor: Score, work: number): void {
    this.topUp(stacks, this.judge.work + work)
    this.takeBackNeedlessMoves(stacks)
    const start = this.snapshot()
    if (start.score.moves === 0) return
    this.resume(this.cool(stacks, MOVES, floor, work, start))
    this.takeBackNeedlessMoves(stacks)
  }

  /** Random amounts seldom hit the right one for a tall stack, so it is sought by halving. */
  private topUp(stacks: readonly Stack[], until: number): void {
    let now = this.snapshot().score
    const tall = stacks.filter(({ sort, quantity }) => sort !== undefined && quantity >= TALL_STACK)
    for (const stack of tall.slice(0, MOST_TOPPED_UP)) {
      for (const spot of stack.choices) {
        if (this.judge.work > until) return
        for (let count = stack.lying.get(stack.home) ?? 0; count > 0;) {
          const some = Math.min(count, stack.lying.get(stack.home) ?? 0)
          const before = now
          if (this.trial.shift(stack, stack.home, spot, some)) now = this.keepIfBetter(now)
          if (now === before) count >>= 1
        }
      }
    }
  }

  private takeBackNeedlessMoves(stacks: readonly Stack[]): void {
    let now = this.snapshot().score
    for (let before = Infinity; now.moves < before;) {
      before = now.moves
      for (const stack of stacks) {
        for (const spot of [...stack.lying.keys()]) {
          for (let count = stack.lying.get(spot) ?? 0; count > 0; count >>= 1) {
            const some = Math.min(count, stack.lying.get(spot) ?? 0)
            if (this.trial.shift(stack, spot, stack.home, some)) now = this.keepIfBetter(now)
          }
        }
      }
    }
  }
}
