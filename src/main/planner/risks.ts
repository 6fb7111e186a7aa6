// A hint may leave any contraband behind, and a plan only what the GM allows. This file finds what else is worth allowing.
import type { Gate, Item, Scene } from '@shared/model'
import { canBeLeft, type Obstacle } from '@shared/plans'
import { partyOddsOf, routeOddsOf } from '../rules/checkpoint/odds'
import { link } from '../rules/tree'
import type { Budget } from './budget'
import { isHopeless, LEAST_GAIN } from './gain'
import { obstaclesIn } from './obstacles'
import { stopItemIdsOf } from './smuggle'

export interface Risks {
  things: Obstacle[]
  /** The chance that anyone who has hope is caught, once these things are left behind. */
  anyCaught: number
}

/** Each round lifts what is likeliest to be found on each traveller, which may lay bare the next likeliest. */
const MOST_ROUNDS = 6

function without({ game, holders }: Scene, things: readonly Obstacle[]): Scene {
  const ids = new Set(things.map(({ itemId }) => itemId))
  const kept = (items: readonly Item[]): Item[] =>
    items.flatMap((item) => (ids.has(item.id) ? [] : { ...item, contents: kept(item.contents) }))
  return { game, holders: link(holders.map((holder) => ({ ...holder, items: kept(holder.items) }))) }
}

/** Gives nothing if leaving more behind gains less than a point. The hopeless have their obstacles instead. */
export function risksIn(packed: Scene, gates: readonly Gate[], budget: Budget): Risks | undefined {
  const { travellers } = routeOddsOf(packed, gates)
  const hopeful = new Set(travellers.flatMap(({ holder, caught }) => (isHopeless(caught) ? [] : holder.id)))
  const chanceIn = (scene: Scene) =>
    partyOddsOf(routeOddsOf(scene, gates).travellers.filter(({ holder }) => hopeful.has(holder.id))).anyCaught
  const isAtRisk = (caught: number) => caught >= LEAST_GAIN && !isHopeless(caught)
  const needed = stopItemIdsOf(gates)
  let best: Risks = { things: [], anyCaught: chanceIn(packed) }
  let things: Obstacle[] = []
  for (let round = 0; round < MOST_ROUNDS && best.anyCaught >= LEAST_GAIN; round++) {
    // Whether a thing has hope elsewhere does not matter here, so no work is spent on asking.
    const likeliest = obstaclesIn(without(packed, things), gates, budget.part(0), isAtRisk)
    const more = likeliest.filter((one) => canBeLeft(one) && !needed.has(one.itemId))
    if (more.length === 0) break
    things = [...things, ...more]
    const anyCaught = chanceIn(without(packed, things))
    if (anyCaught <= best.anyCaught - LEAST_GAIN) best = { things, anyCaught }
  }
  return best.things.length > 0 ? best : undefined
}
