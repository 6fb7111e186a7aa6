import type { DealInput } from '@main/contract'
import type { Tile } from '@shared/board'
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { refuse } from '../actions'
import { useCampaign } from './campaign'

type Goods = Pick<Tile, 'id' | 'name' | 'icon' | 'quantity'> & { isEntry?: boolean }

export type BasketLine = Omit<DealInput['lines'][number], 'quantity'> & Omit<Goods, 'quantity'> & { quantity?: number }

/** Whom a deal is with. With neither, goods are bought from the catalogue or sold to anyone. */
type Counterpart = Pick<DealInput, 'shopId' | 'pileId'>

/** A deal that is being put together. Nothing in the campaign changes until it is settled. */
export const useBasket = defineStore('basket', () => {
  const campaign = useCampaign()
  /** It is set while the basket is open. */
  const terms = ref<Omit<DealInput, 'lines'>>()
  const lines = ref<BasketLine[]>([])
  /** The number of a pile's things that were left out for want of a price. */
  const unpriced = ref(0)
  /** The line that was last added to. Its quantity field gets the focus. */
  const latest = ref<{ at: number }>()

  function empty() {
    terms.value = undefined
    lines.value = []
    unpriced.value = 0
  }

  /** With `to`, the goods are bought, one of each unless `count` says more. Without `to`, whole stacks are sold. */
  function add({ shopId, pileId }: Counterpart, goods: readonly Goods[], to?: string, count?: number) {
    terms.value ??= { shopId, pileId }
    const shop = campaign.entry(terms.value.shopId ?? '')
    if (terms.value.shopId !== shopId || terms.value.pileId !== pileId)
      return refuse(`Settle or cancel the basket${shop ? ` at ${shop.name}` : ''} first.`)
    for (const { id, name, icon, quantity, isEntry } of goods) {
      const at = lines.value.findIndex((line) => line.id === id && line.to === to)
      const line = lines.value[at]
      if (line) line.quantity = Math.min(quantity, (line.quantity ?? 0) + (count ?? 1))
      else lines.value.push({ id, name, icon, to, isEntry, quantity: count ?? (to ? 1 : quantity) })
      latest.value = { at: line ? at : lines.value.length - 1 }
    }
  }

  // The basket outlasts a visit to the player view or the past, but not a change of campaign.
  watch(() => campaign.path, empty, { flush: 'sync' })

  return { terms, lines, unpriced, latest, add, empty }
})
