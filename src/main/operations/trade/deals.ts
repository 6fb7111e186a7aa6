// Buying and selling, with or without a shop. It is the only way in which goods leave a shop's shelves for a buyer.
import { figureOf, type Line } from '@shared/figure'
import { toHundredths } from '@shared/hundredths'
import type { Item } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { firstFew, formatMoney, listed, stackName } from '@shared/words'
import { z } from 'zod'
import { destroyItem, partOf, leaveSecretsBehind } from '../../actions/gear'
import { coins, noteWhyPaid, OUTSIDE, pay, purseName, sharesFor, type PurseId } from '../../actions/purses'
import { checkChange } from '../../checks'
import { iconOf } from '../../icons/choose'
import { groupRefusal, headsOf } from '../../rules/groups'
import { isThing } from '../../rules/totals'
import { knownOwnPrice, knownPrice, linePrice, sharesOfSum, sumOf } from '../../rules/trade'
import { allItems, isCharacter, walk } from '../../rules/tree'
import { SETTINGS_ID } from '../../store/rows'
import { Workspace } from '../../store/workspace'
import { HolderGauges } from '../../views/gauges'
import { addEntry } from '../adding'
import { change, query } from '../define'
import { things } from '../wording'
import { dealSchema, duesOf, pricedLines, type Deal, type PricedLine } from './pricing'
import { shopOf } from './shops'

export type DealInput = z.input<typeof dealSchema>

const MOST_NAMED = 6

/** Hands over one line's goods, and returns them with their contents, each under the id by which the log knows it. */
function handOver(work: Workspace, line: PricedLine, shopId: string | undefined): Item[] {
  const { item, quantity, to, customer } = line
  if (headsOf(customer) > 1) throw groupRefusal(customer)
  if (line.isEntry && to) {
    const stacks = [...new Set(addEntry(work, { entryId: item.id, to, quantity }).value)]
    return stacks.map((id) => ({ ...item, id, quantity: quantity / stacks.length }))
  }
  const { holder } = work.locate(item.id)
  if (holder.id !== (to ? shopId : customer.id)) throw new Refusal(`${item.name} is in the basket too many times.`)
  if (item.container?.fixed) throw new Refusal(`${item.name} is part of ${holder.name}.`)
  const part = partOf(work, item, quantity)
  const placeId = to ?? shopId
  if (!to) leaveSecretsBehind(work, part, placeId === undefined)
  walk([part], (moved) => {
    if (moved.state === 'implanted' && isCharacter(holder))
      throw new Refusal(`${moved.name} is implanted. Take it out first.`)
    Object.assign(moved, {
      owner: to && isCharacter(customer) ? customer.id : undefined,
      job: undefined,
      pinned: false,
    })
  })
  const handed = placeId ? work.move(part.id, placeId, { merge: true, inTheOpen: true }) : destroyItem(work, part.id)
  return [{ ...part, quantity, id: to ? handed.id : item.id }, ...allItems(part.contents)]
}

/** Records what each stack was traded for, so that Reverse can refund a part of the deal exactly. */
function notePrices(work: Workspace, line: PricedLine, stacks: readonly Item[], isEachForOwn: boolean): void {
  const amounts = sharesOfSum(
    line.cost,
    stacks.map((stack) => (knownOwnPrice(stack) ?? 0) * stack.quantity),
  )
  const purseId = isEachForOwn ? (line.purse ?? SETTINGS_ID) : null
  stacks.forEach(({ id, quantity }, at) =>
    work.lineage.push({
      kind: 'sale',
      fromId: id,
      toId: id,
      quantity,
      purseId,
      amount: toHundredths(amounts[at] ?? 0),
    }),
  )
}

/** The purses that end with more or less, and by how much, once a pile's own money has gone the way of the price. */
function settlementOf(work: Workspace, deal: Deal, lines: readonly PricedLine[]) {
  const pile = deal.pileId === undefined ? undefined : work.holder(deal.pileId)
  if (pile && (pile.kind !== 'stash' || pile.shop)) throw new Refusal(`${pile.name} is not a pile.`)
  const { payer, dues } = duesOf(work, lines, deal.payer ?? (pile && {}))
  if (!pile?.purse) return { payer, dues, pile }
  const net = sumOf([...lines.map(({ cost }) => cost), -pile.purse])
  const others = payer === 'each' ? [...dues, { purse: undefined, amount: -pile.purse }] : sharesFor(work, payer, net)
  return { payer, dues: [{ purse: pile.id, amount: pile.purse }, ...others], pile }
}

function dueWords(work: Workspace, dues: readonly { purse: PurseId; amount: number }[]): string {
  const words = [...Map.groupBy(dues, ({ amount }) => amount)].flatMap(([amount, alike]) => {
    const names = alike.map(({ purse }) => purseName(work, purse))
    const sum = `${coins(work, Math.abs(amount))}${alike.length > 1 ? ' each' : ''}`
    return amount === 0 ? [] : `${listed(firstFew(names, MOST_NAMED + 2))} ${amount < 0 ? 'got' : 'paid'} ${sum}`
  })
  return listed(firstFew(words, MOST_NAMED + 2)) || 'no money changed hands'
}

const goodsIn = (lines: readonly PricedLine[], isBought: boolean) =>
  things(lines.flatMap(({ item, quantity, to }) => (!!to === isBought ? { name: item.name, quantity } : [])))

