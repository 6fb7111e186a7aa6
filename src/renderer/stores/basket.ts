import type { Basket } from '@main/contract'
import type { Tile } from '@shared/board'
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { refuse } from '../actions'
import { useCampaign } from './campaign'

export type BasketLine = Omit<Basket['lines'][number], 'quantity'> & Pick<Tile, 'name' | 'icon'> & { quantity?: number }

/** A deal with a shop that is being put together. Nothing in the campaign changes until it is settled. */
export const useBasket = defineStore('basket', () => {
  const campaign = useCampaign()
  const shopId = ref<string>()
  const lines = ref<BasketLine[]>([])
  const haggle = ref<number>()
  const payer = ref<Basket['payer']>()
  /** The line that was last added to. Its quantity field gets the focus. */
  const latest = ref<{ at: number }>()

  function empty() {
    shopId.value = haggle.value = payer.value = undefined
    lines.value = []
  }

  /** With `to`, the tiles are bought, one of each unless `count` says more. Without `to`, the whole stacks are sold. */
  function add(
    shop: string,
    tiles: readonly Pick<Tile, 'id' | 'name' | 'icon' | 'quantity'>[],
    to?: string,
    count?: number,
  ) {
    const otherShop = shop === shopId.value ? undefined : campaign.entry(shopId.value ?? '')
    if (otherShop) return refuse(`Settle or cancel the basket at ${otherShop.name} first.`)
    if (shop !== shopId.value) empty()
    shopId.value = shop
    for (const { id, name, icon, quantity } of tiles) {
      const at = lines.value.findIndex((line) => line.id === id && line.to === to)
      const line = lines.value[at]
      if (line) line.quantity = Math.min(quantity, (line.quantity ?? 0) + (count ?? 1))
      else lines.value.push({ id, name, icon, to, quantity: count ?? (to ? 1 : quantity) })
      latest.value = { at: line ? at : lines.value.length - 1 }
    }
  }

  // The basket outlasts a visit to the player view or the past, but not a change of campaign.
  watch(() => campaign.path, empty, { flush: 'sync' })

  return { shopId, lines, haggle, payer, latest, add, empty }
})
