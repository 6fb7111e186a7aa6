import Database from 'better-sqlite3'
import { Store } from '../store/store'
import { LONG_READS, type LongRead } from './long-reads'
import { serve } from './workers'

export const steps = serve({
  async read(mirrorPath: string, kind: LongRead, input: object) {
    const sqlite = new Database(mirrorPath, { readonly: true })
    try {
      return await LONG_READS[kind](Store.over(sqlite), input as never)
    } finally {
      sqlite.close()
    }
  },
})
