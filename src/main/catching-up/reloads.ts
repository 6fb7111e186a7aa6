// A player who counts only spare ammunition writes a reload down as less of it.
import type { Holder, Item } from '@shared/model'
import { formatNumber } from '@shared/words'
import { addCharges } from '../actions/gear'
import { kindOf } from '../rules/gear-kind'
import { isCalled, isMadeOfCharges, shotsIn, suitableFor } from '../rules/supplies'
import type { Workspace } from '../store/workspace'
import { openStacks, shownName } from './holdings'

export function reloadsFrom(gun: Item, supplies: readonly Item[]): boolean {
  const from = gun.charges?.from
  return supplies.some((supply) => from && isCalled(supply, from)) || suitableFor(gun, supplies).length > 0
}

/** Fills a holder's guns with this many units of a supply that has gone, and returns a sentence for each. */
export function reloadWith(
  work: Workspace,
  holder: Holder,
  { supply, count }: { supply: Item; count: number },
  isCounted: (gun: Item) => boolean,
): string[] {
  let units = count
  return openStacks(holder.items).flatMap((gun) => {
    const { charges } = gun
    const isWanting = charges && charges.left < charges.max && gun.quantity === 1 && kindOf(gun) === 'weapon'
    if (!isWanting || units <= 0 || isCounted(gun) || !reloadsFrom(gun, [supply])) return []
    const each = (isMadeOfCharges(supply) ? supply.charges?.max : (charges.each ?? shotsIn(supply))) ?? charges.max
    const [before, added] = [charges.left, Math.min(charges.max - charges.left, units * each)]
    units -= Math.ceil(added / each)
    addCharges(work, gun, added)
    return `That reloads ${shownName(gun)}: ${formatNumber(before)} → ${formatNumber(before + added)}.`
  })
}
