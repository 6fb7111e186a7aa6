import { strFromU8, strToU8, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/node'
import { IMPORT_LIMITS } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { checkRowCount } from '../../reading/findings'
import { tooWide, type Cell, type Table } from './table'

type Parts = Record<string, Uint8Array>

export const isWorkbook = (parts: Parts): boolean => Object.hasOwn(parts, 'xl/workbook.xml')

const columnNumber = (letters: string) =>
  [...letters].reduce((number, letter) => number * 26 + letter.charCodeAt(0) - 64, 0)

/** The library lays out every row and column up to the farthest cell, and reads #REF! and its like as empty. */
function prepareSheet(xml: string, place: string): string {
  const filled = xml.replace(/<(?:\w+:)?(?:c|row)\b[^<>]*\/>/g, (empty) => (/ r="/.test(empty) ? '' : empty))
  for (const [, letters = '', row] of filled.matchAll(
    /<(?:\w+:)?(?:c|row)\b[^<>]*? r="([A-Z]*)(\d+)"[^<>]*>(?!<\/)/g,
  )) {
    checkRowCount(Number(row) - 1, place)
    if (letters.length > 1 && columnNumber(letters) > IMPORT_LIMITS.columns) throw tooWide()
  }
  return filled.replace(/(<(?:\w+:)?c\b[^<>]* t=)"e"/g, '$1"str"').replace(/<(?:\w+:)?dimension\b[^<>]*\/>/, '')
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? 'a date'
  return typeof value === 'number' ? Number(value.toPrecision(15)) : String(value ?? '')
}

/** The sheets of a workbook whose parts have already been unpacked within the limits. */
export async function workbookTables(parts: Parts, place: string): Promise<Table[]> {
  const prepared = Object.entries(parts).map(([name, bytes]) => [
    name,
    /^xl\/worksheets\/[^/]+\.xml$/.test(name) ? strToU8(prepareSheet(strFromU8(bytes), place)) : bytes,
  ])
  const zipped = Buffer.from(zipSync(Object.fromEntries(prepared), { level: 0 }))
  const sheets = await readWorkbook(zipped, { trim: false }).catch((error: Error) => {
    throw new Refusal(`The workbook is damaged: ${error.message}`)
  })
  const filled = sheets.filter(({ data }) => data.length > 0)
  return filled.map(({ sheet, data }) => ({
    place: filled.length > 1 ? `${place}, sheet ${sheet}` : place,
    rows: data.map((row) => row.map(cellOf)),
  }))
}
