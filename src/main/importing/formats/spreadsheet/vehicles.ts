import { vehicleTemplateSchema } from '@shared/model'
import type { ParsedImport } from '../../reading/parsed'
import { parseLeniently } from '../../reading/validate'
import { isBlank } from '../../reading/values'
import { columnCalled, headingKey } from './columns'
import { HEADER_SEARCH, VEHICLE_HEADINGS } from './headers'
import type { Layout } from './layout'
import type { SheetRow } from './rows'
import { isEmptyRow, type Cell } from './table'
import { minorAboutLoad } from '../../reading/notices'

const [NAME, SILHOUETTE, CAPACITY] = [columnCalled('name'), columnCalled('silhouette'), columnCalled('capacity')]
const templateFieldsSchema = vehicleTemplateSchema.omit({ id: true })

/** A list of vehicles is headed so, or gives most rows what only a vehicle has. */
export function listsVehicles({ headings, columns, headerRow }: Layout, rows: readonly Cell[][]): boolean {
  const keys = headings.map(headingKey)
  const telling =
    columns.get(SILHOUETTE) ?? keys.findIndex((key) => /^(passengers|crew|hulltrauma|handling)$/.test(key))
  const body = rows.slice(headerRow, headerRow + HEADER_SEARCH).filter((row) => !isEmptyRow(row))
  const isMostlyTold = body.filter((row) => !isBlank(row[telling])).length > body.length / 2
  return isMostlyTold || VEHICLE_HEADINGS.includes(keys[columns.get(NAME) ?? -1] ?? '')
}

/** Beside vehicles, these headings can mean only the hold. */
export function mapHold({ headings, columns }: Layout): void {
  const taken = new Set(columns.values())
  const index = headings.findIndex(
    (heading, at) => !taken.has(at) && /^(cargo|capacity|hold|cargohold)$/.test(headingKey(heading)),
  )
  if (index >= 0 && !columns.has(CAPACITY)) columns.set(CAPACITY, index)
}

/** A vehicle's "Encumbrance" is what it holds. */
export function readTemplate(row: SheetRow, key: string, parsed: ParsedImport): void {
  const { place, notices, silhouette } = row
  const { name, price, category, description, container, encumbrance } = row.fields
  const capacity = container?.capacity ?? encumbrance
  if (capacity === undefined) notices.push(minorAboutLoad('It gives no capacity, which stays unknown.'))
  const stated = { name, capacity, silhouette, price, description: category ?? description }
  parsed.templates.push({
    place,
    key,
    notices,
    fields: parseLeniently(templateFieldsSchema, stated, notices, { capacity: null }),
  })
}
