import { hash } from 'node:crypto'
import type { Game } from '@shared/game'
import type { ImportRow } from '@shared/import'
import { newId } from '@shared/model/fields'
import type { ImportRecords } from '../../catching-up/records'
import type { Review } from '../../catching-up/review'
import type { Store } from '../../store/store'
import type { Workspace } from '../../store/workspace'
import { quoted, type Parsed } from '../reading/parsed'
import { noticesFor } from '../reading/notices'

type Named = Parsed<{ name: string }>
export type Outcome = Pick<ImportRow, 'action' | 'why' | 'gone' | 'holder' | 'features' | 'isOnCard'>

export const ADDED: Outcome = { action: 'add' }
export const GONE: Outcome = {
  action: 'skip',
  gone: true,
  why: 'It was imported before, and has since been used up or deleted.',
}

export const updated = (changes: readonly string[]): Outcome =>
  changes.length > 0 ? { action: 'update', why: [...new Set(changes)].join('; ') } : { action: 'unchanged' }

/** The same source gives the same ids, so that two imports of it can be compared. */
export function idFor(found: Pick<Named, 'id' | 'key'>, isTaken: (id: string) => boolean): string {
  const id = found.id ?? hash('sha1', found.key).slice(0, 16)
  return isTaken(id) ? newId() : id
}

/** The rows of the preview, which say what became of each thing in the sources. */
export class ImportReport {
  readonly rows: ImportRow[] = []
  private readonly seen = new Map<string, Named>()

  constructor(
    private readonly game: Game,
    private readonly onRow: () => void,
  ) {}

  add(
    { place, notices }: Pick<Named, 'place' | 'notices'>,
    sort: ImportRow['sort'],
    {
      name,
      quantity,
      encumbrance,
      price,
      estimated,
    }: Pick<ImportRow, 'name' | 'quantity' | 'encumbrance' | 'price' | 'estimated'>,
    outcome: Outcome,
  ): void {
    this.onRow()
    this.rows.push({
      ...outcome,
      ...noticesFor(notices, this.game),
      sort,
      name,
      place,
      quantity,
      encumbrance,
      price,
      estimated,
    })
  }

  /** Whether this import has not met the key yet. If it has, the thing is reported as skipped. */
  isFirst(found: Named, sort: ImportRow['sort']): boolean {
    const first = this.seen.get(found.key)
    if (!first) return Boolean(this.seen.set(found.key, found))
    const why = `It is a duplicate of ${quoted(first.fields.name)} (${first.place}), which is taken instead.`
    this.add({ ...found, notices: [] }, sort, { name: found.fields.name }, { action: 'skip', why })
    return false
  }
}

/** What every part of one import works with. */
export interface ImportContext {
  store: Store
  work: Workspace
  records: ImportRecords
  report: ImportReport
  review: Review
  /** What was imported before and has since been used up or deleted is added again. */
  restore: boolean
}
