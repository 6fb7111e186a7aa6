// Reads what several members do together, or have done to them: "Mouse and I each paid 20", "gave everyone a stim".
import { wordSet } from '../../matching/vocabulary'
import { nameKey } from '../../matching/words'
import { startsSentence, type Clause } from './clauses'
import { partsOf } from './parts'
import { AUXILIARIES, EVERYONE, EXPENSES, INCOME_WORDS } from './phrasebook'
import type { Reading, Setting } from './reading'
import type { Price, Statement } from './statement'
import type { Token } from './tokens'

const SPOILS = wordSet('reward loot payout take haul')

const isEach = ({ word }: Token) => word === 'each' || word === 'apiece'

const isSplit = ({ word }: Token) => /^(split|halves|halfsies|dutch)$/.test(word)

function memberIn({ setting: { speaker, names }, text }: Reading, tokens: readonly Token[]): string | undefined {
  const name = text(tokens)
  const member = tokens.length > 0 ? names.character(name) : undefined
  return /^(i|me)$/i.test(name) ? speaker : member?.party ? member.id : undefined
}

/** Makes a clause for each recipient of "gave Razor and Kettle a stim each". */
export function withRecipientsApart({ setting, text }: Reading, clauses: readonly Clause[]): Clause[] {
  const isName = (tokens: Token[]) => tokens.length > 0 && setting.names.character(text(tokens)) !== undefined
  const spelt: Clause[] = []
  for (const clause of clauses) {
    const before = spelt.at(-1)
    const [start, rest] = [before?.tokens.slice(0, -1) ?? [], clause.tokens.slice(1)]
    const names = [before?.tokens.slice(-1) ?? [], clause.tokens.slice(0, 1)]
    if (!before || clause.join !== 'and' || ![...start, ...rest].some(isEach) || !names.every(isName))
      spelt.push(clause)
    else
      spelt.splice(
        -1,
        1,
        ...names.map((name, at) => ({
          ...(at === 0 ? before : clause),
          tokens: [...start, ...name, ...rest].filter((token) => !isEach(token)),
        })),
      )
  }
  return spelt
}

/** Makes one clause of "Mouse and I each paid 20", "split a cab with Mouse, 15 each" and "lunch with Mouse was 9 each". */
export function withSharersJoined(reading: Reading, clauses: readonly Clause[]): Clause[] {
  const joined: Clause[] = []
  const memberOf = (clause: Clause | undefined) => clause && memberIn(reading, clause.tokens)
  for (const clause of clauses) {
    const [before, member] = [joined.at(-1), memberOf(clause)]
    const { tokens, join } = clause
    if (before?.tokens.some(isSplit) && !startsSentence(clause) && (member || reading.sum(tokens))) {
      const more = member ? { sharers: [...(before.sharers ?? []), member] } : { tokens: [...before.tokens, ...tokens] }
      joined.splice(-1, 1, { ...before, ...more })
      continue
    }
    const isCost = before?.tokens.every(({ word }) => EXPENSES.has(nameKey(word)) || /^(an?|the)$/.test(word))
    const companion = join === 'with' && isCost && tokens.some(isEach) && memberIn(reading, tokens.slice(0, 1))
    if (before && companion) {
      joined.splice(-1, 1, { ...before, tokens: [...before.tokens, ...tokens.slice(1)], sharers: [companion] })
      continue
    }
    const isTogether =
      join === 'and' &&
      tokens.some((token) => isEach(token) || isSplit(token) || token.word === 'both') &&
      [1, 2].some((length) => length < tokens.length && memberIn(reading, tokens.slice(0, length)))
    const names: Clause[] = []
    while (isTogether && memberOf(joined.at(-1)) && !startsSentence(names[0] ?? clause))
      names.unshift(joined.pop() as Clause)
    const [first] = names
    const own = tokens.some(isSplit) ? tokens : tokens.filter((token) => !isEach(token))
    joined.push(
      first
        ? { ...clause, join: first.join, tokens: own, sharers: names.flatMap((one) => memberOf(one) ?? []) }
        : clause,
    )
  }
  return joined
}

