import { strFromU8, strToU8, zipSync } from 'fflate'
import readWorkbook from 'read-excel-file/node'
import { decodeXML } from 'entities/decode'
import { IMPORT_LIMITS } from '@shared/import-limits'
import { Refusal } from '@shared/refusal'
import { checkRowCount, skippedRow, type ParsedImport } from '../../reading/parsed'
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

const attributeOf = (tag: string, name: string) =>
  decodeXML(new RegExp(`\\s(?:\\w+:)?${name}=(["'])(.*?)\\1`).exec(tag)?.[2] ?? '')

/** The library reads hidden sheets like any other, and fails on a sheet that is only a chart. */
function withVisibleSheets(parts: Parts, place: string, { skipped }: ParsedImport): Uint8Array {
  const textOf = (name: string) => strFromU8(parts[name] ?? new Uint8Array())
  const relations = textOf('xl/_rels/workbook.xml.rels').match(/<(?:\w+:)?Relationship\b[^<>]*>/g) ?? []
  const types = new Map(relations.map((tag) => [attributeOf(tag, 'Id'), attributeOf(tag, 'Type')]))
  const workbook = textOf('xl/workbook.xml').replace(/<(?:\w+:)?sheet\b[^<>]*>(?:<\/(?:\w+:)?sheet>)?/g, (tag) => {
    const name = attributeOf(tag, 'name').slice(0, 100)
    const isHidden = /hidden/i.test(attributeOf(tag, 'state'))
    if (!isHidden && !/(chart|dialog|macro)sheet$/i.test(types.get(attributeOf(tag, 'id')) ?? '')) return tag
    const why = isHidden ? 'The sheet is hidden. Unhide it to import it.' : 'The sheet holds no table.'
    skipped.push(skippedRow(`${place}, sheet ${name}`, 'part', name, why))
    return ''
  })
  return strToU8(workbook)
}

function cellOf(value: unknown): Cell {
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? 'a date'
  return typeof value === 'number' ? Number(value.toPrecision(15)) : String(value ?? '')
}

/** The sheets of a workbook whose parts have already been unpacked within the limits. */
export async function workbookTables(parts: Parts, place: string, parsed: ParsedImport): Promise<Table[]> {
  const visible = { ...parts, 'xl/workbook.xml': withVisibleSheets(parts, place, parsed) }
  const prepared = Object.entries(visible).map(([name, bytes]) => [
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
    title: filled.length > 1 ? sheet : undefined,
    rows: data.map((row) => row.map(cellOf)),
  }))
}
