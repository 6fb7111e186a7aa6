// Reads the clauses that are about gear.
import { ARMS, DRUGS, GEAR, WEAR } from '../../icons/words'
import { headOf } from '../../matching/name-index'
import { NOUNS } from '../../matching/vocabulary'
import { nameKey, singularOf, wordsOf } from '../../matching/words'
import { startsSentence } from './clauses'
import { isPartysMoney } from './holders'
import { readPhrase } from './phrases'
import { BODY_PARTS, EXPENSES, isPastForm, NOT_THINGS, SERVICES, type Verb } from './phrasebook'
import type { Reading } from './reading'
import { readShareKept } from './round-trips'
import type { Statement } from './statement'
import type { Deed } from './subjects'
import { setPrice } from './sums'
import { isTalk, type ThingPhrase } from './things'

export const KINDS: Record<Verb, Statement['kind']> = {
  ...{ buy: 'gain', get: 'gain', find: 'gain', earn: 'gain', sell: 'loss', use: 'loss', lose: 'loss', trade: 'loss' },
  ...{ give: 'move', lend: 'move', put: 'move', have: 'have', wear: 'have', pay: 'loss', cost: 'unread' },
}

/** A bare number up to this is more likely a count of a thing than a sum of money. */
export const LARGEST_COUNT = 20

/** Whether words that match no gear are a thing to keep under that name, and not talk. */
function seemsAThing(
  { clause, context, isList, heading, last, setting }: Reading,
  { name, quantity, isDefinite }: ThingPhrase,
): boolean {
  if (isTalk(name) || !/\p{L}/u.test(name) || wordsOf(name).every((word) => SERVICES.has(word))) return false
  if ((clause.join === 'with' && isDefinite) || setting.names.character(name)) return false
  if (context.verb === 'earn' && Number(quantity) > LARGEST_COUNT) return false
  if (quantity !== undefined || heading) return true
  if (context.verb) return isDefinite || isList || (context.verb !== 'get' && context.verb !== 'have')
  return (
    (isList || clause.isBulleted === true) &&
    !(context.isAfterUnread && last?.kind === 'unread') &&
    !startsOwnSentence(clause)
  )
}

/** The icons know far more sorts of thing than any catalogue has. */
const THING_WORDS = new Set([
  ...NOUNS,
  ...[ARMS, DRUGS, GEAR, WEAR].flatMap((words) => Object.values(words).join(' ').split(' ').map(singularOf)),
])

/** Whether anything but its place in a list says that a name is a thing's: "lucky pendant" is, but "gotta run" is not. */
function hasSignOfThing({ clause }: Reading, { name, quantity, isMine, isPlural, possessor }: ThingPhrase): boolean {
  const noun = headOf(wordsOf(name))
  if (/^(thing|stuff|bit|junk|etc|whatever|else)$/.test(noun)) return false
  const isProperName = /.\p{Lu}|\d/u.test(name) || (/^\p{Lu}/u.test(name) && !startsSentence(clause))
  return (
    quantity !== undefined ||
    Boolean(isMine || possessor || clause.isBulleted || (isPlural && !name.includes(' '))) ||
    isProperName ||
    THING_WORDS.has(noun)
  )
}

/** "Good luck." after a list is a remark, where the same words after a comma would be one more thing. */
const startsOwnSentence = ({ join }: Reading['clause']) => join === 'sentence'

/** "Stims 3" is a count, and "sold toolkit 175" a price. */
function readTrailingNumber({ context }: Reading, statement: Statement, thing: ThingPhrase, number: number): void {
  const isDeal = statement.verb === 'buy' || statement.verb === 'sell'
  const isPrice = isDeal && (thing.quantity !== undefined || !thing.isPlural || number >= LARGEST_COUNT)
  if (isPrice)
    setPrice(
      context.run.filter(({ price }) => !price),
      { amount: number, hasCurrency: false },
      statement.end,
    )
  // In "medkit 400", so large a number is more likely a price.
  else if (thing.quantity === undefined && (thing.isPlural || number <= LARGEST_COUNT)) thing.quantity = number
  else statement.doubt ??= 'remark'
}