/** Reads "split a 40 cr bar tab" as the payment of one share, and "split it with Mouse" as handing hers over.
 * It returns whether the clause has been dealt with. */
export function readSplit(reading: Reading): boolean {
  const { tokens, sharers = [] } = reading.clause
  const at = tokens.findIndex(isSplit)
  if (at < 0) return false
  const subject = tokens.slice(0, at).filter(({ word }) => !AUXILIARIES.has(word) && word !== 'we')
  const actor = subject.length > 0 ? memberIn(reading, subject) : reading.setting.speaker
  const ways = tokens.find((_, index) => tokens[index + 1]?.word === 'ways')
  const sum = tokens.findLast((token) => token.kind === 'number' && token !== ways)?.value
  const heads = tokens.some(isEach) ? 1 : (ways?.value ?? (sharers.length > 0 ? sharers.length + 1 : undefined))
  const has = (words: ReadonlySet<string>) => tokens.some(({ word }) => words.has(nameKey(word)))
  const sign = Number(has(INCOME_WORDS) || has(SPOILS)) - Number(has(EXPENSES))
  const { last } = reading
  if (!sum && sharers.length > 0 && last?.kind === 'payment' && Number(last.amount) > 0) {
    const amount = -Number(last.amount) / (sharers.length + 1)
    for (const to of sharers.map((id) => ({ name: reading.setting.names.withId(id)?.name ?? '', ids: [id] })))
      reading.add({ kind: 'payment', verb: 'give', amount, to, sharers: [], doubt: 'share' })
    return true
  }
  if (!sum && ways?.value && last?.kind === 'payment' && last.amount) {
    Object.assign(last, { amount: last.amount / ways.value, end: reading.end, doubt: 'share' })
    return true
  }
  if (!actor || !sum || !heads || sign === 0) return reading.giveUp('unclear')
  reading.context = { actor, run: [] }
  const doubt = heads > 1 ? 'share' : sharers.length === 0 ? 'whose' : undefined
  reading.add({ kind: 'payment', verb: sign > 0 ? 'earn' : 'pay', amount: (sign * sum) / heads, doubt })
  return true
}

/** Call this before each clause. Several subjects hold for as long as "and" joins what they did. */
export function noteSharers(reading: Reading): void {
  const { clause } = reading
  if (!clause.sharers && !reading.sharers) return
  const { verb, subject } = partsOf(clause)
  const hasSubject = subject.some(({ word }) => /^(i|s?he|they)$/.test(word) || !AUXILIARIES.has(word))
  if (clause.sharers || startsSentence(clause) || hasSubject || (verb && clause.join !== 'and'))
    reading.sharers = clause.sharers
}

/** Gives each of several subjects a statement, and a price, of their own. */
export function forEachSharer(statements: readonly Statement[]): Statement[] {
  const copies = new Map<string, Map<Statement | Price | undefined, Statement | Price>>()
  return statements.flatMap((statement) => {
    const { kind, thing, price, earlier, sharers = [] } = statement
    const others = kind === 'unread' ? [] : sharers
    return [
      statement,
      ...others.map((actor) => {
        const own = copies.get(actor) ?? new Map<Statement | Price | undefined, Statement | Price>()
        if (price && !own.has(price)) own.set(price, { ...price })
        const shared = {
          price: own.get(price) as Price | undefined,
          earlier: own.get(earlier) as Statement | undefined,
        }
        const copy = { ...statement, ...shared, actor, thing: thing && { ...thing } }
        copies.set(actor, own.set(statement, copy))
        return copy
      }),
    ]
  })
}

/** Makes a statement for each recipient of "gave everyone a stim". */
export function toEachMember(statement: Statement, { names }: Setting): Statement[] {
  const { to, actor, price } = statement
  const others = to && !price && EVERYONE.test(to.name) ? names.present().filter(({ id }) => id !== actor) : []
  // "Gave 200 to everyone" may be 200 in all.
  const doubt = statement.doubt ?? (statement.kind === 'payment' ? 'everyone' : undefined)
  return others.length > 0
    ? others.map(({ id, name }) => ({ ...statement, doubt, to: { name, ids: [id] } }))
    : [statement]
}
