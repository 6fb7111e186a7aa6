// Each row of an export remembers its own cells, so that importing it again applies only what was edited there.
import { crc32 } from 'node:zlib'
import { COLUMNS, isDeep, type Column } from './columns'

/** Four digits keep the cell short, and make it very unlikely that an edit leaves a hash as it was. */
const DIGITS = 4

const shortHash = (text: string) => crc32(text).toString(36).padStart(DIGITS, '0').slice(-DIGITS)

/** Spreadsheets change line endings and trailing space, and the reader turns "no" into nothing. */
const isUnset = (value: unknown) => value === undefined || value === null || value === '' || value === false
const spelt = (value: unknown) =>
  (isDeep(value) ? JSON.stringify(value) : String(value)).replace(/[\s\p{Cc}]+/gu, ' ').trim()

const markOf = (field: string, value: unknown) => shortHash(field) + shortHash(spelt(value))

const describesThing = ({ item, holder }: Column) => item !== undefined || holder !== undefined

export const marksOf = (values: Record<string, unknown>): string =>
  [
    'v',
    ...COLUMNS.filter((column) => describesThing(column) && !isUnset(values[column.field])).map(({ field }) =>
      markOf(field, values[field]),
    ),
  ].join('.')

/** The columns whose values, as read, are not those that the marks were made of. */
export function editedColumns(marks: string, values: ReadonlyMap<Column, unknown>): Column[] {
  const exported = new Map(marks.split('.').map((mark) => [mark.slice(0, DIGITS), mark]))
  return COLUMNS.filter(describesThing).filter((column) => {
    const value = values.get(column)
    return exported.get(shortHash(column.field)) !== (isUnset(value) ? undefined : markOf(column.field, value))
  })
}
