import { listed } from '@shared/words'
import { checkRowCount, plainName, skippedRow, type ParsedImport } from '../../reading/parsed'
import { isBlank, oneLine, unreadable } from '../../reading/values'
import { hasCount } from './amounts'
import { columnCalled } from './columns'
import { HEADER_SEARCH, isFurtherHeader } from './headers'
import { layoutOf, type Layout } from './layout'
import { countIn, personIn } from './people'
import { rowReader, type SheetRow } from './rows'
import { isEmptyRow, isNumeric, type Cell, type Table } from './table'

const NAME = columnCalled('name')
const ID = columnCalled('id')
const TOTAL = /^(grand |sub-?)?totals?( (weight|enc\w*|load|cost|price|value|carried))?:?$|^sum:?$/i
const LIMIT = /^((enc\w*|carry(ing)?) )?(threshold|limit|capacity):?$|^(current |total )?(load|encumbrance):?$/i
const REMARK = /^(i )?(owes?|owed|lent|borrowed|paid|needs?|remember|to ?do|notes?:|nb\b)[: ]/i
const RULE = /^:?-{3,}:?$/
const MOST_UNREAD = 8

const firstWords = (cells: Cell[]) => String(cells.find((cell) => !isBlank(cell))).slice(0, 100)

/** A stray quotation mark makes one cell of all that follows, up to the next one. */
const hasRunOn = (cells: Cell[], nameIndex?: number) =>
  cells.some((cell, index) => (index === nameIndex ? /[,;\t].*[\r\n]/ : /^".*[\r\n]/).test(String(cell).slice(0, 500)))

function remarkOnUnread({ headings, columns, people = [] }: Layout, place: string, parsed: ParsedImport): void {
  const read = new Set([...columns.values(), ...people])
  // Without "a second", a repeated heading would seem to say that the figure itself was not read.
  const labelOf = (heading: string, index: number) =>
    `${headings.indexOf(heading) < index ? 'a second ' : ''}${heading.slice(0, 40)}`
  const unread = headings.flatMap((heading, index) => (heading && !read.has(index) ? labelOf(heading, index) : []))
  const named =
    unread.length > MOST_UNREAD + 1 ? [...unread.slice(0, MOST_UNREAD), `${unread.length - MOST_UNREAD} more`] : unread
  if (unread.length > 0) parsed.remarks.push(`${place}: these columns were not read: ${listed(named)}.`)
}

/** The rows under one header. */
function sectionOf(layout: Layout) {
  const header = layout.headings.map(plainName)
  return {
    header,
    nameIndex: layout.columns.get(NAME),
    read: rowReader(layout),
    isHeader: (cells: Cell[]) => header.every((heading, at) => heading === plainName(String(cells[at] ?? ''))),
  }
}

/** A total or a limit, which may name whose it is: "Total", "Ada's total", "Subtotal (Ada)". */
function isSummary(text: string, people: ReadonlySet<string>): boolean {
  const name = plainName(text)
  const [, before, after] =
    /^(?:(.+?)(?:['’]s?)?[\s:–—-]+)?(?:sub-?)?totals?(?:[\s:(–—-]+(?:for |of )?(.+?)\)?)?:?$/.exec(name) ?? []
  return TOTAL.test(name) || LIMIT.test(name) || [before, after].some((person) => person && people.has(person))
}

/** A row for each character who has some of it. A thing that nobody has keeps its one row, with no owner. */
function sharedOut(row: SheetRow, cells: Cell[], { people = [], headings }: Layout): SheetRow[] {
  const shares = people.flatMap((index) => {
    const quantity = countIn(cells[index])
    if (quantity === undefined)
      row.notices.push(unreadable(`The count for ${headings[index]}`, cells[index], 'a number'))
    return quantity === 0 ? [] : { owner: personIn(headings[index] ?? ''), quantity }
  })
  const copy = ({ owner, quantity }: (typeof shares)[number]) => {
    const { covers, ...own } = row
    return { ...structuredClone(own), covers, owner, fields: { ...structuredClone(row.fields), quantity } }
  }
  return shares.length > 0 ? shares.map(copy) : [row]
}

/** Row numbers, formulas and stock remarks fill a column from top to bottom, and so do not tell gear from a heading. */
function idleColumns({ headings, columns, people = [] }: Layout, body: readonly Cell[][]): Set<number> {
  const read = new Set([...[...columns].flatMap(([{ field }, index]) => (field === 'notes' ? [] : index)), ...people])
  const indexes = headings.map((_, index) => index)
  return new Set(indexes.filter((index) => !read.has(index) && body.every((cells) => !isBlank(cells[index]))))
}

/** The rows that are gear, holders or headings. The rest are reported as skipped. */
export function readBody({ place: file, rows }: Table, layout: Layout, parsed: ParsedImport): SheetRow[] {
  remarkOnUnread(layout, file, parsed)
  let section = sectionOf(layout)
  const body = rows.slice(layout.headerRow).filter((cells) => !isEmptyRow(cells))
  const isMostlyFull = body.filter((cells) => cells.length >= layout.headings.length).length > 0.9 * body.length
  const filledIn = (cells: Cell[] = []) => cells.filter((cell) => !isBlank(cell))
  // Where each character's rows have a header of their own, the first name lies above the first header.
  const isBlockwise = body.some((cells, index) => section.isHeader(cells) && filledIn(body[index - 1]).length === 1)
  const firstHeading = isBlockwise
    ? rows.slice(0, layout.headerRow - 1).findLastIndex((cells) => !isEmptyRow(cells))
    : -1
  const idle = idleColumns(layout, body)
  const people = new Set<string>()
  const found: SheetRow[] = []
  rows.forEach((cells, index) => {
    if (index + 1 === layout.headerRow || isEmptyRow(cells)) return
    const place = `${file}, row ${index + 1}`
    const skip = (why: string) => void parsed.skipped.push(skippedRow(place, 'part', firstWords(cells), why))
    const { header, nameIndex, read, isHeader } = section
    const filled = filledIn(cells)
    if (index < layout.headerRow && (index !== firstHeading || filled.length > 1))
      return skip('It lies above the header.')
    if (isHeader(cells)) return skip('It repeats the header.')
    if (!layout.columns.has(ID) && isFurtherHeader(cells, nameIndex)) {
      const further = layoutOf(rows.slice(index, index + HEADER_SEARCH), { headerRow: 1 })
      remarkOnUnread(further, place, parsed)
      section = sectionOf({ ...further, mark: layout.mark ?? further.mark, currency: layout.currency })
      return skip('It is a new header, by which the rows below it are read.')
    }
    let row = read(cells, place)
    if (row.id) return row.fields.name ? void found.push(row) : skip('It has no name.')
    if ([firstWords(cells), row.fields.name].some((text) => isSummary(text, people)))
      return skip('It is a total of other rows.')
    if (filled.every((cell) => RULE.test(String(cell).trim()))) return skip('It is only a line.')
    const isLone = filledIn(cells.filter((_, at) => !idle.has(at))).length === 1 && header.length - idle.size > 1
    if (isLone && REMARK.test(firstWords(cells))) return skip('It is a remark.')
    // A heading is written in the first column, whatever that column is for.
    if (isLone && !row.fields.name && !row.owner && !isBlank(cells[0]) && !isNumeric(cells[0] ?? ''))
      row = { ...read([], place), fields: { name: oneLine(firstWords(cells)) } }
    if (isLone || row.owner) people.add(plainName(row.owner ?? personIn(row.fields.name)))
    row.isLone = isLone
    row.isHeading = isLone && isBlank(cells[nameIndex ?? -1])
    if (!row.fields.name && !(row.isHeading && row.owner)) return skip('It has no name.')
    if (hasRunOn(cells, nameIndex)) {
      row.notices.push('A cell runs over several lines. Check that a quotation mark has not swallowed other rows.')
    } else if (isLone && header.length > 2 && !hasCount(row)) {
      row.notices.push('It has only a name, and may be a heading or a remark.')
    } else if (isMostlyFull && cells.length < header.length && header.at(-1) && !layout.people?.length) {
      row.notices.push('It has fewer cells than the other rows. Check that none has slipped.')
    }
    found.push(...(layout.people?.length ? sharedOut(row, cells, layout) : [row]))
    checkRowCount(found.length, file)
  })
  return found
}
