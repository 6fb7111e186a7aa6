// Turns a name into the words that the matcher compares, so that "Mono-knives" and "monoknife" come out the same.
import { folded } from '@shared/words'
import { FIRST_PARTS, NOUNS, PREFIXES, SPELLINGS } from './vocabulary'

const LONGEST_NAME = 200
const MOST_CACHED = 100_000

const spellings = new Map(
  Object.entries(SPELLINGS).flatMap(([usual, others]) => others.split(' ').map((other) => [other, usual] as const)),
)

export const OTHER_SPELLINGS = [...spellings.keys()]

/** The singular of an English word, or the word itself. */
export function singularOf(word: string): string {
  if (word.length < 4 || !word.endsWith('s') || /(ss|us|is|lens)$/.test(word)) return word
  if (word.endsWith('knives')) return `${word.slice(0, -3)}fe`
  if (/(staves|scarves)$/.test(word)) return word.replace(/aves$/, 'aff').replace(/ves$/, 'f')
  if (/[^aeiou]ies$/.test(word) && word.length > 5) return `${word.slice(0, -3)}y`
  return word.slice(0, /(ch|sh|ss|[^a]x|lens|oe?do)es$/.test(word) ? -2 : -1)
}

function splitCompound(word: string): string[] {
  const usual = spellings.get(word)
  if (usual) return usual.split(' ')
  for (let cut = 3; cut <= Math.min(7, word.length - 3); cut++) {
    const [first, rest] = [word.slice(0, cut), word.slice(cut)]
    const isCompound = PREFIXES.has(first) || (FIRST_PARTS.has(first) && NOUNS.has(spellings.get(rest) ?? rest))
    if (isCompound) return [spellings.get(first) ?? first, ...splitCompound(rest)]
  }
  return [word]
}

const cachedParts = new Map<string, string[]>()

/** A written word in its usual spelling, and in pieces if it is a compound. The result is shared. */
export function partsOf(word: string): string[] {
  let parts = cachedParts.get(word)
  if (parts) return parts
  if (cachedParts.size > MOST_CACHED) cachedParts.clear()
  cachedParts.set(word, (parts = splitCompound(word)))
  return parts
}

/** A name's words in the singular. Letters and digits are separate words, so "K44" is "K-44". */
export function writtenWords(name: string): string[] {
  const text = name.slice(0, LONGEST_NAME)
  const plain = /[^ -~]/.test(text) ? folded(text) : text.toLowerCase()
  return (plain.replace(/['’]s?\b/g, '').match(/\p{L}+|\p{N}+/gu) ?? []).map(singularOf)
}

export const wordsOf = (name: string): string[] => writtenWords(name).flatMap(partsOf)

/** Two names have the same key if they differ only in case, spacing, punctuation, number or spelling. */
export const nameKey = (name: string): string => wordsOf(name).join('') || name.trim()

/** A name without its remarks: "Datapad", from "Datapad with maps (encrypted)". */
export const withoutRemarks = (name: string): string =>
  name
    .slice(0, 200)
    .replace(/\([^()]*\)?|\[[^[\]]*\]?/g, ' ')
    .split(/ (?:with|for|to|containing|[-–—]) /)[0]
    ?.replace(/\s+/g, ' ')
    .trim() ?? ''
