// Moves undone changes out of the log and back, so that a draft can borrow their ids.
import { changeRows, changes, lineage, parkedChanges } from '@db/schema'
import { asc, eq, gt } from 'drizzle-orm'
import type { Db } from './tables'

export type ParkingReason = typeof parkedChanges.$inferSelect.reason

interface Parked {
  change: typeof changes.$inferInsert
  rows: (typeof changeRows.$inferInsert)[]
  lineage: (typeof lineage.$inferInsert)[]
}

/** It deletes table by table, so that the mirror, which has its foreign keys off, follows. */
export function deleteChangesAfter(db: Db, head: number): void {
  for (const table of [changeRows, lineage]) db.delete(table).where(gt(table.changeId, head)).run()
  db.delete(changes).where(gt(changes.id, head)).run()
}

export function dropParked(db: Db, reason: ParkingReason): void {
  db.delete(parkedChanges).where(eq(parkedChanges.reason, reason)).run()
}

/** Parks every change after `head`, in place of those that were parked for the same reason. */
export function park(db: Db, head: number, reason: ParkingReason): void {
  dropParked(db, reason)
  for (const change of db.select().from(changes).where(gt(changes.id, head)).all()) {
    const rowsIn = (table: typeof changeRows | typeof lineage) =>
      db
        .select()
        .from(table)
        .where(eq(table.changeId, change.id))
        .orderBy(asc(table.id))
        .all()
        .map(({ id: _id, ...row }) => row)
    const body = JSON.stringify({ change, rows: rowsIn(changeRows), lineage: rowsIn(lineage) })
    db.insert(parkedChanges).values({ reason, changeId: change.id, body }).run()
  }
  deleteChangesAfter(db, head)
}

export function unpark(db: Db, reason: ParkingReason): void {
  for (const { body } of db.select().from(parkedChanges).where(eq(parkedChanges.reason, reason)).all()) {
    const parked = JSON.parse(body) as Parked
    db.insert(changes).values(parked.change).run()
    for (const row of parked.rows) db.insert(changeRows).values(row).run()
    for (const entry of parked.lineage) db.insert(lineage).values(entry).run()
  }
  dropParked(db, reason)
}
