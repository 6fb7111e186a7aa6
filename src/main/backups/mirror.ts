import type { Database, Statement as Prepared } from 'better-sqlite3'
import { blankDatabase, setUp } from '../store/file'
import { isSameSave, lastSaveReader, type Save } from '../store/identity'
import type { Statement } from '../store/store'

/** The wait for a lock is short, in milliseconds, as whoever holds it is bringing the mirror up to date anyway. */
const PATIENCE = 100

/**
 * This computer's own copy of a campaign, which repeats each transaction. It outlives whatever a sync does to the file,
 * and backups are made from it, so that they hold up no change.
 */
export class Mirror {
  readonly sqlite: Database
  readonly lastSave: () => Save | undefined
  private readonly prepared = new Map<string, Prepared>()

  constructor(path: string) {
    // The mirror need not wait for the disk or check foreign keys, as the campaign's file has done both.
    this.sqlite = setUp(blankDatabase(path), (sqlite) =>
      sqlite.exec(`PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = OFF;
      PRAGMA trusted_schema = OFF; PRAGMA busy_timeout = ${PATIENCE}; PRAGMA journal_size_limit = 0`),
    )
    this.lastSave = lastSaveReader(this.sqlite)
  }

  /** The mirror is empty until it has first copied a campaign. */
  get isFilled(): boolean {
    return this.sqlite.prepare('SELECT 1 FROM campaign').get() !== undefined
  }

  /** Repeats a transaction, and returns false if the mirror is not at the save that came before it. */
  follow(before: Save | undefined, statements: readonly Statement[]): boolean {
    const repeat = () => {
      if (!isSameSave(this.lastSave(), before)) return false
      for (const [source, parameters] of statements) {
        const statement = this.prepared.get(source) ?? this.sqlite.prepare(source)
        this.prepared.set(source, statement)
        statement.run(parameters)
      }
      return true
    }
    return this.sqlite.transaction(repeat).immediate()
  }

  /** Copies table by table, as another process may have the mirror open. A damaged file leaves the mirror as it was. */
  copy(path: string): void {
    const { sqlite } = this
    const tables = sqlite.prepare<[], string>("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all()
    const refill = (table: string) =>
      `DELETE FROM main."${table}"; INSERT INTO main."${table}" SELECT * FROM file."${table}";`
    sqlite.prepare('ATTACH ? AS file').run(path)
    try {
      sqlite.transaction(() => sqlite.exec(tables.map(refill).join('')))()
    } finally {
      sqlite.exec('DETACH file')
    }
  }
}
