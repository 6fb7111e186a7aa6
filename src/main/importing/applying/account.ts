import { hash } from 'node:crypto'
import { isDeepStrictEqual } from 'node:util'
import type { ImportRow } from '@shared/import'
import type { Imported } from '@shared/model'
import { newId } from '@shared/model/fields'
import { quoted, type Parsed } from '../reading/parsed'
import type { Reader } from '../../store/reader'
import type { Workspace } from '../../store/workspace'

type Named = Parsed<{ name: string }>
type Outcome = Pick<ImportRow, 'action' | 'why' | 'gone' | 'holder' | 'features'>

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

export const importedBefore = (read: Reader): Map<string, Imported> =>
  new Map(read.list('importRecords').flatMap(({ things }) => things.map((thing) => [thing.id, thing])))

/** A key's owner or list, before its slash, or else its sort, before its last colon. */
const groupOf = ({ id }: Imported) => id.slice(0, id.includes('/') ? id.indexOf('/') : id.lastIndexOf(':')) || id

/** The account of one import: what became of each thing, and what is remembered for the next time. */
export class Account {
  readonly rows: ImportRow[] = []
  readonly records: Map<string, Imported>
  private readonly changed = new Set<string>()
  private readonly seen = new Map<string, Named>()

  /** With `restore`, what was imported before and is now gone is added again. */
  constructor(
    readonly work: Workspace,
    readonly restore: boolean,
    private readonly onRow: () => void,
  ) {
    this.records = importedBefore(work.read)
  }

  report(
    { place, notices }: Named,
    sort: ImportRow['sort'],
    shown: Pick<ImportRow, 'name' | 'quantity' | 'encumbrance' | 'price' | 'estimated'>,
    outcome: Outcome,
  ): void {
    this.onRow()
    const { name, quantity, encumbrance, price, estimated } = shown
    this.rows.push({
      ...outcome,
      sort,
      name,
      place,
      notices,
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
    this.report({ ...found, notices: [] }, sort, { name: found.fields.name }, { action: 'skip', why })
    return false
  }

  wasImported({ key }: Pick<Named, 'key'>): boolean {
    const record = this.records.get(key)
    return !this.restore && record !== undefined
  }

  remember(record: Imported): void {
    const known = this.records.get(record.id)
    if (known && isDeepStrictEqual(known, record)) return
    this.records.set(record.id, record)
    this.changed.add(groupOf(record))
  }

  forget(key: string): void {
    if (this.records.delete(key)) this.changed.add(groupOf({ id: key }))
  }

  /** Stores what is to be remembered. */
  close(): void {
    const groups = Map.groupBy(this.records.values(), groupOf)
    for (const id of this.changed) this.work.put('importRecords', { id, things: groups.get(id) ?? [] })
  }
}
