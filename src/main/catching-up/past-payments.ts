// The payments that a purse has made lately, some of which a player's own figure may lack.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { firstFew, formatMoney, listed, signed } from '@shared/words'
import { changeInForce, changeThatMade } from '../store/log'
import type { Reader } from '../store/reader'
import type { Store } from '../store/store'
import { eventsOfChange, isUpkeep, MONEY } from './events'

const MOST_NAMED = 5
/** Some disks keep a file's time only to this many milliseconds. */
const FILE_CLOCK_STEP = 2000

/** The amount is in hundredths. The id is that of its line in the ledger. */
export interface Payment {
  id?: string
  amount: number
  words: string
  isStated?: boolean
  /** The keys of the gear that it bought or sold. */
  goods?: readonly string[]
  isUpkeep?: boolean
  /** The sheet's file was saved before the upkeep of this payment's game session, so it cannot have it. */
  isAfterSaving?: boolean
}

/** The payments since a purse that now holds `board` last held `start`, if it ever did among them. */
export function paymentsSince(start: number, board: number, payments: readonly Payment[]): Payment[] | undefined {
  let figure = toHundredths(board)
  const first = payments.findLastIndex(({ amount }) => (figure -= amount) === toHundredths(start))
  return first < 0 ? undefined : payments.slice(first)
}

export const savedPurse = (read: Reader, purseId: string | undefined) =>
  purseId ? fromHundredths(read.holderRow(purseId)?.purse ?? -1) : read.settings().purse

/** The ledger's lines for a purse in the last few game sessions, the oldest first. */
export function recentPayments(read: Reader, purseId: string | undefined, sessions: number): Payment[] {
  const recent = new Set(
    read
      .sessionRows()
      .slice(-sessions)
      .map(({ id }) => id),
  )
  const lines = read.list('ledger').filter(({ purse, session }) => purse === purseId && recent.has(session))
  return lines.map(({ id, amount, words, isStated }) => ({ id, amount: toHundredths(amount), words, isStated }))
}

/** Adds what the log knows of each payment's cause. `savedAt` is the time of the player's file. */
export function withCauses(
  store: Store,
  purseId: string | undefined,
  payments: readonly Payment[],
  savedAt = Infinity,
): Payment[] {
  const explained = payments.map((payment): Payment => {
    const id = payment.id === undefined || payment.isStated ? undefined : changeThatMade(store, 'ledger', payment.id)
    const change = id === undefined ? undefined : changeInForce(store, id)
    if (!change) return payment
    if (!isUpkeep(store, change)) {
      const events = purseId ? eventsOfChange(store, change.id, purseId) : []
      return { ...payment, goods: events.find(({ key }) => key === MONEY)?.goods }
    }
    const words = `${payment.words.replace(/\.$/, '')}, game session ${store.read.get('sessions', change.sessionId).number}`
    return { ...payment, words, isUpkeep: true, isAfterSaving: change.at > savedAt + FILE_CLOCK_STEP }
  })
  const first = explained.findIndex(({ isAfterSaving }) => isAfterSaving)
  return explained.map((payment, at) =>
    first >= 0 && at > first && payment.id ? { ...payment, isAfterSaving: true } : payment,
  )
}

/** A purse's payments in this game session. The money that its holder came with is none. */
export function paymentsOfSession(store: Store, purseId: string | undefined, writtenAt?: number): Payment[] {
  const payments = recentPayments(store.read, purseId, 1)
  const first = payments[0]?.id
  const isOpening =
    purseId && first && changeThatMade(store, 'ledger', first) === changeThatMade(store, 'holders', purseId)
  return withCauses(store, purseId, payments.slice(isOpening ? 1 : 0), writtenAt)
}

export const signedSum = ({ amount }: Payment): string => signed(fromHundredths(amount), formatMoney)

/** The id of the sum that a sheet still lacked at the last catch-up. */
export const LEFT_OVER = 'left'

const namedSum = (payment: Payment) =>
  signedSum(payment) + (payment.isUpkeep ? ' (upkeep)' : payment.id === LEFT_OVER ? ' (from before)' : '')

export const sumsOf = (payments: readonly Payment[]): string => listed(firstFew(payments.map(namedSum), MOST_NAMED))

export const totalPaid = (payments: readonly Payment[]): number => payments.reduce((sum, { amount }) => sum + amount, 0)
