import type { Character, Holder, Item, Panel, Scene, Vehicle } from '@shared/model'

/** Anything that items lie directly in. */
export type Place = Holder | Item

export const isItem = (place: Place): place is Item => !('kind' in place)

const ofKind =
  <Kind extends Holder>(kind: Kind['kind']) =>
  (place: Place): place is Kind =>
    (place as Holder).kind === kind

export const isCharacter = ofKind<Character>('character')
export const isVehicle = ofKind<Vehicle>('vehicle')
export const isPanel = ofKind<Panel>('panel')
export const isHidingPlace = (item: Item): boolean => item.container?.concealment !== undefined

export const contentsOf = (place: Place): Item[] => (isItem(place) ? place.contents : place.items)

/** Tells each holder whom it carries. */
export function link(holders: Holder[]): Holder[] {
  const carried = Map.groupBy(holders, ({ parent }) => parent)
  for (const holder of holders) holder.carries = carried.get(holder.id) ?? []
  return holders
}

export const panelsOf = (holder: Holder): Panel[] => holder.carries.filter(isPanel)

export const withPanels = (holder: Holder): Holder[] => [holder, ...panelsOf(holder)]

/** Those whom a holder carries as part of its load. */
export const passengersOf = (holder: Holder): (Character | Vehicle)[] =>
  holder.carries.filter((carried) => isCharacter(carried) || isVehicle(carried))

export function characterIn({ holders }: Scene, id: string | undefined): Character | undefined {
  return id === undefined ? undefined : holders.filter(isCharacter).find((character) => character.id === id)
}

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

export const everyItem = ({ holders }: Pick<Scene, 'holders'>): Item[] =>
  holders.flatMap(({ items }) => allItems(items))

/** Wearing counts directly on a character, or in a hiding place that they wear. */
export const canBeWornIn = (around: readonly Item[]): boolean =>
  around.every((container) => container.state === 'worn' && isHidingPlace(container))

/** An item's state as the rules see it where it lies. */
export function stateAt(holder: Holder, item: Item, around: readonly Item[]): Item['state'] {
  if (!isCharacter(holder)) return 'carried'
  return item.state === 'worn' && !canBeWornIn(around) ? 'carried' : item.state
}

export const isCyberware = (item: Item): boolean => item.cyberware !== undefined || item.tags.includes('cyberware')
