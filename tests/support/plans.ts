import { planBudgetFor, planSmuggling } from '@main/planner/smuggle'
import { partyOddsOf, routeOddsOf } from '@main/rules/checkpoint/odds'
import { isCertain } from '@shared/chance'

/** Names those who are certain to be caught, and gives the odds of the others. */
function oddsAt(scene, gates) {
  const { travellers } = routeOddsOf(scene, gates)
  const doomed = travellers.filter(({ caught }) => isCertain(caught)).map(({ holder }) => holder.name)
  return { doomed, ...partyOddsOf(travellers.filter(({ caught }) => !isCertain(caught))) }
}

/** Finds the best packing however little it gains, with the odds before and after. */
export function planWithOdds(scene, gates, options = {}, search = {}) {
  const plan = planSmuggling(scene, gates, options, planBudgetFor(scene, gates, search))
  return { ...plan, before: oddsAt(scene, gates), after: oddsAt(plan.packed, gates) }
}
