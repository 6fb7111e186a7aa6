// Finds the thing that a typed name stands for. Messages, imports and the search field all ask here.
import type { Item } from '@shared/model'
import { kindOf } from '../rules/gear-kind'
import { isCyberware } from '../rules/tree'
import { GRADE, NameIndex } from './name-index'
import { correctionsOf } from './spelling'
import { ACCESSORY_NOUNS, IDLE_WORDS, LOOSE_NAMES, NOUNS, SELF_STANDING, SYNONYMS, USUAL_SORTS } from './vocabulary'
import { nameKey, OTHER_SPELLINGS, partsOf, wordsOf, writtenWords } from './words'

export interface Match<Thing> {
  /**
   * A `sure` match may be used without a word to the GM. A `likely` one rests on a guess at the spelling, or has a
   * close rival. With `several` or `none` there is no best, though there may be candidates to offer.
   */
  verdict: 'sure' | 'likely' | 'several' | 'none'
  best?: Thing
  /** The likeliest come first. */
  candidates: Thing[]
  grade: number
}

/** One way to understand a typed name. */
interface Reading {
  words: readonly string[]
  isSure: boolean
  isSynonym?: boolean
  /** The words fit only a thing whose name has no others. */
  isWhole?: boolean
}

type AnyIndex = NameIndex<{ name: string }>

const MOST_WORDS = 12
const MOST_READINGS = 8
const MOST_CANDIDATES = 12

/** For each name's key, the other names that it may stand for. */
const otherNames = new Map<string, string[][]>()
for (const names of SYNONYMS.map((line) => line.split(', ')))
  for (const name of names) otherNames.set(nameKey(name), names.filter((other) => other !== name).map(wordsOf))
for (const [name, meant] of Object.entries({ ...LOOSE_NAMES, ...USUAL_SORTS }))
  otherNames.set(nameKey(name), [...(otherNames.get(nameKey(name)) ?? []), wordsOf(meant)])

const usualSorts = new Set(Object.keys(USUAL_SORTS).map(nameKey))

/** The vocabulary's own words are spelt right, whether or not any catalogue has them. */
const commonWords = new NameIndex(
  [SYNONYMS.flatMap((line) => line.split(', ')), Object.keys({ ...LOOSE_NAMES, ...USUAL_SORTS }), OTHER_SPELLINGS]
    .flat()
    .concat([...NOUNS, ...SELF_STANDING])
    .map((name) => ({ name })),
  'builtIn',
)

export const isCommonWord = (word: string): boolean => commonWords.knows(word)

/** The ways to read one written word: as it is if it is known, and otherwise as the known words nearest to it. */
function readingsOfWord(word: string, indexes: readonly AnyIndex[]): Reading[] {
  const lookUp = (known: string) => indexes.map(({ vocabulary }) => vocabulary.get(known)).find(Boolean)
  const isKnown = (part: string) => IDLE_WORDS.has(part) || indexes.some((index) => index.knows(part))
  const parts = partsOf(word)
  const asWritten = parts.every(isKnown) ? parts : lookUp(word)
  if (asWritten) return [{ words: asWritten, isSure: true }]
  const correct = (typed: string, before: string[] = []) =>
    correctionsOf(typed, new Set(indexes.flatMap((index) => index.wordsBeginning(typed.charAt(0))))).map(
      ({ word: known, isSure }) => ({ words: [...before, ...(lookUp(known) ?? [])], isSure }),
    )
  const corrected = correct(word)
  if (corrected.length === 0 && parts.length > 1) corrected.push(...correct(parts.at(-1) ?? '', parts.slice(0, -1)))
  return [...corrected, { words: parts, isSure: true }]
}

