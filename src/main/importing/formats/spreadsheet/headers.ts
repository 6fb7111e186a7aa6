import { numberFrom } from '../../reading/values'
import { columnCalled, COLUMNS, headingKey, QUALITY_COLUMNS, USUAL_COLUMNS, type Column } from './columns'
import { DELIMITERS } from './delimited'
import { isEmptyRow, isNumeric, type Cell } from './table'

export const HEADER_SEARCH = 50

const NAME = columnCalled('name')
const FIGURE_HEADINGS = new Set(USUAL_COLUMNS.flatMap(({ read, aliases }) => (read === numberFrom ? aliases : [])))

export const VEHICLE_HEADINGS = ['vehicle', 'ship', 'starship', 'craft'].flatMap((word) => [
  word,
  `${word}s`,
  `${word}name`,
])
const FOREIGN_COLUMNS = [...USUAL_COLUMNS, ...QUALITY_COLUMNS]

/** Headings that are a list's names only when nothing better is: beside "Name", "Armor" is a rating. */
const NAME_BY_KIND = [
  ...VEHICLE_HEADINGS,
  'weapon',
  'weapons',
  'armour',
  'armor',
  'gear',
  'equipment',
  'thing',
  'things',
  'stuff',
  'object',
  'cyberware',
  'arma',
  'armadura',
  'equipo',
]

/** Where a heading appears twice, the first counts. */
export function mapHeadings(headings: readonly string[]): Map<Column, number> {
  const keys = headings.map(headingKey)
  const columns = new Map<Column, number>()
  for (const column of keys.includes('stowageid') ? COLUMNS : FOREIGN_COLUMNS) {
    const alias = [...column.aliases, ...(column === NAME ? NAME_BY_KIND : [])].find((alias) => keys.includes(alias))
    if (alias) columns.set(column, keys.indexOf(alias))
  }
  return columns
}

/** A header that was typed with commas above rows pasted with tabs arrives as one cell. */
export function headingsIn(row: readonly Cell[]): string[] {
  const cells = row.map((cell) => String(cell).trim())
  const [first = ''] = cells
  if (!isEmptyRow(cells.slice(1))) return cells
  const split = DELIMITERS.map((delimiter) => first.split(delimiter).map((heading) => heading.trim()))
  return split.find((headings) => mapHeadings(headings).size > 1) ?? cells
}

/** The row with the most known headings, below any title. A row of data can have one by chance, but has numbers too. */
export function findHeader(rows: readonly Cell[][], width: number): number {
  let best = { row: 0, known: 0 }
  rows.slice(0, HEADER_SEARCH).forEach((row, index) => {
    const headings = headingsIn(row)
    const columns = mapHeadings(headings)
    const filled = headings.filter(Boolean)
    const isPlausible =
      columns.size > 2 ||
      (!filled.some(isNumeric) && (columns.size > 1 || (columns.has(NAME) && (filled.length > 1 || width === 1))))
    if (isPlausible && columns.size > best.known) best = { row: index + 1, known: columns.size }
  })
  return best.row
}

/** Whether a row heads a further table below the first. "Credits" among the names is only gear. */
export const isFurtherHeader = (row: readonly Cell[], nameIndex: number | undefined): boolean =>
  !row.some(isNumeric) &&
  row.some((cell, index) => index !== nameIndex && FIGURE_HEADINGS.has(headingKey(cell))) &&
  mapHeadings(headingsIn(row)).size > 1
