import type { Job } from '@shared/model'
import type { Reader } from '../store/reader'
import type { PrepView } from '../views/prep'
import { cardSheet, type CardSheet } from './card-sheet'
import { checkpointSheet, type CheckpointSheet } from './checkpoint-sheet'
import { holderSheet, type HolderSheet } from './holder-sheet'
import { priceSheet, type PriceSheet } from './trade-sheets'

/** The first page of a prepared game session. */
export interface PrepSheet {
  kind: 'prep'
  number: number
  title: string
  notes?: string
  jobs: Job[]
}

/**
 * For the GM's packet, `read` is the GM's reader. For handouts, it is a players' reader that knows this prep's shops
 * and loot.
 */
export function prepSheets(
  read: Reader,
  gmRead: Reader,
  prep: PrepView,
  gm: boolean,
): (PrepSheet | PriceSheet | CardSheet | CheckpointSheet | HolderSheet)[] {
  const { game, holders } = read.scene(prep.holders.map(({ id }) => id))
  const prices = holders.flatMap((holder) =>
    holder.kind === 'stash' && holder.shop ? priceSheet(game, holder, holder.shop) : [],
  )
  const rest = holders.filter((holder) => holder.kind !== 'stash' || !holder.shop)
  if (!gm) {
    const stacks = gmRead.scene(rest.map(({ id }) => id)).holders.flatMap(({ items }) => items)
    const goods = new Set(stacks.filter(({ job }) => job).map(({ id }) => id))
    // A card must not say where it is to be found, and a job's goods are no loot.
    const { cards } = cardSheet(
      game,
      rest.map((holder) => ({ ...holder, name: '', items: holder.items.filter(({ id }) => !goods.has(id)) })),
    )
    return [...prices, ...(cards.length > 0 ? [{ kind: 'cards' as const, cards }] : [])]
  }
  const { number, title, notes, jobs } = prep
  const parts = [
    ...prices,
    ...rest.map((holder) => holderSheet(read, holder)),
    ...prep.checkpoints.map(({ id }) => checkpointSheet(read, read.get('checkpoints', id))),
  ]
  return [{ kind: 'prep', number, title, notes, jobs }, ...parts.map((part) => ({ ...part, follows: true }))]
}
