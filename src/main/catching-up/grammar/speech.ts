// Reads one speaker's clauses into statements.
import { verbAt, startsSentence, type Clause } from './clauses'
import { readExpense } from './expenses'
import { LARGEST_COUNT, readGear, readModifier } from './gear'
import { beginSentence, readHeading } from './headings'
import { readIncome, readMoney, readShareOfPurse, readNumber, readSpentOnLast } from './money'
import { turnToSpeaker } from './own-side'
import { partsOf, type Sum } from './parts'
import { nameKey } from '../../matching/words'
import { INCOME_WORDS, PLEASANTRIES, PRONOUNS, SERVICES, type Verb } from './phrasebook'
import { withPointersSettled } from './pointing-back'
import { Reading, type Setting } from './reading'
import { readLeftBehind, readRegained } from './round-trips'
import { readSecondThought } from './second-thoughts'
import { forEachSharer, noteSharers, readSplit, toEachMember, withRecipientsApart, withSharersJoined } from './sharing'
import { readReload, readShots } from './shots'
import type { Statement } from './statement'
import { deedOf, type Deed } from './subjects'
import { markSettled } from './sums'
import { plainTextOf, type Token } from './tokens'
import { readUnreal } from './unreal'

/** An "if" further on than this many clauses is not looked for. */
const LONGEST_SENTENCE = 20

/** A larger bare number that changes hands is money, unless the last thing came in such numbers. */
const MOST_HANDED = 9

/** A sign stands for a verb, as in "down 2 stims" and "one less stim". Under "Bought:", a dash is only a bullet. */
function verbOfSign({ clause, heading }: Reading): Verb | undefined {
  const { sign, tokens } = clause
  const comparison = tokens.findIndex(({ word }) => word === 'than')
  const isLess = /^(less|fewer)$/.test(tokens[1]?.word ?? '')
  if (tokens[0]?.kind === 'number' && (isLess || (comparison > 0 && tokens[1]?.word === 'more'))) {
    clause.tokens = tokens.slice(0, comparison < 0 ? undefined : comparison).toSpliced(1, 1)
    return isLess ? 'lose' : 'find'
  }
  if (/^(up|down)$/.test(tokens[0]?.word ?? '') && tokens[1]?.word !== 'to')
    return tokens.shift()?.word === 'up' ? 'find' : 'lose'
  const isBullet = sign === '-' && heading?.verb && heading.verb !== 'have' && startsSentence(clause)
  return !sign || isBullet ? undefined : sign === '+' ? 'find' : 'lose'
}

/** "Blew 200 on a jacket" and "dropped 20 on noodles" spend money, where "dropped 2 on the floor" counts a thing. */
const spendsOn = (reading: Reading, { verbWord = '', object, phrases: [first] }: Deed) =>
  /^(blew|dropped|burn|wasted)/.test(verbWord) &&
  reading.sum(object) !== undefined &&
  first?.preposition === 'on' &&
  first.tokens[0]?.word !== 'the' &&
  !reading.holderAt(first)

const isSourceOfMoney = ({ word }: Token) =>
  SERVICES.has(word) || INCOME_WORDS.has(word) || /^(loot|reward)$/.test(word)

/** Puts a sum that stands beside other words where the rest of the grammar looks for it. */
function separateSum(reading: Reading, deed: Deed): void {
  const { object, phrases } = deed
  if (object[0]?.word === 'back' && object[1]?.kind === 'number') object.shift()
  // In "paid 20 of the 50", only the first sum moves.
  const isPart = object[0]?.kind === 'number' && object[1]?.word === 'of' && reading.sum(object.slice(1))
  if (isPart && reading.context.verb === 'pay') object.splice(1)
  const isPaidFee = reading.context.verb === 'pay' && SERVICES.has(nameKey(object.at(-1)?.word ?? ''))
  // In "lost 200 gambling", what the number went on shows that it is money.
  const isSum = ({ isMoney, value = 0 }: Token, at: number) =>
    isMoney ||
    (value > 0 && at === Number(object[0]?.word === 'my') && isPaidFee) ||
    (value > 0 && at > 0 && /^(each|ea|apiece)$/.test(object[at + 1]?.word ?? '')) ||
    (value > LARGEST_COUNT && at < object.length - 1 && object.slice(at + 1).every(isSourceOfMoney))
  const at = object.findIndex(isSum)
  if (at < 0 || reading.sum(object)) return
  const [before, after] = [object.slice(0, at), object.slice(at + 1)]
  const isLeading = before.every(({ word, isPossessive }) => isPossessive || /^(a|an|the|my|another|about)$/.test(word))
  if (!isLeading && reading.sum(object.slice(at))) phrases.unshift({ preposition: 'for', tokens: object.splice(at) })
  else if (isLeading && !isPaidFee && !after.every(isSourceOfMoney) && reading.namesGear(after))
    phrases.unshift({ preposition: 'for', tokens: object.splice(at, 1) })
  else if (isLeading) phrases.unshift({ preposition: 'while', tokens: object.splice(at + 1) })
}

