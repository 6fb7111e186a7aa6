import type { Tile } from '@shared/board'
import { figureOf } from '@shared/figure'
import type { Holder, Item, Scene } from '@shared/model'
import { signed } from '@shared/words'
import { bulkOf } from '../rules/bulk'
import { sharesOf, type Load } from '../rules/encumbrance'
import { isCharacter, isHidingPlace, stateAt } from '../rules/tree'

export type NameOf = (id: string) => string | undefined

/** Where some tiles lie, and how to name their owners. */
export interface Setting {
  scene: Scene
  holder: Holder
  around: readonly Item[]
  nameOf: NameOf
}

function lookOf(item: Item): Tile['look'] {
  if (item.container) return 'container'
  if (item.weapon || item.tags.includes('weapon') || item.tags.includes('explosive')) return 'weapon'
  return item.armor ? 'armor' : 'gear'
}

export function itemTile(
  { scene, holder, around, nameOf }: Setting,
  item: Item,
  size: number,
  more?: Partial<Tile>,
): Tile {
  const state = stateAt(holder, item, around)
  const onCharacter = isCharacter(holder)
  return {
    id: item.id,
    kind: 'item',
    name: item.name,
    quantity: item.quantity,
    size,
    bulk: scene.game.hiding === 'bulk' ? bulkOf(item) * item.quantity : undefined,
    look: lookOf(item),
    state: state === 'carried' ? undefined : state,
    ...more,
    owner: item.owner && item.owner !== holder.id ? nameOf(item.owner) : undefined,
    gmOnly: item.gmOnly || undefined,
    pinned: item.pinned || undefined,
    consumable: item.consumable || undefined,
    wearable: onCharacter || undefined,
    implantable: (onCharacter && (item.cyberware !== undefined || item.tags.includes('cyberware'))) || undefined,
    shownBelow: (onCharacter && isHidingPlace(item) && item.quantity > 0) || undefined,
    fixed: item.container?.fixed,
  }
}

/** The sum of the lines that stand for an item and for what is inside it. */
export function sizeWithContents(item: Item, valueOf: (item: Item) => number): number {
  if (item.contents.length === 0) return valueOf(item)
  const inside = item.contents.map((inner) => ({ label: inner.name, value: sizeWithContents(inner, valueOf) }))
  return figureOf([{ label: item.name, value: valueOf(item) }, ...inside]).total
}

function remarksOn(item: Item, worn: boolean, value: number): Partial<Tile> {
  if (item.encumbrance === null) return { doubt: 'Encumbrance unknown' }
  const full = item.encumbrance * item.quantity
  if (worn && value < full) return { benefit: `${full} − ${full - value}` }
  return worn && item.thresholdBonus ? { benefit: signed(item.thresholdBonus) } : {}
}

/** Tiles are cut from the load's own lines, so that the cells they fill are the load. */
export function loadTiles(setting: Setting, items: readonly Item[], load: Load): Tile[] {
  const values = sharesOf(load)
  const valueOf = (item: Item) => values.get(item.id) ?? 0
  const tiles = items.map((item) => {
    const worn = stateAt(setting.holder, item, setting.around) === 'worn'
    return itemTile(setting, item, sizeWithContents(item, valueOf), remarksOn(item, worn, valueOf(item)))
  })
  for (const { kind, id, label, value, ignored } of load.lines) {
    const common = { name: label, quantity: 1, size: value }
    if (kind === 'being' && id) tiles.push({ id, kind, look: kind, ...common })
    else if (kind !== 'item' && !ignored && value !== 0)
      tiles.push({ id: label, kind: 'extra', look: 'extra', ...common })
  }
  return tiles
}
