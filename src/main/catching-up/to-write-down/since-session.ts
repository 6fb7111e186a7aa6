// For a player without a sheet, the board is compared with what it was as this game session began.
import type { Holder, Item } from '@shared/model'
import { nameKey } from '../../matching/words'
import { allItems } from '../../rules/tree'
import { itemsChangedSince } from '../../store/past'
import type { Reader } from '../../store/reader'
import { storedItem } from '../../store/rows'
import type { Store } from '../../store/store'
import { once } from '../../store/tables'
import { belongsTo, borrowersOf, fittedName, openStacks, shownName, totalOf } from '../holdings'
import { lentToMembers } from '../lent'
import { moneyName } from '../review'
import { holderIn, keepersOf, lenderOf, momentBefore, ownerOf, purseOf, type Correction } from './corrections'
import { OwnWord } from './own-word'

/** How many of each thing a player knows that they have, fitted or loose. */
function countsOn(holder: Holder): Map<string, number> {
  const counts = new Map<string, number>()
  const count = (name: string, quantity: number) => counts.set(name, (counts.get(name) ?? 0) + quantity)
  for (const stack of openStacks(holder.items)) {
    count(stack.name, stack.quantity)
    for (const part of stack.attachments) count(fittedName(part, stack), stack.quantity)
  }
  return counts
}

/** How many of these stacks were the character's own at an earlier moment, and lay elsewhere. */
function countAway(earlier: Reader, stacks: readonly Item[], ownerId: string): number {
  const rows = stacks.flatMap(({ id }) => earlier.rows.one('items', id) ?? [])
  return totalOf(
    rows.flatMap((row) => (row.holderId !== ownerId && belongsTo(storedItem(row), ownerId) ? storedItem(row) : [])),
  )
}

/** What lay elsewhere as the game session began, and has been sold, used or confiscated since. */
function lostFromAfar(store: Store, truth: Reader, knownThen: Reader, ownerId: string): Correction[] {
  const { id: session } = truth.currentSession()
  const isKnown = ({ id, gmOnly, cameFrom }: Item) =>
    !gmOnly && (cameFrom.length > 0 || knownThen.rows.one('items', id))
  const changed = itemsChangedSince(store.tables, momentBefore(store, session), store.endOf(session))
  const stacks = changed
    .filter(({ holderId }) => holderId !== ownerId)
    .map(storedItem)
    .filter((stack) => ownerOf(stack) === ownerId && !stack.seizedAs && isKnown(stack))
  if (stacks.length === 0) return []
  const away = truth.sharedScene(borrowersOf(truth, ownerId)).holders.filter(({ id }) => id !== ownerId)
  // What has only become a secret is not lost, and must not seem so.
  const all = away.flatMap(({ items }) => allItems(items)).filter((stack) => belongsTo(stack, ownerId))
  const left = Map.groupBy(all, shownName)
  return [...Map.groupBy(stacks, shownName)].flatMap(([name, same]): Correction | [] => {
    const { free = [], seized } = Object.groupBy(left.get(name) ?? [], ({ seizedAs }) => (seizedAs ? 'seized' : 'free'))
    const [was, now] = [totalOf(same), totalOf(free)]
    return now < was ? { name, was, now, keptBy: seized && { name: '', role: 'locker' } } : []
  })
}

/** Each stack is a copy that has only the part of it which others have handed over in this game session. */
const justBorrowed = (stacks: readonly Item[], bearerId: string, sessionId: string): Item[] =>
  stacks.flatMap((stack) =>
    stack.cameFrom
      .filter(({ holder, session }) => holder !== bearerId && session === sessionId)
      .map((way) => ({ ...stack, quantity: Math.min(way.quantity, stack.quantity), cameFrom: [way] })),
  )

