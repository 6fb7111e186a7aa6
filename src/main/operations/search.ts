import type { Item } from '@shared/model'
import { text } from '@shared/model/fields'
import fuzzysort from 'fuzzysort'
import { z } from 'zod'
import { bulkOf } from '../rules/bulk'
import { isHidingPlace, walk } from '../rules/tree'
import type { Reader } from '../store/reader'
import { searchCatalogue } from '../catalogue/search'
import { namesIn } from '../views/holders'
import { playersQuery, query } from './define'

const MOST_MATCHES = 8

export interface Whereabouts {
  id: string
  name: string
  quantity: number
  holderId: string
  /** Its containers, from the outermost in. */
  around: string[]
  /** "The Long Odds › Galley panel › Crate" */
  path: string
  owner?: string
  container: boolean
  hidingPlace: boolean
}

function whereabouts(read: Reader): Whereabouts[] {
  const nameOf = namesIn(read)
  const roster = new Map(read.roster().map((entry) => [entry.id, entry]))
  const found: Whereabouts[] = []
  for (const holder of read.wholeScene().holders) {
    const entry = roster.get(holder.id)
    if (!entry) continue
    const top = entry.kind === 'panel' ? [nameOf(entry.parentId ?? ''), holder.name] : [holder.name]
    walk(holder.items, (item, around) => {
      found.push({
        id: item.id,
        name: item.name,
        quantity: item.quantity,
        holderId: holder.id,
        around: around.map(({ id }) => id),
        path: [...top, ...around.map(({ name }) => name)].join(' › '),
        owner: item.owner && item.owner !== holder.id ? nameOf(item.owner) : undefined,
        container: item.container !== undefined && item.quantity > 0,
        hidingPlace: isHidingPlace(item),
      })
    })
  }
  return found
}

const allGear = (read: Reader) => read.derived(['items', 'holders'], whereabouts)

const summary = (entry: Item) => {
  const { id, name, category, encumbrance, weight, price } = entry
  return { id, name, category, encumbrance, bulk: bulkOf(entry), weight, price }
}

/** A plural finds the singular. */
function wordsOf(typed: string): string {
  const words = typed.trim()
  return words.length > 3 ? words.replace(/(?<=ch|sh|x|ss)es$|s$/i, '') : words
}

/** Who has it, and what the catalogue offers by that name. Players have only the built-in entries. */
export const findGear = playersQuery(z.strictObject({ text: text(200) }), (read, input) => {
  const words = wordsOf(input.text)
  const owned = words ? fuzzysort.go(words, allGear(read), { key: 'name', limit: 50, threshold: 0.5 }) : []
  const entries = words ? searchCatalogue(read, words, MOST_MATCHES) : []
  return { owned: owned.map(({ obj }) => obj), entries: entries.map(summary) }
})

/** Every container in the campaign, for "Move to…". */
export const containers = query(z.null(), (read) => allGear(read).filter((item) => item.container))
