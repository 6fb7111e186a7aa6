import type { GearSource, ListRow, Listing } from '@main/contract'
import type { Game } from '@shared/game'
import { formatNumber } from '@shared/words'

export interface Column {
  label: string
  width: string
  sort?: Listing['sort']
  numeric?: boolean
  /** The cell is marked as an estimate if any of these fields is one. */
  figures?: string[]
  text: (row: ListRow) => string
}

const shown = (value: number | null | undefined) =>
  value === undefined ? '' : value === null ? '?' : formatNumber(value)

const figure = (
  label: string,
  field: 'encumbrance' | 'bulk' | 'weight' | 'price' | 'rarity',
  width: string,
): Column => ({
  label,
  width,
  sort: field,
  numeric: true,
  figures: [field],
  text: (row) => shown(row[field]),
})

const sensed = ({ weapon, cyberware, chemical }: ListRow) =>
  [weapon?.class, cyberware && `surgery ${cyberware.class}`, chemical?.kind.replace(/[A-Z]/, ' $&').toLowerCase()]
    .filter(Boolean)
    .join(' · ')

/** Lists the columns for the rule sets that the campaign uses. */
export function columnsFor(source: GearSource, game: Game | undefined): Column[] {
  const columns: (Column | false | undefined)[] = [
    { label: 'Name', width: 'minmax(220px, 3.4fr)', sort: 'name', text: (row) => row.name },
    source === 'owned'
      ? { label: 'Held by', width: 'minmax(60px, 1.2fr)', text: (row) => row.holder ?? '' }
      : { label: 'Category', width: 'minmax(60px, 1.2fr)', sort: 'category', text: (row) => row.category ?? '' },
    game?.measure === 'encumbrance' ? figure('Enc', 'encumbrance', '54px') : figure('kg', 'weight', '60px'),
    game?.hiding === 'bulk' && figure('Bulk', 'bulk', '58px'),
    figure('Price', 'price', '74px'),
    figure('Rarity', 'rarity', '56px'),
    game?.sensors && {
      label: 'Sensors',
      width: 'minmax(0, 0.9fr)',
      figures: ['weapon', 'cyberware', 'chemical'],
      text: sensed,
    },
    { label: 'Tags', width: 'minmax(0, 1.3fr)', figures: ['tags'], text: (row) => row.tags.join(', ') },
  ]
  return columns.filter((column) => !!column)
}
