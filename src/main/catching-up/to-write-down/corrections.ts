// What the two comparisons share: a correction, its words, and where a player's gear has gone.
import type { Holder, Item } from '@shared/model'
import { formatMoney, formatNumber, stackName } from '@shared/words'
import type { Reader, RosterEntry } from '../../store/reader'
import type { Store } from '../../store/store'
import { once } from '../../store/tables'
import { borrowersOf, openStacks } from '../holdings'

type Keeper = Pick<RosterEntry, 'name' | 'role'>

/** One thing that a player's own sheet has wrong. */
export interface Correction {
  name: string
  isMoney?: true
  /** It counts a thing's shots or uses, so 0 is a figure like any other. */
  isCharges?: true
  was: number
  now: number
  /** This holder has some that are still the player's. */
  keptBy?: Keeper
  /** So many lie there, where the rest have gone otherwise. */
  kept?: number
  /** The player had these already, though not with them. */
  isBack?: boolean
  /** So many of those that have gone are with other members. */
  lent?: number
  /** They only carry it, for this member. */
  lender?: string
}

function whereLeft({ name, role }: Keeper): string {
  return role === 'locker' ? 'Confiscated' : role === 'desk' ? 'Handed in' : role ? 'Left behind' : `Left with ${name}`
}

export function lineOf({
  name,
  isMoney,
  isCharges,
  was,
  now,
  keptBy,
  kept = was,
  isBack,
  lender,
  lent,
}: Correction): string {
  if (isMoney) return `${name}: ${formatMoney(was)} → ${formatMoney(now)}`
  if (lent && lent === was - now) return `Lent out: ${stackName(name, lent)}`
  if (lent) return `${name}: ${formatNumber(was)} → ${formatNumber(now)}, and ${formatNumber(lent)} lent out`
  const where = keptBy && whereLeft(keptBy)
  const news = isBack ? 'Got back' : where ? `New, and ${where.charAt(0).toLowerCase()}${where.slice(1)}` : 'New'
  if (was === 0 && !isCharges) return `${lender ? `Borrowed from ${lender}` : news}: ${stackName(name, now)}`
  if (now === 0 && where && kept < was)
    return `Strike off: ${name} (${where.charAt(0).toLowerCase()}${where.slice(1)}: ${formatNumber(kept)})`
  if (now === 0 && !isCharges)
    return where ? `${where}: ${stackName(name, Math.max(was, kept))}` : `Strike off: ${name}`
  return `${name}: ${formatNumber(was)} → ${formatNumber(now)}`
}

export const holderIn = (read: Reader, id: string) => read.scene([id]).holders.find((holder) => holder.id === id)

export const purseOf = (holder: Holder) => ('purse' in holder ? holder.purse : 0)

/** What a plan has passed on may have no owner but the one whom it came from. */
export const ownerOf = ({ owner, cameFrom }: Item) => owner ?? cameFrom[0]?.holder

export function lenderOf(known: Reader, stacks: readonly Item[], bearerId: string): string | undefined {
  const [owner, another] = new Set(stacks.map((stack) => ownerOf(stack) ?? bearerId))
  return owner === bearerId || another ? undefined : known.roster().find(({ id, party }) => party && id === owner)?.name
}

export const momentBefore = (store: Store, sessionId: string) => Math.max(0, store.startOf(sessionId) - 1)

/** For each thing that a character has put away in the game session `since` or later, who has it and how many. */
export function keepersOf(store: Store, truth: Reader, known: Reader, ownerId: string, since: string) {
  const sessions = truth.sessionRows().map(({ id }) => id)
  const recent = sessions.slice(sessions.indexOf(since))
  const truthThen = once(() => store.readerAt(momentBefore(store, recent[0] ?? since)))
  const putAwayIn = ({ id, items }: Holder) =>
    openStacks(id === ownerId ? [] : items).filter(
      ({ id: stackId, cameFrom, seizedAs, owner }) =>
        cameFrom.some(({ holder, session }) => holder === ownerId && recent.includes(session)) ||
        (seizedAs !== undefined && owner === ownerId && truthThen().rows.one('items', stackId)?.holderId !== id),
    )
  // A player's view of a holder takes long to make, so it is asked for only where there is something to find.
  const keepers = truth.sharedScene(borrowersOf(truth, ownerId)).holders.filter((one) => putAwayIn(one).length > 0)
  const ids = new Set(keepers.flatMap(putAwayIn).map(({ id }) => id))
  const seen = keepers.length > 0 ? known.scene(keepers.map(({ id }) => id)).holders : []
  const kept = seen.flatMap((one) => {
    const { role, kind, parentId = '' } = truth.roster().find(({ id }) => id === one.id) ?? {}
    const by: Keeper = { name: (kind === 'panel' && known.holderRow(parentId)?.name) || one.name, role }
    const putAway = openStacks(one.items).filter(({ id }) => ids.has(id))
    return [...new Set(openStacks(putAway))].map((stack) => ({ stack, by }))
  })
  return Map.groupBy(kept, ({ stack }) => stack.name)
}
