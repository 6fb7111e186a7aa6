import type { Gate, Scene } from '@shared/model'
import { LEFT_BEHIND, type Gain, type Move, type Obstacle, type Proof } from '@shared/plans'
import { routeOddsOf } from '../rules/checkpoint/odds'
import type { SearchOptions } from './budget'
import { gainOf, isHopeless, LEAST_GAIN } from './gain'
import { isAbsolute, obstaclesIn } from './obstacles'
import { risksIn, type Risks } from './risks'
import { planBudgetFor, planSmuggling, type SmugglingOptions } from './smuggle'

export interface PlanOptions extends SmugglingOptions {
  /** The plan may leave behind whatever cannot get through by any means. */
  leavesObstacles?: boolean
}

export interface WholePlan {
  /** There are no moves if the best packing gains too little. */
  moves: Move[]
  proof: Proof
  gain?: Gain
  /** These are the chances that anyone at all is caught, before the moves and after them. */
  anyCaught: { before: number; after: number }
  /** These travellers have no hope however they pack, and the gain leaves them out. */
  hopeless: string[]
  obstacles: Obstacle[]
  /** What the GM could let the plan leave behind to do better, and the chance that there would then be. */
  risks?: Risks
  travellers: { id: string; before: number; after: number }[]
}

const SHARE_FOR_OBSTACLES = 0.03
const LONG_ODDS = 0.95

/** Says whether a plan leaves someone all but sure to be caught, and gains less than a point for each move. */
const isFutile = ({ of, before, after }: Gain, moves: readonly Move[]) =>
  of === 'caught' && after >= LONG_ODDS && before - after < LEAST_GAIN * moves.length

/** Finds the best packing, and says what it gains and what still stands in the way. */
export function wholePlanFor(
  scene: Scene,
  gates: readonly Gate[],
  { leavesObstacles, ...options }: PlanOptions = {},
  search: SearchOptions = {},
): WholePlan {
  const budget = planBudgetFor(scene, gates, search)
  const toLeave = leavesObstacles ? obstaclesIn(scene, gates, budget.part(SHARE_FOR_OBSTACLES)) : []
  const mayLeave = [
    ...(options.mayLeave ?? []),
    ...toLeave.flatMap((one) => (one.cause === 'nowhere' ? one.itemId : [])),
  ]
  const best = planSmuggling(scene, gates, { ...options, mayLeave }, budget.part(1 - SHARE_FOR_OBSTACLES))
  const [before, bestOdds] = [routeOddsOf(scene, gates), routeOddsOf(best.packed, gates)]
  const bestGain = gainOf(before.travellers, bestOdds.travellers)
  const [packed, packedOdds] = bestGain ? [best.packed, bestOdds] : [scene, before]
  const risks = risksIn(packed, gates, budget)
  // Nobody should be asked to make many moves for next to nothing, where leaving something would really help.
  const isWithheld = bestGain && risks && risks.anyCaught < LONG_ODDS && isFutile(bestGain, best.moves)
  // The offer counts on whatever the plan leaves behind, so such a plan is always shown.
  const leavesAny = best.moves.some(({ to }) => to.id === LEFT_BEHIND)
  const gain = leavesObstacles && isWithheld && !leavesAny ? undefined : bestGain
  const after = gain ? bestOdds : before
  // Whom a withheld packing would leave without hope says nothing of how things stand.
  const shown = gain === bestGain ? packedOdds.travellers : []
  // Once a traveller is sure to be caught, all else on them is found too, and is not the cause. An obstacle that the
  // plan could have left is not the whole cause either, or the plan would have left it.
  const isCause = (one: Obstacle) => isAbsolute(one) && !mayLeave.includes(one.itemId)
  const byTraveller = Map.groupBy(obstaclesIn(packed, gates, budget), (one) => one.travellerId)
  return {
    moves: gain ? best.moves : [],
    proof: best.proof,
    gain,
    anyCaught: { before: before.anyCaught, after: after.anyCaught },
    hopeless: shown.filter(({ caught }) => isHopeless(caught)).map(({ holder }) => holder.name),
    obstacles: [...byTraveller.values()].flatMap((all) => (all.some(isCause) ? all.filter(isAbsolute) : all)),
    risks,
    travellers: after.travellers.map(({ holder, caught }, index) => ({
      id: holder.id,
      before: before.travellers[index]?.caught ?? 0,
      after: caught,
    })),
  }
}
