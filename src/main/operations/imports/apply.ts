import type { ImportAction, ImportPreview, ImportRow } from '@shared/import'
import { counted, formatNumber } from '@shared/words'
import type { Reading } from '../../formats/import/reading'
import { COLUMNS, USUAL_COLUMNS } from '../../formats/spreadsheet/columns'
import type { Reader } from '../../store/reader'
import { settle } from '../../store/settle'
import { Store } from '../../store/store'
import { Workspace } from '../../store/workspace'
import { GONE, importedBefore } from './ledger'
import { mergeReading, type MergeOptions } from './merge'

/** Adds to a reading the catalogues of the other campaigns that it names. */
export function readOtherCampaigns(reading: Reading): void {
  for (const { place, path } of reading.campaignFiles) {
    const other = Store.peek(path)
    try {
      const records = importedBefore(other.read)
      const found = <Stored extends { id: string; name: string; sourceKey?: string }>({ id, ...fields }: Stored) => ({
        place,
        id,
        key: `${id} in a campaign`,
        record: records.get(fields.sourceKey ?? ''),
        fields,
        notices: [],
      })
      for (const entry of other.read.list('catalogue')) reading.entries.push(found(entry))
      for (const template of other.read.list('vehicleTemplates')) reading.templates.push(found(template))
      for (const { id, attachment } of records.values()) {
        if (attachment) reading.attachments.push({ place, key: id, fields: attachment, notices: [] })
      }
      reading.remarks.push(`${place}: only its catalogue and vehicle templates are taken.`)
    } finally {
      other.close()
    }
  }
}

/** What an import would do. It is the import itself, in a workspace that is never written. */
export function rehearse(read: Reader, reading: Reading, options?: MergeOptions): ImportRow[] {
  const work = new Workspace(read)
  const rows = mergeReading(work, reading, options)
  settle(work)
  return rows
}

function countsOf(rows: readonly ImportRow[]): ImportPreview['counts'] {
  const counts = { add: 0, update: 0, unchanged: 0, skip: 0, notices: 0, estimated: 0, gone: 0 }
  for (const { action, why, notices, estimated } of rows) {
    counts[action]++
    if (why === GONE.why) counts.gone++
    if (notices.length > 0) counts.notices++
    if (action === 'add' && estimated?.length) counts.estimated++
  }
  return counts
}

export function previewOf({ remarks, failures, tables }: Reading, rows: readonly ImportRow[]): ImportPreview {
  const changed = rows.filter(({ action }) => action === 'add' || action === 'update')
  const sorts = Map.groupBy(changed, ({ what }) => (what.startsWith('Gear') ? 'owned item' : what.toLowerCase()))
  const inUse = new Set(tables.flatMap(({ columns }) => columns.map(({ field }) => field)))
  const offered = COLUMNS.filter((column) => USUAL_COLUMNS.includes(column) || inUse.has(column.field))
  return {
    counts: countsOf(rows),
    summary: [...sorts].map(([sort, { length }]) =>
      counted(length, sort, `${sort.replace(/y$/, 'ie').replace(/sh$/, 'she')}s`),
    ),
    remarks,
    failures: failures.map(({ place, cause, unmapped }) => `${place}: ${cause}${unmapped ? ' Choose it below.' : ''}`),
    tables,
    fields: offered.map(({ field, heading }) => ({ field, heading })),
  }
}

export function tally(rows: readonly ImportRow[]): string {
  const counts = countsOf(rows)
  const words = { add: 'added', update: 'updated', unchanged: 'unchanged', skip: 'skipped' }
  const actions = Object.keys(words) as ImportAction[]
  return actions.map((action) => `${formatNumber(counts[action])} ${words[action]}`).join(', ')
}

/** The import, as one transaction and one step to undo. */
export function applyReading(store: Store, reading: Reading, title: string, options?: MergeOptions): ImportRow[] {
  return store.change((work) => {
    const rows = mergeReading(work, reading, options)
    return { label: `Import ${title}`, sentence: `Imported ${title}: ${tally(rows)}.`, rows }
  }).rows
}
