// Reads "for 50", "to Kettle" and "in my pack". Most such phrases hold for all the things that share a verb.
import { verbAt } from './clauses'
import { isPartyPurse, isPartysMoney } from './holders'
import type { Phrase, Sum } from './parts'
import { isPastForm, type Verb } from './phrasebook'
import type { Reading } from './reading'
import type { Named, Statement } from './statement'
import { setPrice } from './sums'

const INSIDE = /^(in|into|inside|on|onto|under|behind|to|aboard|at|with)$/

const fill = (run: readonly Statement[], field: 'to' | 'from', named: Named): true => {
  for (const statement of run) statement[field] ??= named
  return true
}

/** A price makes a purchase of what is gained or listed, and a sale of what is parted with. */
function readPrice(statement: Statement, run: readonly Statement[], sum: Sum): true {
  const open = run.filter(({ price, thing }) => thing && !price)
  for (const one of open) {
    if (one.kind === 'have') Object.assign(one, { kind: 'gain', verb: 'buy', doubt: one.doubt ?? 'list' })
    else if (one.kind !== 'gain') Object.assign(one, { kind: 'loss', verb: 'sell' })
  }
  if (open.length === 0) statement.doubt ??= 'remark'
  setPrice(open, sum, statement.end)
  return true
}

/** In "traded the lantern for a datapad", the phrase is a gain of its own. */
function readBarter(reading: Reading, statement: Statement, { tokens }: Phrase): boolean {
  const { verb, kind, to, actor } = statement
  const thing = reading.thingIn(tokens)
  const isForGear =
    (kind === 'move' || verb === 'sell') && thing.quantity !== undefined && reading.setting.isGear(thing.name)
  if (reading.context.verb !== 'trade' && !isForGear) {
    // "Gave him a stim for his pistol" may be a barter too.
    if ((kind === 'move' || verb === 'sell') && reading.setting.isKnown(thing.name)) statement.doubt ??= 'remark'
    return false
  }
  // In "swapped my lantern for Kettle's torch", the lantern goes to Kettle.
  const other = to ?? (thing.possessor ? reading.holderAt(undefined, thing.possessor) : undefined)
  if (other && !to && verb === 'trade') readReceiver(statement, reading.context.run, 'to', other)
  const start = tokens[0]?.start ?? statement.end
  statement.end = reading.clause.tokens.findLast(({ end, word }) => end <= start && word !== 'for')?.end ?? start
  reading.lastThings = [reading.add({ kind: 'gain', verb: 'get', thing, from: other, start })]
  reading.context = { verb: 'get', actor, from: other, run: reading.lastThings }
  return true
}

/** Says where a thing is, or where it goes. */
function readDestination(
  reading: Reading,
  statement: Statement,
  run: readonly Statement[],
  phrase: Phrase,
  isAside: boolean,
): boolean {
  const { kind, verb, actor, to } = statement
  const { preposition, tokens } = phrase
  const name = reading.text(tokens)
  const isOwnPlace = reading.setting.isPlace(to?.ids[0] ?? actor, name)
  const holder = isOwnPlace ? undefined : reading.holderAt(phrase)
  // "Found it on the ship" says where it was, and not where it is.
  const isWhereFound = kind === 'gain' && !isAside && !isOwnPlace && preposition !== 'to' && tokens[0]?.word !== 'my'
  if (isWhereFound) return holder !== undefined && preposition === 'with' && fill(run, 'from', holder)
  if (holder) return fill(kind === 'have' ? [statement] : run, 'to', holder)
  if (kind === 'move' && verb !== 'put' && !isOwnPlace)
    return preposition === 'to' && fill(run, 'to', { name, ids: [] })
  for (const one of kind === 'move' ? run : [statement]) one.place ??= name
  return false
}

