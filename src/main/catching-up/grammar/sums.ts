// Decides what a sum of money in a message is: a price, a payment, or all that is in the purse.
import type { Clause } from './clauses'
import type { Sum } from './parts'
import type { Verb } from './phrasebook'
import type { Price, Statement } from './statement'

const isSale = ({ verb }: Statement) => verb === 'sell'
const isPurchase = ({ kind }: Statement) => kind === 'gain'

/** The latest statements that have no price yet, and all go the same way as the last. */
export function unpriced(statements: readonly Statement[], way: 'in' | 'out' | 'either'): Statement[] {
  const last = statements.findLastIndex(({ kind, earlier }) => !earlier || kind === 'gain' || kind === 'loss')
  const test = way === 'in' || (way === 'either' && statements[last]?.verb === 'sell') ? isSale : isPurchase
  const run: Statement[] = []
  for (let at = last; at >= 0; at--) {
    const statement = statements[at] as Statement
    if (statement.price || !test(statement) || (run[0] && run[0].verb !== statement.verb)) break
    run.unshift(statement)
  }
  return run
}

/** "A comlink and a datapad for 50 each" prices both, but "a medkit and 3 stims at 25 each" only the stims. */
export function setPrice(run: readonly Statement[], { amount, isEach }: Sum, end: number): Price {
  const price = { amount, isEach }
  const last = run.at(-1)
  const isOnlyLast = isEach && last?.thing?.quantity !== 1 && run.some(({ thing }) => thing?.quantity === 1)
  for (const statement of isOnlyLast ? run.slice(-1) : run) statement.price = price
  if (last) last.end = Math.max(last.end, end)
  return price
}

/** What the prices and payments so far come to, from the speaker's side. */
export function statedTotal(statements: readonly Statement[]): number {
  const counted = new Set<Price>()
  let total = 0
  for (const { kind, price, thing, amount = 0, verb, isOnParty } of statements) {
    if (isOnParty) continue
    if (kind === 'payment') total += amount
    if (!price || (counted.has(price) && !price.isEach)) continue
    counted.add(price)
    const units = price.isEach && typeof thing?.quantity === 'number' ? thing.quantity : 1
    total += price.amount * units * (verb === 'sell' ? 1 : -1)
  }
  return Math.round(total * 100) / 100
}

/** Whether a sum only adds up the prices before it, as in "at 25 each, 50 total". */
function isRestated(statements: readonly Statement[], sum: Sum, { sign }: Clause): boolean {
  if (!statements.at(-1)?.price) return false
  const lastDeal = statements.slice(statements.findLastIndex(({ verb }) => verb !== statements.at(-1)?.verb) + 1)
  return [statements, lastDeal, statements.slice(-1)]
    .map(statedTotal)
    .some((total) => (sign ? total === Number(`${sign}${sum.amount}`) : Math.abs(total) === sum.amount))
}

type Outcome = Pick<Statement, 'kind' | 'amount' | 'doubt'> | 'taken'

/** Reads a clause that is only a sum. `verb` is the one that it inherits from the clause or the heading before it. */
export function readLoneSum(statements: Statement[], sum: Sum, clause: Clause, verb: Verb | undefined): Outcome {
  const { sign, join, tokens } = clause
  const { amount } = sum
  if (sum.isLeft && !sign) return { kind: 'purse', amount }
  const run = unpriced(statements, sign ? (sign === '+' ? 'in' : 'out') : 'either')
  const lastVerb = run.at(-1)?.verb
  const isAttached = join === 'bracket' || sum.isEach || sum.isTotal || tokens[0]?.word === 'for'
  // "Found 6 stims, 2 each" shares them out.
  if (lastVerb === 'find' && sum.isEach && !sum.hasCurrency) return { kind: 'unread', doubt: 'unclear' }
  const isShopping = /^(pick|grab)/.test(run.at(-1)?.verbWord ?? '')
  const mayBePrice = lastVerb === 'get' && join === 'comma' && (clause.endsSentence || isShopping)
  if (
    run.length > 0 &&
    join !== 'paragraph' &&
    (lastVerb === 'buy' || lastVerb === 'sell' || isAttached || sign || mayBePrice)
  ) {
    setPrice(run, sum, tokens.at(-1)?.end ?? 0)
    if (mayBePrice && !isAttached && !sign) (run.at(-1) as Statement).doubt ??= 'price'
    return 'taken'
  }
  if (isRestated(statements, sum, clause)) return 'taken'
  if (sum.isEach || (join === 'bracket' && !sign) || (sum.isTotal && statements.at(-1)?.price))
    return { kind: 'unread', doubt: 'unsigned' }
  if (sign)
    return { kind: 'payment', amount: Number(`${sign}${amount}`), doubt: clause.isSignDoubtful ? 'bullet' : undefined }
  if (verb === 'get' || verb === 'find' || verb === 'earn') return { kind: 'payment', amount }
  if (verb === 'lose' || verb === 'pay' || verb === 'give' || verb === 'use')
    return { kind: 'payment', amount: -amount }
  if (verb && verb !== 'have' && verb !== 'wear') return { kind: 'unread', doubt: 'unsigned' }
  // In "picked up the tab, 60cr", the sum belongs to what was not understood.
  const isAfterTalk = statements.at(-1)?.kind === 'unread' && !statements.some(({ kind }) => kind === 'have')
  const events = statements.filter(({ kind }) => kind === 'gain' || kind === 'loss').length
  // A remark or two does not make a long list any less a list.
  const isList = statements.filter(({ kind }) => kind === 'have').length > 3 * events
  const isAmongEvents = !verb && (isAfterTalk || (events > 0 && !isList))
  if (sum.hasCurrency) return { kind: 'purse', amount, doubt: isAmongEvents ? 'unsigned' : undefined }
  return { kind: 'unread', doubt: 'unsigned' }
}

/** In "-50cr, bought 2 stims" and "bought a comlink, 975 left", the purchase needs no price of its own. */
export function markSettled(statements: readonly Statement[]): void {
  const hasLonePayment = statements.some(
    ({ kind, amount = 0, verb, to }) => kind === 'payment' && amount < 0 && !verb && !to,
  )
  const lastPurse = statements.findLastIndex(({ kind }) => kind === 'purse')
  statements.forEach((statement, at) => (statement.isSettled = hasLonePayment || at < lastPurse))
}
