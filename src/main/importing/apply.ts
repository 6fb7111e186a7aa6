import { IMPORT_SORTS, type ImportAction, type ImportPreview, type ImportRow } from '@shared/import'
import { counted, formatNumber, listed } from '@shared/words'
import type { ParsedImport } from './reading/parsed'
import { COLUMNS, USUAL_COLUMNS } from './formats/spreadsheet/columns'
import type { Reader } from '../store/reader'
import { checkChange } from '../checks'
import { Store } from '../store/store'
import { Workspace } from '../store/workspace'
import { importedBefore } from './applying/account'
import { mergeFindings, type MergeOptions } from './applying/merge'

/** Adds to the parsed the catalogues of the other campaigns that they name. */
export function readOtherCampaigns(parsed: ParsedImport): void {
  for (const { place, path } of parsed.campaignFiles) {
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
      for (const entry of other.read.list('catalogue')) parsed.entries.push(found(entry))
      for (const template of other.read.list('vehicleTemplates')) parsed.templates.push(found(template))
      parsed.remarks.push(`${place}: only its catalogue and vehicle templates are taken.`)
    } finally {
      other.close()
    }
  }
}

/** What an import would do. It is the import itself, in a workspace that is never written. */
export function rehearse(read: Reader, parsed: ParsedImport, options?: MergeOptions): ImportRow[] {
  const work = new Workspace(read)
  const rows = mergeFindings(work, parsed, options)
  checkChange(work)
  return rows
}

function countsOf(rows: readonly ImportRow[]): ImportPreview['counts'] {
  const counts = { add: 0, update: 0, unchanged: 0, skip: 0, notices: 0, estimated: 0, gone: 0 }
  for (const { action, gone, notices, estimated } of rows) {
    counts[action]++
    if (gone) counts.gone++
    if (notices.length > 0) counts.notices++
    if (action === 'add' && estimated?.length) counts.estimated++
  }
  return counts
}

const MOST_NAMED = 5

/** A character without any gear more often means a file that was not understood than empty pockets. */
export function warningsOf({ holders, items }: ParsedImport): string[] {
  const equipped = new Set(items.flatMap(({ holder, owner }) => [holder, owner]))
  const bare = holders.filter(
    ({ kind, key, id, nameOnly }) => kind === 'character' && !id && !nameOnly && !equipped.has(key),
  )
  const names = bare.slice(0, MOST_NAMED).map(({ fields }) => fields.name.slice(0, 60))
  if (bare.length > MOST_NAMED) names.push(counted(bare.length - MOST_NAMED, 'other character'))
  return names.length > 0 ? [`No gear was found for ${listed(names)}.`] : []
}

export function previewOf(parsed: ParsedImport, rows: readonly ImportRow[]): ImportPreview {
  const { remarks, failures, tables } = parsed
  const changed = rows.filter(({ action }) => action === 'add' || action === 'update')
  const sorts = Map.groupBy(changed, ({ sort }) => sort)
  const inUse = new Set(tables.flatMap(({ columns }) => columns.map(({ field }) => field)))
  const offered = COLUMNS.filter((column) => USUAL_COLUMNS.includes(column) || inUse.has(column.field))
  return {
    counts: countsOf(rows),
    summary: [...sorts].map(([sort, { length }]) => counted(length, IMPORT_SORTS[sort][0], IMPORT_SORTS[sort][1])),
    warnings: warningsOf(parsed),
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
export function applyFindings(store: Store, parsed: ParsedImport, title: string, options?: MergeOptions): ImportRow[] {
  return store.change((work) => {
    const rows = mergeFindings(work, parsed, options)
    return { label: `Import ${title}`, sentence: `Imported ${title}: ${tally(rows)}.`, rows }
  }).rows
}
