import { GEAR_KINDS, type Looks } from '@shared/board'
import type { Game } from '@shared/game'
import type { Holder, Item } from '@shared/model'
import { formatMoney } from '@shared/words'
import { iconOf } from '../icons/choose'
import { kindOf } from '../rules/gear-kind'
import { containerCapacity } from '../rules/effects'
import { isCharacter, walkPresent, withPanels } from '../rules/tree'
import { conditionWords, effectLines, gameStats, sizeStats, stat, type Stat } from '../views/facts'
import { placeFeatures } from '../views/verdicts'

export interface Card
  extends Looks, Pick<Item, 'name' | 'quantity' | 'consumable' | 'description' | 'notes' | 'gmOnly' | 'charges'> {
  holder: string
  /** The card's second line, such as "Pistols · restricted". */
  sort: string
  /** The statistics that are short enough for a box of their own. */
  figures: Stat[]
  /** Longer statistics, effects and attachments. */
  lines: string[]
}

export interface CardSheet {
  kind: 'cards'
  cards: Card[]
}

const LONGEST_FIGURE = 9

function cardOf(game: Game, item: Item, holder: Holder): Card {
  const { name, quantity, category, tags, consumable, description, notes, gmOnly, charges, picture, container } = item
  const stats = [
    ...gameStats(game, item),
    ...stat('Condition', conditionWords(game, item)),
    ...sizeStats(game, item),
    ...stat('Holds', game.measure === 'encumbrance' && containerCapacity(item)?.total),
    ...stat('Conceals', game.hiding === 'bulk' && container?.concealment),
    ...stat('Price', item.price === undefined ? undefined : formatMoney(item.price)),
    ...stat('Rarity', item.rarity),
  ]
  const isShort = ({ value }: Stat) => value !== '' && value.length <= LONGEST_FIGURE
  const kind = kindOf(item)
  return {
    ...{
      name,
      quantity,
      consumable,
      description,
      notes,
      gmOnly,
      charges,
      picture,
      icon: iconOf(item),
      holder: holder.name,
    },
    sort: [category || GEAR_KINDS[kind], ...tags.filter((tag) => tag !== kind)].join(' · '),
    figures: stats.filter(isShort),
    lines: [
      ...stats.filter((one) => !isShort(one)).map(({ label, value }) => (value ? `${label}: ${value}` : label)),
      ...effectLines(game, item),
      ...item.attachments.map((part) => `Fitted: ${part.name}`),
      ...(container ? placeFeatures(game, container, isCharacter(holder)) : []),
    ],
  }
}

/** A card for each stack, with the figures of one unit. */
export function cardSheet(game: Game, holders: readonly Holder[]): CardSheet {
  const cards: Card[] = []
  for (const holder of holders.flatMap(withPanels))
    walkPresent(holder.items, (item) => void (item.container?.fixed || cards.push(cardOf(game, item, holder))))
  return { kind: 'cards', cards }
}
