import type { Item } from '@shared/model'
import { isBuiltIn } from '@shared/limits'
import { builtInCatalogue, withBuiltIn } from './built-in'
import { Matcher, nearNames } from '../matching/matcher'
import { isPackedByMistake } from '../matching/refining'
import { NameIndex } from '../matching/name-index'
import { NOUNS } from '../matching/vocabulary'
import { wordsOf } from '../matching/words'
import { gone, type Reader } from '../store/reader'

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

/** Things in the order of their names, prepared once so that each keystroke only scans strings. */
export class SearchIndex<Thing extends { name: string }> {
  readonly things: Thing[]
  private readonly texts: { thing: Thing; name: string; all: string; key: string }[]
  private names?: NameIndex<Thing>

  constructor(things: readonly Thing[], describe: (thing: Thing) => string) {
    const seen = new Map<string, string>()
    const prepared = (words: string) => seen.get(words) ?? seen.set(words, searchable(words)).get(words)
    this.texts = things.map((thing) => {
      const name = searchable(thing.name)
      return { thing, name, all: name + prepared(describe(thing)), key: sortKey(name) }
    })
    this.texts.sort((one, other) => (one.key < other.key ? -1 : Number(one.key > other.key)))
    this.things = this.texts.map(({ thing }) => thing)
  }

  /** Finds the things that have every word or, if none has, those with a name like it. */
  search(text: string): Thing[] {
    const found = this.containing(text)
    return found.length > 0 ? found : nearNames((this.names ??= new NameIndex(this.things, 'own')), text)
  }

  /** An exact name comes first, and a name that merely contains the text last. */
  containing(text: string, { atWordStarts = false } = {}): Thing[] {
    const phrase = searchable(text)
    const words = phrase.split(' ').filter(Boolean)
    const [first] = words
    if (first === undefined)
      return text.trim() ? this.things.filter(({ name }) => name.includes(text.trim())) : this.things
    const sought = atWordStarts ? words.map((word) => ` ${word}`) : words
    const ranks: Thing[][] = [[], [], [], [], []]
    for (const { thing, name, all } of this.texts) {
      if (!sought.every((word) => all.includes(word))) continue
      const at = name.indexOf(phrase)
      ranks[name === phrase ? 0 : at === 0 ? 1 : at > 0 ? 2 : name.includes(first) ? 3 : 4]?.push(thing)
    }
    return ([] as Thing[]).concat(...ranks)
  }

  /** Finds the things whose names begin with these whole words. */
  beginning(text: string): Thing[] {
    const phrase = `${searchable(text)} `
    return this.texts.filter(({ name }) => `${name} `.startsWith(phrase)).map(({ thing }) => thing)
  }
}

export const wordsOfItem = ({ category, tags }: Item): string =>
  `${category ?? ''} ${tags.join(' ')} ${tags.includes('ammunition') ? 'ammo clip' : ''}`

const indexOf = (read: Reader) => new SearchIndex(catalogueOf(read), wordsOfItem)

export const catalogueIndex = (read: Reader): SearchIndex<Item> => read.derived(['catalogue'], indexOf)

/** A matcher over these entries, which also knows the names that the GM has taught the campaign. */
export function matcherOver(entries: readonly Item[], read: Reader): Matcher {
  const { own = [], builtIn = [] } = Object.groupBy(entries, ({ id }) => (isBuiltIn(id) ? 'builtIn' : 'own'))
  return new Matcher(own, builtIn, (key) => {
    const id = read.find('learnedNames', key)?.entry
    return id === undefined ? undefined : catalogueEntry(read, id)
  })
}

const matcherIn = (read: Reader) => matcherOver(catalogueOf(read), read)

export const catalogueMatcher = (read: Reader): Matcher => read.derived(['catalogue'], matcherIn)

/** The catalogue also holds traits, such as species, which only a search for traits should find. */
export const isGear = ({ attachesTo }: Item): boolean => attachesTo !== 'character'

/** For a search field: what the matcher takes the text for, and then the names that the GM may be part way through. */
export function searchCatalogue(read: Reader, text: string, limit: number, quantity = 1): Item[] {
  const match = catalogueMatcher(read).entryFor(text)
  const rounds = isPackedByMistake(match, { name: text, quantity }) && catalogueMatcher(read).entryFor('rounds').best
  const begun = catalogueIndex(read).containing(text, { atWordStarts: true })
  // One letter can begin thousands of names, of which only the first few are looked at.
  const firstOf = (isWanted: (entry: Item) => boolean) => begun.values().filter(isWanted).filter(isGear).take(limit)
  const ownFirst = [...firstOf(({ id }) => !isBuiltIn(id)), ...firstOf(({ id }) => isBuiltIn(id))]
  // "Clip" is a whole word for a magazine, and not the start of some other name.
  const isGood =
    match.verdict === 'sure' || match.verdict === 'several' || wordsOf(text).every((word) => NOUNS.has(word))
  const found = isGood ? [...match.candidates, ...ownFirst] : [...ownFirst, ...match.candidates]
  return [...new Set([...(rounds ? [rounds] : []), ...found])].slice(0, limit)
}
