import type { ItemInput } from '@shared/model'

export type Traits = Omit<ItemInput, 'name'>

export type Row = [name: string, encumbrance: number, bulk: number, kilograms: number, price: number, traits?: Traits]

/** Campaigns store these ids, so an entry that is renamed must keep its old one in its traits. */
const idOf = (name: string) =>
  `builtin:${name
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')}`

/** The entries of one category, with the traits that they have in common. */
export const shelf = (category: string, common: Traits, rows: Row[]): ItemInput[] =>
  rows.map(([name, encumbrance, bulk, weight, price, traits]) => ({
    id: idOf(name),
    ...{ name, category, encumbrance, bulk, weight, price },
    ...common,
    ...traits,
    tags: [...(common.tags ?? []), ...(traits?.tags ?? [])],
  }))

export const restricted = { tags: ['restricted'] } satisfies Traits
export const consumable = { consumable: true } satisfies Traits
