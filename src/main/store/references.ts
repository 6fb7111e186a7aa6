import { HOLDER_FIELDS, itemSchema } from '@shared/model'
import { copyItem } from '@shared/model/compact'
import { dropDangling, type Target } from '@shared/model/references'
import { isBuiltIn } from '@shared/limits'
import type { z } from 'zod'
import type { Reader } from './reader'
import { holderFrom, holderRow, itemRow, storedItem } from './rows'
import type { Row, Write } from './tables'

/**
 * Clears the gear's references to any holder or catalogue entry that these writes delete. Gear that they write may
 * come from an attachment or a past board, so it loses an owner who left long ago.
 */
export function withReferencesSettled(read: Reader, given: Write[]): Write[] {
  const writes = new Map(given.map((write) => [`${write.table} ${write.id}`, write]))
  const isThere = (table: 'holders' | 'catalogue', id: string, ifUnwritten: boolean) => {
    const write = writes.get(`${table} ${id}`)
    return write ? write.row !== null : ifUnwritten
  }
  const exists = (id: string, to: Target) =>
    to === 'entry'
      ? isBuiltIn(id) || isThere('catalogue', id, true)
      : to === 'picture' || isThere('holders', id, read.holderRow(id) !== undefined)

  function dropFrom<Schema extends z.ZodType>(schema: Schema, value: z.output<Schema>): boolean {
    let hasDropped = false
    dropDangling(schema, value, (id, to) => exists(id, to) || !(hasDropped = true))
    return hasDropped
  }

  function settleItem(row: Row<'items'>): void {
    const item = copyItem(storedItem(row))
    if (!dropFrom(itemSchema, item)) return
    const { id, holderId, containerId, position } = row
    writes.set(`items ${id}`, { table: 'items', id, row: itemRow(item, holderId, containerId, position) })
  }

  function settleVehicle(row: Row<'holders'>): void {
    const holder = holderFrom(row)
    if (holder.kind === 'vehicle' && dropFrom(HOLDER_FIELDS.vehicle, holder))
      writes.set(`holders ${row.id}`, { table: 'holders', id: row.id, row: holderRow(holder, row.position) })
  }

  const written = <Name extends 'items' | 'holders'>(table: Name) =>
    given.flatMap((write) => (write.table === table && write.row ? (write.row as Row<Name>) : []))
  if (given.some(({ table, row }) => !row && (table === 'holders' || table === 'catalogue'))) {
    const holders = read.holderRows()
    const items = holders.flatMap(({ id }) => read.itemRows(id))
    const vehicles = holders.filter(({ id, kind }) => kind === 'vehicle' && !writes.has(`holders ${id}`))
    ;[...items.filter(({ id }) => !writes.has(`items ${id}`)), ...written('items')].forEach(settleItem)
    ;[...vehicles, ...written('holders')].forEach(settleVehicle)
  } else
    written('items')
      .filter(({ ownerId }) => ownerId !== null && !exists(ownerId, 'character'))
      .forEach(settleItem)
  return [...writes.values()]
}
