import { IMPORT_LIMITS, type TableChoice, type TableView } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { quoted } from '../import/reading'
import { isBlank, numberFrom, readingsOf, weaponClassFrom, type DecimalMark } from '../import/values'
import { COLUMNS, headingKey, USUAL_COLUMNS, type Cell, type Column, type Table } from './columns'
import { DELIMITERS } from './delimited'
import { kindCalled } from './kinds'
import { tooWide } from './xlsx'

const HEADER_SEARCH = 50
const SAMPLES = 3

/** Headings that are a list's names only when nothing better is: beside "Name", "Armor" is a rating. */
const NAME_BY_KIND = [
  'weapon',
  'weapons',
  'armour',
  'armor',
  'gear',
  'equipment',
  'cyberware',
  'arma',
  'armadura',
  'equipo',
]

export interface Layout {
  /** Counted from 1; 0 for none. */
  headerRow: number
  headings: string[]
  /** The index of each column that is read. */
  columns: Map<Column, number>
  mark?: DecimalMark
}

export const isEmptyRow = (row: readonly Cell[]): boolean => row.every(isBlank)
const isNumeric = (cell: Cell) => numberFrom(cell, '', []) !== undefined

export function columnCalled(field: string): Column {
  const key = headingKey(field)
  const found =
    COLUMNS.find((column) => column.field.toLowerCase() === key) ?? COLUMNS.find(({ aliases }) => aliases.includes(key))
  if (found) return found
  throw new Refusal(
    `There is no field called ${quoted(field)}. The usual ones are ${USUAL_COLUMNS.map((usual) => usual.field).join(', ')}.`,
  )
}

const [NAME, CONCEALMENT, CONCEALABILITY] = [
  columnCalled('name'),
  columnCalled('concealment'),
  columnCalled('concealability'),
]

/** Where a heading appears twice, the first counts. */
function mapHeadings(headings: readonly string[]): Map<Column, number> {
  const keys = headings.map(headingKey)
  const columns = new Map<Column, number>()
  for (const column of keys.includes('stowageid') ? COLUMNS : USUAL_COLUMNS) {
    const alias = [...column.aliases, ...(column === NAME ? NAME_BY_KIND : [])].find((alias) => keys.includes(alias))
    if (alias) columns.set(column, keys.indexOf(alias))
  }
  return columns
}

/** A header that was typed with commas above rows pasted with tabs arrives as one cell. */
function headingsIn(row: readonly Cell[]): string[] {
  const cells = row.map((cell) => String(cell).trim())
  const [first = ''] = cells
  if (!isEmptyRow(cells.slice(1))) return cells
  const split = DELIMITERS.map((delimiter) => first.split(delimiter).map((heading) => heading.trim()))
  return split.find((headings) => mapHeadings(headings).size > 1) ?? cells
}

/** The row with the most known headings, below any title. A row of data can have one by chance, but has numbers too. */
function findHeader(rows: readonly Cell[][], width: number): number {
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

/** The decimal mark, where the table's numbers show one and not the other. */
function decimalMarkOf(body: readonly Cell[][], columns: Map<Column, number>): DecimalMark | undefined {
  const numeric = [...columns].filter(([column]) => column.read === numberFrom).map(([, index]) => index)
  const shown = new Set<DecimalMark>()
  for (const row of body) {
    for (const index of numeric) {
      const cell = row[index]
      if (typeof cell !== 'string' || !/[.,]/.test(cell)) continue
      const { '.': point, ',': comma } = readingsOf(cell)
      if ((point === undefined) !== (comma === undefined)) shown.add(point === undefined ? ',' : '.')
    }
  }
  return shown.size === 1 ? [...shown][0] : undefined
}

function applyChoice(columns: Map<Column, number>, chosen: TableChoice['columns'] = {}, headings: string[]): void {
  for (const [field, where] of Object.entries(chosen)) {
    const column = columnCalled(field)
    columns.delete(column)
    if (where === '') continue
    const index =
      typeof where === 'number'
        ? where - 1
        : headings.findIndex((heading) => heading.toLowerCase() === where.toLowerCase())
    if (headings[index] === undefined) throw new Refusal(`It has no column ${quoted(where)} to read ${field} from.`)
    for (const [other, taken] of columns) if (taken === index) columns.delete(other)
    columns.set(column, index)
  }
}

function widthOf(rows: readonly Cell[][]): number {
  const width = rows.reduce((widest, row) => Math.max(widest, row.findLastIndex((cell) => !isBlank(cell)) + 1), 0)
  if (width > IMPORT_LIMITS.columns) throw tooWide()
  return width
}

export function layoutOf({ rows }: Table, choice: TableChoice): Layout {
  const width = widthOf(rows)
  const headerRow = choice.headerRow ?? findHeader(rows, width)
  const named = headingsIn(rows[headerRow - 1] ?? [])
  const headings = Array.from(
    { length: Math.max(width, named.findLastIndex(Boolean) + 1) },
    (_, index) => named[index] ?? '',
  )
  const columns = mapHeadings(headings)
  const body = rows.slice(headerRow)
  const sampleOf = (index: number) =>
    body
      .slice(0, HEADER_SEARCH)
      .map((row) => row[index] ?? '')
      .filter((cell) => !isBlank(cell))

  const rating = columns.get(CONCEALMENT)
  if (
    rating !== undefined &&
    !columns.has(CONCEALABILITY) &&
    sampleOf(rating).some((cell) => weaponClassFrom(cell, '', []))
  ) {
    columns.set(CONCEALABILITY, rating).delete(CONCEALMENT)
  }
  if (columns.size > 0 && !columns.has(NAME)) {
    // A list headed "Pistols, Cost, Enc" has its names in the first column of words.
    const taken = new Set(columns.values())
    const index = headings.findIndex((_, at) => !taken.has(at) && sampleOf(at).some((cell) => !isNumeric(cell)))
    if (index >= 0) columns.set(NAME, index)
  }
  if (headerRow === 0) {
    const isKinds = (cells: Cell[]) => cells.length > 1 && cells.every((cell) => kindCalled(String(cell)))
    const index = headings.findIndex((_, at) => isKinds(sampleOf(at)))
    if (index >= 0) columns.set(columnCalled('category'), index)
  }
  applyChoice(columns, choice.columns, headings)
  return { headerRow, headings, columns, mark: decimalMarkOf(body, columns) }
}

export function viewOf({ place, rows }: Table, { headerRow, headings, columns }: Layout, holder?: string): TableView {
  const samples = rows
    .slice(headerRow, headerRow + HEADER_SEARCH)
    .filter((row) => !isEmptyRow(row))
    .slice(0, SAMPLES)
  const fields = new Map([...columns].map(([column, index]) => [index, column.field]))
  return {
    place,
    headerRow,
    holder,
    columns: headings.map((heading, index) => ({
      heading,
      field: fields.get(index),
      samples: samples.map((row) => String(row[index] ?? '').slice(0, 60)),
    })),
  }
}
