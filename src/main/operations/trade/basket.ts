import { figureOf, type Line } from '@shared/figure'
import { LIMITS } from '@shared/limits'
import type { Holder, Item, Shop } from '@shared/model'
import { idRef, money, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { listed, stackName } from '@shared/words'
import { z } from 'zod'
import { askingPrice, offeredPrice, percentOf, sumOf } from '../../rules/trade'
import { isCharacter, walk } from '../../rules/tree'
import { checkChange } from '../../checks'
import { addToPurse, coins, purseName } from '../../actions/purses'
import { Workspace } from '../../store/workspace'
import { HolderGauges } from '../../views/gauges'
import { change, query } from '../define'
import { things } from '../wording'
import { shopOf } from './shops'

const lineSchema = z.strictObject({
  id: idRef,
  quantity: whole(1, LIMITS.quantity),
  /** Where a purchase goes. A line without it is a sale to the shop. */
  to: idRef.optional(),
  /** In place of the shop's price for one. */
  each: money.optional(),
})

const basketSchema = z.strictObject({
  shopId: idRef,
  lines: z.array(lineSchema).min(1, 'must name something').max(1000),
  /** In percent: off what is bought, and on top of what is sold. */
  haggle: whole(-100, 100).default(0),
  /** `each` pays for their own; `party` or a purse pays for all. By default it is `each`, if each can. */
  payer: z.union([z.enum(['each', 'party']), z.strictObject({ purse: idRef })]).optional(),
})

export type Basket = z.input<typeof basketSchema>
type Parsed = z.output<typeof basketSchema>

interface Priced extends z.output<typeof lineSchema> {
  item: Item
  /** Whoever gets it, or gives it up. */
  party: Holder
  /** The character whose own deal it is. */
  purse?: string
  /** What the party pays for the line; for a sale, it is negative. */
  cost: number
}

function priced(work: Workspace, shop: Shop, { shopId, lines, haggle }: Parsed): Priced[] {
  return lines.map((line) => {
    const { item, holder } = work.locate(line.id)
    const party = line.to ? work.place(line.to).holder : holder
    const each = line.each ?? (line.to ? askingPrice : offeredPrice)(shop, item)
    if ((holder.id === shopId) !== (line.to !== undefined) || party.id === shopId)
      throw new Refusal(`${item.name} has moved since it was put in the basket.`)
    const cost = percentOf((each ?? 0) * line.quantity, line.to ? 100 - haggle : 100 + haggle)
    return {
      ...line,
      each,
      item,
      party,
      purse: isCharacter(party) ? party.id : line.to ? undefined : item.owner,
      cost: line.to ? cost : -cost,
    }
  })
}

/** What each purse pays. No id is the party's. */
function dues(work: Workspace, lines: readonly Priced[], asked: Parsed['payer']) {
  const by = (purseOf: (line: Priced) => string | undefined) =>
    [...Map.groupBy(lines, purseOf)].map(([purse, own]) => ({ purse, amount: sumOf(own.map(({ cost }) => cost)) }))
  const canPay = ({ purse, amount }: { purse?: string; amount: number }) =>
    (purse ? work.character(purse).purse : work.settings.purse) >= amount
  const payer = asked ?? (by(({ purse }) => purse).every(canPay) ? 'each' : 'party')
  return { payer, owed: by(({ purse }) => (payer === 'each' ? purse : payer === 'party' ? undefined : payer.purse)) }
}

function exchange(work: Workspace, shopId: string, lines: readonly Priced[]): void {
  // Sales go first, as they may make the room.
  for (const { id, item, quantity, to, party } of lines.toSorted(
    (one, other) => Number(!!one.to) - Number(!!other.to),
  )) {
    if (quantity > item.quantity || work.locate(id).holder.id !== (to ? shopId : party.id))
      throw new Refusal(`${item.name}: only ${item.quantity} there.`)
    if (item.state === 'implanted') throw new Refusal(`${item.name} is implanted. Take it out first.`)
    const part = quantity < item.quantity ? work.split(id, quantity) : item
    walk([part], (moved) =>
      Object.assign(moved, { owner: to && isCharacter(party) ? party.id : undefined, job: undefined, pinned: false }),
    )
    work.move(part.id, to ?? shopId, { merge: true })
  }
}

function settle(work: Workspace, basket: Parsed, lines = priced(work, shopOf(work, basket.shopId).shop, basket)) {
  const { stash, shop } = shopOf(work, basket.shopId)
  const { owed } = dues(work, lines, basket.payer)
  const total = sumOf(lines.map(({ cost }) => cost))
  exchange(work, stash.id, lines)
  const unpriced = lines.find(({ each }) => each === undefined)
  if (unpriced) throw new Refusal(`${unpriced.item.name} has no price. Type one.`)
  for (const { purse, amount } of owed) addToPurse(work, purse, -amount)
  if (shop.ownPurse) addToPurse(work, stash.id, total)
  const part = (verb: string, some: Priced[]) =>
    some.length > 0 ? `${verb} ${things(some.map(({ item, quantity }) => ({ name: item.name, quantity })))}` : []
  const deals = [
    part(
      'bought',
      lines.filter(({ to }) => to),
    ),
    part(
      'sold',
      lines.filter(({ to }) => !to),
    ),
  ].flat()
  const paid = owed.map(
    ({ purse, amount }) => `${purseName(work, purse)} ${amount < 0 ? 'got' : 'paid'} ${coins(work, Math.abs(amount))}`,
  )
  const who = listed([...new Set(lines.map(({ party }) => party.name))].slice(0, 6))
  return {
    label: `Trade at ${stash.name}`,
    sentence: `${who} ${deals.join(' and ')} at ${stash.name}; ${listed(paid.slice(0, 6))}.`,
  }
}

export const settleBasket = change(basketSchema, (work, basket) => settle(work, basket))

/** Tries the very settlement, and writes nothing. */
export const previewBasket = query(basketSchema, (read, basket) => {
  const work = new Workspace(read)
  const lines = priced(work, shopOf(work, basket.shopId).shop, basket)
  const { payer, owed } = dues(work, lines, basket.payer)
  const parties = [...new Set(lines.map(({ party }) => party))]
  const gauges = () => parties.map((holder) => new HolderGauges(read.game, holder).own.gauge)
  const before = gauges()
  const sums = lines.map(({ item, quantity, each = 0, to }): Line => ({
    label: stackName(item.name, quantity),
    value: (to ? each : -each) * quantity,
  }))
  const haggled = sumOf([...lines.map(({ cost }) => cost), -figureOf(sums).total])
  const shown = lines.map(({ item, party, each, cost }) => ({ most: item.quantity, who: party.name, each, cost }))
  let problem: string | undefined
  try {
    settle(work, basket, lines)
    checkChange(work)
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    problem = error.message
  }
  return {
    lines: shown,
    total: figureOf([...sums, ...(haggled ? [{ label: `Haggled ${basket.haggle}%`, value: haggled }] : [])]),
    payer,
    owed: owed.map(({ purse, amount }) => ({ name: purseName(work, purse), amount })),
    loads: gauges().map((after, at) => ({ name: parties[at]?.name ?? '', before: before[at]?.used ?? 0, after })),
    problem,
  }
})
