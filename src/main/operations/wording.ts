import { LIMITS } from '@shared/limits'
import type { Reader } from '../store/reader'
import type { Holder, Item } from '@shared/model'
import { counted, listed, stackName } from '@shared/words'
import type { Wording } from '../store/history'
import type { Workspace } from '../store/workspace'

const MOST_NAMED = 3

type Named = Pick<Item, 'name'> & Partial<Pick<Item, 'quantity'>>

/** Names a few stacks, as "Rope and Stim ×3", or counts many, as "12 things". */
export function things(named: readonly Named[]): string {
  const counts = new Map<string, number>()
  for (const { name, quantity = 1 } of named) counts.set(name, (counts.get(name) ?? 0) + quantity)
  return counts.size > MOST_NAMED
    ? counted(named.length, 'thing')
    : listed([...counts].map(([name, count]) => stackName(name, count)))
}

/** Names a place, as "Teo" or "Backpack (Teo)". */
export function placeName(work: Workspace, placeId: string): string {
  const { place, holder } = work.place(placeId)
  return place === holder ? holder.name : `${place.name} (${holder.name})`
}

/** Makes a change's label and sentence, as in `worded('Add', 'Added', 'Rope to Teo')`. */
export const worded = (verb: string, pastVerb: string, rest: string): Wording => ({
  label: `${verb} ${rest}`,
  sentence: `${pastVerb} ${rest}.`,
})

function numbered(wanted: string, taken: ReadonlySet<string>): string {
  let name = wanted
  for (let number = 2; taken.has(name); number++) name = `${wanted.slice(0, LIMITS.name - 10)} ${number}`
  return name
}

/**
 * Numbers a name that is taken, as "Loot 2". Secret holders take no name, or the number would give them away. Those in
 * prep count only against a holder that is `forPrep` itself, whose name the GM sees before the players do.
 */
export function unusedName(read: Reader, wanted: string, forPrep = false): string {
  const taken = new Set(read.roster().flatMap(({ name, gmOnly, prep }) => (gmOnly || (prep && !forPrep) ? [] : name)))
  return numbered(wanted, taken)
}

/** Numbers afresh the stashes that come into play under a name that another has taken since they were prepared. */
export function renumber(read: Reader, arriving: readonly Holder[]): void {
  const others = read.roster().filter(({ id, gmOnly }) => !gmOnly && !arriving.some((one) => one.id === id))
  const inPlay = new Set(others.flatMap(({ name, prep }) => (prep ? [] : name)))
  const taken = new Set([...others, ...arriving].map(({ name }) => name))
  for (const stash of arriving.filter(({ kind, name, gmOnly }) => kind === 'stash' && !gmOnly && inPlay.has(name))) {
    const stem = stash.name.replace(/ \d+$/, '')
    stash.name = numbered(taken.has(stem) ? stem : stash.name, taken)
    taken.add(stash.name)
  }
}