/** The readings in which the name, or its last words, are swapped for a synonym. */
function synonymsOf({ words, isSure }: Reading): Reading[] {
  const telling = words.filter((word) => !IDLE_WORDS.has(word))
  for (let start = 0; start < telling.length; start++) {
    const key = telling.slice(start).join('')
    const [others, isWhole] = [otherNames.get(key), usualSorts.has(key)]
    // Only a whole name is a loose one: a "ration pack" is no "ration backpack".
    if (others && (start === 0 || telling.at(-1) !== 'pack'))
      return others.map((other) => ({
        words: [...telling.slice(0, start), ...other],
        isSure,
        isSynonym: true,
        isWhole,
      }))
  }
  return []
}

function readingsOf(name: string, indexes: readonly AnyIndex[]): Reading[] {
  const written = writtenWords(name)
  if (written.length === 0 || written.length > MOST_WORDS) return [{ words: [nameKey(name)], isSure: true }]
  let readings: Reading[] = [{ words: [], isSure: true }]
  for (const word of written) {
    const ways = readingsOfWord(word, [...indexes, commonWords])
    readings = readings
      .flatMap((start) =>
        ways.map(({ words, isSure }) => ({ words: [...start.words, ...words], isSure: isSure && start.isSure })),
      )
      .slice(0, MOST_READINGS)
  }
  return [...readings, ...readings.flatMap(synonymsOf)]
}

/** A synonym counts only where it is most of a name, or else every "radio" would be a candidate for a comlink. */
const synonymGrade = (grade: number) =>
  grade >= GRADE.whole ? GRADE.synonym : grade >= GRADE.part ? GRADE.kind : GRADE.none

/** The few with the shortest names, in that order. Thousands of things may share a word, so they are not all sorted. */
function shortestOf<Thing extends { name: string }>(things: readonly Thing[]): Thing[] {
  const kept: Thing[] = []
  for (const thing of things) {
    const { length } = thing.name
    if (length >= (kept[MOST_CANDIDATES - 1]?.name.length ?? Infinity)) continue
    kept.splice(kept.findLastIndex(({ name }) => name.length <= length) + 1, 0, thing)
    kept.splice(MOST_CANDIDATES)
  }
  return kept
}

function matchIn<Thing extends { name: string }>(index: NameIndex<Thing>, readings: readonly Reading[]): Match<Thing> {
  const found = new Map<Thing, { grade: number; isSure: boolean }>()
  for (const { words, isSure, isSynonym, isWhole } of readings) {
    index.grade(words, (thing, own) => {
      if (isWhole && own < GRADE.whole) return
      const grade = isSynonym ? synonymGrade(own) : own
      const known = found.get(thing)
      const isBetter = !known || grade > known.grade || (grade === known.grade && isSure)
      if (grade > GRADE.none && isBetter && (isSure || grade >= GRADE.part)) found.set(thing, { grade, isSure })
    })
  }
  const byGrade: Thing[][] = []
  for (const [thing, { grade }] of found) (byGrade[grade] ??= []).push(thing)
  const grade = Math.max(GRADE.none, byGrade.length - 1)
  const candidates = byGrade.map(shortestOf).reverse().flat().slice(0, MOST_CANDIDATES)
  const [best, rival] = byGrade[grade] ?? []
  if (!best || grade < GRADE.kind) return { verdict: 'none', candidates, grade }
  if (rival) return { verdict: 'several', candidates, grade }
  // Someone with both stimpacks and stim injectors may mean either by "stims".
  const isContested = index.collection === 'possessions' && grade === GRADE.whole && byGrade[GRADE.synonym]
  return { verdict: found.get(best)?.isSure && !isContested ? 'sure' : 'likely', best, candidates, grade }
}

const GUNS_BY_CLASS = { P: 'pistol', J: 'pistol', L: 'smg shotgun carbine rifle', N: 'rifle shotgun' }

