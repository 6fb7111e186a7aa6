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
  /** The chance that anyone who then has hope is caught, once these things are left behind. */
  anyCaught: number
  /** This many travellers would have no hope even so. */
  hopeless: number
}

/** Each round lifts what is likeliest to be found on each traveller, which may lay bare the next likeliest. */
const MOST_ROUNDS = 6

function without({ game, holders }: Scene, things: readonly Obstacle[]): Scene {
  const ids = new Set(things.map(({ itemId }) => itemId))
  const kept = (items: readonly Item[]): Item[] =>
    items.flatMap((item) => (ids.has(item.id) ? [] : { ...item, contents: kept(item.contents) }))
  return { game, holders: link(holders.map((holder) => ({ ...holder, items: kept(holder.items) }))) }
}

/** Nobody is asked to part with anything who would be caught all the same. */
function outcomeOfLeaving(packed: Scene, gates: readonly Gate[], things: readonly Obstacle[]): Risks {
  const { travellers } = routeOddsOf(without(packed, things), gates)
  const hopeful = travellers.filter(({ caught }) => !isHopeless(caught))
  return {
    things: things.filter(({ travellerId }) => hopeful.some(({ holder }) => holder.id === travellerId)),
    anyCaught: partyOddsOf(hopeful).anyCaught,
    hopeless: travellers.length - hopeful.length,
  }
}

/**
 * Gives nothing if leaving more behind gains less than a point. The offer covers the hopeless too, or the next plan
 * would share out their contraband and spoil the chance that was promised to the others.
 */
export function risksIn(packed: Scene, gates: readonly Gate[], budget: Budget): Risks | undefined {
  const needed = stopItemIdsOf(gates)
  const harmOf = ({ hopeless, anyCaught }: Risks) => hopeless + anyCaught
  let best = outcomeOfLeaving(packed, gates, [])
  let things: Obstacle[] = []
  for (let round = 0; round < MOST_ROUNDS && harmOf(best) >= LEAST_GAIN; round++) {
    // Whether a thing has hope elsewhere does not matter here, so no work is spent on asking.
    const likeliest = obstaclesIn(without(packed, things), gates, budget.part(0), (caught) => caught >= LEAST_GAIN)
    const more = likeliest.filter((one) => canBeLeft(one) && !needed.has(one.itemId))
    if (more.length === 0) break
    things = [...things, ...more]
    const outcome = outcomeOfLeaving(packed, gates, things)
    if (harmOf(outcome) <= harmOf(best) - LEAST_GAIN) best = outcome
  }
  return best.things.length > 0 ? best : undefined
}
