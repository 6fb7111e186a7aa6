// Reads a holder's gains, losses and payments from the log.
import { toHundredths } from '@shared/hundredths'
import type { Imported, LedgerLine } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { MESSAGE_RECORDS } from '@shared/model/imports'
import { nameKey } from '../matching/words'
import { isThing } from '../rules/totals'
import {
  changeInForce,
  changesAround,
  changeThatMade,
  lineageBetween,
  rowCountOf,
  rowsOfChange,
  type RowChange,
} from '../store/log'
import { changeThatBegan } from '../store/past'
import { storedItem } from '../store/rows'
import type { Store } from '../store/store'
import { once } from '../store/tables'
import { isSupply, shownName } from './holdings'

/** No name has this key. */
export const MONEY = ''

/** Stands for the shots or uses left in a thing. */
export const chargesOf = (name: string): string => `charges left in ${name}`

/** So many kinds of gear at once, for someone who had none, are the list of what they began with. */
const FEWEST_IN_A_LIST = 3

/** A larger change is an import or a restore, and nothing that happened at the table. */
const MOST_ROWS = 500

const COIN = toHundredths(1)

export interface Event {
  key: string
  /** The change that made it. One that this message has made has none yet. */
  changeId?: number
  session?: string
  /** It is the last of this many that together make up what a message tells of. */
  steps?: number
  /** It is in units or, for money, in hundredths. It is negative for a loss. */
  change: number
  /** The same change also moved money in the same purse. */
  wasPaid?: boolean
  /** The keys of the gear that the same change bought or sold for its money. */
  goods?: readonly string[]
  /** It was given to a new character before anything else happened to them. */
  mayBeStarting?: boolean
  /** It was paid as a game session began. */
  isUpkeep?: boolean
  /** It only changed places, for no money. */
  isMove?: boolean
  /** It is a supply that went to or from another character. */
  isSharedSupply?: boolean
  /** It came back from where it was left. */
  isReturn?: boolean
  /** The GM marked it as used at the table. */
  isUse?: boolean
  /** It came from anyone's sheet or message, and was not entered at the table. */
  isCatchUp?: boolean
  /** This other holder's player has told of it. */
  teller?: string
  /** It came from the holder's own sheet. Only other players' messages have touched them since a `fresh` one. */
  sheet?: 'fresh' | 'earlier'
  /** Only these holders can have been on the other side of the payment or the move. Without it, anyone can. */
  partners?: readonly string[]
}

/** The other holders whose stacks a change has touched, by the key of each stack's name. */
function othersByKey(rows: readonly RowChange[], holderId: string): Map<string, string[]> {
  const others = rows.flatMap((row) =>
    row.table === 'items'
      ? [row.before, row.after].flatMap((one) => (one && one.holderId !== holderId ? one : []))
      : [],
  )
  const byKey = Map.groupBy(others, (row) => nameKey(shownName(storedItem(row))))
  return new Map([...byKey].map(([key, same]) => [key, same.map((row) => row.holderId)]))
}

/**
 * A thing that was left somewhere and fetched again is neither a loss nor a gain, though friends do swap supplies.
 * Where it came back in a later game session, a message may tell of its return alone.
 */
function withoutRoundTrips(events: readonly Event[]): Event[] {
  const kept: Event[] = []
  for (const event of events) {
    const isWayOut = ({ key, change, isMove }: Event) => isMove && key === event.key && change === -event.change
    const out = event.isMove && !event.isSharedSupply && event.change > 0 ? kept.findLastIndex(isWayOut) : -1
    if (out < 0) kept.push(event)
    else if (kept.splice(out, 1)[0]?.session !== event.session) kept.push({ ...event, isReturn: true })
  }
  return kept
}

/** A list that gives the whole purse has all that has happened to it, as a sheet does. */
function statesPurse(row: RowChange, holderId: string): boolean {
  const line = row.table === 'ledger' && row.after ? (JSON.parse(row.after.body) as LedgerLine) : undefined
  return line?.purse === holderId && line.isStated === true
}

