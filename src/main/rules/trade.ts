// Prices, in whole hundredths so that no sum drifts.
import { figureOf } from '@shared/figure'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Item, Shop } from '@shared/model'

export const percentOf = (amount: number, percent: number): number =>
  fromHundredths(Math.round((toHundredths(amount) * percent) / 100))

export const sumOf = (amounts: readonly number[]): number =>
  fromHundredths(amounts.reduce((sum, amount) => sum + toHundredths(amount), 0))

/** The list price of one, with its attachments. Nothing: it has none. */
export const listPrice = ({ price, attachments }: Item): number | undefined =>
  attachments.length === 0 || price === undefined
    ? price
    : sumOf([price, ...attachments.map((part) => part.price ?? 0)])

/** Of whole stacks, with their contents. */
export const worthOf = (items: readonly Item[]): number =>
  sumOf(
    items.map(
      (item) => (listPrice(item) ?? 0) * item.quantity + (item.contents.length > 0 ? worthOf(item.contents) : 0),
    ),
  )

/** What a shop asks for one, with its contents. */
export const askingPrice = (shop: Shop, item: Item): number | undefined =>
  item.price === undefined ? undefined : percentOf(worthOf([{ ...item, quantity: 1 }]), 100 + shop.markup)

/** What a shop gives for one, with its contents. */
export const offeredPrice = (shop: Shop, item: Item): number | undefined =>
  item.price === undefined ? undefined : percentOf(worthOf([{ ...item, quantity: 1 }]), shop.buysAt)

const HARDEST = 5
/** For an entry that states none. */
export const USUAL_RARITY = 3
const RAREST = 10

/** Finding goods: half their rarity here in difficulty, and an upgrade for each point past 10. */
export function findingOf(shop: Shop, entry: Item) {
  const rarity = figureOf([
    { label: entry.name, value: entry.rarity ?? USUAL_RARITY },
    ...(shop.rarity ? [{ label: 'This place', value: shop.rarity }] : []),
  ])
  return {
    rarity,
    difficulty: Math.max(0, Math.min(HARDEST, Math.floor(rarity.total / 2))),
    upgrades: Math.max(0, rarity.total - RAREST),
  }
}

/** From so many crates, the one with something in it is one step harder to find. */
const CRATES = [2, 4, 10, 25, 100]

export const crateDifficulty = (crates: number): number => CRATES.filter((least) => crates >= least).length