/** In "gave Razor a stim and Kettle a frag", the second clause has a recipient of its own. */
function inheritVerb(reading: Reading, deed: Deed): void {
  const { context, setting } = reading
  if (context.verb !== 'give' && context.verb !== 'pay' && context.verb !== 'lend') return
  const { to, object } = deedOf({ ...deed, verb: context.verb }, setting, context.actor) as Deed
  if (to) Object.assign(context, { to, run: [] })
  deed.object = object
}

/** "Got 15" after a sale is its price, where "got 2 back" after a loan of three is a count. */
function isProceeds({ last }: Reading, { verb, verbWord = '', phrases }: Deed, { amount }: Sum): boolean {
  const isPartedWith = last?.kind === 'move' || last?.verb === 'sell'
  if (!isPartedWith || last.price || !(verb === 'get' || /^(receiv|made)/.test(verbWord))) return false
  const isFor = phrases.some(({ preposition }) => preposition === 'for')
  return last.verb === 'sell' || isFor || amount > Number(last.thing?.quantity ?? 1)
}

/** Each reads one sort of clause that has no common verb, and returns whether this was one. */
const SET_PHRASES = [readRegained, readSplit, readIncome, readExpense, readSpentOnLast, readReload]

function readClause(reading: Reading): void {
  const { clause, setting } = reading
  if (SET_PHRASES.some((read) => read(reading))) return
  const loneSum = reading.sum(clause.tokens)
  if (loneSum && readNumber(reading, loneSum)) return
  // In "Razor gave me a gun, fired it twice", the second deed is the speaker's own.
  const isToSpeaker = reading.last?.actor !== setting.speaker && reading.last?.to?.name === 'me'
  if (isToSpeaker && clause.join === 'comma' && verbAt(clause.tokens, 0))
    reading.context = { actor: setting.speaker, run: [] }
  const signVerb = verbOfSign(reading)
  const deed = deedOf(partsOf(clause), { ...setting, lastNamed: reading.meant }, reading.context.actor)
  if (!deed) return void reading.giveUp('unclear')
  if (readShots(reading, deed) || readShareOfPurse(reading, deed)) return
  if (deed.to?.ids.length === 0 && /^(him|her)$/i.test(deed.to.name))
    deed.to = reading.holderAt(undefined, deed.to.name) ?? deed.to
  const { object, actor, to, verbWord } = deed
  while (object.length > 1 && /^(is|are|now|still|was|were)$/.test(object.at(-1)?.word ?? '')) object.pop()
  const verb = spendsOn(reading, deed) ? 'pay' : (deed.verb ?? signVerb)
  // "(wearing it)" says no more than "(worn)", and nothing of the things after it.
  if (deed.verb === 'wear' && clause.join === 'bracket' && PRONOUNS.has(reading.text(object))) object.pop()
  const isBeside = !to && (object.length === 0 || clause.join === 'with' || clause.join === 'bracket')
  if (
    isBeside &&
    (!verb || (deed.verb && object.length === 0 && deed.subject.length === 0)) &&
    readModifier(reading, deed)
  )
    return
  // In "spent 40 on food and drinks", the last word is one more thing that the sum was for.
  if (reading.last?.kind === 'payment' && clause.join === 'and' && SERVICES.has(nameKey(reading.text(clause.tokens))))
    return
  const isToAnyone = deed.mayBeMembers || (verb === 'lend' && to?.ids.length === 0 && /^(him|her|them)$/i.test(to.name))
  const isBullet = !deed.verb && clause.isSignDoubtful
  const doubt = deed.isShared ? 'whose' : isToAnyone ? 'whom' : isBullet ? 'bullet' : undefined
  if (verb) reading.context = { verb, verbWord, actor, to, doubt, run: [] }
  else inheritVerb(reading, deed)
  separateSum(reading, deed)
  const sum = reading.sum(deed.object)
  const isPrice = sum && isProceeds(reading, deed, sum)
  if (isPrice && reading.last?.verb === 'give' && deed.phrases.some(({ preposition }) => preposition === 'for'))
    Object.assign(reading.last, { kind: 'loss', verb: 'sell' })
  const takesMoney = /^(pay|earn|cost)$/.test(reading.context.verb ?? '') || isPrice
  const isHanded = verb === 'give' || verb === 'lend' || verbWord?.startsWith('borrow')
  const largest = isHanded && !(Number(reading.last?.thing?.quantity) > MOST_HANDED) ? MOST_HANDED : LARGEST_COUNT
  const isCount = sum && !sum.hasCurrency && sum.amount <= largest && reading.last?.thing && !takesMoney
  // In "there were 6 stims, I took 2", the number counts what was not understood.
  const isOfUnread = reading.last?.kind === 'unread' && !startsSentence(clause) && verb === 'find'
  if (isOfUnread && sum && !sum.hasCurrency && sum.amount <= MOST_HANDED) return void reading.giveUp('unclear')
  const isBribe = verbWord === 'bribed' && deed.phrases.some(({ tokens }) => reading.sum(tokens))
  if ((sum && !isCount) || (takesMoney && deed.object.length === 0) || isBribe) readMoney(reading, deed, sum)
  else readGear(reading, deed)
  if (deed.isOnParty) for (const statement of reading.context.run) statement.isOnParty = true
}

