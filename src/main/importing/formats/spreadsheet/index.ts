import type { TableChoice } from '@shared/import'
import type { TableKind } from '@shared/import-limits'
import { Refusal } from '@shared/refusal'
import { firstFew, listed } from '@shared/words'
import type { RosterEntry } from '../../../store/reader'
import { once } from '../../../store/tables'
import { keyCounter, plainName, skippedRow, type ParsedImport } from '../../reading/parsed'
import { completeItem, validItem } from '../../reading/validate'
import { isMoneyRow, moneyAbove } from './amounts'
import { columnCalled } from './columns'
import { isListOfNames, whyNoGear } from './signs-of-gear'
import { readBody } from './body'
import { readInventory } from './inventory'
import { isOneThing, isCategory, kindCalled } from './kinds'
import { layoutOf, viewOf, type Layout } from './layout'
import { listKey } from './lists'
import {
  carryOwnersDown,
  has,
  isPersonsName,
  memberInTitle,
  isNewcomer,
  nameOfFile,
  peopleColumns,
  personHeadings,
  personIn,
  statedOwner,
} from './people'
import type { SheetRow } from './rows'
import type { Table } from './table'
import { listsVehicles, mapHold, readTemplate } from './vehicles'
import { aboutLoad, minorAboutLoad } from '../../reading/notices'

/** A table whose columns the GM must name. The window and the command line each say how. */
export class Unmapped extends Refusal {}

const MOST_NAMED = 8

/** The rows of gear, each with the owner and the category of the headings above it. */
function underHeadings(rows: SheetRow[], people: ReadonlySet<SheetRow>, { skipped }: ParsedImport): SheetRow[] {
  let [owner, category]: (string | undefined)[] = []
  const skip = (row: SheetRow, why: string) => skipped.push(skippedRow(row.place, 'part', row.fields.name, why))
  // "Pistols" heads the rows below it, and "Pistol" is gear whose figures are blank.
  const isCategoryAt = (heading: string, index: number) =>
    isCategory(heading) && !isOneThing(heading) && rows[index + 1]?.isLone === false
  return rows.filter((row, index) => {
    const heading = row.isLone ? personIn(row.fields.name) : ''
    if (people.has(row)) [owner, category] = [heading, undefined]
    else if (heading && isCategoryAt(heading, index)) {
      category = heading
      skip(row, 'It is a heading, and the category of the rows below it.')
    } else if (row.isHeading && !row.owner) skip(row, 'It has no name.')
    else if (!row.isHeading) {
      row.owner ??= owner
      row.fields.category ??= category
      row.hints.kind ??= kindCalled(category ?? '')
      return true
    }
    return false
  })
}

function readEntry(row: SheetRow, key: string, layout: Layout, parsed: ParsedImport): void {
  const { place, id, covers, edited, fields, hints, notices } = row
  const isBlankCell = !id && fields.encumbrance === undefined && has(layout, 'encumbrance') && !hints.unreadEncumbrance
  if (isBlankCell) notices.push(minorAboutLoad('It gives no Encumbrance, which stays unknown.'))
  if (fields.container) fields.quantity = 1
  const entry = id ? validItem(fields, notices) : completeItem(fields, hints, notices)
  parsed.entries.push({ place, key, id, covers, edited, notices, fields: entry })
}

/** What a table is by its columns alone. "Location" is as likely to be where armour protects as where it is kept. */
function kindByColumns(layout: Layout, { rows }: Table, choice: TableChoice): TableKind | undefined {
  const isOwned = ['owner', 'holder', 'rowType'].some((field) => has(layout, field))
  if (choice.holder || isOwned || (has(layout, 'location') && has(layout, 'quantity'))) return 'inventory'
  return listsVehicles(layout, rows) ? 'vehicles' : undefined
}

