// What a deal comes to, and who pays. Nothing here changes the campaign.
import { LIMITS } from '@shared/limits'
import type { Holder, Item, Stash } from '@shared/model'
import { idRef, money, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { payeeSchema, purseOf, sharesFor, type PurseId } from '../../actions/purses'
import { catalogueEntry } from '../../catalogue/search'
import { isShopInPlay } from '../../rules/ownership'
import { knownPrice, linePrice, sharesOfSum, sumOf } from '../../rules/trade'
import { isCharacter } from '../../rules/tree'
import { partyIn } from '../../store/lookups'
import type { Workspace } from '../../store/workspace'
import { shopOf } from './shops'

const lineSchema = z.strictObject({
  /** The id of a stack or, with `isEntry`, of a catalogue entry. */
  id: idRef,
  isEntry: z.boolean().optional(),
  quantity: whole(1, LIMITS.quantity),
  /** The place that a purchase goes to. A line without it is a sale. */
  to: idRef.optional(),
  /** A price for one that the GM has typed. */
  each: money.optional(),
})

export const dealSchema = z.strictObject({
  /** Without a shop, goods come from the catalogue, and what is sold leaves the campaign. */
  shopId: idRef.optional(),
  lines: z.array(lineSchema).max(10_000),
  /** The percentage of the list price that a buyer who is no shop pays. */
  rate: whole(0, 1000).default(25),
  /** This percentage comes off what is bought, and goes on top of what is sold. */
  haggle: whole(-100, 100).default(0),
  /** A price for everything that the GM has typed. With 0, the deal is a gift or a theft. */
  total: money.optional(),
  /** With `each`, the default, everyone settles for their own lines, and the party for a member who cannot. */
  payer: z.union([z.literal('each'), payeeSchema]).optional(),
  /** A pile that is being sold off. Its money goes the same way as the price. */
  pileId: idRef.optional(),
})

export type Deal = z.output<typeof dealSchema>

export interface PricedLine extends z.output<typeof lineSchema> {
  item: Item
  /** Whoever gets the goods, or gives them up. */
  customer: Holder
  /** The purse that settles this line when each settles their own. */
  purse: PurseId
  /** The players' list price for one, or the price that the GM typed. */
  listed?: number
  /** The percentage of that which is asked or offered, before any haggling. */
  rate: number
  /** What the party pays for the line. For a sale it is negative. */
  cost: number
}

function goodsOf(work: Workspace, line: z.output<typeof lineSchema>, shop: Stash | undefined) {
  const buyer = line.to === undefined ? undefined : work.place(line.to).holder
  if (line.isEntry && buyer) return { item: catalogueEntry(work.read, line.id), customer: buyer }
  const { item, holder } = work.locate(line.id)
  const customer = buyer ?? holder
  if (isShopInPlay(customer)) throw new Refusal(`${item.name} is for sale. Drag it to whoever buys it first.`)
  if (buyer && holder !== shop) throw new Refusal(`${item.name} has moved since it was put in the basket.`)
  return { item, customer }
}

function linesAtTheirPrices(work: Workspace, deal: Deal): PricedLine[] {
  const { stash, shop } = deal.shopId === undefined ? {} : shopOf(work, deal.shopId)
  const coin = work.read.game.smallestCoin
  // A gem with a line of its own is not paid for again with the bag that holds it.
  const ownLines = Map.groupBy(deal.lines, ({ id }) => id)
  const apart = ({ id }: Item) => ownLines.get(id)?.reduce((sum, { quantity }) => sum + quantity, 0) ?? 0
  const lines = deal.lines.map((line): PricedLine => {
    const { item, customer } = goodsOf(work, line, stash)
    const listed = line.each ?? knownPrice(item, apart)
    const rate = line.each !== undefined ? 100 : line.to ? 100 + (shop?.markup ?? 0) : (shop?.buysAt ?? deal.rate)
    const price = linePrice(coin, listed ?? 0, line.quantity, rate, line.to ? 100 - deal.haggle : 100 + deal.haggle)
    const purse = isCharacter(customer) ? customer.id : line.to ? undefined : item.owner
    return { ...line, item, customer, purse, listed, rate, cost: line.to ? price : 0 - price }
  })
  if (deal.total === undefined) return lines
  const buys = lines.filter(({ to }) => to).length
  if (deal.total > 0 && buys > 0 && buys < lines.length)
    throw new Refusal('One price for everything suits only a deal that buys or sells. Type a price for each instead.')
  const weights = lines.map(({ listed = 0, quantity }) => listed * quantity)
  const costs = sharesOfSum(buys > 0 ? deal.total : -deal.total, weights, coin)
  return lines.map((line, at) => ({ ...line, cost: costs[at] ?? 0 }))
}

const costOf = (lines: readonly PricedLine[]) => sumOf(lines.map(({ cost }) => cost))

const ownDuesOf = (lines: readonly PricedLine[]) =>
  [...Map.groupBy(lines, ({ purse }) => purse)].map(([purse, own]) => ({ purse, amount: costOf(own) }))

/** The party's purse steps in for a member who cannot pay, and for nobody else. */
export function pricedLines(work: Workspace, deal: Deal): PricedLine[] {
  const lines = linesAtTheirPrices(work, deal)
  const members = new Set<PurseId>(partyIn(work.read))
  const unable = ownDuesOf(lines).filter(({ purse, amount }) => members.has(purse) && purseOf(work, purse) < amount)
  return lines.map((line) => (unable.some(({ purse }) => purse === line.purse) ? { ...line, purse: undefined } : line))
}

/** What each purse pays. A negative amount is paid to it. */
export function duesOf(work: Workspace, lines: readonly PricedLine[], payer: Deal['payer'] = 'each') {
  return { payer, dues: payer === 'each' ? ownDuesOf(lines) : sharesFor(work, payer, costOf(lines)) }
}