/** What the messages whose records a change has written did to a holder, each with the id of its teller. */
function madeIn(row: RowChange, holderId: string) {
  if (row.table !== 'importRecords' || !row.id.startsWith(MESSAGE_RECORDS)) return []
  const [before = [], after = []] = [row.before, row.after].map(
    (one) => one && (JSON.parse(one.body) as { things: Imported[] }).things,
  )
  return after
    .flatMap((record) => (before.some((old) => isSame(old, record)) ? [] : (record.made ?? [])))
    .flatMap(({ holder, ...event }) =>
      holder === holderId ? { ...event, teller: row.id.slice(MESSAGE_RECORDS.length) } : [],
    )
}

/** One catch-up may have only another player's sheet. A file that is no member's sheet may be about anyone. */
function hasSheetOf({ read }: Store, records: readonly RowChange[], holderId: string): boolean {
  const keys = records.flatMap(({ id }) => (id.startsWith(MESSAGE_RECORDS) ? [] : id))
  const keepers = keys.flatMap((key) => read.find('sheetSources', key)?.holder ?? [])
  return keepers.length > 0 ? keepers.includes(holderId) : keys.length > 0
}

const hasGearAt = (store: Store, moment: number, holderId: string) =>
  store.readerAt(moment).itemRows(holderId).map(storedItem).some(isThing)

/** Upkeep is the only money that moves as a game session begins. */
export const isUpkeep = ({ tables }: Store, { id, sessionId }: { id: number; sessionId: string }): boolean =>
  changeThatBegan(tables, sessionId) === id

export function eventsOfChange(store: Store, changeId: number, holderId: string): Event[] {
  const rows = rowCountOf(store, changeId) > MOST_ROWS ? [] : rowsOfChange(store, changeId)
  const own = rows.find((row) => row.table === 'holders' && row.id === holderId)
  // The gear that a character arrived with is no gain.
  if (own && !own.before) return []
  const paidTo = (row: typeof own) =>
    row?.table === 'holders' ? (row.after?.purse ?? 0) - (row.before?.purse ?? 0) : 0
  const paid = paidTo(own)
  const uses = lineageBetween(store, changeId - 1, changeId).filter(({ kind }) => kind === 'use')
  const net = new Map<string, number>([[MONEY, paid]])
  const used: Event[] = []
  const supplies = new Set<string>()
  const records = rows.filter(({ table }) => table === 'importRecords')
  const isSheet = hasSheetOf(store, records, holderId) || rows.some((row) => statesPurse(row, holderId))
  const elsewhere = once(() => othersByKey(rows, holderId))
  const count = (key: string, change: number) => net.set(key, (net.get(key) ?? 0) + change)
  for (const row of rows) {
    if (row.table !== 'items') continue
    const [before, after] = [row.before, row.after].map((one) =>
      one?.holderId === holderId ? storedItem(one) : undefined,
    )
    const stack = after ?? before
    if (!stack || stack.gmOnly) continue
    const key = nameKey(shownName(stack))
    if (isSupply(stack)) supplies.add(key)
    count(key, (after?.quantity ?? 0) - (before?.quantity ?? 0))
    if (before?.charges && after?.charges)
      count(nameKey(chargesOf(shownName(stack))), after.charges.left - before.charges.left)
    for (const { quantity } of uses.filter(({ fromId }) => fromId === row.id)) {
      used.push({ key, change: -quantity, isUse: !isSheet })
      count(key, quantity)
    }
  }
  const isOpeningList =
    [...net.values()].filter((change) => change > 0).length >= FEWEST_IN_A_LIST &&
    paid >= 0 &&
    !hasGearAt(store, changeId - 1, holderId)
  if (isOpeningList) return []
  // A share of loot comes with money, and is no deal.
  const wasPaid = paid < 0 || (paid > 0 && [...net.values()].some((change) => change < 0))
  // The money in one catch-up may be for any of its events.
  const isMessage = !isSheet && records.length > 0
  // Those who got an equal share, give or take a coin, paid each other nothing.
  const isPartner = (row: RowChange) => row !== own && paidTo(row) !== 0 && Math.abs(paidTo(row) - paid) > COIN
  const partners = isSheet ? [] : rows.filter(isPartner).map(({ id }) => id)
  const logged = changeInForce(store, changeId)
  const goods = [...net].flatMap(([key, change]) => (change * paid < 0 ? key : []))
  const made = records.flatMap((row) => madeIn(row, holderId))
  // The log has only the sum of a catch-up, so the records tell apart what other players' messages did.
  const byOthers = isSheet ? [] : made.filter(({ teller }) => teller !== holderId)
  for (const { key, change } of byOthers) if (net.get(key)) count(key, -change)
  const isOneSided = (key: string) => isSheet || made.some((one) => one.teller === holderId && one.key === key)
  const sheetOf = (key: string) => (isOneSided(key) ? 'earlier' : undefined)
  function eventFor(key: string, change: number): Event {
    const others = key === MONEY || (wasPaid && !isMessage) ? undefined : elsewhere().get(key)
    return {
      key,
      change,
      wasPaid,
      goods,
      isMove: others !== undefined,
      partners: others ?? partners,
      sheet: sheetOf(key),
    }
  }
  const isWithMember = ({ partners = [] }: Event) =>
    partners.some((id) => store.read.holderRow(id)?.kind === 'character')
  return [
    ...[...net].flatMap(([key, change]) => (change === 0 ? [] : eventFor(key, change))),
    ...byOthers.map(({ key, change, teller }): Event => ({
      key,
      change,
      isMove: key !== MONEY,
      partners: [teller],
      teller,
    })),
    ...used.map((event): Event => ({ ...event, sheet: sheetOf(event.key) })),
  ].map((event) => ({
    ...event,
    changeId,
    isSharedSupply: supplies.has(event.key) && isWithMember(event),
    session: logged?.sessionId,
    isCatchUp: isSheet || isMessage,
    isUpkeep: logged && isUpkeep(store, logged),
  }))
}

