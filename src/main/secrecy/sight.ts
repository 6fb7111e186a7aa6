// Who and what is known to the players. Every other part of the app asks here.
import type { Game } from '@shared/game'
import type { Holder, Item } from '@shared/model'

type Gear = Partial<Pick<Item, 'state' | 'container' | 'gmOnly'>>

/** Players know the party, and the vehicles, panels and stashes that are not the GM's alone. */
export const isKnown = (holder: { gmOnly?: boolean; party?: boolean; prep?: string }): boolean =>
  !holder.gmOnly && !holder.prep && holder.party !== false

/** On a character, whether only its bearer knows of an item that lies directly in this container. */
export const isOutOfSight = (item: Gear, container: Gear | undefined): boolean =>
  item.state === 'implanted' ||
  item.container?.difficulty !== undefined ||
  container?.container?.concealment !== undefined

/** Whether only the GM knows of an item because of where it lies. `holders` are its own, and a panel's vehicle. */
export const isSecretWhereItLies = (holders: readonly Holder[], around: readonly Item[]): boolean =>
  !holders.every(isKnown) || around.some(({ gmOnly }) => gmOnly)

/** Marks the gear that a character kept from the others, for when they can no longer keep it so. */
export function keepFromTheTable(game: Game, character: Holder, items: readonly Item[], container?: Item): void {
  if (game.sharedSecrets && isKnown(character)) return
  for (const item of items) {
    if (isOutOfSight(item, container)) item.gmOnly = true
    else keepFromTheTable(game, character, item.contents, item)
  }
}
