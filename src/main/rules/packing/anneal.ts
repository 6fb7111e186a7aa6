import type { Step } from '@shared/plans'
import { pick } from '../random'
import { compareScores, holds, type Pair, type Score } from './brief'
import type { Judge, Standing } from './judge'
import { arrange, arrangementOf, type Arrangement, type Stack } from './layout'
import { exchange, moveOne, repack, startOver, swapTwo, unmove, type Proposal } from './proposals'
import type { Trial } from './trial'

const TEMPERATURE = { from: 0.15, to: 0.03 }
/** Setting a thing aside starts cheap, so that a tight packing can be rearranged, and ends too dear to keep. */
const ASIDE_PRICE = { from: 0.1, to: 1 }
const RESTARTS = 6
const SHARE_FOR_FIRST_COST = 0.88
/** A little of the second aim helps the first: guns that trip an alarm anyway gather on one traveller. */
const FORESIGHT = 0.01
const MOVE_SLOPE = 0.15
/** Keeps idle things from wandering while the result is sought. */
const FRICTION = 1e-4
const TALL_STACK = 5
const MOST_TOPPED_UP = 50
const MOST_EVICTIONS = 3
const WORK_PER_TRIAL = 3
const TRIALS_PER_REPORT = 200

const times = (count: number, proposal: Proposal) => new Array<Proposal>(count).fill(proposal)
const FOR_RESULT = [...times(6, moveOne), ...times(4, swapTwo), exchange, repack]
const FOR_BREVITY = [...times(12, unmove), ...times(2, moveOne), swapTwo, exchange, startOver]

const between = ({ from, to }: typeof TEMPERATURE, done: number) => from * (to / from) ** done

/** The first cost, the second, or the count of moves. */
type Aim = 0 | 1 | 2

export interface Snapshot {
  standing: Standing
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
    const standing = this.judge.standing()
    if ('overfull' in standing) throw new Error('The search has lost its way: the packing breaks a limit.')
    return { standing, arrangement: arrangementOf(this.judge.layout) }
  }

  resume({ arrangement }: Snapshot): void {
    arrange(this.judge.layout, arrangement)
  }

  tryPlan(steps: readonly Step[]): void {
    const { judge, trial } = this
    const { stacks, spots } = judge.layout
    const before = this.snapshot().standing
    for (const { itemId, quantity, to } of steps) {
      const stack = stacks.find(({ item }) => item.id === itemId)
      const spot = spots.find(({ place }) => place.id === to.id)
      if (stack && spot) trial.shift(stack, stack.home, spot, Math.min(quantity, stack.lying.get(stack.home) ?? 0))
    }
    this.keepIfBetter(before)
  }

  private keepIfBetter(before: Standing): Standing {
    const after = this.trial.settle()
    const better = after !== undefined && compareScores(this.judge.brief, after, before) < 0
    if (better) this.trial.keep()
    else this.trial.takeBack()
    return better ? after : before
  }

  /** Cools from the layout as it lies, and gives the best met, or `record` if that is better. */
  private cool(stacks: readonly Stack[], aim: Aim, floor: Score, work: number, record: Snapshot): Snapshot {
    const { judge, trial } = this
    const { dice } = trial
    const weigh = (slope: Pair) => (aim === 0 ? slope[0] + slope[1] * FORESIGHT : slope[0] * 10 + slope[1])
    const energy = ({ slope, moves }: Standing) => (aim === 2 ? moves * MOVE_SLOPE : weigh(slope) + moves * FRICTION)
    const began = judge.work
    let now = this.snapshot().standing
    let best = record
    for (let trials = 1; judge.work < began + work && !holds(judge.brief, best.standing, floor, aim + 1); trials++) {
      if (trials % TRIALS_PER_REPORT === 0) this.report()
      judge.work += WORK_PER_TRIAL
      const done = (judge.work - began) / work
      if (aim === 0) trial.asidePrice = between(ASIDE_PRICE, done)
      trial.ceiling = energy(now) + trial.costOfAside() - between(TEMPERATURE, done) * Math.log(dice(1e6) / 1e6)
      const proposed = pick(dice, aim === 2 ? FOR_BREVITY : FOR_RESULT)(trial, stacks, weigh)
      const next = proposed ? trial.settle(MOST_EVICTIONS) : undefined
      if (next && trial.aside.parts.size === 0 && compareScores(judge.brief, next, best.standing) < 0)
        best = this.snapshot()
      if (next && energy(next) + trial.costOfAside() <= trial.ceiling && holds(judge.brief, next, best.standing, aim)) {
        trial.keep()
        now = next
      } else trial.takeBack()
    }
    trial.asidePrice = undefined
    trial.ceiling = Infinity
    return best
  }

  improveResult(stacks: readonly Stack[], floor: Score, work: number): void {
    const start = this.snapshot()
    const end = this.judge.work + work
    let best = start
    for (let round = 0; round < RESTARTS; round++) {
      this.resume(start)
      best = this.cool(stacks, 0, floor, (work * SHARE_FOR_FIRST_COST) / RESTARTS, best)
    }
    this.resume(best)
    this.resume(this.cool(stacks, 1, floor, end - this.judge.work, best))
  }

  shorten(stacks: readonly Stack[], floor: Score, work: number): void {
    this.topUp(stacks)
    this.takeBackNeedlessMoves(stacks)
    const start = this.snapshot()
    if (start.standing.moves === 0) return
    this.resume(this.cool(stacks, 2, floor, work, start))
    this.takeBackNeedlessMoves(stacks)
  }

  /** Random amounts seldom hit the right one for a tall stack, so it is sought by halving. */
  private topUp(stacks: readonly Stack[]): void {
    let now = this.snapshot().standing
    const tall = stacks.filter(({ sort, quantity }) => sort !== undefined && quantity >= TALL_STACK)
    for (const stack of tall.slice(0, MOST_TOPPED_UP)) {
      for (const spot of stack.choices.keys()) {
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
    let now = this.snapshot().standing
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
