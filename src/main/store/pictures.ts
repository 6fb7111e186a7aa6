// Pictures are named by their content and never change, so they need no log and each is stored once.
import { pictures } from '@db/schema'
import { createHash } from 'node:crypto'
import type { Tables } from './tables'

export const pictureId = (data: string): string => createHash('sha256').update(data).digest('hex').slice(0, 24)

export function storePictures(tables: Tables, added: Iterable<string>): void {
  for (const data of added)
    tables.db
      .insert(pictures)
      .values({ id: pictureId(data), data })
      .onConflictDoNothing()
      .run()
}
