import type { Imported } from '@shared/model'
import { isSame } from '@shared/model/compact'
import type { Reader } from '../store/reader'
import type { Workspace } from '../store/workspace'

/** A record's group is its owner or list, before the slash in its key, or else its sort, before the last colon. */
const groupOf = (key: string) => key.slice(0, key.includes('/') ? key.indexOf('/') : key.lastIndexOf(':')) || key

export const purseKeyOf = (sheetKey: string): string => `${sheetKey}/#purse`

/** The keys of a thing's attachments, and of a character's traits, begin with this. */
export const partsPrefixOf = (hostKey: string): string => `${hostKey}/+`

/** What each source said when it was last read. A group is read from the file only when it is first wanted. */
export class ImportRecords {
  private readonly groups = new Map<string, Map<string, Imported>>()
  /** These are as they stood when they were first asked for, before this import changed any. */
  private readonly parts = new Map<string, Map<string, Imported[]>>()
  private readonly changed = new Set<string>()

  constructor(private readonly read: Reader) {}

  private group(id: string): Map<string, Imported> {
    const known = this.groups.get(id)
    if (known) return known
    const group = new Map(this.read.find('importRecords', id)?.things.map((thing) => [thing.id, thing]))
    this.groups.set(id, group)
    return group
  }

  get(key: string | undefined): Imported | undefined {
    return key === undefined ? undefined : this.group(groupOf(key)).get(key)
  }

  /** The records of all that is on a sheet, or that is fitted to a vehicle or a character. */
  under(key: string): Imported[] {
    return [...this.group(groupOf(`${key}/`)).values()].filter(({ id }) => id.startsWith(`${key}/`))
  }

  /** The records of what is fitted to a thing, or of a character's traits. */
  partsOf(hostKey: string): Imported[] {
    const id = groupOf(`${hostKey}/`)
    const byHost =
      this.parts.get(id) ??
      Map.groupBy(this.group(id).values(), (record) => record.id.slice(0, Math.max(0, record.id.indexOf('/+'))))
    this.parts.set(id, byHost)
    return (byHost.get(hostKey) ?? []).filter((record) => record.amount === undefined)
  }

  /** The keys of every group whose name begins so. */
  *keysOf(sort: string): Generator<string> {
    for (const { id } of this.read.rows.all('importRecords')) if (id.startsWith(sort)) yield* this.group(id).keys()
  }

  remember(record: Imported): void {
    if (isSame(this.get(record.id), record)) return
    this.group(groupOf(record.id)).set(record.id, record)
    this.changed.add(groupOf(record.id))
  }

  forget(key: string): void {
    if (this.group(groupOf(key)).delete(key)) this.changed.add(groupOf(key))
  }

  save(work: Workspace): void {
    for (const id of this.changed) work.put('importRecords', { id, things: [...this.group(id).values()] })
  }
}

/** A thing's record has a quantity, and a name or checksums. A purse's has only an amount, and an attachment's none. */
export const isOfThing = ({ amount, name, stated }: Imported): boolean =>
  amount !== undefined && Boolean(name ?? stated)

export const isOfMoney = (record: Imported): boolean => record.amount !== undefined && !isOfThing(record)
