// Splits a line of a message into words, numbers and marks.
import { folded } from '@shared/words'
import { nameKey, singularOf } from '../../matching/words'
import { CURRENCIES, MULTIPLIERS, NUMBER_WORDS } from './phrasebook'

export interface Token {
  kind: 'word' | 'number' | 'mark'
  /** It is in lower case and has no apostrophe. A name of several words is one token. */
  word: string
  /** The token lies between these offsets of the message. */
  start: number
  end: number
  value?: number
  /** The number has a currency. */
  isMoney?: boolean
  /** The number is written as "x3" or "3x". */
  isCount?: boolean
  /** The number is the lower end of a range, as in "2-3" and "2 or 3". */
  isRough?: boolean
  isPossessive?: boolean
  /** This many shots are left in the gun whose name ends here. */
  shots?: number
}

/** What the grammar has to know of the campaign. */
export interface Glossary {
  currency: string
  /** Whether some gear has a name with exactly this key. */
  hasName(key: string): boolean
  /** Whether a name is that of some gear, or of several. */
  isKnown(name: string): boolean
  /** Whether a name is at least like that of some gear. */
  isGear(name: string): boolean
}

const LONGEST_NAME = 8

const NUMBER = String.raw`\d{1,3}(?:[,'’]\d{3})+(?:\.\d\d?)?(?!\d)|\d{1,3}(?:\.\d{3})+(?![\dk])|\d{1,3}(?: 000)+(?!\d)|\d+(?:\.\d+|,\d(?=k))?`
const WORD = String.raw`[\p{L}\p{N}][\p{L}\p{N}\p{M}]*(?:[-'’][\p{L}\p{N}]+)*`
const SHOTS = String.raw`\d{1,3}/(?:[5-9]|\d{2,3})`
const TOKEN = new RegExp(
  [
    String.raw`(?<skip>https?://\S+|:[a-z_]{2,}:|@(?=\p{L}))`,
    // "8/12" after a gun's name is its shots, and no count of guns.
    String.raw`(?<=[\p{L}\p{N}] )(?<shots>\(${SHOTS}\)|${SHOTS}(?= ?[,.;]|$))`,
    String.raw`(?<smiley>[:;]-?[()dp](?![\p{L}\p{N}]))`,
    String.raw`(?<times>[x×]\s?\d+(?![\p{L}\p{N}]))`,
    String.raw`(?<symbol>\p{Sc}{1,2}\s?)?(?<number>${NUMBER})(?<suffix>(?!ea(?:ch)?\b)\p{L}+| ?%| ?×(?! ?\d)|\p{Sc}{1,2})?(?!-\p{L}|\p{N})`,
    String.raw`(?<word>w/|\p{L}&\p{L}(?!\p{L})|(?<!\S)\.\d+|${WORD})`,
    String.raw`(?<mark>-+>|=>|→|\.{2,}|-{2,}|[-−–—+,;:/|&()[\]?!.=@])`,
  ].join('|'),
  'giu',
)

const MARKS: Record<string, string> = { '[': '(', ']': ')', '–': '-', '—': '-', '=': ':', '|': ';', '/': ';', '!': '.' }

function isCurrency(word: string, currency: string): boolean {
  const own = folded(currency)
  return CURRENCIES.has(word) || singularOf(word) === singularOf(own) || word === own.replace(/(\S)\S* ?/g, '$1')
}

export const namesCurrency = (token: Token | undefined, { currency }: Glossary): boolean =>
  token?.kind === 'word' && isCurrency(token.word, currency)