/** Reads a gear list into the catalogue, a list of vehicles into templates, or an inventory onto its holders. */
export function readTable(
  table: Table,
  choice: TableChoice,
  parsed: ParsedImport,
  { currency, roster }: { currency?: string; roster?: readonly RosterEntry[] } = {},
): void {
  const layout = { ...layoutOf(table.rows, choice), currency }
  if (table.named && !has(layout, 'name') && !choice.columns && isListOfNames(layout, table.rows))
    layout.columns.set(columnCalled('name'), 0)
  const remark = (words: string) => void parsed.remarks.push(`${table.place}: ${words}`)
  const stated = choice.as ?? kindByColumns(layout, table, choice)
  const mayHavePeople = (stated ?? 'inventory') === 'inventory' && !choice.holder
  if (stated === 'vehicles') mapHold(layout)
  if (mayHavePeople) layout.people = peopleColumns(layout, table.rows, choice.as === 'inventory')
  const view = viewOf(table, layout, stated ?? 'list', choice.holder)
  const fileName = nameOfFile(table, layout)
  if (fileName && roster?.every(({ name }) => plainName(name) !== plainName(fileName))) view.newcomer = fileName
  parsed.tables.push(view)
  const refusal = choice.as || choice.columns || stated === 'vehicles' ? undefined : whyNoGear(layout, table)
  if (refusal) throw new Refusal(refusal)
  if (!has(layout, 'name')) throw new Unmapped('No header says which column holds the names.')

  const body = readBody(table, layout, parsed)
  carryOwnersDown(body)
  const isUnowned =
    mayHavePeople && !layout.people?.length && !['owner', 'holder', 'id'].some((field) => has(layout, field))
  const headings = isUnowned ? personHeadings(layout, body, choice.as === 'inventory') : new Set<SheetRow>()
  const title = statedOwner(table, layout) ?? (isPersonsName(table.title ?? '') ? table.title : undefined)
  const mayBeOfOne = isUnowned && headings.size === 0
  // Prices without quantities make a gear list, whoever wrote it.
  const mayBeMembers = mayBeOfOne && (has(layout, 'quantity') || !has(layout, 'price') || stated === 'inventory')
  const hasMoney = once(() => body.some((row) => isMoneyRow(row, currency)))
  const above = moneyAbove(table, layout)
  // A gear list states no purse, though it may be called after its author.
  const hasPurse = () => above.length > 0 || (has(layout, 'quantity') && hasMoney())
  const titled = mayBeOfOne && title && (has(layout, 'quantity') || hasPurse()) ? personIn(title) : undefined
  const member = mayBeMembers ? memberInTitle(table, layout, roster ?? []) : undefined
  const sheetOwner =
    titled ??
    member ??
    (mayBeOfOne && view.newcomer && isNewcomer(fileName, roster ?? []) && hasPurse() ? fileName : undefined)
  const people = [
    ...[...headings].map(({ fields }) => personIn(fields.name)),
    ...(layout.people ?? []).map((index) => personIn(layout.headings[index] ?? '')),
    ...(sheetOwner ? [sheetOwner] : []),
  ]
  const rows = underHeadings(body, headings, parsed)
  if (people.length > 0) remark(`it was read as the gear of ${listed(firstFew(people, MOST_NAMED))}.`)
  if (!has(layout, 'encumbrance') && stated !== 'vehicles')
    parsed.remarks.push(aboutLoad(`${table.place}: no column gives Encumbrance.`))
  if (rows.length === 0) throw new Refusal('It has a header but no rows of gear.')
  if (people.length > 0 || (!stated && has(layout, 'quantity') && hasMoney())) view.as = 'inventory'
  if (view.as === 'inventory') {
    const purses = (sheetOwner ?? choice.holder) && above.length > 0 && !hasMoney() ? above : []
    rows.push(...purses)
    parsed.skipped = parsed.skipped.filter(({ place }) => !purses.some((row) => row.place === place))
    for (const row of rows) row.owner ??= sheetOwner
    return readInventory(rows, { place: table.place, holder: choice.holder, currency }, parsed)
  }
  if (has(layout, 'location') && !stated)
    remark('with no owner or quantity, it is a gear list, and its locations were not read.')
  const unique = keyCounter()
  const list = plainName(table.place.split('/').at(-1) ?? '').replace(/\.\w+(?=,|$)/, '')
  for (const row of rows) {
    const name = plainName(row.fields.name)
    if (view.as === 'vehicles') readTemplate(row, unique(listKey(list, name, 'vehicles')), parsed)
    else readEntry(row, unique(row.id ? `sheet:entry:${row.id}` : listKey(list, name)), layout, parsed)
  }
}