function deedsOf(lines: readonly PricedLine[]): string {
  const deeds = [...Map.groupBy(lines, ({ customer }) => customer)].map(([{ name }, own]) => {
    const [bought, sold] = [goodsIn(own, true), goodsIn(own, false)]
    return `${name} ${[bought && `bought ${bought}`, sold && `sold ${sold}`].filter(Boolean).join(', and ')}`
  })
  return firstFew(deeds, MOST_NAMED).join('; ')
}

function settle(work: Workspace, deal: Deal, lines = pricedLines(work, deal)) {
  const { stash, shop } = deal.shopId === undefined ? {} : shopOf(work, deal.shopId)
  const { payer, dues, pile } = settlementOf(work, deal, lines)
  if (lines.length === 0 && !pile?.purse) throw new Refusal('There is nothing to buy or sell.')
  work.totals.releaseFromShops()
  // What has a line of its own leaves its container before that does.
  const depthOf = ({ id, isEntry }: PricedLine) => (isEntry ? 0 : work.locate(id).around.length)
  for (const line of lines.toSorted((one, other) => depthOf(other) - depthOf(one)))
    notePrices(work, line, handOver(work, line, stash?.id), payer === 'each')
  const unpriced = lines.find(({ listed }) => listed === undefined)
  if (unpriced && deal.total === undefined) throw new Refusal(`${unpriced.item.name} has no price. Type one.`)

  for (const { purse, amount } of dues) pay(work, purse, OUTSIDE, amount)
  if (stash && shop?.ownPurse) pay(work, OUTSIDE, stash.id, sumOf(lines.map(({ cost }) => cost)))
  const found = pile && dues.find(({ purse }) => purse === pile.id)?.amount
  const paid = dueWords(work, found ? dues.slice(1) : dues)
  if (pile?.items.length === 0) work.removeHolder(pile.id)

  const where = stash ? ` at ${stash.name}` : ''
  const [bought, sold] = [goodsIn(lines, true), goodsIn(lines, false)]
  // Each purse's line in the ledger tells only of what that purse paid for.
  for (const { purse } of payer === 'each' && !pile && dues.length > 1 ? dues : [])
    noteWhyPaid(work, purse, `${deedsOf(lines.filter((line) => line.purse === purse))}${where}.`)
  const what = pile
    ? `Sold ${sold || 'nothing'} from ${pile.name}${found ? `, and took its ${coins(work, found)}` : ''}`
    : deedsOf(lines)
  return {
    label: stash ? `Trade at ${stash.name}` : bought ? `Buy ${bought}` : `Sell ${sold || 'nothing'}`,
    sentence: `${what}${where}; ${paid}.`,
  }
}

export const settleDeal = change(dealSchema, (work, deal) => settle(work, deal))

function totalOf(deal: Deal, lines: readonly PricedLine[]) {
  const reasonFor = ({ listed, quantity, rate }: PricedLine) => {
    if (deal.total !== undefined) return 'its share of the price for everything'
    if (listed === undefined) return 'it has no price'
    const haggled = deal.haggle ? `, haggled ${deal.haggle}%` : ''
    return `${quantity} × ${formatMoney(listed)}${rate === 100 ? '' : ` at ${rate}%`}${haggled}`
  }
  return figureOf(
    lines.map((line): Line => ({
      label: stackName(line.item.name, line.quantity),
      value: line.cost,
      reason: reasonFor(line),
    })),
  )
}

/** Runs the real settlement, and writes nothing. */
export const previewDeal = query(dealSchema, (read, deal) => {
  const work = new Workspace(read)
  const lines = pricedLines(work, deal)
  const { payer, dues, pile } = settlementOf(work, deal, lines)
  const customers = [...new Set(lines.map(({ customer }) => customer))].filter(({ kind }) => kind !== 'stash')
  const gauges = () => customers.map((holder) => new HolderGauges(read.game, holder).own.gauge)
  const before = gauges()
  const preview = {
    lines: lines.map(({ item, isEntry, customer, listed, rate, cost }) => ({
      most: isEntry ? undefined : item.quantity,
      who: customer.name,
      each: listed === undefined ? undefined : linePrice(0.01, listed, 1, rate),
      hasContents: item.contents.some(({ gmOnly }) => !gmOnly),
      cost,
    })),
    total: totalOf(deal, lines),
    payer,
    dues: dues
      .filter(({ purse }) => !pile || purse !== pile.id)
      .map(({ purse, amount }) => ({ name: purseName(work, purse), amount })),
    pileMoney: pile?.purse ?? 0,
  }
  let problem: string | undefined
  try {
    settle(work, deal, lines)
    checkChange(work)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    problem = error.message
  }
  const loads = gauges().map((after, at) => ({ name: customers[at]?.name ?? '', before: before[at]?.used ?? 0, after }))
  return { ...preview, loads, problem }
})

/** What "Sell the lot" puts in the basket: all that the players know of, but no job's goods. Things with no price stay, unless that is all. */
export const lotForSale = query(z.strictObject({ pileId: idRef }), (read, { pileId }) => {
  const known = new Workspace(read)
    .holder(pileId)
    .items.filter((item) => !item.gmOnly && !item.job && item.quantity > 0 && isThing(item))
  const priced = known.filter((item) => knownPrice(item) !== undefined)
  const goods = priced.length > 0 ? priced : known
  return {
    goods: goods.map((item) => ({ id: item.id, name: item.name, quantity: item.quantity, icon: iconOf(item) })),
    unpriced: known.length - goods.length,
  }
})
