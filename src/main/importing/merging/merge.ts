import type { ImportRow } from '@shared/import'
import { countFound, noFindings, skippedRow, type Findings } from '../reading/findings'
import type { Workspace } from '../../store/workspace'
import { bringCampaigns } from './campaigns'
import { Gear } from './gear'
import { Holders } from './holders'
import { Account } from './account'
import { bringMoney } from './money'
import { resolveHolder } from './resolve'
import { bringCatalogue } from './catalogue'

export interface MergeOptions {
  /** Add again what was imported before and has since been used up or deleted. */
  restore?: boolean
  /** A data set to look keys up in, which is not itself imported. */
  reference?: Findings
  /** Is told the share done, and may throw to stop. */
  progress?: (done: number) => void
}

/** Works the findings into the campaign, and says what became of each thing in it. They are left as they were. */
export function mergeFindings(work: Workspace, findings: Findings, options: MergeOptions = {}): ImportRow[] {
  // A source may hold its places overfull, as a campaign file may.
  work.forced = true
  work.totals.restateAll()
  const campaigns = bringCampaigns(work, findings.campaigns)
  const total = countFound(findings)
  let done = 0
  const account = new Account(work, options.restore ?? false, () => options.progress?.(Math.min(1, ++done / total)))
  const lookup = bringCatalogue(account, findings, options.reference ?? noFindings())
  const catalogued = account.rows.splice(0)
  if (findings.holders.length + findings.money.length > 0) {
    const gearOf = Map.groupBy(findings.items, ({ holder }) => holder)
    const holders = new Holders(
      account,
      findings.holders.map((holder) => resolveHolder(holder, gearOf.get(holder.key) ?? [], lookup)),
    )
    const gear = new Gear(account, holders, lookup)
    for (const found of findings.items) gear.bring(found)
    for (const found of findings.money) bringMoney(account, holders, found)
  }
  account.close()
  const failures = findings.failures.map(({ place, cause }) =>
    skippedRow(place, 'file', place.split('/').at(-1) ?? place, cause),
  )
  return [...campaigns, ...account.rows, ...catalogued, ...failures, ...findings.skipped]
}
