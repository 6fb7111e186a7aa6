// What a holder has, as their player knows it. GM-only gear is left out, and a false face is taken at its word.
import type { Holder, Item } from '@shared/model'
import { kindOf } from '../rules/gear-kind'
import { isThing } from '../rules/totals'
import type { Reader } from '../store/reader'
import { linksOf } from '../store/rows'
import type { Workspace } from '../store/workspace'

export const shownName = ({ name, face }: Pick<Item, 'name' | 'face'>): string => face?.name ?? name

/** Players are told of an attachment in these words, and may copy them onto their sheet. */
export const fittedName = (part: Pick<Item, 'name'>, host: Pick<Item, 'name'>): string => `${part.name} on ${host.name}`

export const shownEntry = ({ entry, face }: Item): string | undefined => (face ? undefined : entry)

export const totalOf = (stacks: readonly Item[]): number => stacks.reduce((sum, { quantity }) => sum + quantity, 0)

export const isSupply = (item: Item): boolean =>
  ['supply', 'ammunition'].includes(kindOf(item)) || item.consumable || item.tags.includes('explosive')

/** The stacks that are no secret, at any depth. A stack of 0 is among them. */
export function openStacks(items: readonly Item[], found: Item[] = []): Item[] {
  for (const item of items) {
    if (item.gmOnly) continue
    if (isThing(item)) found.push(item)
    openStacks(item.contents, found)
  }
  return found
}

/** The holders that have something of each character's. It goes by the stored rows, so that no hold is read in vain. */
function holdersOfLentGear(read: Reader): Map<string, Set<string>> {
  const lentTo = new Map<string, Set<string>>()
  for (const { id } of read.roster()) {
    for (const row of read.itemRows(id)) {
      for (const owner of [row.ownerId, ...linksOf(row).cameFrom.map(({ holder }) => holder)])
        if (owner && owner !== id) lentTo.set(owner, (lentTo.get(owner) ?? new Set()).add(id))
    }
  }
  return lentTo
}

export const borrowersOf = (read: Reader, ownerId: string): string[] => [
  ...(read.derived(['items', 'holders'], holdersOfLentGear).get(ownerId) ?? []),
]

export const isShop = (holder: Holder): boolean => holder.kind === 'stash' && holder.shop !== undefined

/** Whether a stack that lies with someone else is this character's. */
export const belongsTo = ({ owner, cameFrom }: Item, id: string): boolean =>
  owner ? owner === id : cameFrom.some(({ holder }) => holder === id)

export const ownedAmong = (holders: readonly Holder[], id: string): Item[] =>
  holders.flatMap(({ items }) => openStacks(items).filter((stack) => belongsTo(stack, id)))

/** What a character owns that others hold: on the ship, lent or confiscated. */
export function ownedElsewhere(work: Workspace, id: string): Item[] {
  const keepers = work.load(borrowersOf(work.read, id)).holders.filter((holder) => holder.id !== id && !isShop(holder))
  return ownedAmong(keepers, id)
}

/** A spreadsheet may name a container, such as "pocket", only as the place of other rows. Its key has this in it. */
export const IMPLIED = '/in:'

export const isImplied = ({ sourceKey }: Pick<Item, 'sourceKey'>): boolean => sourceKey?.includes(IMPLIED) ?? false
