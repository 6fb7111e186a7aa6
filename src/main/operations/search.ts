import type { Holder, Item } from '@shared/model'
import { idRef, text } from '@shared/model/fields'
import { folded, singular, statWords } from '@shared/words'
import fuzzysort from 'fuzzysort'
import { z } from 'zod'
import type { Game } from '@shared/game'
import type { Tile } from '@shared/board'
import { effectLines, sizeStats } from '../views/facts'
import { filterChoices, matcherOf } from '../views/filter'
import { iconOf } from '../icons/choose'
import { PlaceViews } from '../views/places'
import { idList } from './selection'
import { STANDARD_TAGS } from '@shared/limits'
import { isCyberware, isHidingPlace, walk, withPanels } from '../rules/tree'
import { allSharedHolders } from '../store/lookups'
import type { Reader } from '../store/reader'
import { catalogueIndex, catalogueMatcher, isGear, searchCatalogue } from '../catalogue/search'
import { namesIn } from '../views/holders'
import { playersQuery, query } from './define'

const MOST_MATCHES = 8
const MOST_FITTING = 40
const MOST_THEIRS = 3

export interface Whereabouts {
  id: string
  name: string
  quantity: number
  holderId: string
  /** Its containers, from the outermost in. */
  around: string[]
  /** The holder and containers in words, such as "The Long Odds › Galley panel › Crate". */
  path: string
  owner?: string
  hidingPlace: boolean
  icon: string
}

/** A stack among all of the campaign's. Only those that a search finds are described, as the rest are many. */
interface Placed {
  name: string
  item: Item
  holder: Holder
  around: readonly Item[]
}

function placedGear(read: Reader): Placed[] {
  const found: Placed[] = []
  for (const holder of allSharedHolders(read))
    walk(holder.items, (item, around) => found.push({ name: item.name, item, holder, around }))
  return found
}

const allGear = (read: Reader) => read.derived(['items', 'holders'], placedGear)

function pathOf(read: Reader, { holder, around }: Placed): string {
  const top = holder.kind === 'panel' ? [namesIn(read)(holder.parent ?? ''), holder.name] : [holder.name]
  return [...top, ...around.map(({ name }) => name)].join(' › ')
}

function whereaboutsOf(read: Reader, placed: Placed): Whereabouts {
  const { item, holder, around } = placed
  return {
    id: item.id,
    name: item.name,
    quantity: item.quantity,
    holderId: holder.id,
    around: around.map(({ id }) => id),
    path: pathOf(read, placed),
    owner: item.owner && item.owner !== holder.id ? namesIn(read)(item.owner) : undefined,
    hidingPlace: isHidingPlace(item),
    icon: iconOf(item),
  }
}

const summary = (game: Game, entry: Item) => {
  const { id, name, category, price, rarity, attachesTo, picture } = entry
  const facts =
    attachesTo && entry.effects.length > 0 ? effectLines(game, entry) : sizeStats(game, entry).map(statWords)
  return {
    id,
    name,
    category,
    price,
    rarity,
    attachesTo,
    picture,
    icon: iconOf(entry),
    implants: isCyberware(entry),
    facts,
  }
}

/** More of a thing is a copy of it, which suits supplies and stacks, but nothing with a story or a secret. */
const comesInPlenty = ({ consumable, quantity, state, container, charges, attachments, job, gmOnly, face }: Item) =>
  (consumable || quantity !== 1) &&
  state === 'carried' &&
  attachments.length === 0 &&
  !(container || charges || job || gmOnly || face)

const wordsOf = (name: string) => folded(name).split(/[^\p{L}\p{N}]+/u)

/** Each word must begin a word of the name, as a loose match would add the wrong thing. */
function stacksCalled(gear: readonly Placed[], holderId: string, words: string): Placed[] {
  const isCalled = ({ name }: Item) => wordsOf(words).every((one) => wordsOf(name).some((word) => word.startsWith(one)))
  return gear
    .filter(({ item, holder }) => holder.id === holderId && (item.owner ?? holderId) === holderId)
    .filter(({ item }) => comesInPlenty(item) && isCalled(item))
    .slice(0, MOST_THEIRS)
}

