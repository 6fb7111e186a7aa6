import { DOCUMENT_KINDS, DOCUMENTS, itemSchema } from '@shared/model'
import { copyItem } from '@shared/model/compact'
import { dropDangling, type Target } from '@shared/model/references'
import { isBuiltIn } from '@shared/limits'
import type { Reader } from './reader'
import { itemRow, sameRow, storedItem } from './rows'
import type { Row, Write } from './tables'

/** Adds the writes that clear every reference to a holder or catalogue entry that these writes delete. */
export function withReferencesSettled(read: Reader, given: Write[]): Write[] {
  const deleted = (table: string) => new Set(given.flatMap((one) => (one.table === table && !one.row ? one.id : [])))
  const [holders, entries] = [deleted('holders'), deleted('catalogue')]
  if (holders.size + entries.size === 0) return given
  const exists = (id: string, to: Target) => (to === 'entry' ? isBuiltIn(id) || !entries.has(id) : !holders.has(id))
  const writes = new Map(given.map((write) => [`${write.table} ${write.id}`, write]))

  function settleRows<One extends Row>(table: Write['table'], stored: readonly One[], settled: (row: One) => One) {
    const written = given.flatMap((write) => (write.table === table && write.row ? (write.row as One) : []))
    for (const row of [...stored.filter(({ id }) => !writes.has(`${table} ${id}`)), ...written]) {
      const after = settled(row)
      if (!sameRow(row, after)) writes.set(`${table} ${row.id}`, { table, id: row.id, row: after })
    }
  }

  const items = read.rows.all('holders').flatMap(({ id }) => read.itemRows(id))
  settleRows('items', items, (row) => {
    const item = copyItem(storedItem(row))
    let isTouched = false
    dropDangling(itemSchema, item, (id, to) => exists(id, to) || !(isTouched = true))
    return isTouched ? itemRow(item, row.holderId, row.containerId, row.position) : row
  })
  // Parsing every document would cost far more than looking for the few ids in its text.
  const ids = [...holders, ...entries].map((id) => JSON.stringify(id))
  const mayRefer = (body: string) => ids.length > 20 || ids.some((id) => body.includes(id))
  for (const kind of DOCUMENT_KINDS) {
    settleRows(kind, read.rows.all(kind), (row) => {
      if (!mayRefer(row.body)) return row
      const document = JSON.parse(row.body)
      dropDangling(DOCUMENTS[kind], document, exists)
      return { ...row, body: JSON.stringify(document) }
    })
  }
  return [...writes.values()]
}
