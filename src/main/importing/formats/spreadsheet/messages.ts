import { Refusal } from '@shared/refusal'
import { delimitedRows } from './delimited'
import { findHeader, headingsIn, mapHeadings } from './headers'
import { columnCalled, headingKey } from './columns'
import { isEmptyRow, withoutTimes } from './table'

const NAME = columnCalled('name')
const SAMPLE = 20_000

/** Whether text is a table with a header. "armor, 2 stims" has a heading's word in it, but is a message. */
export function hasKnownHeader(text: string): boolean {
  try {
    const rows = delimitedRows(text.length > SAMPLE ? text.slice(0, text.lastIndexOf('\n', SAMPLE)) : text, '')
    const row = findHeader(rows, Math.max(0, ...rows.map(({ length }) => length)))
    const headings = headingsIn(rows[row - 1] ?? []).filter(Boolean)
    const hasBody = rows.slice(row).some((cells) => !isEmptyRow(cells))
    const hasNames = headings.some((heading) => NAME.aliases.includes(headingKey(heading)))
    if (row === 0 || !hasBody) return false
    if (headings.length === 1) return hasNames && !headings[0]?.endsWith(':')
    const isWide = rows
      .slice(row)
      .some(
        (cells) =>
          cells.length >= Math.min(headings.length, 3) && cells.some((cell) => /^\s*\d+\s*$/.test(withoutTimes(cell))),
      )
    return hasNames || (mapHeadings(headings).size > 1 && isWide)
  } catch (error) {
    if (error instanceof Refusal) return text.length > SAMPLE || /^(name|item)\W/i.test(text)
    throw error
  }
}
