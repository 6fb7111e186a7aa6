import { IMPORT_LIMITS } from '@shared/import-limits'
import { LIMITS } from '@shared/limits'
import { tableChoicesSchema } from '@shared/model'
import { idRef, note, text } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import { basename } from 'node:path'
import { z } from 'zod'
import { readCampaignJsonFile } from '../../campaign-json/files'
import { requirePresent, task } from '../../operations/define'
import type { Store } from '../../store/store'
import type { Service, WindowContext } from '../service'
import type { steps } from '../import-worker'
import startImportWorker from '../import-worker?nodeWorker'
import type { PendingImport } from '../pending-import'
import { toWriteDown } from '../../catching-up/to-write-down'
import { emptyImport } from '../../importing/reading/parsed'
import { WorkerClient } from '../workers'

const paths = z.array(text(4096)).max(IMPORT_LIMITS.files).default([])

const sourcesSchema = z.strictObject({
  paths,
  /** These are the remembered files of players' sheets. */
  reread: paths,
  pasted: z.string().optional(),
  tables: tableChoicesSchema.default({}),
})

const choicesSchema = z.strictObject({
  restore: z.boolean().default(false),
  messages: z
    .array(z.strictObject({ holder: idRef.optional(), text: note }))
    .max(100)
    .default([]),
  answers: z.record(z.string(), z.string()).default({}),
})

const requestSchema = z.strictObject({ sources: sourcesSchema, choices: choicesSchema })

export type ImportRequest = z.output<typeof requestSchema>

type Worker = WorkerClient<typeof steps>

/** A large import stays in the worker that read it. */
type Reading = { worker: Worker } | { pending: PendingImport }

interface Running {
  store: Store
  /** The sources, as text. */
  key: string
  worker?: Worker
  reading?: Reading
}

const running = new WeakMap<Service, Running>()

function stopImport(service: Service): void {
  const current = running.get(service)
  current?.worker?.stop(current.reading ? 'after its step' : 'at once')
  running.delete(service)
}

function readingOf({ service, store }: WindowContext): Reading {
  const current = running.get(service)
  if (current?.store !== store || !current.reading)
    throw new Refusal('There is nothing to import. Choose the files again.')
  return current.reading
}

function titleOf({ paths, reread, pasted }: z.output<typeof sourcesSchema>): string {
  const [first, ...others] = [...paths, ...reread].map((path) => basename(path))
  if (pasted !== undefined || first === undefined) return 'pasted rows'
  return others.length === 0 ? first : `${first} and ${formatNumber(others.length)} more`
}

/** Takes the place of any import that was being read or previewed. */
async function startReading(context: WindowContext, given: z.output<typeof sourcesSchema>): Promise<void> {
  const { service, store, signal } = context
  stopImport(service)
  const current: Running = { store, key: JSON.stringify(given) }
  running.set(service, current)
  signal?.addEventListener('abort', () => running.get(service) === current && !current.reading && stopImport(service))
  const [title, known] = [titleOf(given), store.read.list('sheetSources')]
  const remembered = known.flatMap(({ file }) =>
    file && [...given.paths, ...given.reread].includes(file.path) ? Object.entries(file.tables ?? {}) : [],
  )
  const sources = {
    ...given,
    tables: { ...Object.fromEntries(remembered), ...given.tables },
    reread: { paths: given.reread.filter((path) => !given.paths.includes(path)), knownKeys: known.map(({ id }) => id) },
    currency: store.read.settings().currency,
    roster: store.read.roster(),
  }
  const hasSources = given.paths.length + given.reread.length > 0 || given.pasted !== undefined
  const worker = (current.worker = hasSources ? new WorkerClient<typeof steps>(startImportWorker) : undefined)
  const job = { campaignPath: store.path ?? '', userData: service.backupFolder.userData, sources, title }
  const [{ PendingImport }, parsed] = await Promise.all([
    import('../pending-import'),
    worker ? worker.run(context, 'read', job) : emptyImport(),
  ])
  if (parsed) worker?.stop('at once')
  current.reading = parsed ? { pending: new PendingImport(parsed, title) } : worker && { worker }
}

/** The sources are read only when they differ from the last ones, and not again for each of the GM's choices. */
export const previewImport = task(requestSchema, async (context: WindowContext, { sources, choices }) => {
  requirePresent(context)
  const { service, store } = context
  const current = running.get(service)
  if (current?.store !== store || current.key !== JSON.stringify(sources) || !current.reading)
    await startReading(context, sources)
  const reading = readingOf(context)
  return 'pending' in reading
    ? reading.pending.preview(store, choices)
    : reading.worker.run(context, 'preview', choices)
})

/** Gives the first of the preview's rows: those of one action, those to check, or all. */
export const importRows = task(
  z.strictObject({ only: z.enum(['all', 'notices', 'add', 'update', 'unchanged', 'skip']), count: z.int().min(1) }),
  async (context: WindowContext, { only, count }) => {
    const reading = readingOf(context)
    return 'pending' in reading ? reading.pending.rows(only, count) : reading.worker.run(context, 'rows', only, count)
  },
)

export const applyImport = task(choicesSchema, async (context: WindowContext, choices) => {
  requirePresent(context)
  const [{ store }, reading] = [context, readingOf(context)]
  if ('pending' in reading) return reading.pending.apply(store, choices)
  const { said, ...outcome } = await reading.worker.run(context, 'apply', choices)
  store.refresh()
  if (said) store.announce(said)
  return outcome
})

/** Also stops an import that is being applied, which then changes nothing. */
export const discardImport = task(z.null(), ({ service }: WindowContext) => stopImport(service))

export const clipboardText = task(z.null(), async ({ service }: WindowContext) => {
  const text = await service.shell.readClipboard()
  if (text.length > LIMITS.note)
    throw new Refusal(
      `The clipboard holds more than ${formatNumber(LIMITS.note)} characters, which is too long for a message.`,
    )
  return text
})

export const copyToWriteDown = task(
  z.strictObject({ id: idRef }),
  async ({ service, store }: WindowContext, { id }) => {
    const { chatToWrite } = await import('../../sheets/handouts/markdown')
    const toWrite = store.reading(() => toWriteDown(store, id))
    if (!toWrite) throw new Refusal('They have nothing to write down.')
    await service.shell.writeClipboard(chatToWrite(store.read.holderRow(id)?.name ?? '', toWrite))
  },
)

/** Other tools' files are JSON too, and the import says what is wrong with any that is not a sound campaign. */
function isCampaignJson(path: string): boolean {
  try {
    return /\.json$/i.test(path) && Boolean(readCampaignJsonFile(path))
  } catch {
    return false
  }
}

/** It returns false, and does nothing, for a file that is not a campaign. */
export const openDroppedCampaign = task(
  z.strictObject({ path: text(4096) }),
  async ({ service }: WindowContext, { path }) => {
    const isCampaign = /\.stowage$/i.test(path) || isCampaignJson(path)
    if (isCampaign) await service.openOrReport(path)
    return isCampaign
  },
)

export const chooseImportSources = task(z.enum(['files', 'folder', 'campaign']), ({ service }: WindowContext, what) =>
  service.shell.askImportSources(what),
)
