// What a player should put right on their own sheet. It is worked out from what that player may know.
import type { ToWriteDown } from '@shared/catch-up'
import type { Holder, Item, SheetSource } from '@shared/model'
import type { Viewpoint } from '@shared/viewpoint'
import { formatMoney, formatNumber, stackName } from '@shared/words'
import { nameKey } from '../matching/words'
import { allItems } from '../rules/tree'
import { lastKnown } from '../store/log'
import { positionOfSession } from '../store/lookups'
import type { Reader, RosterEntry } from '../store/reader'
import { storedItem } from '../store/rows'
import type { Store } from '../store/store'
import { once } from '../store/tables'
import { belongsTo, borrowersOf, isImplied, isShop, openStacks, shownName, totalOf } from './holdings'
import { lentToMembers } from './lent'
import { ImportRecords, isOfThing, purseKeyOf } from './records'
import { moneyName } from './review'
import { boardTotal, listableOf, thenTotal, Things, type Candidate, type Line, type Thing } from './things'

type Keeper = Pick<RosterEntry, 'name' | 'role'>

/** One thing that a player's own sheet has wrong. */
interface Correction {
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
  /** They only carry it, for this member. */
  lender?: string
}

function whereLeft({ name, role }: Keeper): string {
  return role === 'locker' ? 'Confiscated' : role === 'desk' ? 'Handed in' : role ? 'Left behind' : `Left with ${name}`
}

function lineOf({ name, isMoney, isCharges, was, now, keptBy, kept = was, isBack, lender }: Correction): string {
  if (isMoney) return `${name}: ${formatMoney(was)} → ${formatMoney(now)}`
  const where = keptBy && whereLeft(keptBy)
  const news = isBack ? 'Got back' : where ? `New, and ${where.charAt(0).toLowerCase()}${where.slice(1)}` : 'New'
  if (was === 0 && !isCharges) return `${lender ? `Borrowed from ${lender}` : news}: ${stackName(name, now)}`
  if (now === 0 && where && kept < was)
    return `Strike off: ${name} (${where.charAt(0).toLowerCase()}${where.slice(1)}: ${formatNumber(kept)})`
  if (now === 0 && !isCharges) return where ? `${where}: ${stackName(name, was)}` : `Strike off: ${name}`
  return `${name}: ${formatNumber(was)} → ${formatNumber(now)}`
}

const holderIn = (read: Reader, id: string) => read.scene([id]).holders.find((holder) => holder.id === id)

const purseOf = (holder: Holder) => ('purse' in holder ? holder.purse : 0)

export const isTable = (sheetKey: string): boolean => sheetKey.startsWith('sheet:')

/** A character's own file counts before a spreadsheet that also lists them, and a later sheet before an earlier one. */
export function sheetOf(read: Reader, holderId: string): SheetSource | undefined {
  const rank = ({ session }: SheetSource) => positionOfSession(read, session)
  const sources = read.list('sheetSources').filter(({ holder }) => holder === holderId)
  const own = sources.filter(({ id }) => !isTable(id))
  return (own.length > 0 ? own : sources).sort((one, other) => rank(one) - rank(other)).at(-1)
}

function lenderOf(known: Reader, stacks: readonly Item[], bearerId: string): string | undefined {
  const [owner, another] = new Set(stacks.map((stack) => stack.owner ?? bearerId))
  return owner === bearerId || another ? undefined : known.roster().find(({ id, party }) => party && id === owner)?.name
}

const fittedName = (part: Item, host: Item) => `${part.name} on ${host.name}`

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

const momentBefore = (store: Store, sessionId: string) => Math.max(0, store.startOf(sessionId) - 1)

