import type { ImportPreview, ImportRow } from '@shared/import'
import { previewOf, rehearse, runImport, type ImportOptions } from '../importing/apply'
import type { ParsedImport } from '../importing/reading/parsed'
import { offeringCopies } from '../operations/catalogue/copies'
import type { Store } from '../store/store'

export type RowFilter = ImportRow['action'] | 'all' | 'notices'

/** Sources that have been read. What is imported is what was previewed, even if the files have changed since. */
export class PendingImport {
  private previewed: ImportRow[] = []

  constructor(
    private readonly parsed: ParsedImport,
    private readonly title: string,
  ) {}

  preview(store: Store, options: ImportOptions): ImportPreview {
    return store.reading(() => {
      const { rows, cards } = rehearse(store, this.parsed, options)
      this.previewed = rows.filter(({ isOnCard }) => !isOnCard)
      return previewOf(this.parsed, { rows: this.previewed, cards }, store.read.game)
    })
  }

  rows(only: RowFilter, count: number): ImportRow[] {
    return this.previewed
      .filter((row) => only === 'all' || (only === 'notices' ? row.needsCheck : row.action === only))
      .slice(0, count)
  }

  /** `beforeSaving` may throw, and then nothing is changed. */
  apply(store: Store, options: ImportOptions, beforeSaving?: () => void) {
    const { parsed, title } = this
    const run = () => store.transact(() => (runImport(store, parsed, title, options), beforeSaving?.()))
    const offer = parsed.entries.length > 0 ? offeringCopies({ store }, run) : void run()
    return {
      offer,
      hasHolders:
        parsed.sheets.length + parsed.campaigns.length + parsed.messages.length + (options.messages?.length ?? 0) > 0,
    }
  }
}
