export const byPosition = (one: { position: number }, other: { position: number }): number =>
  one.position - other.position

/** A list of rows that follows the writes to it, so that a change to one row does not have them all read again. */
export class KeptRows<Row extends { id: string; position: number }> {
  private readonly pending = new Map<string, Row | null>()
  private known: Row[]

  constructor(rows: Row[]) {
    this.known = rows.sort(byPosition)
  }

  /** Null takes the row out of the list. */
  note(id: string, row: Row | null): void {
    this.pending.set(id, row)
  }

  /** The rows in order. It is a new list after every write, and the same one until then. */
  get rows(): readonly Row[] {
    if (this.pending.size === 0) return this.known
    const written = [...this.pending.values()].filter((row) => row !== null)
    this.known = [...this.known.filter(({ id }) => !this.pending.has(id)), ...written].sort(byPosition)
    this.pending.clear()
    return this.known
  }
}
