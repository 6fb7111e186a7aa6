// Splits one speaker's lines into clauses, each of which says at most one thing.
import {
  AUXILIARIES,
  DETERMINERS,
  isPastForm,
  LIST_HEADINGS,
  PLEASANTRIES,
  PREPOSITIONS,
  QUESTION_WORDS,
  VERBS,
  type Verb,
} from './phrasebook'
import type { Line } from './speakers'
import { plainTextOf, textOf, tokensOf, type Glossary, type Token } from './tokens'

/** What comes before a clause. */
export type Join = 'paragraph' | 'line' | 'sentence' | 'comma' | 'and' | 'with' | 'bracket' | 'colon'

export interface Clause {
  tokens: Token[]
  join: Join
  sign?: '+' | '-'
  /** The sign may be only a bullet. */
  isSignDoubtful?: boolean
  isBulleted?: boolean
  isBeforeColon?: boolean
  endsLine?: boolean
  endsSentence?: boolean
  isQuestion?: boolean
  /** The ids of the members who do the same as its subject. */
  sharers?: string[]
}

const BULLET = /^[\s>#]*(?:(?:[*•·◦▪‣–—]|\d{1,2}[.)]|\[[ x]?\])\s+|•)?/i
const JOINS = new Map<string, Join>(
  Object.entries({
    ...{ ',': 'comma', ';': 'comma', '-': 'comma', ')': 'comma', but: 'comma', then: 'comma', so: 'comma' },
    ...{ and: 'and', '&': 'and', '+': 'and', plus: 'and', n: 'and', also: 'and', including: 'and' },
    ...{ '(': 'bracket', ':': 'colon', '.': 'sentence', '?': 'sentence' },
  } as const),
)

export const startsSentence = ({ join }: Clause): boolean =>
  join === 'paragraph' || join === 'line' || join === 'sentence'

/** The verb that begins at a token, with the number of tokens that it takes. */
export function verbAt(tokens: readonly Token[], at: number): { verb: Verb; length: number } | undefined {
  const before = tokens[at - 1]
  // After "a" or "my", a word such as "used" or "stash" is part of a name.
  const isInName = before && (/^(a|an|the|my|our|his|her|some)$/.test(before.word) || before.isPossessive)
  // In "Kettle's holding my tools", the "'s" is "is".
  const isContracted = before?.isPossessive && /^(a|an|the|my|some|with|\d+)$/.test(tokens[at + 1]?.word ?? '')
  if (isInName && !isContracted && !/^(it|that|he|she)s$/.test(before.word)) return undefined
  if (/^(spotted|fronted)$/.test(tokens[at]?.word ?? '') && tokens[at + 2]?.kind === 'number')
    return { verb: 'lend', length: 1 }
  for (let length = Math.min(3, tokens.length - at); length > 0; length--) {
    const verb = VERBS.get(
      tokens
        .slice(at, at + length)
        .map(({ word }) => word)
        .join(' '),
    )
    if (verb) return { verb, length }
  }
  return undefined
}

/** Whether a new clause begins at a token though no mark says so, as in "bought 2 stims sold my pistol". */
function runsOn(sofar: readonly Token[], rest: readonly Token[], text: string, glossary: Glossary): boolean {
  const [last, [token, next]] = [sofar.at(-1), rest]
  if (!last || !token || !next || next.kind === 'mark' || JOINS.has(next.word)) return false
  if (AUXILIARIES.has(last.word) || PREPOSITIONS.has(last.word) || DETERMINERS.has(last.word)) return false
  const verb = sofar.findIndex(({ word }, at) => verbAt(sofar, at) && (at > 0 || word !== 'at'))
  // In "since the bouncer took her gun", the verb has a subject of its own.
  if (sofar.some(({ word }) => /^(since|because|cause|when|while)$/.test(word))) return false
  if (token.kind === 'word')
    return verb >= 0 && verb < sofar.length - 1 && isPastForm(token.word) && verbAt([last, ...rest], 1) !== undefined
  // A long catalogue has a name like "fired" too.
  if (verb === sofar.length - 1 && isPastForm(last.word)) return false
  if (last.word === 'shot' && sofar.slice(0, -1).every(({ word }) => AUXILIARIES.has(word))) return false
  // In "2 stims 3 frags" the second number begins a thing, but in "Model 77 air rifle" it does not.
  const isCount = !token.isMoney && last.kind === 'word' && next.kind === 'word' && !PREPOSITIONS.has(next.word)
  return (
    isCount && glossary.isGear(last.word) && glossary.isGear(next.word) && !glossary.isGear(textOf(text, [last, next]))
  )
}

function clausesOfLine(tokens: Token[], first: Omit<Clause, 'tokens'>, text: string, glossary: Glossary): Clause[] {
  const clauses: Clause[] = [{ ...first, tokens: [] }]
  let sentenceStart = 0
  tokens.forEach((token, at) => {
    const clause = clauses.at(-1) as Clause
    const begin = (fields: Omit<Clause, 'tokens'>, ...own: Token[]) => {
      if (clause.tokens.length > 0) return clauses.push({ ...fields, tokens: own })
      const keepsJoin = startsSentence(clause) || (clause.join !== 'comma' && fields.join !== 'sentence')
      return Object.assign(clause, fields, { tokens: own }, keepsJoin && { join: clause.join })
    }
    const next = tokens[at + 1]
    const isAdjacent = next?.start === token.end && /^[\s,;:([]?$/.test(text.charAt(token.start - 1))
    const isSign =
      token.word === '−' ||
      (/^(minus|less)$/.test(token.word) && tokens[at - 1]?.kind === 'number' && next?.kind === 'number') ||
      (token.word === 'plus' && clause.tokens.length === 0 && startsSentence(clause) && next?.kind === 'number') ||
      (/^[+-]$/.test(token.word) && (isAdjacent || (clause.tokens.length === 0 && tokens[at - 1]?.word !== ')')))
    // In "Weapons - pistol, knife", the dash does a colon's work.
    const isDashed = at === 1 && token.word === '-' && LIST_HEADINGS.has(tokens[0]?.word ?? '') && !verbAt(tokens, 2)
    const isLabel = isDashed || (/^(is|are)$/.test(token.word) && beginsList(clause.tokens, next, glossary))
    const isException = token.word === 'but' && /^(all|everything)$/.test(tokens[at - 1]?.word ?? '')
    const isNews = token.word === 'except' && /^(changes?|changed|new)$/.test(tokens[at - 1]?.word ?? '')
    const join = isLabel
      ? 'colon'
      : isException
        ? undefined
        : isNews || isRansom(clause.tokens, tokens.slice(at, at + LONGEST_RANSOM))
          ? 'comma'
          : JOINS.get(token.word)
    if (isSign)
      begin({
        join: clause.tokens.length > 0 ? 'bracket' : clause.join,
        sign: /^(\+|plus)$/.test(token.word) ? '+' : '-',
      })
    else if (token.word === 'with' && takesWithForFor(clause.tokens, next))
      clause.tokens.push({ ...token, word: 'for' })
    else if (token.word === 'with' && treatmentIn(clause.tokens) >= 0) clause.tokens = asUse(clause.tokens)
    else if (token.word === 'was' && next?.kind === 'number' && clause.tokens[0]?.word === 'new')
      clause.tokens.push({ ...token, word: 'for' })
    else if (token.word === 'with' && !isPartOfVerb(clause.tokens)) begin({ join: 'with' })
    else if (join && !(token.word === 'also' && clause.tokens.every(({ word }) => AUXILIARIES.has(word)))) {
      if (join === 'colon') clause.isBeforeColon = true
      if (token.word === '?') markQuestion(clauses.slice(sentenceStart))
      begin({ join })
      if (join === 'sentence') sentenceStart = clauses.length - 1
    } else if (runsOn(clause.tokens, tokens.slice(at, at + 3), text, glossary)) begin({ join: 'and' }, token)
    else clause.tokens.push(token)
  })
  for (const { tokens: own } of clauses) {
    // Without its first word, "too heavy" would pass for a thing.
    while (own.length > 1 && PLEASANTRIES.has(own[0]?.word ?? '') && own[0]?.word !== 'too') own.shift()
    while (own.length > 1 && PLEASANTRIES.has(own.at(-1)?.word ?? '')) own.pop()
  }
  const said = clauses.filter(({ tokens: own }) => own.length > 0)
  return said.map((clause, at) => ({
    ...clause,
    endsLine: at === said.length - 1,
    endsSentence: (said[at + 1]?.join ?? 'sentence') === 'sentence',
  }))
}

/** In "replaced it with a rifle" and "bribed the guard with 200", the word does the work of "for". */
const takesWithForFor = (sofar: readonly Token[], next: Token | undefined) =>
  sofar.some(({ word }) => word === 'replaced' || (word === 'bribed' && next?.kind === 'number'))

/** "Jabbed Kael with a stim" uses the stim, whoever got it. */
const TREATS = /^(jabbed|dosed|injected|patched|healed|revived)$/
const LONGEST_TREATMENT = 4

const treatmentIn = (sofar: readonly Token[]) =>
  sofar.findIndex(
    ({ word }, at) =>
      TREATS.test(word) &&
      sofar.length - at <= LONGEST_TREATMENT &&
      at <= 1 &&
      !/^(a|the|my|got)$/.test(sofar[at - 1]?.word ?? ''),
  )

const asUse = (sofar: readonly Token[]) =>
  sofar.slice(0, treatmentIn(sofar) + 1).map((token) => (TREATS.test(token.word) ? { ...token, word: 'used' } : token))

const LONGEST_RANSOM = 8

/** "Paid 150 to get my rifle back" tells of two things that have happened. */
const isRansom = (sofar: readonly Token[], rest: readonly Token[]) =>
  rest[0]?.word === 'to' &&
  /^(i )?(paid|spent|bribed|gave|slipped)\b/.test(plainTextOf(sofar)) &&
  /^to get (my( \w+)+ back|back my)\b/.test(plainTextOf(rest))

/** Whether the "is" between these does a colon's work, as in "my gear is a pistol and a knife". */
function beginsList(sofar: readonly Token[], next: Token | undefined, glossary: Glossary): boolean {
  const isHeading = sofar.every(({ word }) => LIST_HEADINGS.has(word) || /^(my|current|starting|kit)$/.test(word))
  const isThing = next && (next.kind === 'number' || /^an?$/.test(next.word) || glossary.isKnown(next.word))
  return sofar.length > 0 && isHeading && isThing === true
}

const isPartOfVerb = (sofar: readonly Token[]) =>
  [1, 2].some((count) =>
    VERBS.has(
      `${sofar
        .slice(-count)
        .map(({ word }) => word)
        .join(' ')} with`,
    ),
  )

/** A question begins at the clause that asks it, so "used a stim, is that ok?" still uses the stim. */
function markQuestion(sentence: readonly Clause[]): void {
  const asks = ({ tokens }: Clause) => {
    const first = tokens.find(({ word }) => !PLEASANTRIES.has(word))
    return tokens.length > 0 && (!first || QUESTION_WORDS.has(first.word))
  }
  for (const clause of sentence.slice(Math.max(0, sentence.findIndex(asks)))) clause.isQuestion = true
}

/** Cuts "1) pistol 2) knife 3) rope" into a line for each number. */
function splitAtNumbering(text: string, line: Line): Line[] {
  const written = text.slice(line.start, line.end)
  const [, mark] = /^\s*1([.)])\s/.exec(written) ?? []
  const starts = [line.start]
  for (const { 1: number, 2: own, index } of mark ? written.matchAll(/(?<=\s)(\d{1,2})([.)]) +\S/g) : [])
    if (own === mark && Number(number) === starts.length + 1) starts.push(line.start + index)
  return starts.map((start, at) => ({ ...line, start, end: starts[at + 1] ?? line.end }))
}

export function clausesOf(text: string, given: readonly Line[], glossary: Glossary): Clause[] {
  const hasNumberedLines = given.some(({ start, end }) => /^\s*2[.)]\s/.test(text.slice(start, end)))
  const lines = hasNumberedLines ? given : given.flatMap((line) => splitAtNumbering(text, line))
  const written = lines.map(({ start, end }) => text.slice(start, end))
  const hasOwnPlus = written.some((line) => /^\s*\+/.test(line))
  const hasPlus = hasOwnPlus || /^[ \t]*\+/m.test(text)
  const dashedWords = written.filter((line) => /^\s*-\p{L}/u.test(line)).length
  let join: Join = 'paragraph'
  return lines.flatMap(({ start, end }, at) => {
    const line = written[at] ?? ''
    if (!line.trim()) return ((join = 'paragraph'), [])
    const [bullet = ''] = (hasPlus ? null : /^[\s>]*-\s+(\[[ x]?\]\s+)?/i.exec(line)) ?? BULLET.exec(line) ?? []
    // Where only another speaker writes a plus, this one's dashes may still be bullets.
    const isSignDoubtful = hasPlus
      ? !hasOwnPlus && /^\s*-\s/.test(line)
      : dashedWords > 0 && written.length > 1 && /^\s*-\S/.test(line)
    const first = { join, isBulleted: /[^\s>#]/.test(bullet), isSignDoubtful }
    join = /,\s*$/.test(line) ? 'comma' : 'line'
    // What is struck through is no longer meant.
    const isStruck = /~~.+~~/.test(line)
    const clauses = clausesOfLine(tokensOf(text, start + bullet.length, end, glossary), first, text, glossary)
    return isStruck ? clauses.map((clause) => ({ ...clause, isQuestion: true })) : clauses
  })
}
