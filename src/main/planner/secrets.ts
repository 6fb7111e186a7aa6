// A plan is read aloud. What it may say, and so what it may touch, is decided here.
import type { Holder, Item } from '@shared/model'
import { isItem, withPanels, type Place } from '../rules/tree'
import type { Brief } from './brief'

/** What the players call it. */
export const toldName = (place: Place): string => (isItem(place) && place.face?.name) || place.name

/** Whether there is more to a thing than the players know, so that hiding it would give it away. */
export const holdsASecret = (item: Item): boolean =>
  item.gmOnly || item.face !== undefined || item.attachments.some(holdsASecret) || item.contents.some(holdsASecret)

/** The GM-only holders, with their panels. Where the players know of none who take part, the plan is not for them. */
export function secretHolders({ scene, holders }: Pick<Brief, 'scene' | 'holders'>): Set<Holder> {
  const isForPlayers = holders.some(({ kind, gmOnly }) => (kind === 'character' || kind === 'vehicle') && !gmOnly)
  return new Set(
    isForPlayers ? scene.holders.filter(({ kind, gmOnly }) => gmOnly && kind !== 'stash').flatMap(withPanels) : [],
  )
}
