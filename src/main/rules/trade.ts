// Prices are summed in whole hundredths, so that no sum drifts.
import { CONDITIONS } from '@shared/conditions'
import { figureOf } from '@shared/figure'
import type { Game } from '@shared/game'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import type { Item, Shop } from '@shared/model'
import { isMadeOfCharges } from './supplies'

/**
 * The price of some units after these percentages, rounded once to the smallest coin, halves up. The product is exact:
 * it passes the largest safe number long before a price passes its limit.
 */
export function linePrice(coin: number, each: number, quantity: number, ...percents: number[]): number {
  const exact = percents.reduce((sum, percent) => sum * BigInt(percent), BigInt(toHundredths(each)) * BigInt(quantity))
  const step = BigInt(toHundredths(coin)) * 100n ** BigInt(percents.length)
  return fromHundredths(Number((2n * exact + step) / (2n * step)) * toHundredths(coin))
}

/** Divides a sum in proportion to `weights`, or evenly if they are all 0. The shares are whole coins, and add up to it. */
export function sharesOfSum(sum: number, weights: readonly number[], coin = 0.01): number[] {
  const shares = weights.some(Boolean) ? weights : weights.map(() => 1)
  const whole = shares.reduce((total, weight) => total + weight, 0)
  let [weightSoFar, given] = [0, 0]
  return shares.map((weight) => {
    weightSoFar += weight
    const due = weightSoFar >= whole ? sum : Math.round((sum * weightSoFar) / whole / coin) * coin
    const share = sumOf([Math.abs(due) > Math.abs(sum) ? sum : due, -given])
    given = sumOf([given, share])
    return share
  })
}

export const sumOf = (amounts: readonly number[]): number =>
  fromHundredths(amounts.reduce((sum, amount) => sum + toHundredths(amount), 0))

/** A half-empty magazine or canteen is worth half its price. A gun is worth the same with or without its shots. */
const priceAsItIs = (item: Item): number | undefined =>
  item.price !== undefined && item.charges && isMadeOfCharges(item)
    ? (item.price * item.charges.left) / item.charges.max
    : item.price

/** The list price of one with its attachments, if it has a price. */
export function listPrice(item: Item): number | undefined {
  const price = priceAsItIs(item)
  return price === undefined ? undefined : sumOf([price, ...item.attachments.map((part) => part.price ?? 0)])
}

/** What mending a whole stack costs, from the price that the players know. Without a price it is not known. */
export function repairCostOf({ smallestCoin }: Game, { condition, face, price, quantity }: Item): number | undefined {
  const known = face ? face.price : price
  return condition && known !== undefined
    ? linePrice(smallestCoin, known, quantity, CONDITIONS[condition].repair)
    : undefined
}

/** The true worth of whole stacks with their contents, for the GM. */
export const worthOf = (items: readonly Item[]): number =>
  sumOf(
    items.map(
      (item) => (listPrice(item) ?? 0) * item.quantity + (item.contents.length > 0 ? worthOf(item.contents) : 0),
    ),
  )

/** The players' price for one of an item alone. A secret adds nothing, and a false face has only its own price. */
export function knownOwnPrice(item: Item): number | undefined {
  const price = item.gmOnly ? undefined : item.face ? item.face.price : priceAsItIs(item)
  if (price === undefined || item.face) return price
  return sumOf([price, ...item.attachments.map((part) => knownOwnPrice(part) ?? 0)])
}

/** The players' price for one of an item with its contents, less any that are priced `apart`. */
export function knownPrice(item: Item, apart: (inner: Item) => number = () => 0): number | undefined {
  const inside = ({ contents }: Item): number[] =>
    contents.flatMap((inner) => {
      const quantity = inner.gmOnly ? 0 : inner.quantity - apart(inner)
      return quantity > 0 ? [(knownOwnPrice(inner) ?? 0) * quantity, ...inside(inner)] : []
    })
  const own = knownOwnPrice(item)
  return own === undefined ? undefined : sumOf([own, ...inside(item)])
}

/** What a shop asks for one. A price under the smallest coin is shown as it is, since such things sell by the hundred. */
export function askingPrice({ smallestCoin }: Game, shop: Shop, item: Item): number | undefined {
  const price = knownPrice(item)
  if (price === undefined) return undefined
  const exact = linePrice(0.01, price, 1, 100 + shop.markup)
  return exact < smallestCoin ? exact : linePrice(smallestCoin, price, 1, 100 + shop.markup)
}

const HARDEST = 5
/** The rarity of an entry that states none. */
export const USUAL_RARITY = 3
const RAREST = 10

/** The difficulty of finding goods is half their rarity here, with an upgrade for each point past 10. */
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

/** At each of these numbers of crates, the one with something in it becomes a step harder to find. */
const CRATES = [2, 4, 10, 25, 100]

export const crateDifficulty = (crates: number): number => CRATES.filter((least) => crates >= least).length
