// The board's filter: `weapon`, `enc>2`, `owner:teo`, `hidden`, `-worn`. An item matches when all the terms hold.
import { GEAR_KINDS } from '@shared/board'
import type { Game } from '@shared/game'
import type { Holder, Item } from '@shared/model'
import { typedNumber } from '@shared/numbers'
import { folded, singular } from '@shared/words'
import { bulkOf } from '../rules/bulk'
import { encumbranceEach, tagsOf, traitsAt } from '../rules/effects'
import { isHidingPlace, isPanel, stateAt } from '../rules/tree'
import { kindOf } from '../rules/gear-kind'
import type { NameOf } from './tiles'

export type Matcher = (item: Item, holder: Holder, around: readonly Item[]) => boolean

const FIGURES: Record<string, (...at: Parameters<Matcher>) => number | undefined> = {
  enc: (item, holder, around) => encumbranceEach(item, traitsAt(holder, around)),
  bulk: bulkOf,
  kg: ({ weight }) => weight,
  price: ({ price }) => price,
  rarity: ({ rarity }) => rarity,
  qty: ({ quantity }) => quantity,
}

const STATES: Record<string, Matcher> = {
  hidden: (_item, holder, around) => isPanel(holder) || around.some(isHidingPlace),
  worn: (item, holder, around) => stateAt(holder, item, around) === 'worn',
  implanted: (item, holder, around) => stateAt(holder, item, around) === 'implanted',
  secret: ({ gmOnly, face }) => gmOnly || face !== undefined,
  pinned: ({ pinned }) => pinned,
  empty: ({ quantity, charges }) => quantity === 0 || charges?.left === 0,
}

const has = (text: string | undefined, word: string) => text !== undefined && folded(text).includes(word)

/** Other words for the standard tags and the kinds. */
const ALSO: Record<string, string> = { armour: 'armor', ammo: 'ammunition', supplies: 'supply' }

function termOf(term: string, nameOf: NameOf): Matcher {
  if (/^-./.test(term)) {
    const matches = termOf(term.slice(1), nameOf)
    return (...at) => !matches(...at)
  }
  const [, name = '', sign = '', rest = ''] = /^([a-z]+)([<>]=?|[=:])(.*)$/.exec(term) ?? []
  const figureOf = Object.entries(FIGURES).find(
    ([known]) => name.startsWith(known) || (known === 'kg' && name === 'weight'),
  )?.[1]
  if (figureOf) {
    const bound = typedNumber(rest, 2)
    return (...at) => {
      const figure = figureOf(...at)
      if (bound === undefined || figure === undefined) return rest === ''
      return figure === bound ? /[=:]/.test(sign) : sign.startsWith(figure < bound ? '<' : '>')
    }
  }
  // What nobody in particular owns is its bearer's.
  if (name === 'owner')
    return (item, holder) =>
      has(item.owner ? nameOf(item.owner) : holder.kind === 'character' ? holder.name : undefined, rest)
  if (name === 'on') return (_item, holder) => has(holder.name, rest)
  if (name === 'tag') return (item) => tagsOf(item).some((tag) => has(tag, rest))
  if (Object.hasOwn(STATES, term)) return STATES[term] as Matcher
  const word = singular(term)
  const kind = Object.hasOwn(ALSO, term) ? ALSO[term] : word
  return (item) =>
    kindOf(item) === kind ||
    tagsOf(item).some((tag) => folded(tag) === kind) ||
    has(item.name, word) ||
    has(item.category, word)
}

export function matcherOf(text: string, nameOf: NameOf): Matcher {
  const terms = folded(text)
    .replace(/\s*([<>]=?|[=:])\s*/g, '$1')
    .split(/\s+/)
    .filter(Boolean)
    .map((term) => termOf(term, nameOf))
  return (item, ...at) => !item.container?.fixed && terms.every((matches) => matches(item, ...at))
}

/** Terms to offer, each with what it finds. */
export function filterChoices(
  game: Game,
  owners: readonly string[],
  tags: Iterable<string>,
): [term: string, finds: string][] {
  const kinds = (['weapon', 'armor', 'supply', 'container'] as const).map((kind): [string, string] => [
    kind === 'armor' ? 'armour' : kind,
    GEAR_KINDS[kind],
  ])
  const others = [...tags].filter((tag) => !(tag in GEAR_KINDS) && !/\s/.test(tag))
  return [
    ...kinds,
    ['hidden', 'In a hiding place or panel'],
    game.measure === 'encumbrance' ? ['enc>2', 'Encumbrance over 2'] : ['kg>2', 'Heavier than 2 kg'],
    ...owners.map((name): [string, string] => [
      `owner:${
        folded(name)
          .split(/\s+/)
          .find((word) => word.length > 2) ?? folded(name)
      }`,
      `${name}’s`,
    ]),
    ...others.map((tag): [string, string] => [tag, 'Tagged so']),
    ...(game.hiding === 'bulk' ? [['bulk>3', 'Bulk over 3'] as [string, string]] : []),
    ['price>500', 'Worth over 500'],
    ['worn', 'Worn'],
    ['-worn', 'Not worn: a minus turns any term round'],
    ['implanted', 'Implanted'],
    ['empty', 'Used up, or out of charges'],
    ['secret', 'GM only, or behind a false face'],
  ]
}
