import type { TableChoice } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { keyCounter, plainName, type Findings } from '../../reading/findings'
import { completeItem, mendedItem } from '../../reading/mend'
import { readBody } from './body'
import { columnCalled } from './columns'
import { readInventory } from './inventory'
import { layoutOf, viewOf } from './layout'
import { listKey } from './lists'
import type { Table } from './table'

/** A table whose columns the GM must name. The window and the command line each say how. */
export class Unmapped extends Refusal {}

/** Reads a gear list into the catalogue, or an inventory onto its holders. */
export function readTable(table: Table, choice: TableChoice, findings: Findings): void {
  const layout = layoutOf(table.rows, choice)
  findings.tables.push(viewOf(table, layout, choice.holder))
  const has = (field: string) => layout.columns.has(columnCalled(field))
  if (!has('name')) throw new Unmapped('No header says which column holds the names.')

  const rows = readBody(table, layout, findings)
  if (!has('encumbrance')) findings.remarks.push(`${table.place}: no column gives Encumbrance.`)
  if (rows.length === 0) throw new Refusal('It has a header but no rows of gear.')
  // "Location" alone is as likely to be where armour protects as where it is kept.
  if (choice.holder || ['owner', 'holder', 'rowType'].some(has) || (has('location') && has('quantity'))) {
    return readInventory(rows, choice.holder, findings)
  }
  if (has('location'))
    findings.remarks.push(
      `${table.place}: with no owner or quantity, it is a gear list, and its locations were not read.`,
    )
  const unique = keyCounter()
  const list = plainName(table.place.split('/').at(-1) ?? '').replace(/\.\w+(?=,|$)/, '')
  for (const { place, id, covers, edited, fields, clues, notices } of rows) {
    const isBlankCell = !id && fields.encumbrance === undefined && has('encumbrance') && !clues.unreadEncumbrance
    if (isBlankCell) notices.push('It gives no Encumbrance, which stays unknown.')
    if (fields.container) fields.quantity = 1
    const key = unique(id ? `sheet:entry:${id}` : listKey(list, plainName(fields.name)))
    findings.entries.push({
      place,
      key,
      id,
      covers,
      edited,
      notices,
      fields: id ? mendedItem(fields, notices) : completeItem(fields, clues, notices),
    })
  }
}
