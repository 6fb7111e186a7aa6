// Takes one clause apart: what comes before its verb, the verb, its object, and the phrases that follow.
import { verbAt, type Clause } from './clauses'
import { AUXILIARIES, isPastForm, PREPOSITIONS, type Verb } from './phrasebook'
import { plainTextOf, type Token } from './tokens'

export interface Sum {
  amount: number
  hasCurrency: boolean
  /** It is the price of one unit. */
  isEach?: boolean
  /** It is said to be the whole price. */
  isTotal?: boolean
  /** It is said to be what remains. */
  isLeft?: boolean
}

export interface Phrase {
  preposition: string
  tokens: Token[]
}

export interface Parts {
  subject: Token[]
  verb?: Verb
  /** The verb as it was written. */
  verbWord?: string
  object: Token[]
  phrases: Phrase[]
}

const EACH = /^(each|ea|apiece|per|pop|piece)$/
const TOTAL = /^(total|altogether|together|all|both|lot|combined|overall|net)$/
const LEFT = /^(left|remaining|now|over)$/
const BESIDE_A_SUM =
  /^(a|an|the|of|in|for|at|@|about|around|like|only|just|another|other|final|what|loan|debt|too|towards?|extra|more|my|his|her|their|worth|back|cash|cut|share|wages|reward|refund|bounty|is|was|thats|its|that|it|them|they|were|me|us|so|unit|one|price|this|last|week|session|time|night|irl|earlier|between|sessions|games)$/

/** Reads tokens that are a sum and nothing else, such as "25 each" or "about 50cr in total". */
export function sumIn(tokens: readonly Token[]): Sum | undefined {
  const numbers = tokens.filter(({ kind, word }) => kind === 'number' && word !== 'one')
  const [number] = numbers
  if (number?.value === undefined || numbers.length > 1 || number.isCount || number.isRough) return undefined
  const words = tokens.filter((token) => token !== number).map(({ word }) => word)
  const perAt = words.indexOf('per')
  const others = perAt < 0 ? words : words.slice(0, perAt)
  if (!others.every((word) => [EACH, TOTAL, LEFT, BESIDE_A_SUM].some((pattern) => pattern.test(word)))) return undefined
  const has = (pattern: RegExp) => words.some((word) => pattern.test(word))
  const isEach = has(EACH) || (words[0] === '@' && !has(TOTAL))
  return { amount: number.value, hasCurrency: number.isMoney === true, isEach, isTotal: has(TOTAL), isLeft: has(LEFT) }
}

function findVerb(tokens: readonly Token[]): { at: number; verb: Verb; length: number } | undefined {
  for (let at = 0; at < tokens.length; at++) {
    const found = verbAt(tokens, at)
    const [before, word] = [tokens[at - 1], tokens[at]?.word ?? '']
    if (!found) continue
    // "I'm at 800" has a verb, but "3 stims at 25" has none.
    if (/^(at|up|back|down)$/.test(word) && !(before ? AUXILIARIES.has(before.word) : word !== 'at')) continue
    // In "2 used stims" and "dog tag pass", the word belongs to the name.
    const isLast = at + found.length === tokens.length
    if (
      before?.kind === 'number' &&
      !isLast &&
      tokens[at + 1]?.kind === 'word' &&
      !PREPOSITIONS.has(tokens[at + 1]?.word ?? '')
    )
      continue
    if (
      before &&
      isLast &&
      !AUXILIARIES.has(before.word) &&
      !isPastForm(word) &&
      !/(en|gone|worn|thrown|have)$/.test(word)
    )
      continue
    // In "have used" and "got confiscated", the second word is the verb.
    const after = tokens.findIndex(
      (token, index) => index >= at + found.length && !/^(just|also|already|now|been)$/.test(token.word),
    )
    if (
      AUXILIARIES.has(word) &&
      found.length === 1 &&
      after > 0 &&
      verbAt(tokens, after) &&
      tokens[after]?.word !== 'at'
    )
      continue
    const hasGot =
      word === 'got' && found.length === 1 && tokens.slice(0, at).some((token) => /^(ive|still)$/.test(token.word))
    return { at, ...found, verb: hasGot ? 'have' : found.verb }
  }
  return undefined
}

