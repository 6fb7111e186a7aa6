import { changeRows, changes, draft, lineage } from '@db/schema'
import { and, eq, gt, max, min, sql } from 'drizzle-orm'
import { once, type Row, type TableName, type Tables, type Write } from './tables'
import type { Descent } from './workspace'

export interface Wording {
  /** Short and imperative, for the menu: "Move Carbine to Teo". */
  label: string
  /** For the log: "Moved Carbine from Ilsa to Teo." */
  sentence: string
}

export interface HistoryStatus {
  undo?: string
  redo?: string
  /** The number of changes in the open draft. */
  draft?: number
}

/** Told of every row that is written, with the row it replaces. */
export type WriteListener = (write: Write, old: Row | undefined) => void

const at = sql.placeholder

export const holderShelf = (holderId: string): string => `in ${holderId}`

const shelfOf = (table: TableName, row: Row): string => ('holderId' in row ? holderShelf(row.holderId) : table)

/** The log of changes, kept as row images. Call its writing methods inside a transaction. */
export class History {
  private readonly statements

  constructor(
    private readonly tables: Tables,
    private readonly onWrite: WriteListener,
  ) {
    const { db } = tables
    this.statements = {
      lastId: once(() =>
        db
          .select({ id: max(changes.id) })
          .from(changes)
          .prepare(),
      ),
      firstUndone: once(() =>
        db
          .select({ id: min(changes.id) })
          .from(changes)
          .where(sql`undone`)
          .prepare(),
      ),
      label: once(() =>
        db
          .select({ label: changes.label })
          .from(changes)
          .where(eq(changes.id, at('id')))
          .prepare(),
      ),
      draft: once(() => db.select().from(draft).prepare()),
      dropAfter: once(() =>
        db
          .delete(changes)
          .where(gt(changes.id, at('id')))
          .prepare(),
      ),
      addChange: once(() =>
        db
          .insert(changes)
          .values({
            id: at('id'),
            sessionId: at('sessionId'),
            at: at('at'),
            label: at('label'),
            sentence: at('sentence'),
            undone: false,
          })
          .prepare(),
      ),
      markUndone: once(() =>
        db
          .update(changes)
          .set({ undone: sql`${at('undone')}` })
          .where(eq(changes.id, at('id')))
          .prepare(),
      ),
      lastTouch: once(() =>
        db
          .select({ id: max(changeRows.changeId) })
          .from(changeRows)
          .where(and(eq(changeRows.rowId, at('rowId')), eq(changeRows.table, at('table'))))
          .prepare(),
      ),
      addImage: once(() =>
        db
          .insert(changeRows)
          .values({
            changeId: at('changeId'),
            table: at('table'),
            rowId: at('rowId'),
            shelf: at('shelf'),
            since: at('since'),
            image: at('image'),
          })
          .prepare(),
      ),
      images: once(() =>
        db
          .select()
          .from(changeRows)
          .where(eq(changeRows.changeId, at('id')))
          .prepare(),
      ),
      setImage: once(() =>
        db
          .update(changeRows)
          .set({ image: sql`${at('image')}` })
          .where(eq(changeRows.id, at('id')))
          .prepare(),
      ),
      addDescent: once(() =>
        db
          .insert(lineage)
          .values({
            changeId: at('changeId'),
            kind: at('kind'),
            fromId: at('fromId'),
            toId: at('toId'),
            quantity: at('quantity'),
          })
          .prepare(),
      ),
    }
  }

  /** The last change in force, or 0. */
  get head(): number {
    const firstUndone = this.statements.firstUndone().get()?.id
    return firstUndone ? firstUndone - 1 : (this.statements.lastId().get()?.id ?? 0)
  }

  /** The last change before the open draft. */
  get draftStart(): number | undefined {
    return this.statements.draft().get()?.afterChange
  }

  status(): HistoryStatus {
    const { head, draftStart } = this
    const labelOf = (id: number) => this.statements.label().get({ id })?.label
    return {
      undo: head === draftStart ? undefined : labelOf(head),
      redo: labelOf(head + 1),
      draft: draftStart === undefined ? undefined : head - draftStart,
    }
  }

  private replace(write: Write): Row | undefined {
    const old = this.tables.one(write.table, write.id)
    this.tables.write(write)
    this.onWrite(write, old)
    return old
  }

  record(wording: Wording, sessionId: string, writes: readonly Write[], descents: readonly Descent[]): void {
    const { head, statements } = this
    const changeId = head + 1
    statements.dropAfter().run({ id: head })
    statements.addChange().run({ id: changeId, sessionId, at: Date.now(), ...wording })
    for (const write of writes) {
      const old = this.replace(write)
      const row = { table: write.table, rowId: write.id }
      const since = (old && statements.lastTouch().get(row)?.id) ?? 0
      const before = old
        ? { shelf: shelfOf(write.table, old), image: JSON.stringify(old) }
        : { shelf: null, image: null }
      statements.addImage().run({ changeId, ...row, since, ...before })
    }
    for (const descent of descents) statements.addDescent().run({ changeId, ...descent })
  }

  /** Undo and redo are one act: each row of the change trades places with its image. */
  private swap(id: number, undone: boolean): void {
    for (const entry of this.statements.images().all({ id })) {
      const row = entry.image === null ? null : (JSON.parse(entry.image) as Row)
      const old = this.replace({ table: entry.table as TableName, id: entry.rowId, row })
      this.statements.setImage().run({ id: entry.id, image: old ? JSON.stringify(old) : null })
    }
    this.statements.markUndone().run({ id, undone: Number(undone) })
  }

  undo(): void {
    this.swap(this.head, true)
  }

  redo(): void {
    this.swap(this.head + 1, false)
  }

  openDraft(): void {
    this.tables.db.insert(draft).values({ afterChange: this.head }).run()
  }

  closeDraft(keep: boolean): void {
    const { draftStart } = this
    if (!keep && draftStart !== undefined) {
      while (this.head > draftStart) this.undo()
      this.statements.dropAfter().run({ id: draftStart })
    }
    this.tables.db.delete(draft).run()
  }
}