/** "Took 3 rounds to the chest" gains nothing. */
const isWound = ({ verbWord = '', phrases }: Deed) =>
  /^(t(ook|ak)|got)/.test(verbWord) &&
  phrases.some(({ tokens: [first, part] }) => first?.word === 'the' && BODY_PARTS.has(part?.word ?? ''))

/** "Took cover" and "got the door open" gain nothing, though a "dust cover" is in the catalogue. */
const isIdiom = ({ context: { verb }, setting }: Reading, { name }: ThingPhrase) =>
  (verb === 'get' || verb === 'find') &&
  NOT_THINGS.has(singularOf(name.toLowerCase().replace(/^new | (open|shut)$/g, ''))) &&
  !setting.hasName(nameKey(name))

/** A member called Kit and the "mugged" of "got mugged" are no gear, though some gear's name may be like them. */
function isLoneWord({ setting }: Reading, { name, quantity, isDefinite, possessor }: ThingPhrase): boolean {
  if (!/^\p{L}+$/u.test(name) || quantity !== undefined || setting.hasName(nameKey(name))) return false
  const word = name.toLowerCase()
  const isMember = name !== word && !isDefinite && !possessor && setting.names.character(name)?.party === true
  return isMember || (isPastForm(word) && !/eed$|^..?ed$/.test(word))
}

/** "Took a taxi for 20" and "bought a round for 40" are payments. It returns whether the clause was one. */
function readTreat(reading: Reading, { phrases }: Deed, { name, quantity }: ThingPhrase): boolean {
  const isTreat = quantity === 1 && EXPENSES.has(nameKey(name)) && (name === 'round' || !reading.setting.isKnown(name))
  const sum = phrases.map(({ preposition, tokens }) => preposition === 'for' && reading.sum(tokens)).find(Boolean)
  if (isTreat && sum) reading.add({ kind: 'payment', verb: 'pay', amount: -sum.amount })
  return Boolean(isTreat && sum)
}

export function readGear(reading: Reading, deed: Deed, thing = reading.thingIn(deed.object)): void {
  const { clause, context, setting, last, lastThings } = reading
  const verb = context.verb === 'pay' ? 'use' : context.verb
  const kind = KINDS[verb ?? 'have']
  const isPlural = /^(them|em|they|theyre|those|these|both|all)$/.test(deed.object[0]?.word ?? '')
  const earlier = thing.name ? [undefined] : deed.object.length === 0 ? [] : lastThings.slice(isPlural ? 0 : -1)
  const isUnknown = thing.name !== '' && !setting.isGear(thing.name) && !seemsAThing(reading, thing)
  // In "ate breakfast (1 ration)" and "shot a guard with my pistol", the thing belongs to what was not understood.
  const isAfterTalk = last?.kind === 'unread' || (thing.isMine && last?.thing && !setting.isGear(last.thing.name))
  const isDependent = isAfterTalk && !deed.verb && !clause.sign && (clause.join === 'bracket' || clause.join === 'with')
  // In "broke the lock with my knife", the knife is only the tool.
  const isTool = kind === 'loss' && !deed.verb && clause.join === 'with' && thing.isMine && deed.phrases.length === 0
  // "My rope frayed" is no entry of a list, and in "found 3, kept 1" that one is counted already.
  const isEvent = kind === 'have' && !deed.verb && thing.isMine && isPastForm(deed.object.at(-1)?.word ?? '')
  if (readShareKept(reading, thing)) return
  // "Replaced my knife" does not say with what.
  if (deed.verbWord === 'replaced' && !deed.phrases.some(({ preposition }) => preposition === 'for'))
    return void reading.giveUp('unclear')
  if (isEvent && !setting.hasName(nameKey(thing.name))) return void reading.giveUp('unclear')
  if (kind === 'gain' && readTreat(reading, deed, thing)) return
  const isNoThing =
    isUnknown || isLoneWord(reading, thing) || isDependent || isTool || isWound(deed) || isIdiom(reading, thing)
  if (kind === 'unread' || isNoThing || earlier.length === 0) return void reading.giveUp('unclear')
  // In "took my rifle from the ship, left the axe there", the axe goes to the ship.
  if (verb === 'put' && deed.object.at(-1)?.word === 'there') context.to ??= last?.from ?? last?.to
  const { to, from, place, price, doubt, verbWord } = context
  // In "left my pistol and frags", the frags are mine too.
  const before = context.run.at(-1)?.thing
  const isFetched = verb !== 'buy' && before?.isMine && thing.isPlural
  if (thing.quantity === undefined && (kind !== 'gain' || isFetched)) thing.isDefinite ||= before?.isDefinite
  // In "paid Kettle back, and bought her lantern", the lantern is Kettle's.
  const isTheirs = kind === 'gain' && !from && /^(his|her)$/.test(deed.object[0]?.word ?? '')
  const possessor = thing.possessor ?? (isTheirs ? 'her' : undefined)
  const owner = possessor ? reading.holderAt(undefined, possessor) : undefined
  // "It's in my pack" only says where the last thing has gone.
  const isPlacing = !thing.name && thing.quantity === undefined && (kind === 'have' || !deed.verb)
  if (isPlacing) context.run = []
  const fields = isPlacing
    ? { kind: 'move' as const, verb: 'put' as const }
    : { kind, verb, verbWord, to, from: owner ?? from, place, price }
  for (const one of earlier)
    context.run.push(reading.add({ ...fields, thing: { ...thing }, earlier: one, doubt, isWorn: verb === 'wear' }))
  reading.lastThings = context.run.filter((one) => one.thing)
  const statement = reading.last as Statement
  statement.mayBeTalk = kind === 'have' && !deed.verb && !hasSignOfThing(reading, thing)
  statement.isBare = deed.phrases.length === 0
  if (statement.thing?.trailingNumber !== undefined)
    readTrailingNumber(reading, statement, statement.thing, statement.thing.trailingNumber)
  for (const phrase of deed.phrases) readPhrase(reading, statement, phrase)
}