/** "Tossed a stim to Kettle" and "dropped it on the ship" are moves, though their verbs are of loss. */
function readReceiver(
  { verb, verbWord = '' }: Statement,
  run: readonly Statement[],
  preposition: string,
  holder: Named,
): boolean {
  const isHandedOver = preposition === 'to' || (preposition === 'with' && verb === 'trade')
  const isLeftThere = verb === 'lose' && /^(drop|dump|ditch)/.test(verbWord) && INSIDE.test(preposition)
  if (!isHandedOver && !isLeftThere) return false
  for (const one of run)
    if (one.kind === 'loss' && verb !== 'sell')
      Object.assign(one, { kind: 'move', verb: isHandedOver ? 'give' : 'put' })
  return fill(run, 'to', holder)
}

function readKnownPhrase(reading: Reading, statement: Statement, phrase: Phrase, isAside: boolean): boolean {
  const { kind, thing, amount = 0 } = statement
  const { preposition, tokens } = phrase
  const run = reading.context.run.includes(statement) ? reading.context.run : [statement]
  const name = reading.text(tokens)
  const isSpending = statement.verb === 'buy' || (statement.verb === 'pay' && amount < 0)
  const isSource = /^(from|with)$/.test(preposition) || (preposition === 'on' && kind === 'gain')
  if (isSpending && isSource && isPartysMoney(name)) return run.every((one) => (one.isOnParty = true))
  const holder = kind === 'payment' && isPartyPurse(name) ? { name, ids: [''] } : reading.holderAt(phrase)
  const isFree = preposition === 'for' && /^(free|nothing)$/i.test(name)
  const sum: Sum | false | undefined = isFree
    ? { amount: 0, hasCurrency: true }
    : /^(for|at|@|with)$/.test(preposition) && reading.sum(tokens)
  const isSeveral = typeof thing?.quantity === 'number' && thing.quantity > 1
  if (sum && preposition === 'at' && isSeveral && !sum.isEach && !sum.isTotal) statement.doubt ??= 'each'
  if (thing && sum) return readPrice(statement, run, sum)
  // "Took the rope out of my pack" gains nothing.
  if (preposition === 'from' && kind === 'gain' && !holder && reading.setting.isPlace(statement.actor, name))
    Object.assign(statement, /^(\S+ )?my /i.test(name) ? { kind: 'unread', doubt: 'unclear' } : { doubt: 'remark' })
  if (preposition === 'from' || preposition === 'off') return holder !== undefined && fill(run, 'from', holder)
  if (!thing)
    return (
      holder !== undefined &&
      amount < 0 &&
      (preposition === 'to' || holder.ids[0] === '' || statement.verb === 'put') &&
      fill(run, 'to', holder)
    )
  if (preposition === 'for')
    return holder ? kind === 'gain' && fill([statement], 'to', holder) : readBarter(reading, statement, phrase)
  if (kind === 'loss') return holder !== undefined && readReceiver(statement, run, preposition, holder)
  return INSIDE.test(preposition) && readDestination(reading, statement, run, phrase, isAside)
}

/** `isAside` is set for a phrase in brackets. One that says nothing known is a remark, such as "during the fight". */
export function readPhrase(reading: Reading, statement: Statement, phrase: Phrase, isAside = false): void {
  if (readKnownPhrase(reading, statement, phrase, isAside)) return
  const { preposition, tokens } = phrase
  // A remark with a number or a deed in it may hide something that happened.
  const deeds = tokens.flatMap(({ word }, at) => (isPastForm(word) && verbAt(tokens, at)?.verb) || [])
  // "That I found" only says which thing is meant, but "which I used" says what became of it.
  const isFate = (verb: Verb) => statement.kind !== 'loss' && /^(use|sell|lose)$/.test(verb)
  const hasDeed = deeds.some((verb) => preposition !== 'which' || isFate(verb))
  const isUnpaid = preposition === 'on' && /^(credit|tab)$/.test(tokens.at(-1)?.word ?? '')
  const hasFigure = tokens.some(({ kind, word }) => (kind === 'number' && word !== 'one') || /%|^half$/.test(word))
  if (hasDeed || hasFigure || isUnpaid) statement.doubt ??= 'remark'
}
