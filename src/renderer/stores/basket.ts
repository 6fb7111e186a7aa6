import type { Basket } from '@main/contract'
import type { Tile } from '@shared/board'
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useCampaign } from './campaign'

export type BasketLine = Omit<Basket['lines'][number], 'quantity'> & Pick<Tile, 'name' | 'icon'> & { quantity?: number }

/** A deal in the making. Nothing in the campaign changes until it is settled. */
export const useBasket = defineStore('basket', () => {
  const campaign = useCampaign()
  const shopId = ref<string>()
  const lines = ref<BasketLine[]>([])
  const haggle = ref<number>()
  const payer = ref<Basket['payer']>()
  /** The line that was last added to, whose quantity is to have the keyboard. */
  const latest = ref<{ at: number }>()

  function empty() {
    shopId.value = haggle.value = payer.value = undefined
    lines.value = []
  }

  /** With `to` it is a purchase, of one unless the GM has said how many. Without, it is a sale of the whole stack. */
  function add(
    shop: string,
    tiles: readonly Pick<Tile, 'id' | 'name' | 'icon' | 'quantity'>[],
    to?: string,
    count?: number,
  ) {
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

  watch(() => campaign.identity, empty, { flush: 'sync' })

  return { shopId, lines, haggle, payer, latest, add, empty }
})
