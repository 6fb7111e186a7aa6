import type { Row, Write } from '../store/tables'
import type { StoredGear } from './told-gear'

type Table = 'items' | 'holders'

type Marks = Pick<StoredGear, 'gmOnly' | 'notes' | 'face' | 'attachments'>

/** The log, as far as secrets need it. */
interface Memory {
  lastKnown(table: Table, id: string): Row<Table> | undefined
  mergedInto(itemId: string): string | undefined
}

const marksOf = (row: Row<Table> | undefined): Marks => (row ? (JSON.parse(row.fields) as Marks) : {})

const marked = <One extends Row<Table>>(row: One, marks: Marks): One => ({
  ...row,
  fields: JSON.stringify({ ...marksOf(row), ...marks }),
})

/** A secret stays one until the GM reveals it: on past boards, after it is deleted, and whatever brings it back. */
export class Secrets {
  private readonly latest = new Map<string, Marks>()

  constructor(private readonly memory: Memory) {}

  /** The GM's last word on a thing. A stack that was merged away lives on in the one that took it in. */
  private marksOn(table: Table, id: string): Marks {
    let marks = this.latest.get(id)
    if (marks) return marks
    const row = this.memory.lastKnown(table, id)
    this.latest.set(id, (marks = marksOf(row)))
    const heir = row && table === 'items' ? this.memory.mergedInto(id) : undefined
    if (heir === undefined) return marks
    marks.gmOnly ||= this.marksOn(table, heir).gmOnly
    marks.face ??= this.marksOn(table, heir).face
    return marks
  }

  /** The secrets that a thing, or an attachment of it, has been given since it was like this. */
  private since(table: Table, id: string, then: Marks): Marks | undefined {
    const { gmOnly, face } = this.marksOn(table, id)
    const later: Marks = { ...(gmOnly && !then.gmOnly && { gmOnly }), ...(face && !then.face && { face }) }
    const parts = then.attachments?.map((part) => this.since('items', part.id ?? '', part))
    if (parts?.some(Boolean)) later.attachments = then.attachments?.map((part, at) => ({ ...part, ...parts[at] }))
    return Object.keys(later).length > 0 ? later : undefined
  }

  /** A row of the past, made as secret as the GM has since made the thing. */
  applyTo<One extends Row<Table>>(table: Table, row: One): One {
    const later = this.since(table, row.id, marksOf(row))
    return later ? marked(row, later) : row
  }

  /** A row of the past, with the notes that the GM has since written. */
  annotate<One extends Row<Table>>(table: Table, row: One): One {
    const { notes } = this.marksOn(table, row.id)
    return notes && notes !== marksOf(row).notes ? marked(row, { notes }) : row
  }

  /** Every change's writes pass through here, so that only those `revealed` on purpose stop being secret. */
  keptThrough(writes: Write[], revealed: ReadonlySet<string>): Write[] {
    return writes.map((write) => {
      const { table, id, row } = write
      if ((table !== 'items' && table !== 'holders') || !row || revealed.has(id)) return write
      return { table, id, row: this.applyTo(table, row as Row<Table>) }
    })
  }
}
