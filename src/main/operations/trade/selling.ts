import { figureOf } from '@shared/figure'
import { LIMITS } from '@shared/limits'
import type { Item } from '@shared/model'
import { idRef, money, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { listed, stackName } from '@shared/words'
import { z } from 'zod'
import { refuseGroup } from '../../rules/groups'
import { percentOf, worthOf } from '../../rules/trade'
import { addToPurse, coins, payeeSchema, payOut } from '../../actions/purses'
import { Workspace } from '../../store/workspace'
import { change, query } from '../define'
import { idList, outermost } from '../selection'
import { things } from '../wording'

const goodsSchema = z.union([
  /** `quantity` is for part of a single stack. */
  z.strictObject({ ids: idList, quantity: whole(1, LIMITS.quantity).optional() }),
  /** All of a pile that the players know of, and its money. */
  z.strictObject({ pileId: idRef }),
])

export type Goods = z.input<typeof goodsSchema>

function goodsOf(work: Workspace, goods: z.output<typeof goodsSchema>) {
  const pile = 'pileId' in goods ? work.holder(goods.pileId) : undefined
  if (pile && (pile.kind !== 'stash' || pile.shop)) throw new Refusal(`${pile.name} is not a pile.`)
  const ids = 'ids' in goods ? goods.ids : (pile?.items ?? []).filter(({ gmOnly }) => !gmOnly).map(({ id }) => id)
  const part = 'ids' in goods && ids.length === 1 ? goods.quantity : undefined
  const lots = outermost(work, ids).map((located) => ({ ...located, quantity: part ?? located.item.quantity }))
  return { pile, lots: lots.filter(({ item, quantity }) => quantity > 0 && !item.container?.fixed) }
}

/** What is secret inside a container is not sold with it. */
const known = (item: Item): Item => ({ ...item, contents: item.contents.filter(({ gmOnly }) => !gmOnly).map(known) })

const worthOfLots = (lots: readonly { item: Item; quantity: number }[]) =>
  figureOf(
    lots.map(({ item, quantity }) => ({
      label: stackName(item.name, quantity) + (item.contents.length > 0 ? ', with its contents' : ''),
      value: worthOf([{ ...known(item), quantity }]),
      reason: item.price === undefined ? 'no list price' : undefined,
    })),
  )

export const previewSale = query(goodsSchema, (read, goods) => {
  const { lots, pile } = goodsOf(new Workspace(read), goods)
  const sellers = new Set(
    lots.map(({ item, holder }) => item.owner ?? (holder.kind === 'character' ? holder.id : undefined)),
  )
  return { worth: worthOfLots(lots), money: pile?.purse ?? 0, seller: sellers.size === 1 ? [...sellers][0] : undefined }
})

export const sellGoods = change(
  z.strictObject({
    goods: goodsSchema,
    price: z.union([z.strictObject({ percent: whole(0, 1000) }), z.strictObject({ total: money })]),
    payee: payeeSchema,
  }),
  (work, { goods, price, payee }) => {
    const { lots, pile } = goodsOf(work, goods)
    if (lots.length === 0 && !pile?.purse) throw new Refusal('There is nothing there to sell.')
    const total = 'total' in price ? price.total : percentOf(worthOfLots(lots).total, price.percent)
    const what = things(lots.map(({ item, quantity }) => ({ name: item.name, quantity }))) || 'nothing'
    for (const { item, parent, holder, quantity } of lots) {
      refuseGroup(holder)
      if (quantity > item.quantity) throw new Refusal(`${item.name}: only ${item.quantity} left.`)
      const keepSecrets = ({ contents }: Item) =>
        [...contents].forEach((inner) => (inner.gmOnly ? work.move(inner.id, parent.id) : keepSecrets(inner)))
      keepSecrets(item)
      work.lineage.push({ kind: 'sale', fromId: item.id, toId: item.id, quantity })
      if ((item.quantity -= quantity) === 0) work.removeItem(item.id)
    }
    const found = pile?.purse ?? 0
    if (pile) addToPurse(work, pile.id, -found)
    if (pile?.items.length === 0) work.removeHolder(pile.id)
    const from = listed([...new Set(lots.map(({ holder }) => holder.name))].slice(0, 4)) || pile?.name
    const paid = payOut(work, payee, total + found)
    return {
      label: `Sell ${what}`,
      sentence: `Sold ${what} from ${from} for ${coins(work, total)}${found ? `, and took its ${coins(work, found)}` : ''}; ${paid}.`,
    }
  },
)

export const salePrices = query(
  z.strictObject({ worth: z.number(), percents: z.array(whole(0, 1000)) }),
  (_read, { worth, percents }) => percents.map((percent) => percentOf(worth, percent)),
)