/** Makes one clause of "Credits:" and the number after it. */
function withCurrenciesJoined(reading: Reading, clauses: readonly Clause[]): Clause[] {
  const joined: Clause[] = []
  for (const clause of clauses) {
    const before = joined.at(-1)
    const isAmount =
      before?.tokens.every(reading.isMoneyWord) && !startsSentence(clause) && clause.tokens[0]?.kind === 'number'
    if (!before || !isAmount) joined.push(clause)
    else
      joined.splice(-1, 1, {
        ...clause,
        join: before.join,
        sign: clause.sign ?? before.sign,
        tokens: [...before.tokens, ...clause.tokens],
      })
  }
  return joined
}

const APOLOGY =
  /^((apologies|i|im|am|its|it|this|is|for|about|being|running|the|a|bit|so|very) )*(late( reply| message| one)?|delay|apologies)$/

const NO_NEWS =
  /^(nothing( else)?( new| changed| to report)|no( other)? changes?|(were|we are)( all| now)? (square|even))( this week| for me| here)?$|^too \w+$|^(all|guys|folks|everyone)$/

function isGreeting({ tokens }: Clause): boolean {
  const words = tokens.flatMap(({ word }) => (PLEASANTRIES.has(word) ? [] : word))
  return words.length === 0 || APOLOGY.test(words.join(' ')) || NO_NEWS.test(plainTextOf(tokens))
}

/** A greeting is passed over, and the clause after it begins the sentence in its place. */
function withoutGreetings(clauses: readonly Clause[]): Clause[] {
  let opening: Clause['join'] | undefined
  return clauses.flatMap((clause) => {
    opening = startsSentence(clause) && opening !== 'paragraph' ? clause.join : opening
    if (isGreeting(clause)) return []
    const join = opening ?? clause.join
    opening = undefined
    return { ...clause, join }
  })
}

export function readSpeech(setting: Setting, clauses: readonly Clause[]): Statement[] {
  const reading = new Reading(setting)
  const said = withCurrenciesJoined(
    reading,
    withRecipientsApart(reading, withSharersJoined(reading, withoutGreetings(clauses))),
  )
  reading.isList = said.some(({ tokens, join }) => join !== 'with' && setting.isKnown(reading.thingIn(tokens).name))
  for (const [at, clause] of (said.length > 0 ? said : clauses).entries()) {
    reading.clause = clause
    if (startsSentence(clause)) beginSentence(reading)
    noteSharers(reading)
    const later = said.slice(at + 1, at + LONGEST_SENTENCE)
    if (said.length === 0) reading.giveUp('unclear')
    else if (
      !readSecondThought(reading) &&
      !readLeftBehind(reading) &&
      !readUnreal(reading, later) &&
      !readHeading(reading, later[0])
    )
      readClause(reading)
    reading.noteWhoIsNamed()
  }
  markSettled(reading.statements)
  const statements = forEachSharer(reading.statements)
  for (const statement of statements) turnToSpeaker(statement, setting)
  return withPointersSettled(statements, setting).flatMap((one) => toEachMember(one, setting))
}
