// Prices, in whole hundredths so that no sum drifts.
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
