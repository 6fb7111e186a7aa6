// Finds what the GM has entered at the table already, so that a message about it does not count it again.
import { toHundredths } from '@shared/hundredths'
import { formatNumber } from '@shared/words'
import { nameKey } from '../../matching/words'
import { changeInForce, changeThatMade } from '../../store/log'
import type { Store } from '../../store/store'
import { loggedEvents, MONEY, type Event } from '../events'
import { recentPayments } from '../past-payments'
import type { Told, ToldEvent } from './told'

const eventOf = (name: string, amount: number): Pick<Event, 'key' | 'change'> =>
  name === MONEY ? { key: MONEY, change: toHundredths(amount) } : { key: nameKey(name), change: amount }

const isPayment = (event: Event, change: number, mayBeUpkeep: boolean) =>
  event.key === MONEY && event.change === change && (mayBeUpkeep || !event.isUpkeep)

interface PaymentSought {
  otherId?: string
  mayBeUpkeep: boolean
  /** The message tells of the same sum with these holders too, so their payments are left for those phrases. */
  others: readonly string[]
}

/** Copies of the logged events, less what earlier messages have told of. */
function untold(logged: readonly Event[], told: readonly ToldEvent[]): Event[] {
  const events = logged.map((event) => ({ ...event }))
  for (const { session, key, change } of told) {
    const alike = events.filter((one) => one.session === session && one.key === key && one.change * change > 0)
    // One catch-up is one event in the log, whatever number of things its message told of.
    const event = alike.find((one) => one.change === change) ?? alike.find(({ isCatchUp }) => isCatchUp)
    if (event) event.change = Math.abs(event.change) > Math.abs(change) ? event.change - change : 0
  }
  return events
}

/** The latest events in a row that add up to a change, if any do. */
function runThatMakes(change: number, events: readonly Event[]): Event[] {
  for (let start = events.length - 1; start >= 0; start--) {
    let sum = 0
    const end = events.slice(start).findIndex((event) => (sum += event.change) === change)
    if (end >= 0) return events.slice(start, start + end + 1)
  }
  return []
}

/** The gains, losses and payments of this game session and the last. Each can be claimed by one phrase. */
export class Entered {
  private readonly events = new Map<string, Event[]>()

  constructor(
    private readonly store: Store,
    readonly told: Told,
  ) {}

  private of(holderId: string): Event[] {
    const events = this.events.get(holderId) ?? untold(loggedEvents(this.store, holderId), this.told.earlier(holderId))
    this.events.set(holderId, events)
    return events
  }

  /** Notes that the message tells of these logged events or, without any, of a new one. They cannot be claimed again. */
  private take(holderId: string, sought: Event, found: readonly Event[]): void {
    for (const { session = this.told.session, key, change } of found.length > 0 ? found : [sought])
      this.told.note(holderId, { session, key, change })
    for (const event of found) event.change = 0
  }

  /** A sheet's one difference is the sum of its game session's events, so it may well hide one that goes the other way. */
  private isPartOfSheet(sought: Event, { sheet, key, change, session }: Event, mustShow = false): boolean {
    const mayHide = !mustShow && (session ?? this.told.session) === this.told.session
    return sheet === 'fresh' && key === sought.key && (mayHide ? change !== 0 : change / sought.change >= 1)
  }

  /** Quotes the log, so that the GM can tell whether it is the same event. */
  doubtOver(
    { changeId, steps = 1, session = this.told.session, teller }: Event,
    doubt = 'This seems to have been entered already',
  ): string {
    const sentence = changeId === undefined ? undefined : changeInForce(this.store, changeId)?.sentence
    const when = session === this.told.session ? '' : ', in the last game session'
    const name = teller && this.store.read.holderRow(teller)?.name
    if (name) return `${doubt}${when}: ${name} has told of just the same.`
    const how = steps > 1 ? `, in ${formatNumber(steps)} steps that end with` : ''
    return `${doubt}${when}${how}${sentence ? `: “${sentence}”` : '.'}`
  }

  /** Notes what one player's message has done to another, who may well tell of it too. */
  note(holderId: string, name: string, change: number, tellerId: string): void {
    const event = eventOf(name, change)
    this.of(holderId).push({ ...event, isMove: true, partners: [tellerId], teller: tellerId })
    this.told.noteMade(tellerId, { holder: holderId, ...event })
  }

  /** Notes what a message has done to someone whose player did not write it, and may well tell of it too. */
  noteHearsay(holderId: string, name: string, change: number): void {
    const teller = this.told.tellerOf(holderId)
    if (teller === undefined) return
    this.of(holderId).push({ ...eventOf(name, change), teller })
    // The log shows gear apart by itself, but has only the sum of a catch-up's money.
    if (name === MONEY) this.told.noteMade(teller, { holder: holderId, ...eventOf(name, change) })
  }

  /** Finds what a message says of someone else among what their own player has said in this game session. */
  private ownWord(holderId: string, sought: Event): Event | undefined {
    const isSaid = this.told.tellerOf(holderId) !== undefined && this.told.hasSaid(holderId, sought)
    return isSaid ? { ...sought, teller: holderId } : undefined
  }

  /** Notes a change whose other side, as on a sheet, is not stated. Another player may yet tell of that. */
  noteOneSided(holderId: string, name: string, change: number): void {
    const event = eventOf(name, change)
    this.of(holderId).push({ ...event, sheet: 'fresh' })
    this.told.noteMade(holderId, { holder: holderId, ...event })
  }

