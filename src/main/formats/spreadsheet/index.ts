import type { TableChoice } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { listed } from '@shared/words'
import { keyCounter, plainName, skippedRow, type Reading } from '../import/reading'
import { completeItem, settleItem } from '../import/settle'
import { isBlank, isEncumbranceNoticed } from '../import/values'
import type { Cell, Table } from './columns'
import { readInventory } from './inventory'
import { columnCalled, isEmptyRow, layoutOf, viewOf, type Layout } from './layout'
import { listKey } from './lists'
import { rowReader, type SheetRow } from './rows'

/** A table whose columns the GM must name. The window and the command line each say how. */
export class Unmapped extends Refusal {}

const firstWords = (cells: Cell[]) => String(cells.find((cell) => !isBlank(cell))).slice(0, 100)

function readRows({ place: file, rows }: Table, layout: Layout, reading: Reading): SheetRow[] {
  const read = rowReader(layout)
  const header = layout.headings.map(plainName)
  const body = rows.slice(layout.headerRow).filter((cells) => !isEmptyRow(cells))
  const isMostlyFull = body.filter((cells) => cells.length >= header.length).length > 0.9 * body.length
  const found: SheetRow[] = []
  rows.forEach((cells, index) => {
    if (index + 1 === layout.headerRow || isEmptyRow(cells)) return
    const place = `${file}, row ${index + 1}`
    const skip = (why: string) => void reading.skipped.push(skippedRow(place, 'Row', firstWords(cells), why))
    if (index < layout.headerRow) return skip('It lies above the header.')
    if (header.every((heading, at) => heading === plainName(String(cells[at] ?? ''))))
      return skip('It repeats the header.')
    const row = read(cells, place)
    if (!row.id && /^(grand |sub-?)?totals?:?$|^sum:?$/i.test(firstWords(cells).trim()))
      return skip('It is a total of other rows.')
    if (!row.fields.name) return skip('It has no name.')
    if (header.length > 2 && !row.id && cells.filter((cell) => !isBlank(cell)).length === 1) {
      row.notices.push('It has only a name, and may be a heading or a remark.')
    } else if (isMostlyFull && cells.length < header.length && header.at(-1)) {
      row.notices.push('It has fewer cells than the other rows. Check that none has slipped.')
    }
    found.push(row)
  })
  return found
}

/** Reads a gear list into the catalogue, or an inventory onto its holders. */
export function readTable(table: Table, choice: TableChoice, reading: Reading): void {
  const layout = layoutOf(table, choice)
  const view = viewOf(table, layout, choice.holder)
  reading.tables.push(view)
  const has = (field: string) => layout.columns.has(columnCalled(field))
  if (!has('name')) throw new Unmapped('No header says which column holds the names.')

  const unread = view.columns
    .filter(({ heading, field }) => heading && !field)
    .map(({ heading }) => heading.slice(0, 40))
  const named = unread.length > 9 ? [...unread.slice(0, 8), `${unread.length - 8} more`] : unread
  if (unread.length > 0) reading.remarks.push(`${table.place}: these columns were not read: ${listed(named)}.`)
  if (!has('encumbrance')) reading.remarks.push(`${table.place}: no column gives Encumbrance.`)

  const rows = readRows(table, layout, reading)
  if (rows.length === 0) throw new Refusal('It has a header but no rows of gear.')
  // "Location" alone is as likely to be where armour protects as where it is kept.
  if (choice.holder || ['owner', 'holder', 'rowType'].some(has) || (has('location') && has('quantity'))) {
    return readInventory(rows, choice.holder, reading)
  }
  if (has('location'))
    reading.remarks.push(
      `${table.place}: with no owner or quantity, it is a gear list, and its locations were not read.`,
    )
  const unique = keyCounter()
  const list = plainName(table.place.split('/').at(-1) ?? '').replace(/\.\w+(?=,|$)/, '')
  for (const { place, id, covers, fields, clues, notices } of rows) {
    const isBlankCell = !id && fields.encumbrance === undefined && has('encumbrance') && !isEncumbranceNoticed(notices)
    if (isBlankCell) notices.push('It gives no Encumbrance, which stays unknown.')
    if (fields.container) fields.quantity = 1
    const key = unique(id ? `sheet:entry:${id}` : listKey(list, plainName(fields.name)))
    reading.entries.push({
      place,
      key,
      id,
      covers,
      notices,
      fields: id ? settleItem(fields, notices) : completeItem(fields, clues, notices),
    })
  }
}
