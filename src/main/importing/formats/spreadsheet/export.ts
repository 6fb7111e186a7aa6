import { stringify } from 'csv-stringify/sync'
import writeWorkbook from 'write-excel-file/node'
import { characterFieldsSchema, type Holder, type Item, type Scene } from '@shared/model'
import { compactAttachment, compactFields, isSame } from '@shared/model/compact'
import { newId } from '@shared/model/fields'
import { isCharacter, isVehicle, walk } from '../../../rules/tree'
import { keyCounter, plainName } from '../../reading/parsed'
import { holdingsOf, marksOf } from './as-exported'
import { COLUMNS, isDeep, listCell } from './columns'
import { guardFormula } from './delimited'
import type { Cell } from './table'

type Values = Record<string, unknown>

const ALWAYS = ['name', 'encumbrance', 'bulk', 'price', 'id']
const { brawn: _brawn, party: _party, ...CHARACTER_DEFAULTS } = characterFieldsSchema.parse({ name: ' any' })
/** These default values are left blank, so that most exports need no column for them. */
const DEFAULT_VALUES: Values = {
  ...CHARACTER_DEFAULTS,
  ...CHARACTER_DEFAULTS.skills,
  name: undefined,
  improvised: 0,
  implantShielding: 0,
  material: 'metal',
  attachments: [],
}

function valuesOf(source: object, role: 'item' | 'holder'): Values {
  const values: Values = {}
  for (const column of COLUMNS) {
    const [key, inner] = column[role]?.split('.') ?? []
    const outer = key && (source as Values)[key]
    const value = inner ? (outer as Values | undefined)?.[inner] : outer
    if (!isSame(value, DEFAULT_VALUES[column.field]) && (value !== false || column.field === 'party'))
      values[column.field] = value
  }
  return values
}

const itemValues = (item: Item): Values => ({
  ...valuesOf({ ...compactFields(item), name: item.name, encumbrance: item.encumbrance }, 'item'),
  isContainer: item.container && true,
  id: item.id,
})

function cellOf(value: unknown): Cell {
  if (isDeep(value)) return JSON.stringify(value)
  if (Array.isArray(value)) return listCell(value)
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return typeof value === 'number' ? value : String(value ?? '')
}

function tableOf(things: Values[], always: string[]): Cell[][] {
  const rows = things.map((values): Values => ({ ...values, asExported: marksOf(values) }))
  const columns = COLUMNS.filter(({ field }) => always.includes(field) || rows.some((row) => row[field] !== undefined))
  return [columns.map(({ heading }) => heading), ...rows.map((row) => columns.map(({ field }) => cellOf(row[field])))]
}

export const catalogueTable = (entries: readonly Item[]): Cell[][] => tableOf(entries.map(itemValues), ALWAYS)

/** Namesakes are told apart as "Pouch" and "Pouch#2", in the order of their rows. */
function labeller(): (name: string) => string {
  const unique = keyCounter()
  return (name) => name + unique(plainName(name)).slice(plainName(name).length)
}

/** A row for each party member, vehicle, panel and stash, and for each thing that they hold. */
export function inventoryTable(scene: Scene): Cell[][] {
  const everyone = scene.holders
  const isListed = (holder: Holder) =>
    !isCharacter(holder) || holder.party || holder.gone || holder.parent !== undefined
  const listed = everyone.filter(isListed)
  const holderLabel = labeller()
  const labels = new Map(
    [...listed, ...everyone.filter((holder) => !isListed(holder))].map(({ id, name }) => [id, holderLabel(name)]),
  )
  const rows: Values[] = []
  const stamp = newId()
  for (const holder of listed) {
    rows.push({
      ...valuesOf(
        isVehicle(holder) ? { ...holder, attachments: holder.attachments.map(compactAttachment) } : holder,
        'holder',
      ),
      holder: labels.get(holder.parent ?? ''),
      rowType: holder.kind,
      holdingsAsExported: holdingsOf(holder, stamp),
      id: holder.id,
    })
    const containerLabel = labeller()
    walk(holder.items, (item, around) => {
      if (item.container) labels.set(item.id, containerLabel(item.name))
      rows.push({
        ...itemValues(item),
        holder: labels.get(holder.id),
        location: labels.get(around.at(-1)?.id ?? ''),
        owner: labels.get(item.owner ?? ''),
        hiddenBy: labels.get(item.container?.hiddenBy ?? ''),
        quantity: item.quantity,
        exportedQuantity: item.quantity,
      })
    })
  }
  return tableOf(rows, [...ALWAYS, 'holder', 'location', 'quantity', 'owner'])
}

/** The file begins with a byte-order mark, by which Excel recognises UTF-8. */
export const toCsv = (table: Cell[][]): Buffer =>
  Buffer.from(
    stringify(table, {
      bom: true,
      record_delimiter: 'windows',
      quoted_match: /[\r\n;\t]|^\s/,
      cast: { string: guardFormula },
    }),
  )

/** The library looks each text up in a plain object, where it finds "constructor" already. It drops the NUL again. */
const asSharedString = (value: Cell) => (typeof value === 'string' && value in {} ? `${value}\0` : value)

export function toXlsx(table: Cell[][], sheet: string): Promise<Buffer> {
  const [headings = [], ...body] = table
  const header = headings.map((value) => ({ value, fontWeight: 'bold' as const }))
  const rows = body.map((row) => row.map((value) => (value === '' ? null : { value: asSharedString(value) })))
  const columns = headings.map((heading) => ({
    width: heading === 'Name' ? 36 : Math.max(12, String(heading).length + 2),
  }))
  return writeWorkbook([header, ...rows], { sheet, columns, stickyRowsCount: 1 }).toBuffer()
}
