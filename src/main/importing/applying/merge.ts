import type { ImportRow } from '@shared/import'
import { countParsed, emptyImport, skippedRow, type ParsedImport } from '../reading/parsed'
import type { Workspace } from '../../store/workspace'
import { addCampaigns } from './campaigns'
import { Gear } from './gear'
import { Holders } from './holders'
import { Account } from './account'
import { bringMoney } from './money'
import { resolveHolder } from './resolve'
import { importCatalogue } from './catalogue'

export interface MergeOptions {
  /** Add again what was imported before and has since been used up or deleted. */
  restore?: boolean
  /** A data set to look keys up in, which is not itself imported. */
  reference?: ParsedImport
  /** Is told the share done, and may throw to stop. */
  progress?: (done: number) => void
}

/** Works the parsed into the campaign, and says what became of each thing in it. They are left as they were. */
export function mergeFindings(work: Workspace, parsed: ParsedImport, options: MergeOptions = {}): ImportRow[] {
  // A source may hold its places overfull, as a campaign file may.
  work.forced = true
  work.totals.restateAll()
  const campaigns = addCampaigns(work, parsed.campaigns)
  const total = countParsed(parsed)
  let done = 0
  const account = new Account(work, options.restore ?? false, () => options.progress?.(Math.min(1, ++done / total)))
  const lookup = importCatalogue(account, parsed, options.reference ?? emptyImport())
  const catalogued = account.rows.splice(0)
  if (parsed.holders.length + parsed.money.length > 0) {
    const gearOf = Map.groupBy(parsed.items, ({ holder }) => holder)
    const holders = new Holders(
      account,
      parsed.holders.map((holder) => resolveHolder(holder, gearOf.get(holder.key) ?? [], lookup)),
    )
    const gear = new Gear(account, holders, lookup)
    for (const found of parsed.items) gear.bring(found)
    for (const found of parsed.money) bringMoney(account, holders, found)
  }
  account.close()
  const failures = parsed.failures.map(({ place, cause }) =>
    skippedRow(place, 'file', place.split('/').at(-1) ?? place, cause),
  )
  return [...campaigns, ...account.rows, ...catalogued, ...failures, ...parsed.skipped]
}