/** For each thing that a character has put away in the game session `since` or later, who has it and how many. */
function keepersOf(store: Store, truth: Reader, known: Reader, ownerId: string, since: string) {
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

/** How many of these stacks were the character's own at an earlier moment, and lay elsewhere. */
function countAway(earlier: Reader, stacks: readonly Item[], ownerId: string): number {
  const rows = stacks.flatMap(({ id }) => earlier.rows.one('items', id) ?? [])
  return totalOf(
    rows.flatMap((row) => (row.holderId !== ownerId && belongsTo(storedItem(row), ownerId) ? storedItem(row) : [])),
  )
}

/** More of a supply is the sheet's own row for it, though the board has it under its entry's name. */
function joinSupplies(things: Things<Line>): void {
  const listed = new Map([...things.all].flatMap((one) => (one.entry && thenTotal(one) > 0 ? [[one.entry, one]] : [])))
  for (const other of things.all) {
    const isNewSupply = other.records.length === 0 && other.here.some(({ consumable }) => consumable)
    const thing = isNewSupply && listed.get(other.entry ?? '')
    if (thing) things.join(thing, other)
  }
}

/** The stacks of a character's that lie with the party's other holders, by the names that their player knows. */
function ownedAway(truth: Reader, ownerId: string): Map<string, Item[]> {
  const rows = truth.roster().flatMap(({ id, ours }) => (ours && id !== ownerId ? truth.itemRows(id) : []))
  return Map.groupBy(rows.filter((row) => row.ownerId === ownerId).map(storedItem), shownName)
}

/** What lay elsewhere as the game session began, and has been sold, used or confiscated since. */
function lostFromAfar(truth: Reader, truthThen: Reader, knownThen: Reader, ownerId: string): Correction[] {
  const now = ownedAway(truth, ownerId)
  const isFree = ({ seizedAs }: Item) => !seizedAs
  return [...ownedAway(truthThen, ownerId)].flatMap(([name, stacks]): Correction | [] => {
    const [was, left] = [totalOf(stacks.filter(isFree)), now.get(name) ?? []]
    if (totalOf(left.filter(isFree)) >= was) return []
    const isKnown = ({ id, cameFrom }: Item) => knownThen.rows.one('items', id) || cameFrom.length > 0
    const isElsewhere = ({ id }: Item) =>
      truth.rows.one('items', id)?.ownerId === ownerId && !left.some((one) => one.id === id)
    if (stacks.some((one) => one.gmOnly || !isKnown(one) || isElsewhere(one))) return []
    const keptBy = left.every(isFree) ? undefined : { name: '', role: 'locker' as const }
    return { name, was, now: totalOf(left.filter(isFree)), keptBy }
  })
}

function sinceLastSession(store: Store, truth: Reader, known: Reader, holder: Holder): Correction[] {
  const start = momentBefore(store, known.currentSession().id)
  const [truthThen, knownThen] = [store.readerAt(start), store.readerAt(start, { character: holder.id })]
  const earlier = holderIn(knownThen, holder.id)
  if (!earlier) return []
  const [was, now] = [countsOn(earlier), countsOn(holder)]
  const keepers = keepersOf(store, truth, known, holder.id, truth.currentSession().id)
  const carried = Map.groupBy(openStacks(holder.items), ({ name }) => name)
  const lent = once(() => Map.groupBy(lentToMembers(truth, holder.id), shownName))
  const correction = (name: string): Correction => {
    const [had, has] = [was.get(name) ?? 0, now.get(name) ?? 0]
    const kept = has > 0 ? [] : (keepers.get(name) ?? [])
    // They cannot see into a friend's pockets, but what they have lent is not lost.
    const unseen = had > has && kept.length === 0 ? Math.min(had - has, totalOf(lent().get(name) ?? [])) : 0
    const borrowed = (carried.get(name) ?? []).filter(
      ({ id, owner = holder.id }) => owner !== holder.id && truthThen.rows.one('items', id)?.holderId !== holder.id,
    )
    if (had > 0 && has - had === totalOf(borrowed) && has > had)
      return { name, was: 0, now: has - had, lender: lenderOf(known, borrowed, holder.id) }
    if (had > 0)
      return { name, was: had, now: has + unseen, keptBy: kept[0]?.by, kept: totalOf(kept.map(({ stack }) => stack)) }
    const stacks = has > 0 ? (carried.get(name) ?? []) : kept.map(({ stack }) => stack)
    const [total, away] = [has || totalOf(stacks), countAway(truthThen, stacks, holder.id)]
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
  return [
    { name: moneyName({ settings: known.settings() }), isMoney: true, was: purseOf(earlier), now: purseOf(holder) },
    ...[...new Set([...now.keys(), ...was.keys(), ...keepers.keys()])].map(correction),
    ...lostFromAfar(truth, truthThen, knownThen, holder.id).filter(isNotCarried),
  ]
}

/** The name by which the player knows a thing that is no longer on the board, unless it had become a secret. */
function formerName(store: Store, { records, name }: Thing): string | undefined {
  const stacks = records.flatMap(({ stack }) => (stack && lastKnown(store, 'items', stack)) || []).map(storedItem)
  if (records.some(({ gmOnly }) => gmOnly) || stacks.some(({ gmOnly }) => gmOnly)) return undefined
  return stacks.find(({ face }) => face)?.face?.name ?? name
}

/** Of two guns with one name, nothing says which is which on the sheet, so neither is corrected. */
function chargesToCorrect(name: string, { records }: Thing, [stack, another]: readonly Item[]): Correction[] {
  const was = records[0]?.chargesLeft
  if (!stack?.charges || another || records.length > 1 || was === undefined) return []
  return [{ name: `${name}, ${stack.charges.unit || 'charges'} left`, isCharges: true, was, now: stack.charges.left }]
}

function sinceSheet(store: Store, truth: Reader, known: Reader, holder: Holder, source: SheetSource): Correction[] {
  const records = new ImportRecords(truth)
  const listed = records.under(source.id)
  const shown = new Map(allItems(holder.items).map((item) => [item.id, item]))
  const places = listed.flatMap(({ at }) => at ?? [])
  const candidates = truth.scene([holder.id, ...borrowersOf(truth, holder.id), ...places]).holders.flatMap((one) => {
    const open = new Set(openStacks(one.items))
    const at = one.kind === 'panel' ? (one.parent ?? '') : one.id
    return allItems(isShop(one) ? [] : one.items).flatMap((stack): Candidate | [] => {
      const isSecret = one.id === holder.id ? !shown.has(stack.id) : !open.has(stack)
      const isAnothers =
        one.id === holder.id ? records.get(stack.sourceKey)?.at === at : stack.owner && stack.owner !== holder.id
      if (isAnothers || isImplied(stack) || (!isSecret && !open.has(stack))) return []
      return { stack, at, isSecret, isOthers: one.id !== holder.id && !belongsTo(stack, holder.id) }
    })
  })
  const things = new Things<Line>([], listed.filter(isOfThing), candidates, holder.id)
  joinSupplies(things)
  const putAway = [...keepersOf(store, truth, known, holder.id, source.session).values()].flat()

  /** A sheet may leave out what is elsewhere, so its player is told of that only until they send the next. */
  function justLeft(thing: Thing): Correction | undefined {
    const kept = putAway.filter(({ stack }) => thing.elsewhere.some(({ id }) => id === stack.id))
    const [first, count] = [kept[0], totalOf(kept.map(({ stack }) => stack))]
    if (!first || listableOf(thing) === 0) return undefined
    const left = { name: first.stack.name, keptBy: first.by }
    if (thenTotal(thing) === 0) return totalOf(thing.here) > 0 ? undefined : { ...left, was: 0, now: count }
    return first.by.role === 'locker' ? { ...left, was: count, now: 0 } : undefined
  }

  const corrections = [...things.all].flatMap((thing): Correction[] => {
    const was = thenTotal(thing)
    const seen = thing.here.flatMap(({ id }) => shown.get(id) ?? [])
    const stack = [...thing.here, ...thing.elsewhere].find(({ face }) => face)
    const name = seen[0]?.name ?? (stack ? shownName(stack) : was > 0 ? formerName(store, thing) : undefined)
    const left = (!thing.isSecret && justLeft(thing)) || []
    if (thing.isSecret || name === undefined) return [left].flat()
    const parts = thing.records.flatMap(({ id }) => records.partsOf(id))
    const onSheet = new Set(parts.flatMap((part) => [part.name ?? [], part.alias ?? []].flat().map(nameKey)))
    const fitted = seen.flatMap((host) =>
      host.attachments.flatMap((part) =>
        onSheet.has(nameKey(part.name)) || host.quantity === 0 ? [] : { name: fittedName(part, host), was: 0, now: 1 },
      ),
    )
    const onBoard = new Set(thing.here.flatMap(({ attachments }) => attachments.map((part) => nameKey(part.name))))
    const isShownWhole = seen.length > 0 && !stack && thing.elsewhere.length === 0
    const takenOff = (isShownWhole ? parts : []).flatMap(({ name: part, alias, gmOnly }) =>
      !part || gmOnly || onBoard.has(nameKey(alias ?? part)) ? [] : { name: `${part} on ${name}`, was: 1, now: 0 },
    )
    const isBack = thing.records.some(({ struckOff }) => struckOff)
    const changes: Correction[] = [
      { name, was, now: boardTotal(thing, was, was), lender: lenderOf(known, seen, holder.id), isBack },
      ...chargesToCorrect(name, thing, seen),
      ...fitted,
      ...takenOff,
    ]
    return changes.concat(left)
  })
  const purse = records.get(purseKeyOf(source.id))?.amount
  const money = {
    name: moneyName({ settings: known.settings() }),
    isMoney: true as const,
    was: purse ?? 0,
    now: purseOf(holder),
  }
  return purse === undefined ? corrections : [money, ...corrections]
}

/** It returns nothing where there is nothing to write, and for someone who is not a member of the party. */
export function toWriteDown(
  store: Store,
  characterId: string,
  { session }: Pick<Viewpoint, 'session'> = {},
): ToWriteDown | undefined {
  const [truth, known] = [store.reader({ session }), store.reader({ session, players: { character: characterId } })]
  const holder = holderIn(known, characterId)
  if (holder?.kind !== 'character' || !holder.party) return undefined
  const source = sheetOf(truth, characterId)
  const corrections = source
    ? sinceSheet(store, truth, known, holder, source)
    : sinceLastSession(store, truth, known, holder)
  const lines = corrections.filter(({ was, now }) => was !== now).map(lineOf)
  return lines.length > 0 ? { since: source ? 'sheet' : 'session', lines } : undefined
}
