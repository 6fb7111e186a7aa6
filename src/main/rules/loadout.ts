import type { Character, Holder, Item, Loadout, LoadoutLine } from '@shared/model'
import { stateAt, walkPresent } from './tree'

/** Part of the character: it may hold gear, but no loadout moves it. */
export const isBodily = (item: Item): boolean => item.container?.fixed === true || item.state === 'implanted'

/** What the GM has planted or pinned is left where it is. */
export const staysPut = (item: Item): boolean => isBodily(item) || item.gmOnly || item.pinned

/** Gear is known by its catalogue entry or, once a line has none, by its name. */
const kindOf = ({ entry, name, owner }: Pick<LoadoutLine, 'entry' | 'name' | 'owner'>) =>
  JSON.stringify([entry ?? null, entry ? '' : name, owner ?? null])

export function linesOf(character: Character): LoadoutLine[] {
  const lines: LoadoutLine[] = []
  const indexes = new Map<Item, number>()
  walkPresent(character.items, (item, around) => {
    if ([...around, item].some(({ gmOnly }) => gmOnly) || (isBodily(item) && !item.container)) return
    const parent = around.at(-1)
    const { name, entry, owner, quantity } = item
    indexes.set(item, lines.length)
    lines.push({
      name,
      entry,
      owner,
      quantity,
      worn: stateAt(character, item, around) === 'worn',
      inside: parent && indexes.get(parent),
    })
  })
  return lines
}

interface Supply {
  item: Item
  holder: Holder
  parentName?: string
  left: number
}

/** One line of a kit, and the stacks found for it. */
export interface Want {
  characterId: string
  line: LoadoutLine
  /** The want that stands for its container. */
  inside?: Want
  claims: { item: Item; quantity: number }[]
  short: number
  /** Where the rest lies, out of reach. */
  elsewhere: { holderId: string; quantity: number }[]
}

/**
 * Finds stacks for every line, by catalogue entry (or name) and owner. Gear already in place is claimed first,
 * for all the kits, so that nothing changes hands needlessly. Only the holders in `reach` give anything up.
 */
export function matchLoadout(kits: Loadout['kits'], holders: readonly Holder[], reach: ReadonlySet<string>): Want[] {
  const all: Supply[] = []
  for (const holder of holders) {
    walkPresent(holder.items, (item, around) => {
      if (![...around, item].some(({ gmOnly }) => gmOnly))
        all.push({ item, holder, parentName: around.at(-1)?.name, left: item.quantity })
    })
  }
  const supplies = new Map([
    ...Map.groupBy(all, ({ item }) => kindOf(item)),
    ...Map.groupBy(all, ({ item }) => kindOf({ ...item, entry: undefined })),
  ])
  const wants = kits.flatMap(({ character, lines }) => {
    const kit: Want[] = []
    for (const line of lines)
      kit.push({
        characterId: character,
        line,
        inside: kit[line.inside ?? -1],
        claims: [],
        short: line.quantity,
        elsewhere: [],
      })
    return kit
  })

  const sameName = (want: Want, supply: Supply) => supply.item.name === want.line.name
  const ownGear = (want: Want, supply: Supply) => supply.holder.id === want.characterId
  const inReach = (_want: Want, supply: Supply) => reach.has(supply.holder.id) && !staysPut(supply.item)
  const samePlace = (want: Want, supply: Supply) => supply.parentName === want.inside?.line.name
  for (const tests of [
    [ownGear, sameName, samePlace],
    [ownGear, sameName],
    [inReach, sameName],
    [ownGear],
    [inReach],
  ]) {
    for (const want of wants) {
      for (const supply of want.short > 0 ? (supplies.get(kindOf(want.line)) ?? []) : []) {
        const quantity = Math.min(want.short, supply.left)
        if (quantity === 0 || !tests.every((test) => test(want, supply))) continue
        want.claims.push({ item: supply.item, quantity })
        want.short -= quantity
        supply.left -= quantity
      }
    }
  }
  for (const want of wants.filter(({ short }) => short > 0)) {
    const spare = (supplies.get(kindOf(want.line)) ?? []).filter(({ left, item }) => left > 0 && !isBodily(item))
    want.elsewhere = spare.map(({ holder, left }) => ({ holderId: holder.id, quantity: left }))
  }
  return wants
}