function splitAtPrepositions(tokens: readonly Token[]): Pick<Parts, 'object' | 'phrases'> {
  const object: Token[] = []
  const phrases: Phrase[] = []
  for (const [at, token] of tokens.entries()) {
    const last = phrases.at(-1)
    const current = last?.tokens ?? object
    // "that I found" and "I bought last week" only say which thing is meant.
    const isOwing = /^s?he$/.test(token.word) && /^owe/.test(tokens[at + 1]?.word ?? '')
    const beginsRemark =
      (isOwing || /^(i|we|which|that)$/.test(token.word)) && current.length > 0 && at < tokens.length - 1
    const preposition = token.word === '→' ? 'to' : beginsRemark ? 'which' : token.word
    const isDirection =
      /^(down|up|over|across|around|outside)$/.test(token.word) &&
      at > 0 &&
      /^(the|a)$/.test(tokens[at + 1]?.word ?? '')
    // "Fixing the hull" and "playing cards" only say what they were doing, where "selling the rifle" is a deed.
    const hasObject = /^\S{3,}ing$/.test(token.word) && /^(the|a|an|my|our)$/.test(tokens[at + 1]?.word ?? '')
    const isGaming = /^(playing|gambling|betting)$/.test(token.word) && current.at(-1)?.kind === 'number'
    const isAid = /^(patching|healing|reviving|saving|treating|fixing)$/.test(token.word) && at < tokens.length - 1
    const isActivity =
      current.length > 0 &&
      (hasObject || isGaming || (isAid && current.at(-1)?.word.endsWith('s'))) &&
      !verbAt(tokens, at)
    const isWorth = token.word === 'worth' && current.length > 0 && tokens[at + 1]?.kind === 'number'
    if (isActivity || isWorth) phrases.push({ preposition: 'while', tokens: [token] })
    else if (isDirection) phrases.push({ preposition: 'through', tokens: [] })
    else if (token.word === 'out' && tokens[at + 1]?.word === 'of' && at > 0)
      phrases.push({ preposition: 'from', tokens: [] })
    else if (last?.preposition === 'which' || !(PREPOSITIONS.has(preposition) || beginsRemark || token.word === '@'))
      current.push(token)
    else if (last?.tokens.length === 0 && last.preposition !== 'aboard') last.preposition = preposition
    else phrases.push({ preposition, tokens: token.word === '@' ? [token] : [] })
  }
  return { object, phrases }
}

export function partsOf({ tokens }: Clause): Parts {
  const found = findVerb(tokens)
  if (!found) return { subject: [], ...splitAtPrepositions(tokens) }
  const { at, verb, length } = found
  const parts = {
    verb,
    verbWord: tokens[at]?.word,
    subject: tokens.slice(0, at),
    ...splitAtPrepositions(tokens.slice(at + length)),
  }
  const when = / (later|immediately|(right|straight) away)$/.exec(plainTextOf(parts.object))
  if (when && isPastForm(parts.verbWord ?? '')) parts.object.splice(when[2] ? -2 : -1)
  // "picked the lantern up" and "put it on" have half of the verb after the object.
  if (parts.object.length > 1 && /^(up|away|out|over|back|down)$/.test(parts.object.at(-1)?.word ?? '')) {
    if (parts.object.pop()?.word === 'away' && (verb === 'give' || verb === 'use')) parts.verb = 'lose'
  }
  if (verb === 'get' && /^(left|remaining)$/.test(parts.object.at(-1)?.word ?? '')) parts.verb = 'have'
  const last = parts.phrases.at(-1)
  if (verb === 'put' && last?.preposition === 'on' && last.tokens.length === 0) parts.verb = 'wear'
  return parts
}
