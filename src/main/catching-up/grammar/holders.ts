// Finds the character, vehicle or stash that a message names.
import { correctionsOf } from '../../matching/spelling'
import { wordSet } from '../../matching/vocabulary'
import { singularOf, writtenWords } from '../../matching/words'
import type { RosterEntry } from '../../store/reader'
import { DETERMINERS, PARTY_WORDS, VEHICLE_WORDS } from './phrasebook'

const TITLES = wordSet('the dr doctor mr mrs ms miss sir lady lord captain capt of de van von old big little')

const STORES = wordSet('stash supplies stores')

/** Alone, these are whatever the fallen had, and nothing of the party's. */
const SPOILS = wordSet('loot pile')

/** "Van" is part of a surname only before another word. At the end of a name, it is a vehicle. */
const telling = (name: string) =>
  writtenWords(name).filter(
    (word, at, { length }) => (word === 'van' && at === length - 1) || (!TITLES.has(word) && !DETERMINERS.has(word)),
  )

export class HolderNames {
  private readonly known: { entry: RosterEntry; words: string[] }[]

  /** A shop, a group and whatever waits in prep are never meant, as no gear can simply be handed to them. */
  constructor(roster: readonly RosterEntry[]) {
    this.known = roster
      .filter(({ shop, prep, count = 1, gmOnly, ours }) => !shop && !prep && count === 1 && (ours || !gmOnly))
      .map((entry) => ({ entry, words: telling(entry.name) }))
  }

  /** Everyone whom a name may mean. The party's own come before others, and a whole name before part of one. */
  called(name: string): RosterEntry[] {
    const words = telling(name)
    const isDoctor = ({ entry }: HolderNames['known'][number]) => entry.party && /^(dr|doctor)\b/i.test(entry.name)
    // "The doc" is whoever patched them up, but "Doc" is the party's own.
    if (name === 'Doc' && this.known.some(isDoctor)) return this.known.filter(isDoctor).map(({ entry }) => entry)
    if (words.length === 0 || words.length > 6) return []
    const isPart = (own: string[], isAlike: (word: string) => boolean, { kind, ours }: RosterEntry) =>
      words.every(isAlike) &&
      /\p{L}/u.test(words.join('')) &&
      words.join('').length > 1 &&
      (kind === 'character'
        ? ours || words[0] === own[0]
        : words.length > 1 || (kind === 'vehicle' && words[0] === own.at(-1)))
    const isSlip = (word: string, own: string[]) =>
      own.includes(word) ||
      (word.length > 3 &&
        correctionsOf(
          word,
          own.filter((one) => one[0] === word[0]),
        )[0]?.isSure === true)
    const tests: ((known: HolderNames['known'][number]) => boolean)[] = [
      ({ words: own }) => own.join('') === words.join(''),
      ({ words: own, entry }) => isPart(own, (word) => own.includes(word), entry),
      ({ words: own, entry }) => entry.ours && isPart(own, (word) => isSlip(word, own), entry),
    ]
    for (const isOurs of [true, false]) {
      for (const test of tests) {
        const found = this.known.filter((known) => known.entry.ours === isOurs && test(known))
        if (found.length > 0) return found.map(({ entry }) => entry)
      }
    }
    return []
  }

  /** Like `called`, but "the ship" and "my cabin" mean any of the party's vehicles, and "the party stash" any store. */
  places(name: string): RosterEntry[] {
    const named = this.called(name)
    const words = telling(name)
    if (named.length > 0 || words.length === 0) return named
    const ours = this.known.filter(({ entry }) => entry.ours && !entry.gmOnly)
    const isAboard =
      VEHICLE_WORDS.has(words[0] ?? '') &&
      words.every((word) => VEHICLE_WORDS.has(word) || /^(locker|stash|storage)$/.test(word))
    const isStore = (word: string) => STORES.has(word) || (SPOILS.has(word) && PARTY_WORDS.has(words[0] ?? ''))
    const isOfParty = words.some(isStore) && words.every((word) => isStore(word) || PARTY_WORDS.has(word))
    if (isAboard) return ours.flatMap(({ entry }) => (entry.kind === 'vehicle' ? entry : []))
    const stores = ours.filter(({ entry }) => entry.kind !== 'character' && entry.role !== 'locker')
    const alike = ours.filter(({ entry, words: own }) => entry.kind !== 'character' && own.at(-1) === words.join(''))
    return (isOfParty && alike.length === 0 ? stores : alike).map(({ entry }) => entry)
  }

  /** The members of the party who are at the table. */
  present(): RosterEntry[] {
    return this.known.flatMap(({ entry }) => (entry.party && !entry.away && !entry.gone ? entry : []))
  }

  withId(id: string): RosterEntry | undefined {
    return this.known.find(({ entry }) => entry.id === id)?.entry
  }

  /** The one character whom a name means. */
  character(name: string): RosterEntry | undefined {
    const found = this.called(name).filter(({ kind }) => kind === 'character')
    return found.length === 1 ? found[0] : undefined
  }
}

/** A vehicle has no purse, so "the ship fund" is the party's. */
export function isPartyPurse(name: string): boolean {
  const words = telling(name).filter(
    (word, at, { length }) => at === length - 1 || !VEHICLE_WORDS.has(singularOf(word)),
  )
  return words.length > 0 && words.every((word) => PARTY_WORDS.has(word) || word === 'purse')
}

/** "The crew" alone may be who sold a thing, where "the crew fund" and "party money" can only be what paid for it. */
export const isPartysMoney = (name: string): boolean =>
  /\b(kitty|pot|pool|funds?|purse|money|cash|account)$/i.test(name) &&
  !/^(my .*|(the )?(money|cash|account|purse))$/i.test(name) &&
  isPartyPurse(name.replace(/(money|cash|account)$/i, 'fund'))
