// Who and what is known to the players. Every other part of the app asks here.
import type { Game } from '@shared/game'
import type { Character, Holder, Item } from '@shared/model'
import { bulkOf, isBulkEstimated } from '../rules/bulk'
import { travellerOf } from '../rules/checkpoint/travellers'
import { isHidingPlace } from '../rules/tree'

/** Up to this Bulk, a hiding place with no Encumbrance, such as a holster or a money belt, is itself worn out of sight. */
const UNSEEN_PLACE_BULK = 2
/** A jacket has this Concealment, and a holster less. */
const GARMENT_CONCEALMENT = 5

/** A guessed Bulk says little, so then a place that hides as well as a jacket is taken for a garment. */
function isUnseenPlace(item: Item): boolean {
  const { concealment, accepts, difficulty } = item.container ?? {}
  if (concealment === undefined) return false
  const isGarment = isBulkEstimated(item) && concealment >= GARMENT_CONCEALMENT && difficulty === undefined
  return accepts !== undefined || (!isGarment && !item.encumbrance && bulkOf(item) <= UNSEEN_PLACE_BULK)
}

/** Players know the party, its vehicles and stashes, and the shops, unless these are in prep or the GM's alone. */
export const isKnown = (holder: { gmOnly?: boolean; party?: boolean; prep?: string; shop?: object }): boolean =>
  !holder.gmOnly && !holder.prep && (holder.party !== false || holder.shop !== undefined)

/** The ids of the gear that a look at a character would show. */
export function gearInSight(game: Game, character: Character): Set<string> {
  const { pieces } = travellerOf({ game, holders: [character] }, { bans: [], travellers: [], stages: [] }, character)
  return new Set(pieces.flatMap(({ item, position }) => (position === 'inView' && !isUnseenPlace(item) ? item.id : [])))
}

/** Whether only the GM knows of an item because of where it lies. `holders` are its own, and a panel's vehicle. */
export const isSecretWhereItLies = (holders: readonly Holder[], around: readonly Item[]): boolean =>
  !holders.every(isKnown) || around.some(({ gmOnly }) => gmOnly)

const isHiddenByBearer = (item: Item, container: Item | undefined): boolean =>
  item.state === 'implanted' ||
  item.container?.difficulty !== undefined ||
  (container !== undefined && isHidingPlace(container))

/** Marks as GM only the gear that a character hid from the others, for when the character is no longer there. */
export function keepFromTheTable(game: Game, character: Holder, items: readonly Item[], container?: Item): void {
  if (game.sharedSecrets && isKnown(character)) return
  for (const item of items) {
    if (isHiddenByBearer(item, container)) item.gmOnly = true
    else keepFromTheTable(game, character, item.contents, item)
  }
}
