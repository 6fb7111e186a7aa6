import { BackupFolder } from '../backups/folder'
import { BackupMonitor } from '../backups/monitor'
import { readOtherCampaigns, type ImportOptions } from '../importing/apply'
import { countParsed, type ParsedImport } from '../importing/reading/parsed'
import { readSources, type Sources } from '../importing/reading/sources'
import type { Store } from '../store/store'
import { PendingImport, type RowFilter } from './pending-import'
import { report, serve } from './workers'

interface ImportJob {
  campaignPath: string
  userData: string
  sources: Sources
  title: string
}

/** An import of up to this many things is too quick to hold up another call. */
const SMALL_IMPORT = 500

let job: ImportJob
let parsed: ParsedImport
let pending: PendingImport | undefined

function withCampaign<Result>(act: (store: Store, pending: PendingImport) => Result): Result {
  if (!pending) readOtherCampaigns(parsed)
  pending ??= new PendingImport(parsed, job.title)
  const { store } = new BackupMonitor(new BackupFolder(job.userData), job.campaignPath)
  try {
    // Pages spilled before the commit would lock the window out of the file for the rest of a long import.
    store.sqlite.pragma('cache_spill = OFF')
    return act(store, pending)
  } finally {
    store.close()
  }
}

export const steps = serve({
  /** A small import is handed back, as the service has the campaign at hand and answers each click at once. */
  async read(given: ImportJob) {
    job = given
    parsed = await readSources(job.sources, (done, place) => report(done, `Reading ${place}`))
    return countParsed(parsed) <= SMALL_IMPORT && parsed.campaigns.length + parsed.campaignFiles.length === 0
      ? parsed
      : undefined
  },

  preview: (options: ImportOptions) =>
    withCampaign((store, read) =>
      read.preview(store, { ...options, progress: (done) => report(done, 'Comparing with the campaign') }),
    ),

  rows: (only: RowFilter, count: number) => pending?.rows(only, count) ?? [],

  apply: (options: ImportOptions) =>
    withCampaign((store, read) => ({
      ...read.apply(store, { ...options, progress: (done) => report(done / 2, 'Importing') }, () =>
        report(1, 'Saving'),
      ),
      said: store.takeSummary()?.said,
    })),
})
