import type { Item } from '@shared/model'
import fuzzysort from 'fuzzysort'
import { builtInCatalogue, withBuiltIn } from './built-in'
import { gone, type Reader } from '../store/reader'

const MOST_NEAR_MISSES = 50
const MOST_WORDS = 5

const entriesOf = (read: Reader): Item[] => withBuiltIn(read.list('catalogue'))

/** The stored and the built-in entries. They are shared: copy one before changing it. */
export const catalogueOf = (read: Reader): Item[] => read.derived(['catalogue'], entriesOf)

export function catalogueEntry(read: Reader, id: string): Item {
  const entry = read.find('catalogue', id) ?? builtInCatalogue().find((builtIn) => builtIn.id === id)
  if (!entry) throw gone('catalogue entry')
  return entry
}

/** Puts text in lower case, without accents or punctuation, and with a space before every word. */
const searchable = (text: string) =>
  ` ${text
    .normalize('NFD')
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, '')
    .replace(/[^\p{L}\p{N}]+/gu, ' ')
    .trim()}`

/** Puts "Mk 2" before "Mk 10" by plain comparison, which is several times faster than a collator's. */
const sortKey = (name: string) => name.replace(/\d+/g, (digits) => digits.padStart(8, '0'))

/**
 * Makes a pattern for words that begin with this one. A longer word may have a letter added, dropped, changed or
 * swapped.
 */
function roughly(word: string): RegExp {
  const letters = [...word].slice(0, 20)
  const slips = letters.slice(1).flatMap((letter, index) => {
    const [start, end] = [letters.slice(0, index + 1).join(''), letters.slice(index + 2)]
    return [
      `${start}\\S?${end.join('')}`,
      `${start}\\S${letter}${end.join('')}`,
      `${start}${end[0] ?? ''}${letter}${end.slice(1).join('')}`,
    ]
  })
  return new RegExp(` (?:${[letters.join(''), ...(letters.length > 4 ? slips : [])].join('|')})`, 'u')
}

/** Things in the order of their names, prepared once so that each keystroke only scans strings. */
export class SearchIndex<Thing extends { name: string }> {
  readonly things: Thing[]
  private readonly texts: { thing: Thing; name: string; all: string; key: string }[]

  constructor(things: readonly Thing[], wordsOf: (thing: Thing) => string) {
    const seen = new Map<string, string>()
    const prepared = (words: string) => seen.get(words) ?? seen.set(words, searchable(words)).get(words)
    this.texts = things.map((thing) => {
      const name = searchable(thing.name)
      return { thing, name, all: name + prepared(wordsOf(thing)), key: sortKey(name) }
    })
    this.texts.sort((one, other) => (one.key < other.key ? -1 : Number(one.key > other.key)))
    this.things = this.texts.map(({ thing }) => thing)
  }

  /**
   * Finds the things that have every word. An exact name comes first, and a name that merely contains the text last.
   */
  search(text: string): Thing[] {
    const phrase = searchable(text)
    const words = phrase.split(' ').filter(Boolean)
    const [first] = words
    if (first === undefined)
      return text.trim() ? this.things.filter(({ name }) => name.includes(text.trim())) : this.things
    const ranks: Thing[][] = [[], [], [], [], []]
    for (const { thing, name, all } of this.texts) {
      if (!words.every((word) => all.includes(word))) continue
      const at = name.indexOf(phrase)
      ranks[name === phrase ? 0 : at === 0 ? 1 : at > 0 ? 2 : name.includes(first) ? 3 : 4]?.push(thing)
    }
    const found = ([] as Thing[]).concat(...ranks)
    if (found.length > 0) return found
    return [...new Set([...this.partlyNamed(words), ...this.nearMisses(words.join(''))])].slice(0, MOST_NEAR_MISSES)
  }

  /** Finds the things whose names begin with these whole words. */
  beginning(text: string): Thing[] {
    const phrase = `${searchable(text)} `
    return this.texts.filter(({ name }) => `${name} `.startsWith(phrase)).map(({ thing }) => thing)
  }

  /** Names with some of the words, or with one mistyped. The last word counts most, as it says what the thing is. */
  private partlyNamed(words: string[]): Thing[] {
    const patterns = words
      .slice(-MOST_WORDS)
      .filter((word) => word.length > 2)
      .map(roughly)
    const scored = this.texts.flatMap(({ thing, name }) => {
      const hits = patterns.reduce(
        (sum, pattern, at) => sum + (pattern.test(name) ? (at === patterns.length - 1 ? 1.5 : 1) : 0),
        0,
      )
      return hits > 0 ? { thing, score: hits - name.length / 1000 } : []
    })
    return scored
      .sort((one, other) => other.score - one.score)
      .slice(0, MOST_NEAR_MISSES)
      .map(({ thing }) => thing)
  }

  /**
   * Finds names that have the letters in order, as in "blstr". A cheap pattern first rules out the many that do not.
   */
  private nearMisses(letters: string): Thing[] {
    const inOrder = new RegExp(`^${[...letters].map((letter) => `[^${letter}]*${letter}`).join('')}`, 'u')
    const candidates = this.texts.filter(({ name }) => inOrder.test(name)).slice(0, 10 * MOST_NEAR_MISSES)
    return fuzzysort
      .go(letters, candidates, { key: 'name', limit: MOST_NEAR_MISSES, threshold: 0.2 })
      .map(({ obj }) => obj.thing)
  }
}

export const wordsOfItem = ({ category, tags }: Item): string =>
  `${category ?? ''} ${tags.join(' ')} ${tags.includes('ammunition') ? 'ammo clip' : ''}`

const indexOf = (read: Reader) => new SearchIndex(catalogueOf(read), wordsOfItem)

export const catalogueIndex = (read: Reader): SearchIndex<Item> => read.derived(['catalogue'], indexOf)

/** The best matches, best first. */
export const searchCatalogue = (read: Reader, text: string, limit: number): Item[] =>
  catalogueIndex(read).search(text).slice(0, limit)
