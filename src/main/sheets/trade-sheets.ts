import type { GearKind, Looks } from '@shared/board'
import type { Game } from '@shared/game'
import type { Shop, Stash, Vehicle } from '@shared/model'
import { statWords } from '@shared/words'
import { holderIcon, iconOf } from '../icons/choose'
import { kindOf } from '../rules/gear-kind'
import { encumbranceEach } from '../rules/effects'
import { askingPrice, listPrice, sumOf } from '../rules/trade'
import { isHidingPlace, passengersOf, walkPresent } from '../rules/tree'
import { effectLines, gameStats, sizeStats } from '../views/facts'
import { byKind, byName } from '../views/tiles'

export interface PriceSheet extends Looks {
  kind: 'prices'
  name: string
  description?: string
  keeper?: string
  buysAt: number
  rows: (Looks & {
    name: string
    kind: GearKind
    quantity: number
    details: string[]
    restricted: boolean
    price?: number
  })[]
}

export function priceSheet(game: Game, stash: Stash, shop: Shop): PriceSheet {
  const goods = stash.items
    .filter(({ quantity }) => quantity > 0)
    .sort((one, other) => byKind(one, other) || byName(one, other))
  const rows = goods.map((item) => ({
    ...{ name: item.name, quantity: item.quantity, picture: item.picture, icon: iconOf(item), kind: kindOf(item) },
    details: [
      ...[...gameStats(game, item), ...sizeStats(game, item)].map(statWords),
      ...effectLines(game, item),
      ...item.attachments.map(({ name }) => `with ${name}`),
    ],
    restricted: item.tags.includes('restricted'),
    price: askingPrice(game, shop, item),
  }))
  const { name, description, picture } = stash
  return {
    kind: 'prices',
    name,
    description,
    picture,
    icon: holderIcon(stash),
    keeper: shop.keeper,
    buysAt: shop.buysAt,
    rows,
  }
}

export interface DeclaredSheet extends Looks {
  kind: 'declared'
  name: string
  description?: string
  rows: { name: string; quantity: number; load: number; value?: number }[]
  load: number
  value: number
  passengers: string[]
}

/**
 * What the crew would own up to: the hold, less whatever is in a hiding place. Like things are one line, so that a
 * crate with something in it is just one of its stack.
 */
export function declaredSheet(game: Game, vehicle: Vehicle): DeclaredSheet {
  const rows = new Map<string, DeclaredSheet['rows'][number]>()
  walkPresent(vehicle.items, (item, around) => {
    if (around.some(isHidingPlace)) return
    const { name, quantity } = item
    const row = rows.get(name) ?? { name, quantity: 0, load: 0 }
    const price = listPrice(item)
    rows.set(name, {
      name,
      quantity: row.quantity + quantity,
      load: sumOf([row.load, quantity * (game.measure === 'encumbrance' ? encumbranceEach(item) : (item.weight ?? 0))]),
      value: price === undefined ? row.value : sumOf([row.value ?? 0, price * quantity]),
    })
  })
  const lines = [...rows.values()]
  const { name, description, picture } = vehicle
  return {
    ...{ kind: 'declared', name, description, picture, icon: holderIcon(vehicle), rows: lines },
    load: sumOf(lines.map(({ load }) => load)),
    value: sumOf(lines.map(({ value = 0 }) => value)),
    passengers: passengersOf(vehicle).map((passenger) => passenger.name),
  }
}