/** The gear that a new character was given piece by piece is no gain. The last piece may have come in play. */
function withoutStartingGear(events: readonly Event[]): Event[] {
  const isGift = ({ change, wasPaid, isMove, isCatchUp, session }: Event) =>
    change > 0 && !wasPaid && !isMove && !isCatchUp && session === events[0]?.session
  const end = events.findIndex((event) => !isGift(event))
  const gifts = events.slice(0, end < 0 ? undefined : end).filter(({ key }) => key !== MONEY)
  const surely = events.some(({ isCatchUp }) => isCatchUp) ? gifts : gifts.slice(0, -1)
  const starting = gifts.length < FEWEST_IN_A_LIST ? [] : surely
  return events.flatMap((event) =>
    starting.includes(event) ? [] : { ...event, mayBeStarting: end >= 0 && gifts.includes(event) },
  )
}

/** A GM may paste the players' news one by one, so what another's message does leaves a sheet as fresh as it was. */
function withFreshSheet(events: readonly Event[]): Event[] {
  const latest = events.findLast(({ teller }) => !teller)?.changeId
  return events.map((event) => (event.sheet && event.changeId === latest ? { ...event, sheet: 'fresh' } : event))
}

const noEventsYet = () => new Map<string, readonly Event[]>()

/** The log is read once for each holder, and not again for every key that is typed into a message. */
export function loggedEvents(store: Store, holderId: string): readonly Event[] {
  const known = store.read.derived(['items', 'holders', 'sessions'], noEventsYet)
  let events = known.get(holderId)
  if (events) return events
  const [earlier] = store.read.sessionRows().slice(-2)
  const changes = changesAround(store, holderId, earlier ? store.startOf(earlier.id) : 0)
  events = withoutRoundTrips(withFreshSheet(changes.flatMap((id) => eventsOfChange(store, id, holderId))))
  const [first] = changes
  if (first && first === changeThatMade(store, 'holders', holderId) && !hasGearAt(store, first, holderId))
    events = withoutStartingGear(events)
  known.set(holderId, events)
  return events
}
