// Reads the words for one thing and its quantity, such as "a couple of my stims" or "glowrod x3".
import { singularOf } from '../../matching/words'
import { BUNDLES, DETERMINERS, LENGTHS, PLEASANTRIES, PRONOUNS, TALK, UNITS } from './phrasebook'
import { textOf, tokensOf, type Glossary, type Token } from './tokens'

export interface ThingPhrase {
  /** It is empty where the words point back at an earlier thing, as "it" and "2 more" do. */
  name: string
  quantity?: number | 'all' | 'half'
  /** This many are left out of all, as in "all but two". */
  kept?: number
  /** The words give no exact number, as with "a few". */
  isVague?: boolean
  /** It is "a pair of", which is two stims but one pair of boots. */
  isPair?: boolean
  /** It is "the" or "my" thing. */
  isDefinite?: boolean
  isMine?: boolean
  /** It is "2 more" or "another" of something that they have. */
  isMore?: boolean
  /** It is "my last" one, so none is left. */
  isLast?: boolean
  isPlural?: boolean
  /** The name before "'s". */
  possessor?: string
  /** A number after the name, which may be a count or a price. */
  trailingNumber?: number
  /** It is a gun with this many shots left, as in "pistol 8/12". */
  shots?: number
}

const ROUGH_COUNTS = new Map(Object.entries({ few: 3, several: 3, some: 1, many: 3 }))
const CALIBRE = /^\.?\d[\d.]* ?(mm|cal|ga|gauge|acp)$/i
const FEWEST_ROUNDS = 5
const SKIPPED = /^(of|more|last|other|myself|himself|herself|us|me|x|like|about|around|only|just|total|but|except)$/

/** Takes one word that tells how many, or whose. It returns false at the first word of the name. */
function takeLeadingWord(thing: ThingPhrase, token: Token, next: Token | undefined): boolean {
  const { word, value } = token
  const isMeasure = next?.word === 'of' || next?.word === 'worth'
  if (word === 'last') thing.isLast = true
  if (word === 'more' || word === 'another') thing.isMore = true
  if (value !== undefined && thing.kept === 0) thing.kept = value
  else if (value !== undefined) {
    if (typeof thing.quantity === 'number' && thing.quantity !== 1) return false
    thing.quantity = thing.quantity === 'half' ? value / 2 : value
    if (token.isRough) thing.isVague = true
  } else if (/^(a|an|another|single)$/.test(word)) thing.quantity ??= 1
  else if (/^(couple|both)$/.test(word)) thing.quantity = 2
  else if (word === 'all' && /^(but|except)$/.test(next?.word ?? '')) Object.assign(thing, { quantity: 'all', kept: 0 })
  else if (/^(all|every|rest|remaining)$/.test(word)) thing.quantity ??= 'all'
  else if (word === 'half' && next) thing.quantity = 'half'
  else if (ROUGH_COUNTS.has(word)) Object.assign(thing, { quantity: ROUGH_COUNTS.get(word), isVague: word !== 'some' })
  else if (DETERMINERS.has(word) && next) Object.assign(thing, { isDefinite: true, isMine: word === 'my' })
  else if (singularOf(word) === 'pair' && isMeasure) thing.isPair = true
  else if (LENGTHS.test(word) && next) thing.quantity = 1
  else if (BUNDLES.has(singularOf(word)) && isMeasure) thing.isVague = true
  else return SKIPPED.test(word) || (UNITS.has(singularOf(word)) && isMeasure)
  return true
}

