import {
  ACCESSORY_NOUNS,
  GENERAL_WORDS,
  IDLE_WORDS,
  IMPLIED_NOUNS,
  LOOSE_NAMES,
  NOUNS,
  OPTIONAL_ENDINGS,
  SELF_STANDING,
  SIZE_WORDS,
  VAGUE_NOUNS,
  WEAPON_NOUNS,
} from './vocabulary'
import { partsOf, wordsOf, writtenWords } from './words'

/** How well some words fit a name. A higher grade is better. */
export const GRADE = {
  none: 0,
  /** They share a noun, but each has a word that the other lacks. */
  related: 1,
  /** Every word is in the name, but the words might as well mean something else. */
  vague: 2,
  /** They say only what kind of thing it is, as "gun" does. */
  kind: 3,
  /** They are the telling part of the name, as "lantern" is of "Fusion lantern". */
  part: 4,
  synonym: 5,
  /** They are the name, but for its order or an ending that people leave off. */
  whole: 6,
  exact: 7,
} as const

/** What an index holds decides how little of a name is enough. */
export type Collection = 'possessions' | 'own' | 'builtIn'

interface Indexed<Thing> {
  thing: Thing
  /** The words of the name, without any remark in brackets or after a comma. */
  main: string[]
  all: string[]
  /** The main words, without an ending that people leave off. */
  short: readonly string[]
  /** The word that says what the thing is. */
  head: string
  /** Other words that describe it, such as those of its category. */
  kinds: string[]
}

const generalWords = new Map<string, string[]>()
for (const [general, nouns] of Object.entries(GENERAL_WORDS))
  for (const noun of nouns.split(' ')) generalWords.set(noun, [...(generalWords.get(noun) ?? []), general])

const isWord = (word: string) => /^\D{3}/.test(word) && word !== 'mark' && !/^[ivx]+$/.test(word)

/** An English name ends with what the thing is, unless it goes on with "of" or a model's number. */
export function headOf(words: readonly string[]): string {
  const before = words.indexOf('of') > 0 ? words.slice(0, words.indexOf('of')) : words
  return before.findLast(isWord) ?? before.at(-1) ?? ''
}

const withoutEnding = (words: readonly string[]) =>
  OPTIONAL_ENDINGS.has(words.at(-1) ?? '') && words.length > 1 && !WEAPON_NOUNS.has(words.at(-2) ?? '')
    ? words.slice(0, -1)
    : words

/** Whether words that leave out a name's noun still name the thing. */
function namesWithoutHead(words: readonly string[], { main, head, kinds }: Indexed<unknown>): boolean {
  if (words.some((word) => SELF_STANDING.has(word))) return WEAPON_NOUNS.has(head)
  // "Fuel" and "water" are things of their own, and not the make of a "Fuel-air bomb".
  if (words.every((word) => Object.hasOwn(LOOSE_NAMES, word))) return false
  const isModel = (!NOUNS.has(head) && kinds.includes('weapon')) || main.some((word) => /\d/.test(word))
  const hasNumber = words.some((word) => /\d/.test(word))
  return isModel && (hasNumber ? words.length > 1 : words[0] === main[0] && main.length > 2)
}

/** What is looked for. Its words have no idle one among them. */
interface Sought {
  words: readonly string[]
  short: readonly string[]
  head: string
}

function gradeOf({ words, short, head: wanted }: Sought, entry: Indexed<unknown>, collection: Collection): number {
  const { main, all, head, kinds, short: ownShort } = entry
  const missing = ownShort.filter((word) => !words.includes(word) && !IDLE_WORDS.has(word))
  if (missing.length === 0 && short.every((word) => all.includes(word))) return GRADE.whole
  const isHeld = collection === 'possessions'
  const lacksUsualNoun = missing.length === 1 && missing[0] === IMPLIED_NOUNS.get(wanted) && !isHeld
  if (lacksUsualNoun && words.every((word) => main.includes(word))) return GRADE.whole
  const needed = ownShort === main ? words : short
  const named = needed.filter((word) => all.includes(word))
  if (!needed.every((word) => all.includes(word) || kinds.includes(word))) {
    const isRelated = wanted === head && (isHeld || missing.length === 0 || named.length > 1) && !VAGUE_NOUNS.has(head)
    return isRelated ? GRADE.related : GRADE.none
  }
  // A gun that is called an "Auto-Mag" is no magazine, and one called a "Silencer" no suppressor.
  const isOfPart = wanted === 'magazine' || (wanted === 'suppressor' && !isHeld)
  const isNamesake = isOfPart && named.length === 1 && kinds.some((kind) => /^(weapon|cyber)/.test(kind))
  if (isNamesake) return GRADE.none
  if (named.length === 0) return isHeld ? GRADE.kind : GRADE.vague
  // Of their own things, "the cards" are the deck of cards.
  const isContents = isHeld && main.includes('of') && wanted === main.at(-1)
  const hasHead = isContents || words.includes(head) || (ownShort !== main && words.includes(headOf(ownShort)))
  const isOtherThing = NOUNS.has(wanted)
    ? !kinds.includes(wanted)
    : ACCESSORY_NOUNS.has(head) && !kinds.includes('weapon')
  if (!hasHead && isOtherThing) return GRADE.none
  if (isHeld) return GRADE.part
  if (collection === 'builtIn')
    return missing.every((word) => SIZE_WORDS.has(word) || (word === head && namesWithoutHead(words, entry)))
      ? GRADE.part
      : GRADE.vague
  if (hasHead) return words.length === 1 && VAGUE_NOUNS.has(wanted) ? GRADE.vague : GRADE.part
  return kinds.includes(wanted) || namesWithoutHead(words, entry) ? GRADE.part : GRADE.vague
}

