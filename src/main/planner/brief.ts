import type { Holder, Item, Scene } from '@shared/model'
import type { Place } from '../rules/tree'

/** Where an item or container lies before anything moves. */
export interface Whereabouts {
  holder: Holder
  around: readonly Item[]
}

/** Lower is better, and the first figure outranks the second. Each adds up over the holders. */
export type Pair = readonly [number, number]

export interface Rating {
  cost: Pair
  /** The same two aims with their plateaus sloped, for the search to feel its way by. A step of 0.3 is a large one. */
  slope: Pair
}

/** What a packing is for, and what may go where. */
export interface Brief {
  scene: Scene
  /** Those who give or take. Their carriers, and those whom they carry, are weighed too. */
  holders: Holder[]
  /** Worn, implanted, pinned and GM-only things stay, whatever this says. */
  mayMove(item: Item, at: Whereabouts): boolean
  /** For an item that may move, a test of where it may go. `to.around` ends with `place`, if that is a container. */
  mayGo(item: Item, at: Whereabouts): (place: Place, to: Whereabouts) => boolean
  /** Stacks of one sort are tried together, the highest sort first. Lifting out one of no sort must never harm. */
  sortOf(item: Item, at: Whereabouts): number | undefined
  /** Among plans of equally many moves, one with fewer of these wins. */
  isAwkward?(at: Whereabouts, to: Whereabouts): boolean
  /** Whether nobody may end further over their threshold than they began. */
  keepsThresholds: boolean
  /** Rates holders that stand or fall together: a carrier with those carried, a vehicle with its panels. */
  rate(holders: readonly Holder[]): Rating
  /** No plan that costs nothing can be shorter than this. */
  fewestMoves?: number
  tied(one: number, other: number): boolean
}

export interface Score {
  cost: Pair
  moves: number
}

/** Negative when `one` is the better. */
export function compareScores({ tied }: Pick<Brief, 'tied'>, one: Score, other: Score): number {
  if (!tied(one.cost[0], other.cost[0])) return one.cost[0] - other.cost[0]
  if (!tied(one.cost[1], other.cost[1])) return one.cost[1] - other.cost[1]
  return one.moves - other.moves
}

/** Whether a score is as good as `bar` in the first few of: its first cost, its second, its whole moves. */
export function holds(brief: Pick<Brief, 'tied'>, score: Score, bar: Score, aims: number): boolean {
  const clip = ({ cost, moves }: Score): Score => ({
    cost: [aims > 0 ? cost[0] : 0, aims > 1 ? cost[1] : 0],
    moves: aims > 2 ? Math.floor(moves) : 0,
  })
  return compareScores(brief, clip(score), clip(bar)) <= 0
}

export const addPairs = (one: Pair, other: Pair): Pair => [one[0] + other[0], one[1] + other[1]]
