import type { Game } from '@shared/game'
import type { Holder } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import { bulkOf, directBulk } from '../rules/bulk'
import { containerFills, holderFill, type Fill } from '../rules/capacity'
import { MOST_IMPROVISED } from '../rules/concealment'
import { contentsOf, isItem, isPanel, walkPresent, type Place } from '../rules/tree'

/** A larger plan is refused. docs/planner.md states these limits. */
export const PLAN_LIMITS = { 'characters and vehicles': 100, 'containers and panels': 500, stacks: 5000 }

function countsIn(holders: readonly Holder[]): typeof PLAN_LIMITS {
  const counts = { 'characters and vehicles': 0, 'containers and panels': 0, stacks: 0 }
  for (const holder of holders) {
    if (holder.kind !== 'stash') counts[isPanel(holder) ? 'containers and panels' : 'characters and vehicles']++
    walkPresent(holder.items, ({ container }) => counts[container ? 'containers and panels' : 'stacks']++)
  }
  return counts
}

export const USUAL_TRAVELLERS = 8
const USUAL_CONTAINERS = 40

/** Says how many times the usual work these holders deserve. */
export function sizeFactorOf(holders: readonly Holder[]): number {
  const counts = countsIn(holders)
  return Math.max(
    1,
    counts['characters and vehicles'] / USUAL_TRAVELLERS,
    counts['containers and panels'] / USUAL_CONTAINERS,
  )
}

export function checkSize(holders: readonly Holder[]): void {
  const counts = countsIn(holders)
  for (const what of Object.keys(counts) as (keyof typeof counts)[]) {
    const [count, most] = [counts[what], PLAN_LIMITS[what]].map(formatNumber)
    if (counts[what] > PLAN_LIMITS[what])
      throw new Refusal(`A plan takes in at most ${most} ${what}, and here there are ${count}. Plan for fewer at once.`)
  }
}

const PANEL_BULK = 12

const limitsAmount = ({ measure }: Fill) => measure !== 'largest' && measure !== 'accepts'

/** Lists a place's limits. A place that states none would hold everything, so the planner gives it one. */
export function plannedFills(game: Game, place: Place): Fill[] {
  const stated = isItem(place)
    ? containerFills(game, place, place.container as NonNullable<typeof place.container>)
    : [holderFill(game, place)].filter((fill) => fill !== undefined)
  if (stated.some(limitsAmount) || !(isItem(place) || isPanel(place))) return stated
  // A pack is made to carry things, which its own Bulk says little of.
  const capacity = isItem(place) && game.measure === 'encumbrance' ? 2 * place.thresholdBonus : 0
  if (isItem(place) && place.container && capacity > 0)
    return containerFills(game, place, { ...place.container, capacity })
  const limit = isItem(place)
    ? Math.max(bulkOf(place), (place.container?.concealment ?? 0) + MOST_IMPROVISED)
    : PANEL_BULK
  const used = directBulk(contentsOf(place)).total
  return [...stated, { placeId: place.id, name: place.name, measure: 'Bulk', used, limit }]
}