/** What a list names is as the board had it just afterwards. Of the rest, they have at most what they began with. */
function countAsListed(
  counts: Map<string, number>,
  atList: ReadonlyMap<string, number>,
  keys: ReadonlySet<string>,
): void {
  for (const name of new Set([...counts.keys(), ...atList.keys()])) {
    const count = atList.get(name) ?? 0
    counts.set(name, keys.has(nameKey(name)) || count === 0 ? count : Math.min(count, counts.get(name) ?? 0))
  }
}

export function sinceLastSession(store: Store, truth: Reader, known: Reader, holder: Holder): Correction[] {
  const start = momentBefore(store, known.currentSession().id)
  const [truthThen, knownThen] = [store.readerAt(start), store.readerAt(start, { character: holder.id })]
  const ownWord = new OwnWord(store, truth, holder.id)
  const list = ownWord.lastList()
  const atList = list && holderIn(store.readerAt(list.moment, { character: holder.id }), holder.id)
  const earlier = holderIn(knownThen, holder.id) ?? atList
  if (!earlier) return []
  const [was, now] = [countsOn(earlier), countsOn(holder)]
  const beganWith = new Set(was.keys())
  if (atList) countAsListed(was, countsOn(atList), list.keys)
  const keepers = keepersOf(store, truth, known, holder.id, truth.currentSession().id)
  const carried = Map.groupBy(openStacks(holder.items), ({ name }) => name)
  const lent = once(() => Map.groupBy(lentToMembers(truth, holder.id, truth.currentSession().id), shownName))
  const correction = (name: string): Correction => {
    const [had, has] = [was.get(name) ?? 0, now.get(name) ?? 0]
    const kept = has > 0 ? [] : (keepers.get(name) ?? [])
    // They cannot see into a friend's pockets, but what they have lent is not lost.
    const unseen = kept.length === 0 ? totalOf(lent().get(name) ?? []) : 0
    const borrowed = has > had ? justBorrowed(carried.get(name) ?? [], holder.id, known.currentSession().id) : []
    if (borrowed.length > 0 && has - had === totalOf(borrowed))
      return { name, was: 0, now: has - had, lender: lenderOf(known, borrowed, holder.id) }
    if (had > 0)
      return {
        name,
        was: had,
        now: has,
        lent: unseen,
        keptBy: kept[0]?.by,
        kept: totalOf(kept.map(({ stack }) => stack)),
      }
    const stacks = has > 0 ? (carried.get(name) ?? []) : kept.map(({ stack }) => stack)
    const [total, away] = [has || totalOf(stacks), countAway(truthThen, stacks, holder.id)]
    // What had left them before their list is no news, unless the list still has what is confiscated.
    const isStillListed = list?.keys.has(nameKey(name)) && kept[0]?.by.role === 'locker'
    if (has === 0 && beganWith.has(name)) return { name, was: isStillListed ? total : 0, now: 0, keptBy: kept[0]?.by }
    const isBack = has > 0 && away === total
    return {
      name,
      was: isBack ? 0 : away,
      now: total,
      keptBy: kept[0]?.by,
      isBack,
      lender: lenderOf(known, stacks, holder.id),
    }
  }
  const isNotCarried = ({ name }: Correction) => !was.get(name) && !now.get(name)
  const all = [...new Set([...now.keys(), ...was.keys(), ...keepers.keys()])].map(correction)
  // What is fitted goes and comes back with its host.
  const whole = all.filter((one) => one.now === 0 || one.isBack)
  const isWithHost = ({ name }: Correction) => whole.some((host) => name.endsWith(` on ${host.name}`))
  const corrections = [
    {
      name: moneyName({ settings: known.settings() }),
      isMoney: true as const,
      was: list?.purse ?? purseOf(earlier),
      now: purseOf(holder),
    },
    ...all.filter((one) => !isWithHost(one)),
    ...lostFromAfar(store, truth, knownThen, holder.id).filter(isNotCarried),
  ]
  return list ? corrections : ownWord.lessWhatIsTold(corrections)
}
