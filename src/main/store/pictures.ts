// Pictures are named by their content and never change, so they need no log and each is stored once.
import { pictures } from '@db/schema'
import { eq, sql } from 'drizzle-orm'
import { createHash } from 'node:crypto'
import type { Db, Tables } from './tables'

export const pictureId = (data: string): string => createHash('sha256').update(data).digest('hex').slice(0, 24)

const pictureIn = (db: Db) =>
  db
    .select()
    .from(pictures)
    .where(eq(pictures.id, sql.placeholder('id')))
    .prepare()

export const storedPicture = (tables: Tables, id: string): string | undefined =>
  tables.statement(pictureIn).get({ id })?.data

export function storePictures(tables: Tables, added: Iterable<string>): void {
  for (const data of added)
    tables.db
      .insert(pictures)
      .values({ id: pictureId(data), data })
      .onConflictDoNothing()
      .run()
}
