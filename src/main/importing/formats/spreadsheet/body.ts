import { listed } from '@shared/words'
import { plainName, skippedRow, type Findings } from '../../reading/findings'
import { isBlank } from '../../reading/values'
import { columnCalled } from './columns'
import { HEADER_SEARCH, isFurtherHeader } from './headers'
import { layoutOf, type Layout } from './layout'
import { rowReader, type SheetRow } from './rows'
import { isEmptyRow, type Cell, type Table } from './table'

const NAME = columnCalled('name')
const ID = columnCalled('id')
const TOTAL = /^(grand |sub-?)?totals?( (weight|enc\w*|load|cost|price|value|carried))?:?$|^sum:?$/i
const RULE = /^:?-{3,}:?$/
const MOST_UNREAD = 8

const firstWords = (cells: Cell[]) => String(cells.find((cell) => !isBlank(cell))).slice(0, 100)

/** A stray quotation mark makes one cell of all that follows, up to the next one. */
const hasRunOn = (cells: Cell[], nameIndex?: number) =>
  cells.some((cell, index) => (index === nameIndex ? /[,;\t].*[\r\n]/ : /^".*[\r\n]/).test(String(cell).slice(0, 500)))

function remarkOnUnread({ headings, columns }: Layout, place: string, findings: Findings): void {
  const read = new Set(columns.values())
  const unread = headings.filter((heading, index) => heading && !read.has(index)).map((heading) => heading.slice(0, 40))
  const named =
    unread.length > MOST_UNREAD + 1 ? [...unread.slice(0, MOST_UNREAD), `${unread.length - MOST_UNREAD} more`] : unread
  if (unread.length > 0) findings.remarks.push(`${place}: these columns were not read: ${listed(named)}.`)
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

/** The rows that are gear or holders. The rest are reported as skipped. */
export function readBody({ place: file, rows }: Table, layout: Layout, findings: Findings): SheetRow[] {
  remarkOnUnread(layout, file, findings)
  let section = sectionOf(layout)
  const body = rows.slice(layout.headerRow).filter((cells) => !isEmptyRow(cells))
  const isMostlyFull = body.filter((cells) => cells.length >= layout.headings.length).length > 0.9 * body.length
  const found: SheetRow[] = []
  rows.forEach((cells, index) => {
    if (index + 1 === layout.headerRow || isEmptyRow(cells)) return
    const place = `${file}, row ${index + 1}`
    const skip = (why: string) => void findings.skipped.push(skippedRow(place, 'part', firstWords(cells), why))
    const { header, nameIndex, read, isHeader } = section
    if (index < layout.headerRow) return skip('It lies above the header.')
    if (isHeader(cells)) return skip('It repeats the header.')
    if (!layout.columns.has(ID) && isFurtherHeader(cells, nameIndex)) {
      const further = layoutOf(rows.slice(index, index + HEADER_SEARCH), { headerRow: 1 })
      remarkOnUnread(further, place, findings)
      section = sectionOf({ ...further, mark: layout.mark ?? further.mark })
      return skip('It is a new header, by which the rows below it are read.')
    }
    const row = read(cells, place)
    const filled = cells.filter((cell) => !isBlank(cell))
    if (!row.id && TOTAL.test(firstWords(cells).trim())) return skip('It is a total of other rows.')
    if (!row.id && filled.every((cell) => RULE.test(String(cell).trim()))) return skip('It is only a line.')
    if (!row.fields.name) return skip('It has no name.')
    if (!row.id && hasRunOn(cells, nameIndex)) {
      row.notices.push('A cell runs over several lines. Check that a quotation mark has not swallowed other rows.')
    } else if (!row.id && header.length > 2 && filled.length === 1) {
      row.notices.push('It has only a name, and may be a heading or a remark.')
    } else if (isMostlyFull && cells.length < header.length && header.at(-1)) {
      row.notices.push('It has fewer cells than the other rows. Check that none has slipped.')
    }
    found.push(row)
  })
  return found
}