function addTo<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key)
  if (!list) lists.set(key, [value])
  else if (list.at(-1) !== value) list.push(value)
}

/** Things by the words of their names, so that a look-up reads only the few that share a word with it. */
export class NameIndex<Thing extends { name: string }> {
  /** The words that a typed word stands for, by each word that the names have and each pair run together. */
  readonly vocabulary = new Map<string, readonly string[]>()
  private readonly byKey = new Map<string, Indexed<Thing>[]>()
  private readonly byWord = new Map<string, Indexed<Thing>[]>()
  private byInitial?: Map<string, string[]>

  /** `describe` gives further words for a thing. Of things with one name, the first counts. */
  constructor(
    things: Iterable<Thing>,
    readonly collection: Collection,
    describe: (thing: Thing, head: string) => string = () => '',
  ) {
    const described = new Map<string, string[]>()
    const names = new Set<string>()
    for (const thing of things) {
      const written = writtenWords(thing.name)
      const all = written.flatMap(partsOf)
      if (names.size === names.add(written.join(' ') || thing.name).size) continue
      const [start = ''] = thing.name.split(/(?<=\S)\s*[(,[]| with | w\/| [–-] (?:light|medium|heavy|small|large)$/i)
      const main = start.length === thing.name.length ? all : wordsOf(start)
      const head = headOf(main)
      const description = describe(thing, head)
      if (!described.has(description)) described.set(description, wordsOf(description))
      // A maker such as "Orn & Zed" goes by its initials too.
      const initials = thing.name.includes(' & ')
        ? wordsOf(/^(\p{L})\S* & (\p{L})/u.exec(thing.name)?.slice(1).join(' ') ?? '')
        : []
      const kinds = [...(generalWords.get(head) ?? []), ...(described.get(description) ?? []), ...initials]
      const entry = { thing, main, all, head, kinds, short: withoutEnding(main) }
      addTo(this.byKey, all.join('') || thing.name.trim(), entry)
      for (const word of [...all, ...kinds]) addTo(this.byWord, word, entry)
      for (const word of [...written, ...all]) this.vocabulary.set(word, partsOf(word))
      const pair = (start.length === thing.name.length ? written : writtenWords(start)).slice(-2)
      if (pair.length === 2 && pair.every(isWord)) this.vocabulary.set(pair.join(''), pair.flatMap(partsOf))
    }
  }

  knows(word: string): boolean {
    return this.byWord.has(word)
  }

  wordsBeginning(letter: string): readonly string[] {
    return (this.byInitial ??= Map.groupBy(this.vocabulary.keys(), (word) => word.charAt(0))).get(letter) ?? []
  }

  withKey(key: string): Thing[] {
    return (this.byKey.get(key) ?? []).map(({ thing }) => thing)
  }

  /** The things whose names have this word. */
  withWord(word: string): Thing[] {
    return (this.byWord.get(word) ?? []).filter(({ main }) => main.includes(word)).map(({ thing }) => thing)
  }

  /** Calls `found` for each thing that the words fit at all. */
  grade(words: readonly string[], found: (thing: Thing, grade: number) => void): void {
    const telling = words.filter((word) => !IDLE_WORDS.has(word))
    const exact = [words, telling].map((some) => this.withKey(some.join(''))).find(({ length }) => length > 0)
    if (exact) return exact.forEach((thing) => found(thing, GRADE.exact))
    const idle = words.filter((word) => IDLE_WORDS.has(word))
    const sought = { words: telling, short: withoutEnding(telling), head: headOf(telling) }
    for (const entry of this.byWord.get(headOf(sought.short)) ?? []) {
      const grade = gradeOf(sought, entry, this.collection)
      // A word such as "spare" still tells a spare cell from other cells.
      const bonus = grade === GRADE.part && idle.some((word) => word.length > 3 && entry.all.includes(word)) ? 1 : 0
      if (grade > GRADE.none) found(entry.thing, grade + bonus)
    }
  }
}