  /** Claims a change that the holder's own sheet has just made, where it may be only a part of the difference. */
  claimOnSheet(
    holderId: string,
    name: string,
    amount: number,
    { mayBeEarlier = false, mustShow = false } = {},
  ): boolean {
    const sought = eventOf(name, amount)
    const isSame = ({ sheet, key, change }: Event) => sheet && key === sought.key && change === sought.change
    const event = this.of(holderId).find(
      (one) => this.isPartOfSheet(sought, one, mustShow) || (mayBeEarlier && isSame(one)),
    )
    if (event) event.change -= sought.change
    return event !== undefined
  }

  /** Whether the holder's own sheet has just made this change, and no phrase has claimed it. */
  isOnSheet(holderId: string, name: string, amount: number): boolean {
    return this.of(holderId).some((one) => this.isPartOfSheet(eventOf(name, amount), one))
  }

  /** Claims a payment. One between two characters must show on both sides, as equal sums are common. */
  claimPayment(holderId: string, amount: number, { otherId, mayBeUpkeep, others }: PaymentSought): Event | undefined {
    const { key, change } = eventOf(MONEY, amount)
    const isMirrored =
      !otherId ||
      this.of(otherId).some(
        (one) => (one.key === key && one.change === -change) || this.isPartOfSheet({ key, change: -change }, one),
      )
    if (change === 0) return undefined
    const isWith = ({ partners }: Event, id = '') => partners?.includes(id) ?? false
    const alike = this.of(holderId).filter(
      (one) =>
        isPayment(one, change, mayBeUpkeep) &&
        (isMirrored || (one.partners?.includes(otherId) ?? true)) &&
        (isWith(one, otherId) || !others.some((id) => isWith(one, id))),
    )
    const event = alike.findLast((one) => isWith(one, otherId)) ?? alike.at(-1)
    // Their cut of the loot may have been entered as a sale and a pile of coin.
    const isIncome = (one: Event) =>
      one.key === key && one.change > 0 && !one.isCatchUp && one.session === this.told.session
    const steps = event ? [event] : otherId ? [] : runThatMakes(change, this.of(holderId).filter(isIncome))
    this.take(holderId, { key, change }, steps)
    const last = steps.at(-1)
    return last ? { ...last, steps: steps.length } : this.ownWord(holderId, { key, change })
  }

  /** Finds a payment of this sum from the party's purse in this game session. */
  partysPayment(amount: number): Event | undefined {
    const change = toHundredths(amount)
    const { id } = recentPayments(this.store.read, undefined, 1).findLast((one) => one.amount === change) ?? {}
    return id === undefined ? undefined : { key: MONEY, change, changeId: changeThatMade(this.store, 'ledger', id) }
  }

  /** Claims one change that made several payments. Sums that go both ways fit a lone payment too easily by chance. */
  claimTotal(holderId: string, amount: number, { mayBeUpkeep = false, isMixed = false }): Event | undefined {
    const change = toHundredths(amount)
    const event = this.of(holderId).findLast(
      (one) => isPayment(one, change, mayBeUpkeep) && (!isMixed || one.isCatchUp || one.wasPaid),
    )
    if (!event || change === 0) return undefined
    this.take(holderId, event, [event])
    return event
  }

  /** How many of a thing were marked as used at the table since the holder's last sheet, or last week's message. */
  usedAtTable(holderId: string, name: string): number {
    const events = this.of(holderId)
    const settles = ({ isCatchUp, teller, sheet, session }: Event) =>
      isCatchUp && !teller && (sheet !== undefined || session !== this.told.session)
    return events
      .slice(events.findLastIndex(settles) + 1)
      .reduce((sum, { key, change, isUse }) => (isUse && key === nameKey(name) ? sum - change : sum), 0)
  }

  /** Finds a gain of this that no phrase has claimed. */
  gainOf(holderId: string, name: string, { mayBeMove = false } = {}): Event | undefined {
    return this.of(holderId).findLast(
      ({ key, change, isMove }) => key === nameKey(name) && change > 0 && (mayBeMove || !isMove),
    )
  }

  /** Finds a gain that is later than all that has been claimed of this, as a reload is later than its shots. */
  gainAfterClaims(holderId: string, name: string): Event | undefined {
    const last = this.of(holderId).findLast(({ key, change }) => key === nameKey(name) && change >= 0)
    return last?.change ? last : undefined
  }

  /** Finds a loss of just this many in one step. It claims nothing. */
  lossOf(holderId: string, name: string, change: number): Event | undefined {
    return this.of(holderId).findLast((event) => event.key === nameKey(name) && event.change === change)
  }

  /** Claims the same change of gear. It may have been entered in several steps, as when two stims are used one by one. */
  claim(
    holderId: string,
    name: string,
    amount: number,
    mayBe: (event: Event) => boolean = () => true,
  ): Event | undefined {
    const { key, change } = eventOf(name, amount)
    // Their own earlier words in this catch-up tell of other events.
    const alike = this.of(holderId)
      .filter((event) => event.key === key && event.change * change > 0 && !(event.sheet && !event.changeId))
      .filter(mayBe)
    const whole = alike.findLast((event) => event.change === change)
    const steps = whole ? [whole] : runThatMakes(change, alike)
    this.take(holderId, { key, change }, steps)
    const last = steps.at(-1)
    return last ? { ...last, steps: steps.length } : this.ownWord(holderId, { key, change })
  }
}
