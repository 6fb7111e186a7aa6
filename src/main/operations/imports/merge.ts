import type { ImportRow } from '@shared/import'
import { countFound, emptyReading, skippedRow, type Reading } from '../../formats/import/reading'
import type { Workspace } from '../../store/workspace'
import { bringCampaigns } from './campaigns'
import { bringGear } from './gear'
import { Holders } from './holders'
import { Ledger } from './ledger'
import { resolveHolder } from './resolve'
import { stockShelves } from './shelves'

export interface MergeOptions {
  /** Add again what was imported before and has since been used up or deleted. */
  restore?: boolean
  /** A data set to look keys up in, which is not itself imported. */
  reference?: Reading
  /** Is told the share done, and may throw to stop. */
  progress?: (done: number) => void
}

/** Works a reading into the campaign, and says what became of each thing in it. The reading is left as it was. */
export function mergeReading(work: Workspace, reading: Reading, options: MergeOptions = {}): ImportRow[] {
  // A source may hold its places overfull, as a campaign file may.
  work.forced = true
  const campaigns = bringCampaigns(work, reading.campaigns)
  const total = countFound(reading)
  let done = 0
  const ledger = new Ledger(work, options.restore ?? false, () => options.progress?.(Math.min(1, ++done / total)))
  const shelves = stockShelves(ledger, reading, options.reference ?? emptyReading())
  const shelved = ledger.rows.splice(0)
  if (reading.holders.length > 0) {
    const holders = new Holders(
      ledger,
      reading.holders.flatMap((holder) => resolveHolder(holder, shelves)),
    )
    bringGear(ledger, reading.items, holders, shelves)
  }
  ledger.close()
  const failures = reading.failures.map(({ place, cause }) =>
    skippedRow(place, 'File', place.split('/').at(-1) ?? place, cause),
  )
  return [...campaigns, ...ledger.rows, ...shelved, ...failures, ...reading.skipped]
}
