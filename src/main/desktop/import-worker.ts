import type { ImportRow } from '@shared/import'
import { BackupMonitor } from '../backups/monitor'
import { BackupFolder } from '../backups/folder'
import { emptyImport } from '../importing/reading/parsed'
import { readSources, type Sources } from '../importing/reading/sources'
import { offeringCopies } from '../operations/catalogue/copies'
import { applyFindings, previewOf, readOtherCampaigns, rehearse } from '../importing/apply'
import type { Store } from '../store/store'

import { report, serve } from './workers'

interface ImportJob {
  campaignPath: string
  userData: string
  sources: Sources
  restore: boolean
  title: string
}

let job: ImportJob
let parsed = emptyImport()
let rows: ImportRow[] = []

function withCampaign<Result>(act: (store: Store) => Result): Result {
  const { store } = new BackupMonitor(new BackupFolder(job.userData), job.campaignPath)
  try {
    // Pages spilled before the commit would lock the window out of the file for the rest of a long import.
    store.sqlite.pragma('cache_spill = OFF')
    return act(store)
  } finally {
    store.close()
  }
}

/** The parsed stay here, so that what is imported is what was previewed, even if the files have changed since. */
export const steps = serve({
  async read(given: ImportJob) {
    job = given
    parsed = await readSources(job.sources, (done, place) => report(done, `Reading ${place}`))
  },

  preview() {
    readOtherCampaigns(parsed)
    const options = { restore: job.restore, progress: (done: number) => report(done, 'Comparing with the campaign') }
    rows = withCampaign((store) => store.reading(() => rehearse(store.read, parsed, options)))
    return previewOf(parsed, rows)
  },

  rows: (only: ImportRow['action'] | 'all' | 'notices', count: number) =>
    rows
      .filter((row) => only === 'all' || (only === 'notices' ? row.notices.length > 0 : row.action === only))
      .slice(0, count),

  apply: () =>
    withCampaign((store) => {
      const options = { restore: job.restore, progress: (done: number) => report(done / 2, 'Importing') }
      const offer = offeringCopies({ store }, () =>
        store.transact(() => {
          applyFindings(store, parsed, job.title, options)
          report(1, 'Saving')
        }),
      )
      return {
        offer,
        said: store.takeSummary()?.said,
        hasHolders: parsed.holders.length + parsed.money.length + parsed.campaigns.length > 0,
      }
    }),
})
