import type { Row, Write } from '../store/tables'

type Table = 'items' | 'holders'

interface Marks {
  gmOnly?: boolean
  notes?: string
}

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
    if (heir !== undefined) marks.gmOnly ||= this.marksOn(table, heir).gmOnly
    return marks
  }

  /** A row of the past, made as secret as the GM has since made the thing. */
  applyTo<One extends Row<Table>>(table: Table, row: One): One {
    return this.marksOn(table, row.id).gmOnly && !marksOf(row).gmOnly ? marked(row, { gmOnly: true }) : row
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
