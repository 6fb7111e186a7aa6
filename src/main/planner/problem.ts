import type { Holder, Item, Scene } from '@shared/model'
import type { Veto } from '@shared/plans'
import type { Place } from '../rules/tree'

/** A position is where an item lies before anything moves. */
export interface Position {
  holder: Holder
  around: readonly Item[]
}

/** There is one cost for each aim. Lower is better, and each cost outranks all after it. Costs add up over holders. */
export type Costs = readonly number[]

/**
 * Annealing needs one number that falls gradually as a packing improves, even where the costs do not change. The first
 * number stands for the leading aims and the second for the later ones. A step of 0.3 is a large one.
 */
export type SmoothedCosts = readonly [leading: number, later: number]

export interface Rating {
  cost: Costs
  smoothed: SmoothedCosts
}

/** A problem says what a packing is for, and what may go where. */
export interface Problem {
  /** The search rearranges this scene, so it must be a copy. */
  scene: Scene
  /** These holders give or take gear. Their carriers and passengers are rated too. */
  holders: Holder[]
  /** Worn, implanted, pinned and GM-only items stay, whatever this says. */
  mayMove(item: Item, at: Position): boolean
  /** A released item may move although it is worn or pinned. */
  isReleased?(item: Item): boolean
  /** Gives a test of where a movable item may go. If `place` is a container, `to.around` ends with it. */
  mayGo(item: Item, at: Position): (place: Place, to: Position) => boolean
  vetoes?: readonly Veto[]
  /** These items are not yet carried, so choosing their places makes no improvised Concealment lapse. */
  arrivingIds?: ReadonlySet<string>
  /** Stacks of a higher priority are packed first. Ordinary gear has none, and removing it must never raise a cost. */
  priorityOf(item: Item, at: Position): number | undefined
  /** Among plans of equally many moves, the one with the fewest awkward moves wins. */
  isAwkward?(at: Position, to: Position): boolean
  /** If this is set, no character may end further over their threshold than they began. */
  keepsThresholds: boolean
  /** Says whether a holder shares its carrier's result, as a panel shares its vehicle's. */
  isRatedWithCarrier(holder: Holder): boolean
  rate(holders: readonly Holder[]): Rating
  /** The first smoothed cost stands for this many of the costs. */
  leadingAims: number
  /** A plan whose costs are all 0 needs at least this many hand-overs and moves. */
  fewest?: Pick<Score, 'handOvers' | 'moves'>
  tied(one: number, other: number, aim: number): boolean
}

export interface Score {
  cost: Costs
  /** A hand-over is a move from one character or vehicle to another. */
  handOvers: number
  moves: number
}

/** Compares the costs of the first `aims` aims. The result is negative when `one` is better. */
function compareCosts({ tied }: Pick<Problem, 'tied'>, one: Costs, other: Costs, aims = one.length): number {
  for (let aim = 0; aim < aims; aim++) {
    const [mine = 0, theirs = 0] = [one[aim], other[aim]]
    if (mine !== theirs && !tied(mine, theirs, aim)) return mine - theirs
  }
  return 0
}

/** The result is negative when `one` is better. */
export const compareScores = (problem: Pick<Problem, 'tied'>, one: Score, other: Score): number =>
  compareCosts(problem, one.cost, other.cost) || one.handOvers - other.handOvers || one.moves - other.moves

/** Two scores can be compared in their leading aims, in all their costs (the result), or in their moves too (the plan). */
export type Comparison = 'leadingAims' | 'result' | 'plan'

export function isAsGood(problem: Problem, score: Score, other: Score, compared: Comparison): boolean {
  const aims = compared === 'leadingAims' ? problem.leadingAims : undefined
  const costs = compareCosts(problem, score.cost, other.cost, aims)
  if (costs !== 0 || compared !== 'plan') return costs <= 0
  return (score.handOvers - other.handOvers || Math.floor(score.moves) - Math.floor(other.moves)) <= 0
}

export const addCosts = (one: Costs, other: Costs): Costs =>
  one.length < other.length ? addCosts(other, one) : one.map((cost, aim) => cost + (other[aim] ?? 0))
