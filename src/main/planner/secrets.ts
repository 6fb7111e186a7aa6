// A plan is read aloud to the players, so this file decides which items and holders it may name and move.
import type { Holder, Item } from '@shared/model'
import { isItem, withPanels, type Place } from '../rules/tree'
import type { Problem } from './problem'

export const nameForPlayers = (place: Place): string => (isItem(place) && place.face?.name) || place.name

/** Says whether there is more to an item than the players know, so that a plan to hide it would give the secret away. */
export const holdsASecret = (item: Item): boolean =>
  item.gmOnly || item.face !== undefined || item.attachments.some(holdsASecret) || item.contents.some(holdsASecret)

/** Lists the GM-only holders and their panels. If everyone in the plan is GM-only, it is not read aloud and none counts. */
export function secretHolders({ scene, holders }: Pick<Problem, 'scene' | 'holders'>): Set<Holder> {
  const isForPlayers = holders.some(({ kind, gmOnly }) => (kind === 'character' || kind === 'vehicle') && !gmOnly)
  return new Set(
    isForPlayers ? scene.holders.filter(({ kind, gmOnly }) => gmOnly && kind !== 'stash').flatMap(withPanels) : [],
  )
}
