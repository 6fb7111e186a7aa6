import type { Trait } from '@shared/model'
import type { Row, Write } from '../store/tables'
import type { StoredGear } from './told-gear'

type Table = 'items' | 'holders'

type Marks = Pick<StoredGear, 'gmOnly' | 'notes' | 'face' | 'attachments'> & { traits?: Partial<Trait>[] }

/** The questions that secrets put to the log. */
interface Log {
  lastKnown(table: Table, id: string): Row<Table> | undefined
  mergedInto(itemId: string): string | undefined
}

const marksOf = (row: Row<Table> | undefined): Marks => (row ? (JSON.parse(row.fields) as Marks) : {})

const marked = <One extends Row<Table>>(row: One, marks: Marks): One => ({
  ...row,
  fields: JSON.stringify({ ...marksOf(row), ...marks }),
})

type Secrecy = Pick<Marks, 'gmOnly' | 'face'>

const newSecrets = (then: Secrecy, { gmOnly, face }: Secrecy = {}) => ({
  ...(gmOnly && !then.gmOnly && { gmOnly }),
  ...(face && !then.face && { face }),
})

/** A secret stays one until the GM reveals it: on past boards, after it is deleted, and whatever brings it back. */
export class Secrets {
  private readonly latest = new Map<string, Marks>()

  constructor(private readonly log: Log) {}

  /**
   * Gives a thing's latest secrecy and notes. A stack that was merged away has the secrets of the one that took it in.
   */
  private marksOn(table: Table, id: string): Marks {
    let marks = this.latest.get(id)
    if (marks) return marks
    const row = this.log.lastKnown(table, id)
    this.latest.set(id, (marks = marksOf(row)))
    const heir = row && table === 'items' ? this.log.mergedInto(id) : undefined
    if (heir === undefined) return marks
    marks.gmOnly ||= this.marksOn(table, heir).gmOnly
    marks.face ??= this.marksOn(table, heir).face
    return marks
  }

  /** The secrets that a thing, or an attachment or trait of it, has been given since it was as `then` has it. */
  private since(table: Table, id: string, then: Marks): Marks | undefined {
    const now = this.marksOn(table, id)
    const later: Marks = newSecrets(then, now)
    const traits = then.traits?.map((trait) =>
      newSecrets(
        trait,
        now.traits?.find(({ name }) => name === trait.name),
      ),
    )
    if (traits?.some((marks) => Object.keys(marks).length > 0))
      later.traits = then.traits?.map((trait, at) => ({ ...trait, ...traits[at] }))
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
