import type { ItemInput } from '@shared/model'

export type Figures = Omit<ItemInput, 'name'>

export type Row = [
  name: string,
  encumbrance: number,
  bulk: number,
  kilograms: number,
  price: number,
  rarity: number,
  figures?: Figures,
]

/** Campaigns store these ids, so an entry that is renamed must keep its old one in its figures. */
export const idOf = (name: string) =>
  `builtin:${name
    .toLowerCase()
    .match(/[a-z0-9]+/g)
    ?.join('-')}`

/** Builds the entries of one category from its rows and the figures that they have in common. */
export const category = (heading: string, common: Figures, rows: Row[]): ItemInput[] =>
  rows.map(([name, encumbrance, bulk, weight, price, rarity, figures]) => ({
    id: idOf(name),
    ...{ name, category: heading, encumbrance, bulk, weight, price, rarity },
    ...common,
    ...figures,
    tags: [...(common.tags ?? []), ...(figures?.tags ?? [])],
  }))

export const restricted = { tags: ['restricted'] } satisfies Figures
export const consumable = { consumable: true } satisfies Figures
