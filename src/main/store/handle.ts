import type { Database, Statement } from 'better-sqlite3'

/**
 * A connection that can be let go of, and is made again when it is next wanted. Windows cannot replace or sync a file
 * that is open.
 */
export class Handle {
  private isUsed = true

  constructor(
    private held: Database | undefined,
    private readonly reopen: () => Database,
  ) {}

  get sqlite(): Database {
    this.isUsed = true
    return (this.held ??= this.reopen())
  }

  get isOpen(): boolean {
    return this.held !== undefined
  }

  /** Closes the connection, and puts another in its place if one is given. */
  replace(sqlite?: Database): void {
    this.held?.close()
    this.held = sqlite
  }

  /** Closes the connection if nothing has used it since the last call. */
  releaseIfIdle(): void {
    if (!this.isUsed) this.replace()
    this.isUsed = false
  }

  /** Gives all that drizzle asks of a statement. It outlives a connection, so that its SQL is built only once. */
  prepare(source: string) {
    let prepared: Statement | undefined
    const current = () => (prepared?.database === this.sqlite ? prepared : (prepared = this.sqlite.prepare(source)))
    return {
      run: (...values: unknown[]) => current().run(...values),
      get: (...values: unknown[]) => current().get(...values),
      all: (...values: unknown[]) => current().all(...values),
      raw: () => current().raw(),
    }
  }
}