/** Reads a clause that only says more of the thing before it: "(worn)", "for 50", "with Kettle", "(the red one)". */
export function readModifier(reading: Reading, { verb, verbWord, object, phrases }: Deed): boolean {
  const { clause, setting, last } = reading
  if (!last || last.kind === 'unread' || startsSentence(clause)) return false
  const [first, name, isAside] = [object[0], reading.text(object), clause.join === 'bracket']
  const isHolder = reading.holderAt(undefined, name) !== undefined
  if (verb === 'wear') last.isWorn = true
  else if (verb) {
    // In "lantern - sold for 70", the verb comes after its thing.
    if (last.kind !== 'have' || last.verb) return false
    if (!(isAside && verbWord === 'left' && phrases.length === 0))
      Object.assign(last, { kind: KINDS[verb], verb, verbWord })
  } else if (first?.isCount && object.length === 1 && last.thing) last.thing.quantity = first.value
  else if (
    isAside &&
    /^\d+ rounds$/.test(name) &&
    /^ammo/i.test(last.thing?.name ?? '') &&
    last.thing?.quantity === undefined
  )
    Object.assign(last.thing ?? {}, { quantity: first?.value })
  else if (clause.join === 'with' && (isHolder || isPartysMoney(name)))
    phrases.unshift({ preposition: 'with', tokens: object })
  else if (isAside && isHolder && object.at(-1)?.isPossessive) phrases.unshift({ preposition: 'from', tokens: object })
  else if (isAside && first && (isHolder || setting.isPlace(last.actor, name)))
    phrases.unshift({ preposition: 'in', tokens: object })
  else if (first) {
    const hasNumber = object.some(({ kind, word }) => kind === 'number' && word !== 'one')
    if (!isAside || hasNumber || setting.isKnown(reading.thingIn(object).name)) return false
  }
  // "(already on the board)" may well mean that nothing is to change.
  if (clause.tokens.some(({ word }) => word === 'already')) last.doubt ??= 'remark'
  last.end = reading.end
  for (const phrase of phrases) readPhrase(reading, last, phrase, isAside)
  return true
}
