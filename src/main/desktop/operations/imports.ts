import { IMPORT_LIMITS, TABLE_KINDS, type TableKind } from '@shared/import'
import { text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import { dialog } from 'electron'
import { basename, dirname } from 'node:path'
import { z } from 'zod'
import { requirePresent, task } from '../../operations/define'
import type { Store } from '../../store/store'
import { catalogueOf } from '../../catalogue/search'
import { writeWhole } from '../../files/write-whole'
import type { Desktop, WindowContext } from '../desktop'
import { askSavePath, documentsFolder } from '../dialogs'
import type { steps } from '../import-worker'
import startImportWorker from '../import-worker?nodeWorker'
import { WorkerClient } from '../workers'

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
        as: z.enum(Object.keys(TABLE_KINDS) as TableKind[]).optional(),
      }),
    )
    .default({}),
  restore: z.boolean().default(false),
})
export type ImportRequest = z.input<typeof sourcesSchema>

type RunningImport = WorkerClient<typeof steps>

const running = new WeakMap<Desktop, { store: Store; job: RunningImport; isRead?: true }>()

function stopImport(desktop: Desktop): void {
  const current = running.get(desktop)
  current?.job.stop(current.isRead ? 'after its step' : 'at once')
  running.delete(desktop)
}

function previewed({ desktop, store }: WindowContext): RunningImport {
  const current = running.get(desktop)
  if (current?.store !== store) throw new Refusal('There is nothing to import. Choose the files again.')
  return current.job
}

function titleOf({ paths, pasted }: z.output<typeof sourcesSchema>): string {
  if (pasted !== undefined) return 'pasted rows'
  const first = basename(paths[0] ?? '')
  return paths.length === 1 ? first : `${first} and ${formatNumber(paths.length - 1)} more`
}

/** Takes the place of any import that was being read or previewed. */
export const previewImport = task(sourcesSchema, async (context: WindowContext, sources) => {
  requirePresent(context)
  const { desktop, store, signal } = context
  stopImport(desktop)
  const job: RunningImport = new WorkerClient(startImportWorker)
  const current: { store: Store; job: RunningImport; isRead?: true } = { store, job }
  running.set(desktop, current)
  signal?.addEventListener('abort', () => running.get(desktop) === current && stopImport(desktop))
  const { userData } = desktop.backupFolder
  await job.run(context, 'read', {
    campaignPath: store.path ?? '',
    userData,
    sources: { ...sources, currency: store.read.settings().currency },
    restore: sources.restore,
    title: titleOf(sources),
  })
  current.isRead = true
  return job.run(context, 'preview')
})

/** The first of the preview's rows: those of one action, those with notices, or all. */
export const importRows = task(
  z.strictObject({ only: z.enum(['all', 'notices', 'add', 'update', 'unchanged', 'skip']), count: z.int().min(1) }),
  (context: WindowContext, { only, count }) => previewed(context).run(context, 'rows', only, count),
)

export const applyImport = task(z.null(), async (context: WindowContext) => {
  requirePresent(context)
  const { store } = context
  const { said, ...outcome } = await previewed(context).run(context, 'apply')
  store.refresh()
  if (said) store.announce(said)
  return outcome
})

/** Also stops an import that is being applied, which then changes nothing. */
export const discardImport = task(z.null(), ({ desktop }: WindowContext) => stopImport(desktop))

export const openDroppedCampaign = task(
  z.strictObject({ path: text(4096).regex(/\.stowage$/i) }),
  ({ desktop }: WindowContext, { path }) => desktop.openOrReport(path),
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

const lastFolders = new WeakMap<Desktop, string>()

export const chooseImportSources = task(
  z.enum(['files', 'folder', 'campaign']),
  async ({ desktop }: WindowContext, what) => {
    const defaultPath = lastFolders.get(desktop) ?? documentsFolder()
    const { canceled, filePaths } = await dialog.showOpenDialog(desktop.window, { ...PICKERS[what], defaultPath })
    if (!canceled && filePaths[0]) lastFolders.set(desktop, dirname(filePaths[0]))
    return canceled ? [] : filePaths
  },
)

const SPREADSHEETS = [
  { name: 'Excel workbook', extensions: ['xlsx'] },
  { name: 'CSV', extensions: ['csv'] },
]

/** Returns the path, unless the GM cancelled. The file's extension chooses the format. */
export const exportSpreadsheet = task(
  z.strictObject({
    what: z.enum(['catalogue', 'inventory']),
    format: z.enum(['xlsx', 'csv']).default('xlsx'),
    beforeDraft: z.boolean().optional(),
  }),
  async (context: WindowContext, { what, format, beforeDraft }) => {
    requirePresent(context)
    const { desktop, store } = context
    const filters = format === 'csv' ? SPREADSHEETS.toReversed() : SPREADSHEETS
    const path = await askSavePath(desktop, `${store.read.settings().name} ${what}`, filters)
    if (!path) return undefined
    const { catalogueTable, inventoryTable, toCsv, toXlsx } = await import('../../importing/formats/spreadsheet/export')
    const table = store.reading(() => {
      const read = store.boardToExport(beforeDraft)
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
