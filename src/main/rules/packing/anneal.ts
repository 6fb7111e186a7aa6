import type { Step } from '@shared/plans'
import { pick, type Dice } from '../random'
import { compareScores, type Pair, type Score } from './brief'
import type { Judge, Standing } from './judge'
import { arrange, arrangementOf, depthOf, type Arrangement, type Stack } from './layout'
import { exchange, moveOne, repack, startOver, swapTwo, unmove } from './proposals'
import { Trial } from './trial'

const HOT = 0.4
const COLD = 0.04
const RESTARTS = 3
const SHARE_FOR_FIRST_COST = 0.88
const MOVE_SLOPE = 0.3
/** Keeps idle things from wandering while the result is sought. */
const FRICTION = 1e-4
const MOST_EVICTIONS = 3
const WORK_PER_TRIAL = 3
const TRIALS_PER_REPORT = 200

const FOR_RESULT = [moveOne, swapTwo, exchange, repack, repack, repack]
const FOR_BREVITY = [...new Array<typeof unmove>(12).fill(unmove), moveOne, moveOne, swapTwo, exchange, startOver]

/** The first cost, the second, or the count of moves. */
type Aim = 0 | 1 | 2

export interface Snapshot {
  standing: Standing
  arrangement: Arrangement
}

/** Simulated annealing on each aim in turn. Every method leaves the layout no worse than it found it. */
export class Annealer {
  private readonly trial: Trial

  constructor(
    private readonly judge: Judge,
    private readonly dice: Dice,
    private readonly report: () => void,
  ) {
    this.trial = new Trial(judge, dice)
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

  /** Whether a score is as good as `bar` in each of the first few aims. */
  private holds(score: Score, bar: Score, aims: number): boolean {
    const clip = ({ cost, moves }: Score): Score => ({
      cost: [aims > 0 ? cost[0] : 0, aims > 1 ? cost[1] : 0],
      moves: aims > 2 ? Math.floor(moves) : 0,
    })
    return compareScores(this.judge.brief, clip(score), clip(bar)) <= 0
  }

  /** Cools from the layout as it lies, and gives the best met, or `record` if that is better. */
  private cool(stacks: readonly Stack[], aim: Aim, floor: Score, work: number, record: Snapshot): Snapshot {
    const { judge, trial, dice } = this
    const weigh = (slope: Pair) => (aim === 0 ? slope[0] : slope[0] * 10 + slope[1])
    const energy = ({ slope, moves }: Standing) => (aim === 2 ? moves * MOVE_SLOPE : slope[aim] + moves * FRICTION)
    const began = judge.work
    let now = this.snapshot().standing
    let best = record
    for (let trials = 1; judge.work < began + work && !this.holds(best.standing, floor, aim + 1); trials++) {
      if (trials % TRIALS_PER_REPORT === 0) this.report()
      judge.work += WORK_PER_TRIAL
      const temperature = HOT * (COLD / HOT) ** ((judge.work - began) / work)
      const allowed = energy(now) - temperature * Math.log(dice(1e6) / 1e6)
      const proposed = pick(dice, aim === 2 ? FOR_BREVITY : FOR_RESULT)(trial, stacks, weigh)
      const next = proposed ? trial.settle(MOST_EVICTIONS) : undefined
      if (next && compareScores(judge.brief, next, best.standing) < 0) best = this.snapshot()
      if (next && energy(next) <= allowed && this.holds(next, best.standing, aim)) {
        trial.keep()
        now = next
      } else trial.takeBack()
    }
    return best
  }

  improveResult(stacks: readonly Stack[], floor: Score, work: number): void {
    const start = this.snapshot()
    const end = this.judge.work + work
    let best = start
    for (let restart = 0; restart < RESTARTS; restart++) {
      this.resume(start)
      best = this.cool(stacks, 0, floor, (work * SHARE_FOR_FIRST_COST) / RESTARTS, best)
    }
    this.resume(best)
    this.resume(this.cool(stacks, 1, floor, end - this.judge.work, best))
  }

  shorten(stacks: readonly Stack[], floor: Score, work: number): void {
    this.takeBackNeedlessMoves(stacks)
    const start = this.snapshot()
    if (start.standing.moves === 0) return
    this.resume(this.cool(stacks, 2, floor, work, start))
    this.takeBackNeedlessMoves(stacks)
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

  /** Sets down stacks that were lifted out: at home where that does no harm. Undefined if they will not all fit. */
  fitIn(lifted: readonly Stack[]): Standing | undefined {
    const { judge, trial } = this
    const weigh = (slope: Pair) => slope[0] * 1000 + slope[1]
    const sizeOf = ({ item, quantity }: Stack) => (item.encumbrance ?? 0) * quantity
    const largestFirst = lifted.toSorted((one, other) => sizeOf(other) - sizeOf(one))
    const bare = this.snapshot().standing
    const staysHome = (stack: Stack) => {
      trial.put(stack, stack.home, stack.quantity)
      const standing = trial.settle()
      if (standing && this.holds(standing, bare, 2)) return true
      trial.put(stack, stack.home, -stack.quantity)
      return false
    }
    const goesAnywhere = (stack: Stack) => {
      const spots = [...stack.choices.keys()].sort((one, other) => depthOf(one) - depthOf(other))
      const put = (count: number) => trial.putWhereBest(stack, count, spots, weigh)
      return (
        put(stack.quantity) ||
        (stack.quantity <= judge.layout.spots.length && Array.from({ length: stack.quantity }).every(() => put(1)))
      )
    }
    // Keeping the small things at home takes the fewest moves; placing the large ones first is surer to fit.
    const attempts = [
      () =>
        largestFirst
          .toReversed()
          .filter((stack) => !staysHome(stack))
          .reverse()
          .every(goesAnywhere),
      () => largestFirst.every(goesAnywhere),
    ]
    for (const attempt of attempts) {
      const standing = attempt() ? trial.settle() : undefined
      if (standing) {
        trial.keep()
        return standing
      }
      trial.takeBack()
    }
    return undefined
  }
}
