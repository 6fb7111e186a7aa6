import { IMPORT_LIMITS, type ImportPreview, type ImportRow } from '@shared/import'
import { text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { dialog } from 'electron'
import { basename } from 'node:path'
import { z } from 'zod'
import type { Reading } from '../../formats/import/reading'
import type { Sources } from '../../formats/import/sources'
import { offeringCopies } from '../../operations/catalogue/copies'
import { requirePresent, task, type Context } from '../../operations/define'
import type { Store } from '../../store/store'
import { catalogueOf } from '../../views/catalogue-search'
import type { DeskContext } from '../desk'
import { askSavePath, writeWhole } from '../dialogs'
import type { WorkerMessage } from '../import-worker'
import startImportWorker from '../import-worker?nodeWorker'

const sourcesSchema = z.strictObject({
  paths: z.array(text(4096)).max(IMPORT_LIMITS.files).default([]),
  pasted: z.string().optional(),
  tables: z
    .record(
      z.string(),
      z.strictObject({
        headerRow: whole(0, IMPORT_LIMITS.rows).optional(),
        columns: z.record(text(40), z.union([text(200), whole(1, IMPORT_LIMITS.columns)])).optional(),
        holder: text(200).optional(),
      }),
    )
    .default({}),
  restore: z.boolean().default(false),
})
export type ImportRequest = z.input<typeof sourcesSchema>

/** What was last previewed, so that what is imported is what the GM saw, even if the files have changed since. */
const previewed = new WeakMap<Store, { reading: Reading; rows: ImportRow[]; title: string; restore: boolean }>()

function readInWorker(sources: Sources, { signal, progress }: Context): Promise<Reading> {
  const worker = startImportWorker({ workerData: sources })
  return new Promise<Reading>((resolve, reject) => {
    signal?.addEventListener('abort', () => reject(signal.reason))
    worker.on('error', reject).on('message', (message: WorkerMessage) => {
      if ('progress' in message) progress?.(message.progress)
      else if ('reading' in message) resolve(message.reading)
      else reject(new Refusal(message.refusal))
    })
  }).finally(() => void worker.terminate())
}

function titleOf({ paths, pasted }: z.output<typeof sourcesSchema>): string {
  if (pasted !== undefined) return 'pasted rows'
  return paths.length === 1 ? basename(paths[0] ?? '') : counted(paths.length, 'file')
}

export const previewImport = task(sourcesSchema, async (context: DeskContext, request): Promise<ImportPreview> => {
  requirePresent(context)
  const { store, signal } = context
  previewed.delete(store)
  const [reading, { previewOf, readOtherCampaigns, rehearse }] = await Promise.all([
    readInWorker(request, context),
    import('../../operations/imports/apply'),
  ])
  signal?.throwIfAborted()
  readOtherCampaigns(reading)
  const rows = store.reading(() => rehearse(store.read, reading, request))
  previewed.set(store, { reading, rows, title: titleOf(request), restore: request.restore })
  return previewOf(reading, rows)
})

/** The first of the last preview's rows: those of one action, those with notices, or all. */
export const importRows = task(
  z.strictObject({
    only: z.enum(['all', 'notices', 'add', 'update', 'unchanged', 'skip']),
    count: whole(1, 1_000_000),
  }),
  ({ store }: DeskContext, { only, count }) =>
    (previewed.get(store)?.rows ?? [])
      .filter((row) => only === 'all' || (only === 'notices' ? row.notices.length > 0 : row.action === only))
      .slice(0, count),
)

export const applyImport = task(z.null(), async (context: DeskContext) => {
  requirePresent(context)
  const { applyReading } = await import('../../operations/imports/apply')
  const pending = previewed.get(context.store)
  if (!pending) throw new Refusal('There is nothing to import. Choose the files again.')
  const offer = offeringCopies(context, () => applyReading(context.store, pending.reading, pending.title, pending))
  previewed.delete(context.store)
  return { offer, hasHolders: pending.reading.holders.length + pending.reading.campaigns.length > 0 }
})

export const discardImport = task(
  z.null(),
  ({ desk }: DeskContext) => void (desk.store && previewed.delete(desk.store)),
)

export const openDroppedCampaign = task(
  z.strictObject({ path: text(4096).regex(/\.stowage$/i) }),
  ({ desk }: DeskContext, { path }) => desk.openOrReport(path),
)

const PICKERS = {
  files: { title: 'Import files', properties: ['openFile', 'multiSelections'] },
  folder: { title: 'Import a folder', properties: ['openDirectory'] },
  campaign: {
    title: 'Reuse the catalogue of',
    properties: ['openFile'],
    filters: [{ name: 'Stowage campaign', extensions: ['stowage'] }],
  },
} satisfies Record<string, Electron.OpenDialogOptions>

export const chooseImportSources = task(
  z.enum(['files', 'folder', 'campaign']),
  async ({ desk }: DeskContext, what) => {
    const { canceled, filePaths } = await dialog.showOpenDialog(desk.window, PICKERS[what])
    return canceled ? [] : filePaths
  },
)

const SPREADSHEETS = [
  { name: 'Excel workbook', extensions: ['xlsx'] },
  { name: 'CSV', extensions: ['csv'] },
]

/** Returns the path, unless the GM cancelled. The file's extension chooses the format. */
export const exportSpreadsheet = task(
  z.strictObject({ what: z.enum(['catalogue', 'inventory']), format: z.enum(['xlsx', 'csv']).default('xlsx') }),
  async (context: DeskContext, { what, format }) => {
    requirePresent(context)
    const { desk, store } = context
    const filters = format === 'csv' ? SPREADSHEETS.toReversed() : SPREADSHEETS
    const path = await askSavePath(desk, `${store.read.settings().name} ${what}`, filters)
    if (!path) return undefined
    const { catalogueTable, inventoryTable, toCsv, toXlsx } = await import('../../formats/spreadsheet/export')
    const table = store.reading(() => {
      const { read } = store
      return what === 'catalogue' ? catalogueTable(catalogueOf(read)) : inventoryTable(read.wholeScene())
    })
    const chosen = /\.(csv|xlsx)$/i.exec(path)?.[1]?.toLowerCase() ?? format
    writeWhole(
      path,
      chosen === 'csv' ? toCsv(table) : await toXlsx(table, what === 'catalogue' ? 'Catalogue' : 'Inventory'),
    )
    return path
  },
)
