import type { TableChoice, TableKind } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { listed } from '@shared/words'
import { keyCounter, plainName, skippedRow, type Findings } from '../../reading/findings'
import { completeItem, mendedItem } from '../../reading/mend'
import { readBody } from './body'
import { readInventory } from './inventory'
import { isOneThing, isShelf, kindCalled } from './kinds'
import { layoutOf, viewOf, type Layout } from './layout'
import { listKey } from './lists'
import { carryOwnersDown, has, isPersonsName, peopleColumns, personHeadings, personIn } from './people'
import type { SheetRow } from './rows'
import type { Table } from './table'
import { listsVehicles, mapHold, readTemplate } from './vehicles'

/** A table whose columns the GM must name. The window and the command line each say how. */
export class Unmapped extends Refusal {}

const MOST_NAMED = 8

/** The rows of gear, each with the owner and the category of the headings above it. */
function underHeadings(rows: SheetRow[], people: ReadonlySet<SheetRow>, { skipped }: Findings): SheetRow[] {
  let [owner, shelf]: (string | undefined)[] = []
  const skip = (row: SheetRow, why: string) => skipped.push(skippedRow(row.place, 'part', row.fields.name, why))
  // "Pistols" heads the rows below it, and "Pistol" is gear whose figures are blank.
  const isShelfAt = (heading: string, index: number) =>
    isShelf(heading) && !isOneThing(heading) && rows[index + 1]?.isLone === false
  return rows.filter((row, index) => {
    const heading = row.isLone ? personIn(row.fields.name) : ''
    if (people.has(row)) [owner, shelf] = [heading, undefined]
    else if (heading && isShelfAt(heading, index)) {
      shelf = heading
      skip(row, 'It is a heading, and the category of the rows below it.')
    } else if (row.isHeading && !row.owner) skip(row, 'It has no name.')
    else if (!row.isHeading) {
      row.owner ??= owner
      row.fields.category ??= shelf
      row.clues.kind ??= kindCalled(shelf ?? '')
      return true
    }
    return false
  })
}

function readEntry(row: SheetRow, key: string, layout: Layout, findings: Findings): void {
  const { place, id, covers, edited, fields, clues, notices } = row
  const isBlankCell = !id && fields.encumbrance === undefined && has(layout, 'encumbrance') && !clues.unreadEncumbrance
  if (isBlankCell) notices.push('It gives no Encumbrance, which stays unknown.')
  if (fields.container) fields.quantity = 1
  const entry = id ? mendedItem(fields, notices) : completeItem(fields, clues, notices)
  findings.entries.push({ place, key, id, covers, edited, notices, fields: entry })
}

/** What a table is by its columns alone. "Location" is as likely to be where armour protects as where it is kept. */
function kindByColumns(layout: Layout, { rows }: Table, choice: TableChoice): TableKind | undefined {
  const isOwned = ['owner', 'holder', 'rowType'].some((field) => has(layout, field))
  if (choice.holder || isOwned || (has(layout, 'location') && has(layout, 'quantity'))) return 'inventory'
  return listsVehicles(layout, rows) ? 'vehicles' : undefined
}

/** Reads a gear list into the catalogue, a list of vehicles into templates, or an inventory onto its holders. */
export function readTable(table: Table, choice: TableChoice, findings: Findings, currency?: string): void {
  const layout = { ...layoutOf(table.rows, choice), currency }
  const remark = (words: string) => void findings.remarks.push(`${table.place}: ${words}`)
  const stated = choice.as ?? kindByColumns(layout, table, choice)
  const mayHavePeople = (stated ?? 'inventory') === 'inventory' && !choice.holder
  if (stated === 'vehicles') mapHold(layout)
  if (mayHavePeople) layout.people = peopleColumns(layout, table.rows, choice.as === 'inventory')
  const view = viewOf(table, layout, stated ?? 'list', choice.holder)
  findings.tables.push(view)
  if (!has(layout, 'name')) throw new Unmapped('No header says which column holds the names.')

  const body = readBody(table, layout, findings)
  carryOwnersDown(body)
  const isUnowned =
    mayHavePeople && !layout.people?.length && !['owner', 'holder', 'id'].some((field) => has(layout, field))
  const headings = isUnowned ? personHeadings(layout, body, choice.as === 'inventory') : new Set<SheetRow>()
  const isSheetOfOne = isUnowned && headings.size === 0 && has(layout, 'quantity') && isPersonsName(table.title ?? '')
  const sheetOwner = isSheetOfOne ? personIn(table.title ?? '') : undefined
  const people = [
    ...[...headings].map(({ fields }) => personIn(fields.name)),
    ...(layout.people ?? []).map((index) => personIn(layout.headings[index] ?? '')),
    ...(sheetOwner ? [sheetOwner] : []),
  ]
  const rows = underHeadings(body, headings, findings)
  if (people.length > 0)
    remark(
      `it was read as the gear of ${listed(people.slice(0, MOST_NAMED))}${people.length > MOST_NAMED ? ' and others' : ''}.`,
    )
  if (!has(layout, 'encumbrance') && stated !== 'vehicles') remark('no column gives Encumbrance.')
  if (rows.length === 0) throw new Refusal('It has a header but no rows of gear.')
  view.as = people.length > 0 ? 'inventory' : view.as
  if (view.as === 'inventory') {
    for (const row of rows) row.owner ??= sheetOwner
    return readInventory(rows, choice.holder, findings, currency)
  }
  if (has(layout, 'location') && !stated)
    remark('with no owner or quantity, it is a gear list, and its locations were not read.')
  const unique = keyCounter()
  const list = plainName(table.place.split('/').at(-1) ?? '').replace(/\.\w+(?=,|$)/, '')
  for (const row of rows) {
    const name = plainName(row.fields.name)
    if (view.as === 'vehicles') readTemplate(row, unique(listKey(list, name, 'vehicles')), findings)
    else readEntry(row, unique(row.id ? `sheet:entry:${row.id}` : listKey(list, name)), layout, findings)
  }
}
