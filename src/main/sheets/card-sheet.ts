import type { Game } from '@shared/game'
import type { Holder, Item } from '@shared/model'
import { formatNumber, signed } from '@shared/words'
import { bulkOf, isBulkEstimated } from '../rules/bulk'
import { walkPresent, withPanels } from '../rules/tree'

export interface Card extends Pick<
  Item,
  'name' | 'quantity' | 'category' | 'tags' | 'consumable' | 'description' | 'notes' | 'gmOnly'
> {
  holder: string
  figures: [name: string, value: string][]
}

export interface CardSheet {
  kind: 'cards'
  cards: Card[]
}

function figuresOf(game: Game, item: Item): Card['figures'] {
  const { encumbrance, thresholdBonus, container, weapon, weight, price } = item
  const number = (value: number | undefined) => value !== undefined && formatNumber(value)
  const figures = {
    Enc: game.measure === 'encumbrance' && (encumbrance === null ? '?' : number(encumbrance)),
    Threshold: game.measure === 'encumbrance' && thresholdBonus !== 0 && signed(thresholdBonus),
    Holds: game.measure === 'encumbrance' && number(container?.capacity),
    Bulk: game.hiding === 'bulk' && `${number(bulkOf(item))}${isBulkEstimated(item) ? '?' : ''}`,
    Conceals: game.hiding === 'bulk' && number(container?.concealment),
    Class: game.sensors && weapon?.class,
    kg: number(weight),
    Price: number(price),
  }
  return Object.entries(figures).filter((figure): figure is [string, string] => typeof figure[1] === 'string')
}

/** A card for each stack, with the figures of one unit. */
export function cardSheet(game: Game, holders: readonly Holder[]): CardSheet {
  const cards: Card[] = []
  for (const holder of holders.flatMap(withPanels)) {
    walkPresent(holder.items, (item) => {
      if (item.container?.fixed) return
      const { name, quantity, category, tags, consumable, description, notes, gmOnly } = item
      cards.push({
        name,
        quantity,
        category,
        tags,
        consumable,
        description,
        notes,
        gmOnly,
        holder: holder.name,
        figures: figuresOf(game, item),
      })
    })
  }
  return { kind: 'cards', cards }
}
