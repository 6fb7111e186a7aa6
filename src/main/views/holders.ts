import type { HolderView, PlaceView } from '@shared/board'
import type { Game } from '@shared/game'
import type { Holder, Item, Scene } from '@shared/model'
import { counted, formatMoney, signed } from '@shared/words'
import { ratingOf } from '../rules/effects'
import { worthOf } from '../rules/trade'
import { allItems, isCharacter, isVehicle, walk } from '../rules/tree'
import { gone, type Reader } from '../store/reader'
import { traitName } from './facts'
import { holderIcon } from '../icons/choose'
import { PlaceViews } from './places'
import type { NameOf } from './tiles'

export const namesIn =
  (read: Reader): NameOf =>
  (id) =>
    (read.holderRow(id) ?? read.find('jobs', id))?.name

function subtitleOf(game: Game, holder: Holder): string {
  if (isCharacter(holder))
    return game.measure === 'encumbrance' ? `Brawn ${ratingOf(holder, 'brawn')}` : (holder.description ?? '')
  if (holder.kind === 'stash' && holder.shop)
    return [
      holder.shop.keeper && `Kept by ${holder.shop.keeper}`,
      holder.shop.markup !== 0 && `prices ${signed(holder.shop.markup)}%`,
      `buys at ${holder.shop.buysAt}%`,
    ]
      .filter(Boolean)
      .join(' · ')
  const worth = worthOf(holder.items)
  const facts = [holder.description, worth > 0 && `${isVehicle(holder) ? 'cargo ' : ''}worth ${formatMoney(worth)}`]
  return (
    facts.filter(Boolean).join(' · ') ||
    (holder.items.length > 0 ? counted(holder.items.length, 'stack') : isVehicle(holder) ? 'empty hold' : 'empty')
  )
}

function holderView(game: Game, holder: Holder, nameOf: NameOf): HolderView {
  const { id, kind, picture, list, sort } = holder
  return {
    ...{ id, kind, picture, list, sort },
    icon: holderIcon(holder),
    subtitle: subtitleOf(game, holder),
    about: holder.kind === 'stash' && holder.shop ? holder.description : undefined,
    main: new PlaceViews(game, holder, nameOf).place(),
    modifiers: isCharacter(holder)
      ? holder.traits.map(traitName)
      : isVehicle(holder)
        ? holder.attachments.flatMap((part) => (part.panel ? [] : part.name))
        : [],
    lapsed:
      isCharacter(holder) &&
      game.hiding === 'bulk' &&
      allItems(holder.items).some(({ container }) => container?.lapsed),
    purse: 'purse' in holder ? holder.purse : undefined,
  }
}

export function holderViews(read: Reader, { game, holders }: Scene): HolderView[] {
  const nameOf = namesIn(read)
  return holders.map((holder) => holderView(game, holder, nameOf))
}

/** Finds a holder or container. `around` ends with the container. */
export function placeIn({ holders }: Scene, id: string): { holder: Holder; around: Item[] } {
  const own = holders.find((holder) => holder.id === id)
  let found = own && { holder: own, around: [] as Item[] }
  for (const holder of found ? [] : holders)
    walk(
      holder.items,
      (item, around) => void (item.id === id && item.container && (found = { holder, around: [...around, item] })),
    )
  if (!found) throw gone('place')
  return found
}

const iconsIn = ({ tiles }: PlaceView): string[] =>
  tiles.flatMap(({ icon, inside }) => [icon, ...(inside ? iconsIn(inside) : [])])

export const iconsOf = (views: readonly HolderView[]): string[] =>
  views.flatMap(({ icon, main }) => [icon, ...iconsIn(main)])
