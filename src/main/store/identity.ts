// Which campaign a file is, and which saves it descends from.
import { identity, saves } from '@db/schema'
import { newId } from '@shared/model/fields'
import type { Database } from 'better-sqlite3'
import { eq, sql } from 'drizzle-orm'
import { once, type Db } from './tables'

export type Save = typeof saves.$inferSelect

const hasTable = (sqlite: Database, name: string) =>
  sqlite.prepare('SELECT 1 FROM sqlite_schema WHERE name = ?').get(name) !== undefined

/** Format 1 stores no identity. This is the same for all copies of one campaign, so an old copy is known for what it is. */
const FROM_FORMAT_1 = `SELECT coalesce(
  (SELECT session_id || ' ' || at FROM changes WHERE id = 1),
  (SELECT name || ' ' || (SELECT group_concat(body) FROM sessions) FROM campaign))`

export function identityOf(sqlite: Database): string {
  const source = hasTable(sqlite, 'identity') ? 'SELECT id FROM identity' : hasTable(sqlite, 'changes') && FROM_FORMAT_1
  return String((source && sqlite.prepare(source).pluck().get()) || newId())
}

export const nameOfCampaign = (sqlite: Database): string =>
  String(sqlite.prepare('SELECT name FROM campaign').pluck().get())

const LAST_SAVE = 'SELECT * FROM saves ORDER BY number DESC LIMIT 1'

export const lastSaveOf = (sqlite: Database): Save | undefined =>
  hasTable(sqlite, 'saves') ? sqlite.prepare<[], Save>(LAST_SAVE).get() : undefined

export const hasSave = (sqlite: Database, { number, writer }: Save): boolean =>
  sqlite.prepare('SELECT writer FROM saves WHERE number >= ? ORDER BY number LIMIT 1').pluck().get(number) === writer

export const lastSaveReader = (sqlite: Database): (() => Save | undefined) => {
  const statement = once(() => sqlite.prepare<[], Save>(LAST_SAVE))
  return () => statement().get()
}

export const isSameSave = (one?: Save, other?: Save): boolean =>
  one?.number === other?.number && one?.writer === other?.writer

/** Numbers one connection's transactions. It returns the save before. */
export function saveCounter(sqlite: Database, db: Db): () => Save | undefined {
  const writer = newId()
  const lastSave = lastSaveReader(sqlite)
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
