import type { Character, Holder, HolderKind, Item, Panel, Scene, Vehicle } from '@shared/model'

/** Anything that items lie directly in. */
export type Place = Holder | Item

export const isItem = (place: Place): place is Item => 'quantity' in place
export const isCharacter = (place: Place): place is Character => 'brawn' in place
export const isVehicle = (place: Place): place is Vehicle => 'panels' in place
export const isPanel = (place: Place): place is Panel => 'difficulty' in place
export const isHidingPlace = (item: Item): boolean => item.container?.concealment !== undefined

export function kindOf(holder: Holder): HolderKind {
  if (isCharacter(holder)) return 'character'
  if (isVehicle(holder)) return 'vehicle'
  return isPanel(holder) ? 'panel' : 'stash'
}

export const contentsOf = (place: Place): Item[] => ('items' in place ? place.items : place.contents)

export const withPanels = (holder: Holder): Holder[] => (isVehicle(holder) ? [holder, ...holder.panels] : [holder])

export const holdersOf = (scene: Scene): Holder[] => [
  ...scene.characters,
  ...scene.vehicles.flatMap(withPanels),
  ...scene.stashes,
]

/** Visits every item at any depth, containers before their contents. `around` runs from the outermost container in. */
export function walk(
  items: readonly Item[],
  visit: (item: Item, around: readonly Item[]) => void,
  around: readonly Item[] = [],
): void {
  for (const item of items) {
    visit(item, around)
    if (item.contents.length > 0) walk(item.contents, visit, [...around, item])
  }
}

/** Like `walk`, but a stack of 0 is absent, as the rules have it. */
export function walkPresent(
  items: readonly Item[],
  visit: (item: Item, around: readonly Item[]) => void,
  around: readonly Item[] = [],
): void {
  for (const item of items) {
    if (item.quantity === 0) continue
    visit(item, around)
    if (item.contents.length > 0) walkPresent(item.contents, visit, [...around, item])
  }
}

export function allItems(items: readonly Item[]): Item[] {
  const found: Item[] = []
  walk(items, (item) => found.push(item))
  return found
}

export const everyItem = (scene: Scene): Item[] => holdersOf(scene).flatMap((holder) => allItems(contentsOf(holder)))

/** The beings that a character, vehicle or panel carries directly. */
export const carriedBy = (scene: Scene, carrierId: string): Character[] =>
  scene.characters.filter((character) => character.carriedBy === carrierId)

/** Gives the same loads, as only the carried weigh on others, without searching every character for each holder. */
export const withCarriedOnly = (scene: Scene): Scene => ({
  ...scene,
  characters: scene.characters.filter(({ carriedBy }) => carriedBy !== undefined),
})

/** Wearing counts directly on a character, or in a hiding place that they wear. */
export const canBeWornIn = (around: readonly Item[]): boolean =>
  around.every((container) => container.state === 'worn' && isHidingPlace(container))

/** An item's state as the rules see it where it lies. */
export function stateAt(holder: Holder, item: Item, around: readonly Item[]): Item['state'] {
  if (!isCharacter(holder)) return 'carried'
  return item.state === 'worn' && !canBeWornIn(around) ? 'carried' : item.state
}
