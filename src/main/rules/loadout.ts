import type { Character, Holder, Item, Loadout, LoadoutLine } from '@shared/model'
import { isShopInPlay } from './ownership'
import { stateAt, walkPresent } from './tree'

/** An implant or a fixed place is part of the character. It may hold gear, but no loadout moves it. */
export const isBodily = (item: Item): boolean => item.container?.fixed === true || item.state === 'implanted'

/** What the GM has planted or pinned is left where it is. */
export const staysPut = (item: Item): boolean => isBodily(item) || item.gmOnly || item.pinned

/** Gear is known by its catalogue entry or, once a line has none, by its name. */
const identityOf = ({ entry, name, owner }: Pick<LoadoutLine, 'entry' | 'name' | 'owner'>) =>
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

/** One line of a character's loadout, and the stacks that were found for it. */
export interface WantedLine {
  characterId: string
  line: LoadoutLine
  /** The line of the container that this one goes into. */
  inside?: WantedLine
  claims: { item: Item; quantity: number }[]
  short: number
  /** The holders that have the missing units, but that the loadout may not fetch from. */
  elsewhere: { holderId: string; quantity: number }[]
}

/**
 * Finds stacks for every line, by catalogue entry (or name) and owner. Gear already in place is claimed first,
 * for all the kits, so that nothing changes hands needlessly. Only the holders in `reach` give anything up.
 */
export function matchLoadout(
  kits: Loadout['kits'],
  holders: readonly Holder[],
  reach: ReadonlySet<string>,
): WantedLine[] {
  const all: Supply[] = []
  for (const holder of holders) {
    walkPresent(holder.items, (item, around) => {
      if (![...around, item].some(({ gmOnly }) => gmOnly))
        all.push({ item, holder, parentName: around.at(-1)?.name, left: item.quantity })
    })
  }
  const supplies = new Map([
    ...Map.groupBy(all, ({ item }) => identityOf(item)),
    ...Map.groupBy(all, ({ item }) => identityOf({ ...item, entry: undefined })),
  ])
  const wants = kits.flatMap(({ character, lines }) => {
    const kit: WantedLine[] = []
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

  // Gear that had no owner becomes its bearer's when it is lent or confiscated.
  const suppliesFor = ({ line, characterId }: WantedLine) =>
    (line.owner ? [line.owner] : [undefined, characterId]).flatMap(
      (owner) => supplies.get(identityOf({ ...line, owner })) ?? [],
    )
  const sameName = (want: WantedLine, supply: Supply) => supply.item.name === want.line.name
  const ownGear = (want: WantedLine, supply: Supply) => supply.holder.id === want.characterId
  const inReach = (_want: WantedLine, supply: Supply) => reach.has(supply.holder.id) && !staysPut(supply.item)
  const samePlace = (want: WantedLine, supply: Supply) => supply.parentName === want.inside?.line.name
  for (const tests of [
    [ownGear, sameName, samePlace],
    [ownGear, sameName],
    [inReach, sameName],
    [ownGear],
    [inReach],
  ]) {
    for (const want of wants) {
      for (const supply of want.short > 0 ? suppliesFor(want) : []) {
        const quantity = Math.min(want.short, supply.left)
        if (quantity === 0 || !tests.every((test) => test(want, supply))) continue
        want.claims.push({ item: supply.item, quantity })
        want.short -= quantity
        supply.left -= quantity
      }
    }
  }
  for (const want of wants.filter(({ short }) => short > 0)) {
    const spare = suppliesFor(want).filter(
      ({ left, item, holder }) => left > 0 && !isBodily(item) && !isShopInPlay(holder),
    )
    want.elsewhere = spare.map(({ holder, left }) => ({ holderId: holder.id, quantity: left }))
  }
  return wants
}
