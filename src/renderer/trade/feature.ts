import type { RosterEntry } from '@main/contract'
import { act } from '../actions'
import { call } from '../api'
import type { Feature } from '../features'
import { printSheet } from '../sheets/feature'
import { useBasket } from '../stores/basket'
import { useCampaign } from '../stores/campaign'
import { openDialog } from '../stores/dialogs'
import { useView } from '../stores/view'
import { pickGoodsToFind } from './pickers'

export const newShop = async (): Promise<void> =>
  openDialog(import('./ShopDialog.vue'), { choices: await call('rollingChoices', null), prep: useView().prep })

export const newJob = (): Promise<void> => openDialog(import('./JobDialog.vue'), { prep: useView().prep })

async function restock({ id, name }: RosterEntry, afresh: boolean) {
  const { form: shop } = await call('inspectHolder', { id })
  const recipe = shop.kind === 'stash' ? shop.fields.shop?.recipe : undefined
  if (recipe && !afresh) await act('restockShop', { id })
  else
    await openDialog(import('./ShopDialog.vue'), {
      choices: await call('rollingChoices', null),
      existing: { id, name, recipe },
    })
}

/** What was confiscated, handed in or left behind still has its owners, and is no loot. Nor are a job's goods. */
function isPile({ id, kind, shop, prep, role = 'ground' }: RosterEntry) {
  const view = useCampaign().views.get(id)
  const hasLoot = view && view.main.tileCount > view.main.tiles.filter(({ job }) => job).length
  return kind === 'stash' && role === 'ground' && !shop && !prep && (hasLoot || view?.purse)
}

async function sellLot(pileId: string) {
  const { goods, unpriced } = await call('lotForSale', { pileId })
  const basket = useBasket()
  if (basket.terms?.pileId === pileId) return
  basket.add({ pileId }, goods)
  if (basket.terms?.pileId === pileId) basket.unpriced = unpriced
}

export default {
  commands: { newShop, newJob },
  holderButtons(holder) {
    const { id, shop, prep } = holder
    if (isPile(holder))
      return [
        { label: 'Share out…', run: () => openDialog(import('../planner/ShareDialog.vue'), { pileId: id }) },
        { label: 'Sell the lot…', run: () => sellLot(id) },
      ]
    const find = { label: 'Can I find…?', run: () => pickGoodsToFind(id) }
    const show =
      useCampaign().showing?.id === id
        ? { label: 'Stop showing', run: () => act('showTableWindow', null) }
        : { label: 'Show players', run: () => act('showTableWindow', { kind: 'shop', id }) }
    return shop && !prep ? [find, ...(holder.gmOnly ? [] : [show])] : []
  },
  holderMenu(holder) {
    const { id, kind, shop, prep } = holder
    if (kind === 'vehicle') return [{ label: 'Print a declared manifest…', run: () => printSheet(id, 'declared') }]
    return shop
      ? [
          { label: 'Restock', run: () => restock(holder, false) },
          { label: 'Roll new stock…', run: () => restock(holder, true) },
          ...(prep ? [] : [{ label: 'Print its price list…', run: () => printSheet(id, 'prices') }]),
        ]
      : []
  },
} satisfies Feature