export function readThing(given: readonly Token[], text: string, glossary: Glossary): ThingPhrase {
  const thing: ThingPhrase = { name: '', shots: given.find(({ shots }) => shots !== undefined)?.shots }
  const tokens = [...given]
  const isGear = () => tokens.length > 0 && glossary.isGear(textOf(text, tokens))
  const isSome = tokens[0]?.word === 'some'
  // In "1 of my 3 stims", the second number is only what they had.
  const whole = tokens[1]?.word === 'of' && tokens[0]?.value ? 2 + Number(DETERMINERS.has(tokens[2]?.word ?? '')) : -1
  if (tokens[whole]?.kind === 'number' && whole < tokens.length - 1) tokens.splice(whole, 1)
  while (tokens[0] && takeLeadingWord(thing, tokens[0], tokens[1])) tokens.shift()
  if (tokens.at(-1)?.word === 'twice' && typeof thing.quantity === 'number') {
    tokens.pop()
    thing.quantity *= 2
  }
  const possessive = tokens.slice(0, -1).findIndex(({ isPossessive }) => isPossessive)
  if (possessive >= 0 && !glossary.isKnown(textOf(text, tokens))) {
    thing.possessor = textOf(text, tokens.splice(0, possessive + 1)).replace(/['’]s$/i, '')
    thing.isDefinite = true
    while (tokens[0] && takeLeadingWord(thing, tokens[0], tokens[1])) tokens.shift()
  }
  if (tokens.every(({ word }) => PRONOUNS.has(word) || word === 'all' || word === 'both')) return thing
  const isIdle = ({ word }: Token) => PLEASANTRIES.has(word) || TALK.has(word)
  const lastTelling = tokens.findLastIndex((token) => !isIdle(token))
  if (lastTelling >= 0 && lastTelling < tokens.length - 1 && !isGear()) {
    const idle = tokens.splice(lastTelling + 1)
    if (!isGear() && tokens.at(-1)?.kind !== 'number' && !idle.every(({ word }) => PLEASANTRIES.has(word)))
      tokens.push(...idle)
  }
  if (/^(new|replacement|fresh|better|nicer|cheaper|second) ones?$/i.test(textOf(text, tokens)))
    return { ...thing, isMore: true }
  // "My light one" is the light one of whatever was just named.
  if (tokens.length > 1 && /^ones?$/.test(tokens.at(-1)?.word ?? '')) tokens.pop()
  const last = tokens.at(-1)
  if (last?.kind === 'number' && tokens.length > 1 && (last.isCount || !glossary.isKnown(textOf(text, tokens)))) {
    tokens.pop()
    if (last.isCount) thing.quantity = last.value
    else if (isGear()) thing.trailingNumber = last.value
    else tokens.push(last)
  }
  const noun = tokens.at(-1)?.word ?? ''
  thing.isPlural = singularOf(noun) !== noun || /^(ammo|ammunition)$/.test(noun)
  if (isSome && thing.isPlural) thing.quantity = undefined
  const name = textOf(text, tokens).slice(0, 200)
  // "A 9mm" is a gun, but a box of it is not, and nor are fifty.
  const isMany = typeof thing.quantity === 'number' && thing.quantity >= FEWEST_ROUNDS
  const isAmmunition = CALIBRE.test(name) && (isMany || given.some(({ word }) => word === 'of'))
  return {
    ...thing,
    name: isAmmunition
      ? `${name} ammo`
      : name.replace(/^rounds (?:of |(?=\.?\d))(.+?)(?: ammo| ammunition)?$/i, '$1 rounds'),
  }
}

/** Whether a name has a word that belongs to talk and never to gear, or is a verb and its object: "saw a rifle". */
export const isTalk = (name: string): boolean =>
  name.split(' ').length > 6 ||
  /(?<! of| and| in| on| with) (my|a|an|the) /.test(name) ||
  name
    .toLowerCase()
    .replace(/['’]/g, '')
    .split(/\W+/)
    .some((word) => TALK.has(word))

const NO_GEAR = { hasName: () => false, isKnown: () => false, isGear: () => false }

/** Reads a name in a list or on a sheet that has a sum or a count written into it: "567 credits", "Stimpaks (2)". */
export function readListedName(
  written: string,
  currency = 'credits',
): { money: number } | { name: string; quantity: number } | undefined {
  const text = written.slice(0, 200)
  if (!/\d/.test(text)) return undefined
  const tokens = tokensOf(text, 0, text.length, { ...NO_GEAR, currency })
  const [first, ...others] = tokens.filter(({ kind }) => kind !== 'mark')
  const last = others.at(-1)
  if (first?.isMoney && !last && first.value !== undefined) return { money: first.value }
  if (!first || !last) return undefined
  const counted = ({ value = 0, isMoney, isRough }: Token, name: string) =>
    Number.isInteger(value) && !isMoney && !isRough && /\p{L}/u.test(name)
      ? { name: name.trim(), quantity: value }
      : undefined
  const isBracketed = tokens.at(-1)?.word === ')' && tokens.at(-3)?.word === '('
  const before = text.slice(0, last.start).replace(/[\s,([]+$/, '')
  // "Rope (50)" gives a length, and "Scope X4" a model.
  const isLastCount = last.isCount
    ? !/[^,] X$/.test(text.slice(0, last.start + 1))
    : isBracketed && (/s$/.test(before) || (last.value ?? 0) <= 12)
  if (last.kind === 'number' && isLastCount) return counted(last, before)
  const name = text.slice(first.end)
  const [noun = ''] = /\p{L}+(?=\s*(\(.*)?$)/u.exec(name.toLowerCase()) ?? []
  // A number before a singular is part of the name, as in "10 foot pole".
  const isCount =
    first.isCount || (singularOf(noun) !== noun && !LENGTHS.test(others[0]?.word ?? '') && !/^ ?mm\b/.test(name))
  return first.kind === 'number' && first.start === 0 && isCount ? counted(first, name) : undefined
}
