import type { Database } from 'better-sqlite3'
import { upgradeToFormat3 } from '../old-formats/format-3'
import { identityOf } from './identity'

const files = import.meta.glob<string>('../../../db/migrations/*.sql', {
  query: '?raw',
  import: 'default',
  eager: true,
})

/** A file's `user_version` is the number of these that it has had. */
export const MIGRATIONS: readonly string[] = Object.entries(files)
  .sort(([one], [other]) => (one < other ? -1 : 1))
  .map(([, statements]) => statements)

/** Code that runs after the SQL that brings a file to a format. */
const DATA_STEPS: Record<number, (sqlite: Database, fromFormat: number) => void> = { 3: upgradeToFormat3 }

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
        const fromFormat = versionOf(sqlite)
        migrations.slice(fromFormat).forEach((statements, done) => {
          sqlite.exec(statements)
          if (fromFormat > 0) DATA_STEPS[fromFormat + done + 1]?.(sqlite, fromFormat)
        })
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
