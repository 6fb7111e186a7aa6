// Finds what the names in a message stand for: first among what a holder has, and then in the catalogue.
import type { Holder, Item } from '@shared/model'
import { kindWords, type Match, type Matcher } from '../../matching/matcher'
import { GRADE, NameIndex } from '../../matching/name-index'
import { nameKey, wordsOf } from '../../matching/words'
import { allItems, withPanels } from '../../rules/tree'
import { isTalk } from '../grammar/things'
import { openStacks, shownEntry, shownName, totalOf } from '../holdings'
import { listPrice } from '../lacking'

/** All of a holder's stacks that have one name. */
export interface Held {
  name: string
  stacks: Item[]
}

const NO_MATCH: Match<never> = { verdict: 'none', candidates: [], grade: GRADE.none }

export function heldIn(stacks: readonly Item[]): Held[] {
  return [...Map.groupBy(stacks, (stack) => nameKey(shownName(stack))).values()].map((same) => ({
    name: shownName(same[0] as Item),
    stacks: same,
  }))
}

export const stacksOf = (holder: Holder): Item[] =>
  withPanels(holder).flatMap(({ items, gmOnly, kind }) => (gmOnly && kind === 'panel' ? [] : openStacks(items)))

const indexOf = (held: readonly Held[]) =>
  new NameIndex(held, 'possessions', ({ stacks: [stack] }, head) =>
    stack && !stack.face ? kindWords(stack, head) : '',
  )

const MOST_KEPT = 4

interface Indexed {
  stacks: readonly Item[]
  inStock: boolean[]
  held: Held[]
  /** What is in stock comes before what has run out. */
  indexes: NameIndex<Held>[]
}

export class GearNames {
  private recent: Indexed[] = []
  private readonly entries = new Map<string, Match<Item>>()
  private readonly theirs: NameIndex<Held>

  /** `stacks` are what the speakers have as the message begins. */
  constructor(
    readonly matcher: Matcher,
    stacks: readonly Item[],
  ) {
    this.theirs = indexOf(heldIn(stacks))
  }

  entryFor(name: string): Match<Item> {
    const match = this.entries.get(name) ?? this.matcher.entryFor(name)
    this.entries.set(name, match)
    return match
  }

  hasName = (key: string): boolean => this.theirs.withKey(key).length > 0 || this.matcher.hasName(key)

  isKnown = (name: string): boolean =>
    this.isGear(name) &&
    [this.entryFor(name), this.matcher.among(this.theirs, name)].some(({ verdict }) => verdict !== 'none')

  isGear = (name: string): boolean => {
    if (!name) return false
    const fits = ({ verdict, grade }: Match<unknown>) => (isTalk(name) ? verdict === 'sure' : grade > GRADE.none)
    return fits(this.entryFor(name)) || fits(this.matcher.among(this.theirs, name))
  }

  /** Each line of a list looks through the same stacks several times, so the last few indexes are kept. */
  private indexed(stacks: readonly Item[]): Indexed {
    const inStock = stacks.map(({ quantity }) => quantity > 0)
    const isSame = (one: Indexed) =>
      one.stacks.length === stacks.length &&
      one.stacks.every((stack, at) => stack === stacks[at] && one.inStock[at] === inStock[at])
    const known = this.recent.find(isSame)
    if (known) return known
    const held = heldIn(stacks)
    const left = held.filter(({ stacks: same }) => totalOf(same) > 0)
    const indexes = (left.length < held.length ? [left, held] : [held]).map(indexOf)
    const indexed = { stacks: [...stacks], inStock, held, indexes }
    this.recent = [indexed, ...this.recent].slice(0, MOST_KEPT)
    return indexed
  }

  /** The stacks that a name means. A "heavy blaster" that the catalogue knows is not taken for their light one. */
  among(stacks: readonly Item[], name: string): Match<Held> {
    const { held, indexes } = this.indexed(stacks)
    const matches = indexes.map((index) => this.matcher.among(index, name))
    const match = matches.find(({ grade }) => grade === Math.max(...matches.map((one) => one.grade))) ?? NO_MATCH
    const entry = this.entryFor(name)
    if (match.verdict === 'sure' || entry.verdict !== 'sure') return match
    const isCopy = ({ name: own, stacks: same }: Held) =>
      nameKey(own) === nameKey(entry.best?.name ?? '') || same.some((stack) => shownEntry(stack) === entry.best?.id)
    const copies = held.filter(isCopy)
    if (copies.length === 1) return { ...entry, best: copies[0], candidates: copies }
    if (copies.length > 1) return { verdict: 'several', candidates: copies, grade: entry.grade }
    return match.verdict === 'none' ? NO_MATCH : match
  }

  /** The list price of so many of a thing, in hundredths. One with a false face has that face's. */
  worthOf({ name, stacks }: Held, count = totalOf(stacks)): number {
    const known = stacks.filter(({ face }) => !face)
    return count > 0 ? count * listPrice(name, known, () => this.matcher) : 0
  }

  /** The container that "boot" or "my pack" means, on a holder. */
  container(holder: Holder, name: string): Item | undefined {
    const open = new Set(openStacks(holder.items))
    const containers = allItems(holder.items).filter(
      (item) => item.container && item.quantity > 0 && (open.has(item) || item.container.fixed),
    )
    const words = wordsOf(name).filter((word) => !/^(my|the|his|her|their|a|left|right)$/.test(word))
    if (words.length === 0 || containers.length === 0) return undefined
    const { best } = this.matcher.among(indexOf(heldIn(containers)), words.join(' '))
    const hasWords = (item: Item) => words.every((word) => wordsOf(shownName(item)).includes(word))
    const isBag = (item: Item) =>
      /^(bag|pack)$/.test(words.join()) && /(pack|bag|satchel|sack|holdall)\b/i.test(shownName(item))
    return best?.stacks[0] ?? containers.find(hasWords) ?? containers.find(isBag)
  }
}
