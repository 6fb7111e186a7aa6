// Each row of an export remembers its own cells, so that importing it again applies only what was edited there.
import { crc32 } from 'node:zlib'
import type { Holder, Imported } from '@shared/model'
import * as field from '@shared/model/fields'
import { z } from 'zod'
import { purseKeyOf } from '../../../catching-up/records'
import { allItems } from '../../../rules/tree'
import { COLUMNS, isDeep, type Column } from './columns'

/** Four digits keep the cell short, and make it very unlikely that an edit leaves a hash as it was. */
const DIGITS = 4

const shortHash = (text: string) => crc32(text).toString(36).padStart(DIGITS, '0').slice(-DIGITS)

/** Spreadsheets change line endings and trailing space, and the reader turns "no" into nothing. */
const isUnset = (value: unknown) => value === undefined || value === null || value === '' || value === false
const spelt = (value: unknown) =>
  (isDeep(value) ? JSON.stringify(value) : String(value)).replace(/[\s\p{Cc}]+/gu, ' ').trim()

const markOf = (name: string, value: unknown) => shortHash(name) + shortHash(spelt(value))

const describesThing = ({ item, holder }: Column) => item !== undefined || holder !== undefined

export const marksOf = (values: Record<string, unknown>): string =>
  [
    'v',
    ...COLUMNS.filter((column) => describesThing(column) && !isUnset(values[column.field])).map((column) =>
      markOf(column.field, values[column.field]),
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

/** A cell of a workbook holds 32,767 characters. */
const LONGEST_CELL = 32_000

const holdingsSchema = z.object({
  /** It tells one export from another. */
  stamp: z.string().regex(/^\w{1,40}$/),
  purse: field.money.optional(),
  /** Each stack's quantity is listed by its id, so that a row that has been deleted is noticed. */
  stacks: z.record(field.idRef, field.money).optional(),
})

type Holdings = z.output<typeof holdingsSchema>

/** What a holder has, for the cell that says so on its row. */
export function holdingsOf(holder: Holder, stamp: string): Holdings {
  const stacks = Object.fromEntries(allItems(holder.items).map(({ id, quantity }) => [id, quantity]))
  const purse = 'purse' in holder ? holder.purse : undefined
  return { stamp, purse, stacks: JSON.stringify(stacks).length <= LONGEST_CELL ? stacks : undefined }
}

export const holdingsIn = (cell: unknown): Holdings | undefined => holdingsSchema.safeParse(cell).data

interface ExportedRow {
  id?: string
  fields: { quantity?: number; purse?: number }
  edited?: ReadonlySet<string>
  exportedQuantity?: number
  holdingsAsExported?: unknown
}

/** What a holder's rows were when they were exported. A figure that the export does not remember counts as 0. */
export function exportedRecords(
  sheetKey: string,
  holderRow: ExportedRow | undefined,
  rows: readonly ExportedRow[],
): Imported[] {
  const { purse, stacks } = holdingsIn(holderRow?.holdingsAsExported) ?? {}
  const quantityOf = ({ exportedQuantity, edited, fields: { quantity } }: ExportedRow) =>
    field.money.safeParse(
      exportedQuantity ?? (quantity === undefined || edited?.has('quantity') === false ? (quantity ?? 1) : 0),
    ).data ?? 0
  const quantities = stacks
    ? Object.entries(stacks)
    : rows.flatMap((row) => (row.id ? [[row.id, quantityOf(row)] as const] : []))
  const money = purse ?? (holderRow?.edited?.has('purse') === false ? (holderRow.fields.purse ?? 0) : undefined)
  return [
    ...quantities.map(([stack, amount]) => ({ id: `${sheetKey}/${stack}`, stack, amount, stated: {} })),
    ...(money === undefined ? [] : [{ id: purseKeyOf(sheetKey), amount: money }]),
  ]
}
