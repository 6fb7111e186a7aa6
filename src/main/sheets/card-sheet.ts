import type { Holder, Item, Rules } from '@shared/model'
import { formatNumber, signed } from '@shared/words'
import { bulkOf, isBulkEstimated } from '../rules/bulk'
import { contentsOf, walkPresent, withPanels } from '../rules/tree'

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

function figuresOf(rules: Rules, item: Item): Card['figures'] {
  const { encumbrance, thresholdBonus, container, weapon, weight, price } = item
  const number = (value: number | undefined) => value !== undefined && formatNumber(value)
  const figures = {
    Enc: rules.encumbrance && (encumbrance === null ? '?' : number(encumbrance)),
    Threshold: rules.encumbrance && thresholdBonus !== 0 && signed(thresholdBonus),
    Holds: rules.encumbrance && number(container?.capacity),
    Bulk: rules.bulk && `${number(bulkOf(item))}${isBulkEstimated(item) ? '?' : ''}`,
    Conceals: rules.bulk && number(container?.concealment),
    Class: rules.sensors && weapon?.class,
    kg: number(weight),
    Price: number(price),
  }
  return Object.entries(figures).filter((figure): figure is [string, string] => typeof figure[1] === 'string')
}

/** A card for each stack, with the figures of one unit. */
export function cardSheet(rules: Rules, holders: readonly Holder[]): CardSheet {
  const cards: Card[] = []
  for (const holder of holders.flatMap(withPanels)) {
    walkPresent(contentsOf(holder), (item) => {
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
        figures: figuresOf(rules, item),
      })
    })
  }
  return { kind: 'cards', cards }
}
