import type { Holder, Item, Scene } from '@shared/model'
import type { Veto } from '@shared/plans'
import type { Place } from '../rules/tree'

/** Where an item or container lies before anything moves. */
export interface Whereabouts {
  holder: Holder
  around: readonly Item[]
}

/** Lower is better, and each figure outranks all after it. Each adds up over the bearers. */
export type Costs = readonly number[]

export type Pair = readonly [number, number]

export interface Rating {
  cost: Costs
  /** The leading aims, and the rest, each as one figure with its plateaus sloped. A step of 0.3 is a large one. */
  slope: Pair
}

/** What a packing is for, and what may go where. */
export interface Brief {
  scene: Scene
  /** Those who give or take. Their carriers, and those whom they carry, are weighed too. */
  holders: Holder[]
  /** Worn, implanted, pinned and GM-only things stay, whatever this says. */
  mayMove(item: Item, at: Whereabouts): boolean
  /** The GM has said that it may move although it is worn or pinned. */
  isReleased?(item: Item): boolean
  /** For an item that may move, a test of where it may go. `to.around` ends with `place`, if that is a container. */
  mayGo(item: Item, at: Whereabouts): (place: Place, to: Whereabouts) => boolean
  vetoes?: readonly Veto[]
  /** Stacks of one sort are tried together, the highest sort first. Lifting out one of no sort must never harm. */
  sortOf(item: Item, at: Whereabouts): number | undefined
  /** Among plans of equally many moves, one with fewer of these wins. */
  isAwkward?(at: Whereabouts, to: Whereabouts): boolean
  /** Whether nobody may end further over their threshold than they began. */
  keepsThresholds: boolean
  /** Whether a holder stands or falls with its carrier, so that the two are rated as one bearer. */
  isRatedWithCarrier(holder: Holder): boolean
  rate(holders: readonly Holder[]): Rating
  /** How many of the costs the first slope stands for. */
  leadingAims: number
  /** A bearer's costs as one finite figure. Where there is one, what matters is shared out by prices. */
  weigh?(cost: Costs): number
  /** No plan that costs nothing can be shorter than this. */
  fewest?: Pick<Score, 'hands' | 'moves'>
  tied(one: number, other: number, aim: number): boolean
}

export interface Score {
  cost: Costs
  /** The moves from one character or vehicle to another. */
  hands: number
  moves: number
}

/** Negative when `one` has the better of the first few costs. */
export function compareCosts({ tied }: Pick<Brief, 'tied'>, one: Costs, other: Costs, aims = one.length): number {
  for (let aim = 0; aim < aims; aim++) {
    const [mine = 0, theirs = 0] = [one[aim], other[aim]]
    if (mine !== theirs && !tied(mine, theirs, aim)) return mine - theirs
  }
  return 0
}

/** Negative when `one` is the better. */
export const compareScores = (brief: Pick<Brief, 'tied'>, one: Score, other: Score): number =>
  compareCosts(brief, one.cost, other.cost) || one.hands - other.hands || one.moves - other.moves

/** How much of a score is compared. */
export type Reach = 'nothing' | 'leadingAims' | 'result' | 'plan'

/** Whether a score is as good as `bar`, as far as `reach` goes. */
export function holds(brief: Pick<Brief, 'tied' | 'leadingAims'>, score: Score, bar: Score, reach: Reach): boolean {
  if (reach === 'nothing') return true
  const costs = compareCosts(brief, score.cost, bar.cost, reach === 'leadingAims' ? brief.leadingAims : undefined)
  if (costs !== 0 || reach !== 'plan') return costs <= 0
  return (score.hands - bar.hands || Math.floor(score.moves) - Math.floor(bar.moves)) <= 0
}

export const addCosts = (one: Costs, other: Costs): Costs =>
  one.length < other.length ? addCosts(other, one) : one.map((cost, aim) => cost + (other[aim] ?? 0))
