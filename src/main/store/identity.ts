// A file's identity says which campaign it is, and its saves say which transactions it contains.
import { identity, saves } from '@db/schema'
import { newId } from '@shared/model/fields'
import type { Database } from 'better-sqlite3'
import { eq, sql } from 'drizzle-orm'
import { IDENTITY_IN_FORMAT_1 } from '../old-formats/identity'
import { once, type Db } from './tables'

export type Save = typeof saves.$inferSelect

const hasTable = (sqlite: Database, name: string) =>
  sqlite.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?').get(name) !== undefined

export function identityOf(sqlite: Database): string {
  const source = hasTable(sqlite, 'identity')
    ? 'SELECT id FROM identity'
    : hasTable(sqlite, 'changes') && IDENTITY_IN_FORMAT_1
  return String((source && sqlite.prepare(source).pluck().get()) || newId())
}

export const nameOfCampaign = (sqlite: Database): string =>
  String(sqlite.prepare('SELECT name FROM campaign').pluck().get())

const LAST_SAVE = 'SELECT * FROM saves ORDER BY number DESC LIMIT 1'

export const lastSaveOf = (sqlite: Database): Save | undefined =>
  hasTable(sqlite, 'saves') ? sqlite.prepare<[], Save>(LAST_SAVE).get() : undefined

export const hasSave = (sqlite: Database, { number, writer }: Save): boolean =>
  sqlite.prepare('SELECT writer FROM saves WHERE number >= ? ORDER BY number LIMIT 1').pluck().get(number) === writer

export function lastSaveReader(sqlite: { prepare(source: string): { get(): unknown } }): () => Save | undefined {
  const statement = once(() => sqlite.prepare(LAST_SAVE))
  return () => statement().get() as Save | undefined
}

export const isSameSave = (one?: Save, other?: Save): boolean =>
  one?.number === other?.number && one?.writer === other?.writer

/** Makes a function that numbers one connection's transactions, and returns the save before each. */
export function saveCounter(lastSave: () => Save | undefined, db: Db): () => Save | undefined {
  const writer = newId()
  const number = sql.placeholder('number')
  const goOn = once(() =>
    db
      .update(saves)
      .set({ number: sql`number + 1` })
      .where(eq(saves.number, number))
      .prepare(),
  )
  return () => {
    const last = lastSave()
    if (last?.writer === writer) goOn().run(last)
    else
      db.insert(saves)
        .values({ number: (last?.number ?? 0) + 1, writer })
        .run()
    return last
  }
}

export const renewIdentity = (db: Db): void => void db.update(identity).set({ id: newId() }).run()