/** Finds who has gear of a name, and what the catalogue offers. Players can search only the built-in entries. */
export const findGear = playersQuery(
  z.strictObject({
    text: text(200),
    /** All that was typed, where a count was taken off `text`. */
    typed: text(200).optional(),
    count: z.number().optional(),
    attachesTo: z.enum(['item', 'vehicle', 'character']).optional(),
    /** The holder whom gear would be added to. */
    to: idRef.optional(),
  }),
  (read, input) => {
    const words = singular(input.text.trim())
    if (input.attachesTo) {
      const entries = catalogueIndex(read)
        .search(words)
        .filter(({ attachesTo }) => attachesTo === input.attachesTo)
      return {
        owned: [],
        theirs: [],
        isName: false,
        entries: entries.slice(0, MOST_FITTING).map((entry) => summary(read.game, entry)),
      }
    }
    // The indexes are asked for even without words, so that a search field can have them made before its first key.
    const [gear, index] = [allGear(read), catalogueIndex(read), catalogueMatcher(read)]
    const owned = words ? fuzzysort.go(words, gear, { key: 'name', limit: 50, threshold: 0.5 }) : []
    // A number that begins a name, as in "454 Magnum", is not a count.
    const named = input.typed ? index.beginning(input.typed).filter(isGear).slice(0, MOST_MATCHES) : []
    const entries = named.length > 0 || !words ? named : searchCatalogue(read, input.text, MOST_MATCHES, input.count)
    const inStock = new Set(read.roster().flatMap(({ id, shop, prep }) => (shop || prep ? id : [])))
    const rank = ({ holderId }: Whereabouts) => Number(inStock.has(holderId))
    return {
      isName: named.length > 0,
      /** The stacks that `to` has and could get more of. */
      theirs: (input.to && words && named.length === 0 ? stacksCalled(gear, input.to, words) : []).map((one) =>
        whereaboutsOf(read, one),
      ),
      owned: owned.map(({ obj }) => whereaboutsOf(read, obj)).sort((one, other) => rank(one) - rank(other)),
      entries: entries.map((entry) => summary(read.game, entry)),
    }
  },
)

/** Every container in the campaign, for "Move to…". */
export const containers = query(z.null(), (read) =>
  allGear(read).flatMap((one) => (one.item.container && one.item.quantity > 0 ? whereaboutsOf(read, one) : [])),
)

const filterSchema = z.strictObject({ text: text(400), among: idList })

function matchesAmong(read: Reader, { text, among }: z.output<typeof filterSchema>) {
  const matches = matcherOf(text, namesIn(read))
  const wanted = new Set(among)
  const holders = read.sharedScene(among).holders.filter(({ id }) => wanted.has(id))
  return holders.flatMap(withPanels).map((holder) => {
    const found: { item: Item; around: readonly Item[] }[] = []
    walk(holder.items, (item, around) => matches(item, holder, around) && found.push({ item, around }))
    return { holder, found }
  })
}

/** The ids of what matches the board's filter, by holder. */
export const matchingGear = query(filterSchema, (read, input) =>
  matchesAmong(read, input).map(({ holder, found }) => ({ id: holder.id, ids: found.map(({ item }) => item.id) })),
)

/** The matches, to be selected. Implants stay out, as they cannot be moved or sold. */
export const matchingTiles = query(filterSchema, (read, input) =>
  matchesAmong(read, input).flatMap(({ holder, found }): Tile[] => {
    const tileMaker = found.length > 0 ? new PlaceViews(read.game, holder, namesIn(read)).tileMaker : undefined
    return found
      .flatMap(({ item, around }) => tileMaker?.tile(item, around) ?? [])
      .filter(({ state }) => state !== 'implanted')
  }),
)

/** The standard tags, and those that checkpoints ban. */
const tagsIn = (read: Reader) => [
  ...new Set([...STANDARD_TAGS, ...read.list('checkpoints').flatMap(({ bans }) => bans)]),
]

export const offeredTags = query(z.null(), (read) => read.derived(['checkpoints'], tagsIn))

export const filterTerms = query(z.null(), (read) =>
  filterChoices(
    read.game,
    read.roster().flatMap(({ name, party }) => (party ? name : [])),
    read.derived(['checkpoints'], tagsIn),
  ),
)

/** What an item could be fitted to, beginning with what its own holder has. */
export const hostsFor = query(z.strictObject({ id: idRef, text: text(200) }), (read, { id, text }) => {
  const holderId = read.holderIdOf(id)
  const isNear = (one: Placed) => Number(one.holder.id === holderId)
  const hosts = allGear(read).filter(
    (one) =>
      one.item.id !== id &&
      one.item.quantity > 0 &&
      folded(`${one.name} ${pathOf(read, one)}`).includes(folded(text.trim())),
  )
  return hosts
    .sort((one, other) => isNear(other) - isNear(one))
    .slice(0, MOST_FITTING)
    .map((one) => whereaboutsOf(read, one))
})