function valueOf(digits: string): number {
  const isGrouped = /^\d{1,3}(\.\d{3})+$/.test(digits)
  return Number(isGrouped ? digits.replaceAll('.', '') : digits.replace(/,(?=\d$)/, '.').replace(/[,'’ ]/g, ''))
}

/** The apostrophe of "the thugs' guns" follows the word, as a closing quotation mark would. */
const isPluralPossessive = ({ 0: word, input, index }: RegExpExecArray) =>
  /^s['’] \p{L}/iu.test(input.slice(index + word.length - 1, index + word.length + 3)) &&
  !/['‘]/.test(input.charAt(index - 1))

function tokenOf(match: RegExpExecArray, offset: number, currency: string): Token | undefined {
  const { skip, shots, smiley, times, symbol, number, suffix = '', mark } = match.groups ?? {}
  if (skip || shots) return undefined
  const start = offset + match.index
  const written = folded(match[0])
  const token: Token = { kind: 'word', word: written.replace(/['’]/g, ''), start, end: start + match[0].length }
  // People end a sentence with a face, and no full stop.
  if (smiley) return { ...token, kind: 'mark', word: '.' }
  if (mark) return { ...token, kind: 'mark', word: /[>→]/.test(mark) ? '→' : (MARKS[mark] ?? mark.charAt(0)) }
  if (times) return { ...token, kind: 'number', value: Number(times.slice(1)), isCount: true }
  if (written === 'w/') return { ...token, word: 'with' }
  if (!number) return { ...token, isPossessive: /['’]s$/.test(written) || isPluralPossessive(match) }
  const [, thousands, unit = ''] = /^(k(?!g|m))?(.*)$/.exec(suffix.trim().toLowerCase()) ?? []
  const isCount = unit === 'x' || unit === '×'
  const hasCurrency = /\p{Sc}/u.test(unit) || (unit !== '' && isCurrency(unit, currency))
  // A number with any other ending is part of a name, as in "9mm", or is no sum, as in "50%".
  if (unit && !isCount && !hasCurrency) return token
  const value = Math.round(valueOf(number) * (thousands ? 1000 : 1) * 100) / 100
  return { ...token, kind: 'number', value, isCount, isMoney: Boolean(symbol || thousands) || hasCurrency }
}

/** Makes one token of each name that has several, so that "Plastique, 100 g" and "Drop harness" are not taken apart. */
function joinNames(tokens: readonly Token[], text: string, glossary: Glossary): Token[] {
  const joined: Token[] = []
  for (let at = 0; at < tokens.length; at++) {
    const first = tokens[at] as Token
    let last = first.kind === 'mark' ? at : Math.min(tokens.length, at + LONGEST_NAME) - 1
    for (; last > at; last--) {
      const { kind, end } = tokens[last] as Token
      const name = text.slice(first.start, end)
      if (kind === 'mark' || !glossary.hasName(nameKey(name))) continue
      // "pistol, magazine" is two things, though a "Pistol magazine" is one.
      if (!/[,;:/|+]|\. /.test(name) || /^[^,]+, ?\d[^,]*$/.test(name)) break
    }
    const inside = tokens.slice(at, last + 1)
    if (inside.some(({ word }) => word === '(') && tokens[last + 1]?.word === ')') last++
    const { end } = tokens[last] as Token
    joined.push(
      last === at ? first : { kind: 'word', word: folded(text.slice(first.start, end)), start: first.start, end },
    )
    at = last
  }
  return joined
}

function wordValue({ kind, word }: Token): number | undefined {
  const values = kind === 'word' ? word.split('-').map((part) => NUMBER_WORDS.get(part)) : [undefined]
  return values.includes(undefined) ? undefined : (values as number[]).reduce((sum, value) => sum + value)
}

/** Makes one token of "two hundred and fifty credits", "a dozen" and "3 x". */
function joinNumbers(tokens: readonly Token[], glossary: Glossary): Token[] {
  const joined: Token[] = []
  let isSpelt = false
  for (const [at, token] of tokens.entries()) {
    const last = joined.at(-1)
    const number = last?.kind === 'number' && !last.isMoney && !last.isCount ? last : undefined
    const [value, multiplier, sofar] = [wordValue(token), MULTIPLIERS.get(token.word), number?.value ?? 0]
    const extend = (fields: Partial<Token>) => Object.assign(last as Token, { kind: 'number', end: token.end }, fields)
    const isRound = isSpelt && sofar >= 20 && sofar % 10 === 0
    if (multiplier && (number || last?.word === 'a' || last?.word === 'couple'))
      extend({
        word: token.word,
        value: multiplier * (number ? sofar : last?.word === 'a' ? 1 : 2),
        isMoney: token.word === 'k' || token.word === 'grand',
      })
    else if (number && isRound && token.word === 'and' && sofar >= 100 && wordValue(tokens[at + 1] ?? token)) continue
    else if (number && isRound && value !== undefined && value < sofar) extend({ value: sofar + value })
    else if (last?.kind === 'number' && !last.isCount && namesCurrency(token, glossary) && !isStartOfName(at))
      extend({ isMoney: true })
    else if (number && token.word === 'x') extend({ isCount: true })
    else joined.push(value === undefined ? token : { ...token, kind: 'number', value })
    isSpelt = value !== undefined || multiplier !== undefined
  }
  return joined

  /** In "2 gold rings" and "3 credit chips", the currency is no currency. */
  function isStartOfName(at: number): boolean {
    const next = tokens[at + 1]
    return (
      /^(gold|credit|cred|money|cash)$/.test(tokens[at]?.word ?? '') &&
      next?.kind === 'word' &&
      /[^s]s$|^(ring|chip|bar|stick)$/.test(next.word)
    )
  }
}

/** Of "5 → 3", only the new figure counts. */
function withoutOldFigures(tokens: readonly Token[]): Token[] {
  const isChangeAt = (at: number) =>
    tokens[at]?.word === '→' && tokens[at - 1]?.kind === 'number' && tokens[at + 1]?.kind === 'number'
  return tokens.filter((_, at) => !isChangeAt(at) && !isChangeAt(at + 1))
}

function joinRanges(tokens: readonly Token[]): Token[] {
  const isRangeAt = (at: number) => {
    const [low, between, high] = [tokens[at], tokens[at + 1], tokens[at + 2]]
    if (low?.value === undefined || high?.value === undefined || low.isMoney || low.isCount) return false
    return low.value < high.value && (between?.word === 'or' || (between?.word === '-' && high.start === low.end + 1))
  }
  return tokens.flatMap((token, at) => {
    if (isRangeAt(at - 1) || isRangeAt(at - 2)) return []
    const high = tokens[at + 2]
    return high && isRangeAt(at) ? { ...high, start: token.start, value: token.value, isRough: true } : token
  })
}

/** The tokens of the part of a message that lies between two offsets. */
export function tokensOf(text: string, start: number, end: number, glossary: Glossary): Token[] {
  const matches = [...text.slice(start, end).matchAll(TOKEN)]
  const tokens = matches.flatMap((match) => tokenOf(match, start, glossary.currency) ?? [])
  const joined = joinRanges(withoutOldFigures(joinNumbers(joinNames(tokens, text, glossary), glossary)))
  // One space parts a gun's name from its shots.
  const shots = new Map(matches.map(({ index, groups }) => [start + index - 1, /\d+/.exec(groups?.shots ?? '')?.[0]]))
  return joined.map((token) => (shots.get(token.end) ? { ...token, shots: Number(shots.get(token.end)) } : token))
}

/** The message's own text for some tokens, without any bold or italic marks. */
export const textOf = (text: string, tokens: readonly Token[]): string =>
  text
    .slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0)
    .replace(/[*_`~]/g, '')
    .replace(/[\s\p{Cc}]+/gu, ' ')

/** The tokens' plain words, for a pattern to match, where `textOf` gives them as they were written. */
export const plainTextOf = (tokens: readonly Token[]): string => tokens.map(({ word }) => word).join(' ')
