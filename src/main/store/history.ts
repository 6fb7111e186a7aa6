import { changeRows, changes, draft, lineage, parkedChanges } from '@db/schema'
import { and, count, eq, max, min, sql } from 'drizzle-orm'
import type { LineageEntry } from '../rules/lineage'
import { deleteChangesAfter, dropParked, park, unpark } from './parking'
import { Touched, type KeptReadings } from './readings'
import { once, type Row, type TableName, type Tables, type Write } from './tables'

export interface Wording {
  /** The label is short and imperative, for the menu: "Move Carbine to Teo". */
  label: string
  /** The sentence is for the log: "Moved Carbine from Ilsa to Teo." */
  sentence: string
}

interface NewChange extends Wording {
  sessionId: string
  reverses: number | null
}

export interface HistoryStatus {
  undo?: string
  redo?: string
  /** The number of changes in the open draft. */
  draft?: number
  /** The number of changes in a discarded draft, while it can be brought back. */
  discarded?: number
}

/** It is told of every row that is written, with the row that this replaces. */
export type WriteListener = (write: Write, old: Row | undefined) => void

const at = sql.placeholder

export const homeInHolder = (holderId: string): string => `in ${holderId}`

const homeOf = (table: TableName, row: Row): string => ('holderId' in row ? homeInHolder(row.holderId) : table)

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
      discarded: once(() =>
        db
          .select({ first: min(parkedChanges.changeId), count: count() })
          .from(parkedChanges)
          .where(eq(parkedChanges.reason, 'discarded'))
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
            names: at('names'),
            undone: false,
            reverses: at('reverses'),
          })
          .prepare(),
      ),
      setReadings: once(() =>
        db
          .update(changes)
          .set({ readings: sql`${at('readings')}` })
          .where(eq(changes.id, at('id')))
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
            home: at('home'),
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
      addLineage: once(() =>
        db
          .insert(lineage)
          .values({
            changeId: at('changeId'),
            kind: at('kind'),
            fromId: at('fromId'),
            toId: at('toId'),
            quantity: at('quantity'),
            amount: at('amount'),
            purseId: at('purseId'),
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

  /** The last draft that was discarded, and the change that it came after. */
  get discarded(): { after: number; count: number } | undefined {
    const { first, count = 0 } = this.statements.discarded().get() ?? {}
    return first ? { after: first - 1, count } : undefined
  }

  status(): HistoryStatus {
    const { head, draftStart, discarded } = this
    const labelOf = (id: number) => this.statements.label().get({ id })?.label
    return {
      undo: head === draftStart ? undefined : labelOf(head),
      redo: labelOf(head + 1),
      draft: draftStart === undefined ? undefined : head - draftStart,
      discarded: draftStart === undefined && discarded?.after === head ? discarded.count : undefined,
    }
  }

  private replace(write: Write): Row | undefined {
    const old = this.tables.one(write.table, write.id)
    this.tables.write(write)
    this.onWrite(write, old)
    return old
  }

  record(change: NewChange, writes: readonly Write[], entries: readonly LineageEntry[]): Touched {
    const { head, statements } = this
    const touched = new Touched()
    const changeId = head + 1
    if (statements.firstUndone().get()?.id) deleteChangesAfter(this.tables.db, head)
    if (head < (this.discarded?.after ?? 0)) dropParked(this.tables.db, 'discarded')
    const names = new Set<string>()
    for (const write of writes) {
      const old = this.replace(write)
      touched.note(write.table, old, write.row)
      const named = write.table === 'items' && (write.row ?? old)
      if (named && 'name' in named && !change.sentence.includes(named.name)) names.add(named.name)
      const row = { table: write.table, rowId: write.id }
      const since = (old && statements.lastTouch().get(row)?.id) ?? 0
      const before = old ? { home: homeOf(write.table, old), image: JSON.stringify(old) } : { home: null, image: null }
      statements.addImage().run({ changeId, ...row, since, ...before })
    }
    statements.addChange().run({ id: changeId, at: Date.now(), ...change, names: [...names].join('\n') })
    for (const entry of entries) statements.addLineage().run({ changeId, amount: null, purseId: null, ...entry })
    return touched
  }

  keepReadings(id: number, readings: KeptReadings): void {
    this.statements.setReadings().run({ id, readings: JSON.stringify(readings) })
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
    park(this.tables.db, this.head, 'redo')
    this.tables.db.insert(draft).values({ afterChange: this.head }).run()
  }

  closeDraft(keep: boolean): void {
    const { head, draftStart = head } = this
    const { db } = this.tables
    if (keep && head > draftStart) dropParked(db, 'redo')
    else {
      deleteChangesAfter(db, head)
      while (this.head > draftStart) this.undo()
      if (head > draftStart) park(db, draftStart, 'discarded')
      unpark(db, 'redo')
    }
    db.delete(draft).run()
  }

  /** Call it only while `status().discarded` says that it can be done. */
  reopenDiscarded(): void {
    const changesInIt = this.discarded?.count ?? 0
    this.openDraft()
    unpark(this.tables.db, 'discarded')
    for (let redone = 0; redone < changesInIt; redone++) this.redo()
  }
}
