// Recognises questions, denials and plans. They change nothing, and nor do the clauses that depend on them.
import { startsSentence, type Clause } from './clauses'
import { readDebt, readForgiven, readRepayment } from './debts'
import { LARGEST_COUNT } from './gear'
import { partsOf } from './parts'
import { isPastForm, QUESTION_WORDS, UNREAL } from './phrasebook'
import type { Reading } from './reading'
import { readShotsLeft } from './shots'
import { plainTextOf, type Token } from './tokens'

const NONE_LEFT = /^(?:(?:i|im|am|have|ive|got|all|now|ran|run) )*(?:no more|out of|no(?= .* left$)|(?<=have )no) /
const ASKED_OF = /^(i|we|you|u|it|that|there|anyone|the|my|much|many|do|does|did|is|are|can)$/

/** A question need not have its mark, as in "do I still have the lantern". */
const asks = ([first, second]: readonly Token[]) =>
  QUESTION_WORDS.has(first?.word ?? '') && ASKED_OF.test(second?.word ?? '')

/** "I'll buy a medkit" buys it now, but "I'll buy one when we land" does not. */
const isPutOff = (tokens: readonly Token[]) =>
  tokens.some(({ word }) => /^(ill|will|gonna|going)$/.test(word)) &&
  tokens.some(({ word }) => /^(when|once|later|soon|after|back)$/.test(word))

function hasUnrealWord(tokens: readonly Token[]): boolean {
  return tokens.some(({ word }, at) => {
    const [before = '', after = ''] = [tokens[at - 1]?.word, tokens[at + 1]?.word]
    // "Paid her the 50 I owe" has happened.
    if (/^owe[ds]?$/.test(word) && tokens.slice(0, at).some((token) => /^((re)?paid|gave)$/.test(token.word)))
      return false
    // "A can of beans" and "the plans" are things.
    if (UNREAL.has(word)) return after !== 'of' && !/^(a|an|the|my)$/.test(before)
    if (word === 'was' || word === 'were') return /^(going|gonna|about)$/.test(after)
    return word === 'next'
      ? /^(time|week|session|game)$/.test(after) && !/^(un)?till?$/.test(before)
      : word === 'thinking' || (word === 'id' && /^(like|love|rather)$/.test(after))
  })
}

/** "No stims left" is no denial, but a count. */
function readNoneLeft(reading: Reading): boolean {
  const { tokens } = reading.clause
  const [lead] = NONE_LEFT.exec(plainTextOf(tokens)) ?? []
  const thing = lead === undefined ? undefined : reading.thingIn(tokens.slice(lead.split(' ').length - 1))
  if (!thing || !reading.setting.isGear(thing.name)) return false
  reading.lastThings = [reading.add({ kind: 'have', thing: { ...thing, quantity: 0 } })]
  return true
}

const HEDGE = /^(should|be|i|think|probably|maybe|im|am|at|down|up|to|so|have)$/

/** "Should be at 1170 now" is no plan, but a purse that they are not sure of. */
function readHedgedPurse(reading: Reading): boolean {
  const { tokens } = reading.clause
  const isLevel = tokens.some(({ word }) => /^(at|down|up|have)$/.test(word))
  const sum = isLevel && hasUnrealWord(tokens) && reading.sum(tokens.filter(({ word }) => !HEDGE.test(word)))
  const isPurse = sum && (sum.hasCurrency || sum.amount > LARGEST_COUNT)
  if (isPurse) reading.add({ kind: 'purse', amount: sum.amount, doubt: 'unsure' })
  return Boolean(isPurse)
}

/** "Kael can keep the medkit" is a gift. After one, "he can keep it" says nothing new. */
function readLeaveToKeep(reading: Reading): boolean {
  const { clause, last } = reading
  const at = clause.tokens.findIndex(
    ({ word }, index) => word === 'can' && /^(keep|have)$/.test(clause.tokens[index + 1]?.word ?? ''),
  )
  const to = at > 0 ? reading.holderAt(undefined, reading.text(clause.tokens.slice(0, at))) : undefined
  const thing = reading.thingIn(clause.tokens.slice(at + 2))
  if (!to || to.ids[0] === reading.setting.speaker) return false
  if (!thing.name && last?.verb === 'give') last.end = reading.end
  else if (!reading.setting.isGear(thing.name)) return false
  else reading.add({ kind: 'move', verb: 'give', actor: reading.setting.speaker, thing, to })
  return true
}

/** Each reads one sort of clause that has a word such as "can" or "owe", though it tells of a fact. */
const SOUND_UNREAL: ((reading: Reading, next?: Clause) => boolean)[] = [
  readRepayment,
  readForgiven,
  readDebt,
  readHedgedPurse,
  readLeaveToKeep,
]

/** Returns whether the clause has been dealt with. `later` are the clauses after it. */
export function readUnreal(reading: Reading, later: readonly Clause[]): boolean {
  const { clause, context, last } = reading
  if (clause.isQuestion || asks(clause.tokens)) return reading.giveUp('question')
  if (readShotsLeft(reading) || readNoneLeft(reading)) return true
  const sentenceEnd = later.findIndex(startsSentence)
  const rest = later.slice(0, sentenceEnd < 0 ? undefined : sentenceEnd)
  const hasCondition = rest.some(({ tokens }) => tokens[0]?.word === 'if')
  if (!hasCondition && SOUND_UNREAL.some((read) => read(reading, later[0]))) return true
  const isPromise = /\b(s?he|they)['’]ll\b/i.test(reading.text(clause.tokens))
  if (hasCondition || isPromise || hasUnrealWord(clause.tokens) || isPutOff(clause.tokens))
    return reading.giveUp('unreal')
  if (
    !context.isAfterUnread ||
    last?.kind !== 'unread' ||
    last.doubt === 'unclear' ||
    last.doubt === 'unsigned' ||
    clause.join === 'colon' ||
    clause.sign
  )
    return false
  const { verb, verbWord = '', subject } = partsOf(clause)
  const isAfterIf = /^if\b/i.test(reading.setting.text.slice(last.start))
  const isOwnEvent = verb && !isAfterIf && (isPastForm(verbWord) || subject.length > 0)
  return isOwnEvent ? false : reading.giveUp('unreal')
}
