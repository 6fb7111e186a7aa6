import type { Progress } from '@shared/bridge'
import type { ImportRow } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { parentPort, workerData } from 'node:worker_threads'
import { Keeper } from '../backups/keeper'
import { Vault } from '../backups/vault'
import { emptyReading } from '../formats/import/reading'
import { readSources, type Sources } from '../formats/import/sources'
import { offeringCopies } from '../operations/catalogue/copies'
import { applyReading, previewOf, readOtherCampaigns, rehearse } from '../operations/imports/apply'
import type { Store } from '../store/store'

export interface ImportJob {
  campaignPath: string
  userData: string
  sources: Sources
  restore: boolean
  title: string
  /** Shared with the main thread, which sets it to stop the job. */
  cancelled: Int32Array
}

export type WorkerMessage = { progress: Progress } | { value: unknown } | { refusal: string }

const REPORT_EVERY = 50
const job = workerData as ImportJob
const send = (message: WorkerMessage) => parentPort?.postMessage(message)

let reading = emptyReading()
let rows: ImportRow[] = []
let reported = 0

function report(done: number, doing: string): void {
  if (Atomics.load(job.cancelled, 0)) throw new Refusal('Cancelled.')
  if (Date.now() - reported < REPORT_EVERY) return
  reported = Date.now()
  send({ progress: { done, doing } })
}

function withCampaign<Result>(act: (store: Store) => Result): Result {
  const { store } = new Keeper(new Vault(job.userData), job.campaignPath)
  try {
    // Pages spilled before the commit would lock the window out of the file for the rest of a long import.
    store.sqlite.pragma('cache_spill = OFF')
    return act(store)
  } finally {
    store.close()
  }
}

/** The reading stays here, so that what is imported is what was previewed, even if the files have changed since. */
const steps = {
  async read() {
    reading = await readSources(job.sources, (done, place) => report(done, `Reading ${place}`))
  },

  preview() {
    readOtherCampaigns(reading)
    const options = { restore: job.restore, progress: (done: number) => report(done, 'Comparing with the campaign') }
    rows = withCampaign((store) => store.reading(() => rehearse(store.read, reading, options)))
    return previewOf(reading, rows)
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
          applyReading(store, reading, job.title, options)
          report(1, 'Saving')
        }),
      )
      return { offer, said: store.takeNews()?.said, hasHolders: reading.holders.length + reading.campaigns.length > 0 }
    }),
}

export type ImportSteps = typeof steps

parentPort?.on('message', async ([step, ...input]: [keyof ImportSteps, ...unknown[]]) => {
  try {
    send({ value: await (steps[step] as (...given: unknown[]) => unknown)(...input) })
  } catch (error) {
    if (!(error instanceof Refusal)) throw error
    send({ refusal: error.message })
  }
})
