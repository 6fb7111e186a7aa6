import type { Database } from 'better-sqlite3'
import { identityOf } from './identity'

const files = import.meta.glob<string>('../../../db/migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A file's `user_version` is the number of these that it has had. */
export const MIGRATIONS: readonly string[] = Object.entries(files)
  .sort(([one], [other]) => one.localeCompare(other))
  .map(([, statements]) => statements)

export const versionOf = (sqlite: Database): number => sqlite.pragma('user_version', { simple: true }) as number

/**
 * drizzle's own migrator cannot switch the foreign keys off, as it runs inside a transaction,
 * and a table rebuild would then delete every cascade child.
 */
export function migrate(sqlite: Database, migrations: readonly string[]): void {
  sqlite.pragma('foreign_keys = OFF')
  try {
    sqlite
      .transaction(() => {
        const identity = identityOf(sqlite)
        for (const statements of migrations.slice(versionOf(sqlite))) sqlite.exec(statements)
        sqlite.prepare('INSERT OR IGNORE INTO identity VALUES (?)').run(identity)
        if ((sqlite.pragma('foreign_key_check') as unknown[]).length > 0)
          throw new Error('A migration broke a foreign key')
        sqlite.pragma(`user_version = ${migrations.length}`)
      })
      .immediate()
  } finally {
    sqlite.pragma('foreign_keys = ON')
  }
}
