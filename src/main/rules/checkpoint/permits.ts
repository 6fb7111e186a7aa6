// Papers are gear. A real permit makes things legal for whoever carries it, and a forged one only helps them talk.
import type { Gate, Holder, Item } from '@shared/model'
import { isItem, walkPresent, type Place } from '../tree'

type Bans = Pick<Gate, 'bans' | 'permits' | 'ignoresPermits'>

/** Papers in a panel cannot be shown, and neither can a stowaway's. */
export const canBeShown = ({ item, around }: { item: Item; around: readonly Place[] }): boolean =>
  item.permit !== undefined && around.every(isItem)

/** Lists the tags that make an item contraband on a traveller who carries these papers. */
export function bansFor(gate: Bans, travellerId: string, papers: readonly Item[]): string[] {
  const granted = gate.permits && Object.hasOwn(gate.permits, travellerId) ? gate.permits[travellerId] : undefined
  if (!granted && papers.length === 0) return gate.bans
  const isCovered = (tag: string) =>
    !gate.ignoresPermits && papers.some(({ permit }) => permit?.forged === undefined && permit?.tags.includes(tag))
  return gate.bans.filter((tag) => !granted?.includes(tag) && !isCovered(tag))
}

/** Finds the best forgery that names something banned here. Forgeries do not add up. */
export function bestForgery({ bans, ignoresPermits }: Bans, papers: readonly Item[]): Item | undefined {
  if (ignoresPermits || papers.length === 0) return undefined
  return papers
    .filter(({ permit }) => permit?.forged !== undefined && permit.tags.some((tag) => bans.includes(tag)))
    .sort((one, other) => (other.permit?.forged ?? 0) - (one.permit?.forged ?? 0))[0]
}

export function holdsPapers(items: Holder['items']): boolean {
  let found = false
  walkPresent(items, ({ permit }) => (found ||= permit !== undefined))
  return found
}
