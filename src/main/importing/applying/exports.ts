// What is particular to our own exported inventory when it comes back as a sheet.
import { crc32 } from 'node:zlib'
import { rowsOf } from '../../catching-up/review'
import { lastKnown } from '../../store/log'
import type { ParsedImport } from '../reading/parsed'
import { GONE, type ImportContext } from './context'

/** Leaves out the holders that have left the board since the export, such as a pile that was sold off. */
export function withoutGoneHolders(
  { store, work, report, restore }: ImportContext,
  parsed: ParsedImport,
): ParsedImport {
  const isGone = (id: string) => !work.read.holderRow(id) && lastKnown(store, 'holders', id) !== undefined
  const gone = restore ? [] : parsed.holders.filter(({ id }) => id && isGone(id))
  if (gone.length === 0) return parsed
  const keys = new Set<string | undefined>(gone.map(({ key }) => key))
  for (const holder of gone) report.add(holder, holder.kind, holder.fields, GONE)
  return {
    ...parsed,
    holders: parsed.holders.filter(({ key }) => !keys.has(key)),
    sheets: parsed.sheets.filter(({ keeper }) => !keys.has(keeper)),
    items: parsed.items.filter(({ holder }) => !keys.has(holder)),
  }
}

/** Once an export has been edited, Catch up rereads its file. It is nobody's own sheet, as it has the GM's secrets. */
export function rememberExports({ work, review }: ImportContext, { sheets }: ParsedImport): void {
  const exported = Map.groupBy(sheets, (sheet) => sheet.exported && sheet.file?.path)
  for (const [path, same] of exported) {
    const { name, stamp, tables } = same[0]?.file ?? {}
    if (!path || !name || !stamp) continue
    const id = `export-file:${crc32(path)}`
    const cards = review.cards.filter((card) => same.some(({ key }) => key === card.id))
    if (work.read.find('sheetSources', id) || rowsOf(cards).some(({ isChange }) => isChange))
      work.put('sheetSources', {
        id,
        name,
        session: work.read.currentSession().id,
        otherKeys: [],
        file: { path, stamp, tables },
      })
  }
}
