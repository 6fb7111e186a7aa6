import { itemSchema, type Item } from '@shared/model'
import { arms } from './arms'
import { containers } from './containers'
import { equipment } from './equipment'
import { modifiers } from './modifiers'
import { wearables } from './wearables'

let entries: Item[] | undefined

/** The entries that every campaign has without storing them. They are shared: copy one before changing it. */
export const builtInCatalogue = (): Item[] =>
  (entries ??= [...equipment, ...arms, ...wearables, ...containers, ...modifiers].map((entry) =>
    itemSchema.parse(entry),
  ))

/** A campaign's whole catalogue: its stored entries, then the built-in ones that they do not override. */
export function withBuiltIn(stored: readonly Item[]): Item[] {
  const overridden = new Set(stored.map((entry) => entry.id))
  return [...stored, ...builtInCatalogue().filter((entry) => !overridden.has(entry.id))]
}
