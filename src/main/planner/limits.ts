import type { Game } from '@shared/game'
import type { Holder } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import { bulkOf, directBulk } from '../rules/bulk'
import { containerFills, holderFill, type Fill } from '../rules/capacity'
import { MOST_IMPROVISED } from '../rules/concealment'
import { contentsOf, isItem, isPanel, walkPresent, type Place } from '../rules/tree'

/** The most that one plan weighs. docs/planner.md states them. */
export const PLAN_LIMITS = { 'characters and vehicles': 100, 'containers and panels': 500, stacks: 5000 }

export function checkSize(holders: readonly Holder[]): void {
  const counts = { 'characters and vehicles': 0, 'containers and panels': 0, stacks: 0 }
  for (const holder of holders) {
    if (holder.kind !== 'stash') counts[isPanel(holder) ? 'containers and panels' : 'characters and vehicles']++
    walkPresent(holder.items, ({ container }) => counts[container ? 'containers and panels' : 'stacks']++)
  }
  for (const what of Object.keys(counts) as (keyof typeof counts)[]) {
    const [count, most] = [counts[what], PLAN_LIMITS[what]].map(formatNumber)
    if (counts[what] > PLAN_LIMITS[what])
      throw new Refusal(`A plan takes in at most ${most} ${what}, and here there are ${count}. Plan for fewer at once.`)
  }
}

const PANEL_BULK = 12

const limitsAmount = ({ measure }: Fill) => measure !== 'largest' && measure !== 'accepts'

/** A place's limits. One that states none would hold everything, so the planner gives it one. */
export function plannedFills(game: Game, place: Place): Fill[] {
  const stated = isItem(place)
    ? containerFills(game, place, place.container as NonNullable<typeof place.container>)
    : [holderFill(game, place)].filter((fill) => fill !== undefined)
  if (stated.some(limitsAmount) || !(isItem(place) || isPanel(place))) return stated
  const limit = isItem(place)
    ? Math.max(bulkOf(place), (place.container?.concealment ?? 0) + MOST_IMPROVISED)
    : PANEL_BULK
  const used = directBulk(contentsOf(place)).total
  return [...stated, { placeId: place.id, name: place.name, measure: 'Bulk', used, limit }]
}
