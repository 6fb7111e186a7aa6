import type { DecimalMark } from '@shared/numbers'
import { type TableChoice, type TableView } from '@shared/import'
import { IMPORT_LIMITS, type TableKind } from '@shared/import-limits'
import { Refusal } from '@shared/refusal'
import { quoted } from '../../reading/parsed'
import { flagFrom, isBlank, numberFrom, readingsOf, weaponClassFrom } from '../../reading/values'
import { columnCalled, headingKey, type Column } from './columns'
import { findHeader, HEADER_SEARCH, headingsIn, mapHeadings } from './headers'
import { kindCalled } from './kinds'
import { isEmptyRow, isNumeric, tooWide, withoutTimes, type Cell, type Table } from './table'

const SAMPLES = 3

const NAME = columnCalled('name')
const QUANTITY = columnCalled('quantity')
const LOCATION = columnCalled('location')
const OWNER = columnCalled('owner')
const CONCEALMENT = columnCalled('concealment')
const CONCEALABILITY = columnCalled('concealability')

export interface Layout {
  /** It is counted from 1, and is 0 for a table without a header. */
  headerRow: number
  headings: string[]
  /** The index of each column that is read. */
  columns: Map<Column, number>
  mark?: DecimalMark
  /** The indexes of the columns that are headed by a character, and hold how many they have. */
  people?: number[]
  /** This is the campaign's currency. */
  currency?: string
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

const FEWEST_RISING = 5
const SHARE_OF_STEPS = 0.7

/** Row numbers go up by one, though some may be missing and they may begin again. A few counts can rise by chance. */
function isNumbering(counts: readonly number[]): boolean {
  const steps = counts.slice(1).map((count, at) => count - (counts[at] ?? 0))
  if (counts.length >= FEWEST_RISING && steps.every((step) => step > 0)) return true
  const beginsAtOne = counts[0] === 1 && steps.length > 0
  return beginsAtOne && steps.filter((step) => step === 1).length >= SHARE_OF_STEPS * steps.length
}

/** Corrects what the headings suggest by what the first rows hold. */
function mapByContent({ headerRow, headings, columns }: Layout, body: readonly Cell[][]): void {
  const firstRows = body.slice(0, HEADER_SEARCH)
  const sampleOf = (index = -1) => firstRows.map((row) => row[index] ?? '').filter((cell) => !isBlank(cell))
  const hasWords = (index?: number) => sampleOf(index).some((cell) => !isNumeric(cell))
  const isKinds = (cells: Cell[]) => cells.length > 1 && cells.every((cell) => kindCalled(String(cell)))

  const rating = columns.get(CONCEALMENT)
  const isLettered = sampleOf(rating).some((cell) => weaponClassFrom(cell, '', []))
  if (rating !== undefined && isLettered && !columns.has(CONCEALABILITY)) {
    columns.set(CONCEALABILITY, rating).delete(CONCEALMENT)
  }

  const nameAt = columns.get(NAME) ?? -1
  const names = sampleOf(nameAt)
  const itemAt = headings.findIndex((heading) => headingKey(heading) === 'item')
  const isItemBeside = itemAt > nameAt && hasWords(itemAt) && !isKinds(sampleOf(itemAt))
  const isNameless = nameAt < 0 || (names.length > 0 && !hasWords(nameAt))
  if (isItemBeside && nameAt >= 0 && !columns.has(OWNER)) {
    // Under "Name, Item", the names are those of the people.
    columns.set(OWNER, nameAt).set(NAME, itemAt)
  } else if (columns.size > 0 && isNameless && headingKey(headings[nameAt] ?? '') !== 'name') {
    // A list headed "Pistols, Armor, Cost" has its names in the first column of words.
    const taken = new Set(columns.values())
    const index = headings.findIndex((_, at) => !taken.has(at) && hasWords(at))
    if (index >= 0) columns.set(NAME, index)
  }

  // "#" and "No." head a count as often as they number the rows.
  const countAt = headings.findIndex((heading) => /^(#|no\.?|n|num(ber)?|x)$/i.test(heading))
  const counts = sampleOf(countAt).map(withoutTimes)
  if (!columns.has(QUANTITY) && counts.length > 0 && !isNumbering(counts.map(Number)) && counts.every(isNumeric))
    columns.set(QUANTITY, countAt)

  // "Carried" heads a place as often as a tick.
  const placeAt = headings.findIndex((heading) => headingKey(heading) === 'carried')
  const isPlaces = sampleOf(placeAt).some((cell) => !isNumeric(cell) && flagFrom(cell, '', []) === undefined)
  if (isPlaces && !columns.has(LOCATION)) columns.set(LOCATION, placeAt)

  const kindAt = headerRow === 0 ? headings.findIndex((_, at) => isKinds(sampleOf(at))) : -1
  if (kindAt >= 0) columns.set(columnCalled('category'), kindAt)
}

export function layoutOf(rows: readonly Cell[][], choice: TableChoice): Layout {
  const width = widthOf(rows)
  const headerRow = choice.headerRow ?? findHeader(rows, width)
  const named = headingsIn(rows[headerRow - 1] ?? [])
  const headings = Array.from(
    { length: Math.max(width, named.findLastIndex(Boolean) + 1) },
    (_, index) => named[index] ?? '',
  )
  const layout = { headerRow, headings, columns: mapHeadings(headings) }
  const body = rows.slice(headerRow)
  mapByContent(layout, body)
  applyChoice(layout.columns, choice.columns, headings)
  return { ...layout, mark: decimalMarkOf(body, layout.columns) }
}

export function viewOf({ place, rows }: Table, layout: Layout, as: TableKind, holder?: string): TableView {
  const { headerRow, headings, columns, people = [] } = layout
  const samples = rows
    .slice(headerRow, headerRow + HEADER_SEARCH)
    .filter((row) => !isEmptyRow(row))
    .slice(0, SAMPLES)
  const fields = new Map([...columns].map(([column, index]) => [index, column.field]))
  return {
    place,
    headerRow,
    holder,
    as,
    columns: headings.map((heading, index) => ({
      heading,
      field: fields.get(index),
      ...(people.includes(index) && { isPerson: true }),
      samples: samples.map((row) => String(row[index] ?? '').slice(0, 60)),
    })),
  }
}