/** The words for what kind of thing an item is. A weapon that is named only by its make is taken for a gun. */
export function kindWords(item: Item, head: string): string {
  const kind = kindOf(item)
  // A gun's name may end like a part's, as "Auto-Mag" does.
  const isUnnamedGun = kind === 'weapon' && (!NOUNS.has(head) || ACCESSORY_NOUNS.has(head)) && !item.consumable
  const gun = isUnnamedGun && item.weapon && !/melee|brawl|blade/i.test(item.category ?? '')
  return [
    kind === 'gear' || kind === 'supply' ? '' : kind,
    item.category?.length && kind === 'weapon' ? item.category : '',
    item.tags.includes('explosive') ? 'explosive' : '',
    gun && item.weapon ? `gun ${GUNS_BY_CLASS[item.weapon.class]}` : '',
  ].join(' ')
}

const isLoose = ({ attachesTo }: Item) => attachesTo === undefined

/** Gear comes before an attachment of the same name, and a trait is no gear. */
const entryIndex = (entries: readonly Item[], collection: 'own' | 'builtIn') =>
  new NameIndex(
    [...entries.filter(isLoose), ...entries.filter(({ attachesTo }) => attachesTo && attachesTo !== 'character')],
    collection,
    kindWords,
  )

export class Matcher {
  private readonly indexes: [own: NameIndex<Item>, builtIn: NameIndex<Item>]

  /** `learned` gives the entry that the GM has chosen for a name's key. */
  constructor(
    own: readonly Item[],
    builtIn: readonly Item[],
    private readonly learned: (key: string) => Item | undefined = () => undefined,
  ) {
    this.indexes = [entryIndex(own, 'own'), entryIndex(builtIn, 'builtIn')]
  }

  /** Whether an entry has this very name, however it is written. */
  hasName(key: string): boolean {
    return this.indexes.some((index) => index.withKey(key).length > 0)
  }

  /** The catalogue entry for a name. The campaign's own entries come before the built-in ones. */
  entryFor(name: string): Match<Item> {
    const readings = readingsOf(name, this.indexes)
    const [own, builtIn] = this.indexes.map((index) => matchIn(index, readings)) as [Match<Item>, Match<Item>]
    // A list of cyberware has a phone and a medkit for every limb, and the bare noun means the ordinary thing.
    const hasOrdinary = builtIn.grade >= GRADE.whole && !builtIn.candidates.slice(0, 1).some(isCyberware)
    const isImplantLike = (own.grade <= GRADE.part || hasOrdinary) && own.candidates.slice(0, 1).some(isCyberware)
    const asImplant = Math.min(own.grade, own.grade > GRADE.kind ? GRADE.vague : GRADE.related)
    const [first, second] =
      (isImplantLike ? asImplant : own.grade) >= Math.min(builtIn.grade, GRADE.part) ? [own, builtIn] : [builtIn, own]
    const taught = this.learned(nameKey(name))
    const candidates = [...new Set([...(taught ? [taught] : []), ...first.candidates, ...second.candidates])]
    if (!taught) return { ...first, candidates }
    // "Pistol" may mean another pistol next week, so the GM's last choice among several is only the likeliest.
    return { verdict: first.verdict === 'several' ? 'likely' : 'sure', best: taught, candidates, grade: GRADE.exact }
  }

  /** The one of some things that a name stands for, such as among what a character has. */
  among<Thing extends { name: string }>(things: NameIndex<Thing>, name: string): Match<Thing> {
    return matchIn(things, readingsOf(name, [things, ...this.indexes]))
  }

  /** Entries that share an uncommon word with a name that matches nothing, as a vibroknife does with "vibro-thingy". */
  sharingAWord(name: string): Item[] {
    const uncommon = wordsOf(name).filter((word) => word.length > 4 && !IDLE_WORDS.has(word) && !NOUNS.has(word))
    return shortestOf(uncommon.slice(0, MOST_WORDS).flatMap((word) => shortestOf(this.indexes[0].withWord(word))))
  }
}

/** Finds names like this one among things that are not gear, such as icons. */
export const nearNames = <Thing extends { name: string }>(things: NameIndex<Thing>, name: string): Thing[] =>
  matchIn(things, readingsOf(name, [things])).candidates
