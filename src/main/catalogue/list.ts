import { isBuiltIn } from '@shared/limits'
import type { Item } from '@shared/model'
import { text } from '@shared/model/fields'
import { z } from 'zod'
import { bulkOf } from '../rules/bulk'
import { contentsOf, walk } from '../rules/tree'
import type { Reader } from '../store/reader'
import { iconOf } from '../icons/choose'
import { catalogueIndex, SearchIndex, wordsOfItem } from './search'

/** The catalogue's entries, or the gear that the campaign's holders have. */
export const sourceSchema = z.enum(['catalogue', 'owned'])
export type GearSource = z.output<typeof sourceSchema>

export const listingSchema = z.strictObject({
  source: sourceSchema.default('catalogue'),
  text: text(200).default(''),
  category: text(200).optional(),
  tag: text(200).optional(),
  only: z.enum(['estimated', 'unknown', 'builtIn', 'own']).optional(),
  /** By default the best match comes first. */
  sort: z.enum(['name', 'category', 'encumbrance', 'bulk', 'weight', 'price', 'rarity']).optional(),
  descending: z.boolean().default(false),
})
export type Listing = z.input<typeof listingSchema>

type Listed = Item & { holder?: string }

const FILTERS = {
  estimated: (item: Item) => item.estimated.length > 0 || item.bulk === undefined,
  unknown: (item: Item) => item.encumbrance === null,
  builtIn: (item: Item) => isBuiltIn(item.id),
  own: (item: Item) => !isBuiltIn(item.id),
}

function ownedIndex(read: Reader): SearchIndex<Listed> {
  const items: Listed[] = []
  for (const holder of read.wholeScene().holders) {
    walk(contentsOf(holder), (item) => void (item.container?.fixed || items.push({ ...item, holder: holder.name })))
  }
  return new SearchIndex(items, (item) => `${wordsOfItem(item)} ${item.holder}`)
}

function indexFor(read: Reader, source: GearSource): SearchIndex<Listed> {
  return source === 'owned' ? read.derived(['items', 'holders'], ownedIndex) : catalogueIndex(read)
}

type Order = Pick<z.output<typeof listingSchema>, 'sort' | 'descending'>

const orders = new WeakMap<SearchIndex<Listed>, Map<string, Listed[]>>()
const byText = new Intl.Collator('en').compare

/** The whole source in one order, kept so that typing does not sort again. Unknown values come last either way. */
function inOrder(index: SearchIndex<Listed>, { sort = 'name', descending }: Order): Listed[] {
  if (sort === 'name') return descending ? index.things.toReversed() : index.things
  const known = orders.get(index) ?? new Map<string, Listed[]>()
  const valueOf = (item: Item) => (sort === 'bulk' ? bulkOf(item) : (item[sort] ?? undefined))
  const compare = (one: Item, other: Item) => {
    const [left, right] = [valueOf(one), valueOf(other)]
    if (left === undefined || right === undefined) return Number(left === undefined) - Number(right === undefined)
    return (typeof left === 'string' ? byText(left, String(right)) : left - Number(right)) * (descending ? -1 : 1)
  }
  const sorted = known.get(`${sort} ${descending}`) ?? index.things.toSorted(compare)
  orders.set(index, known.set(`${sort} ${descending}`, sorted))
  return sorted
}

export function listed(read: Reader, listing: z.output<typeof listingSchema>): Listed[] {
  const { category, tag, only } = listing
  const index = indexFor(read, listing.source)
  let items = index.search(listing.text)
  if (listing.sort) {
    const found = items.length < index.things.length ? new Set(items) : undefined
    items = inOrder(index, listing).filter((item) => found?.has(item) ?? true)
  }
  if (category !== undefined) items = items.filter((item) => item.category === category)
  if (tag !== undefined) items = items.filter((item) => item.tags.includes(tag))
  return only ? items.filter(FILTERS[only]) : items
}

export function rowOf(item: Listed) {
  const { id, name, category, holder, encumbrance, weight, price, tags, weapon, cyberware, chemical } = item
  const estimated = item.bulk === undefined ? [...new Set([...item.estimated, 'bulk'])] : item.estimated
  const isTrait = item.attachesTo === 'character'
  return {
    id,
    name,
    icon: iconOf(item),
    rarity: item.rarity,
    attachesTo: item.attachesTo,
    category,
    holder,
    ...(!isTrait && { encumbrance, bulk: bulkOf(item), weight }),
    price,
    tags,
    estimated,
    weapon,
    cyberware,
    chemical,
  }
}

export type ListRow = ReturnType<typeof rowOf>

export function facetsOf(read: Reader, source: GearSource) {
  const { things } = indexFor(read, source)
  const distinct = (values: (string | undefined)[]) =>
    [...new Set(values)].filter((value) => value !== undefined).sort(byText)
  return {
    total: things.length,
    estimated: things.filter(FILTERS.estimated).length,
    categories: distinct(things.map((item) => item.category || undefined)),
    tags: distinct(things.flatMap((item) => item.tags)),
  }
}
