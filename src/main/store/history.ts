import { changeRows, changes, draft, lineage } from '@db/schema'
import { and, between, count, eq, gt, lt, max, min, sql } from 'drizzle-orm'
import { once, type Row, type TableName, type Tables, type Write } from './tables'
import type { LineageEntry } from './workspace'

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
  /** The number of changes in a discarded draft, while it can be brought back. */
  discarded?: number
}

/** Told of every row that is written, with the row it replaces. */
export type WriteListener = (write: Write, old: Row | undefined) => void

const at = sql.placeholder

/** Undone changes are set aside by adding one of these to their ids, which puts them past the end of the log. */
const ASIDE = { redos: 1e12, draft: 2e12 }
const SPAN = 1e12

const inLog = lt(changes.id, SPAN)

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
          .where(inLog)
          .prepare(),
      ),
      firstUndone: once(() =>
        db
          .select({ id: min(changes.id) })
          .from(changes)
          .where(and(sql`undone`, inLog))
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
          .select({ first: min(changes.id), count: count() })
          .from(changes)
          .where(gt(changes.id, ASIDE.draft))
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
          .where(
            and(eq(changeRows.rowId, at('rowId')), eq(changeRows.table, at('table')), lt(changeRows.changeId, SPAN)),
          )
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
    return first ? { after: first - ASIDE.draft - 1, count } : undefined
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

  record(wording: Wording, sessionId: string, writes: readonly Write[], lineage: readonly LineageEntry[]): void {
    const { head, statements } = this
    const changeId = head + 1
    if (statements.firstUndone().get()?.id) this.delete(head, SPAN)
    if (head < (this.discarded?.after ?? 0)) this.drop('draft')
    const names = new Set<string>()
    for (const write of writes) {
      const old = this.replace(write)
      const named = write.table === 'items' && (write.row ?? old)
      if (named && 'name' in named && !wording.sentence.includes(named.name)) names.add(named.name)
      const row = { table: write.table, rowId: write.id }
      const since = (old && statements.lastTouch().get(row)?.id) ?? 0
      const before = old ? { home: homeOf(write.table, old), image: JSON.stringify(old) } : { home: null, image: null }
      statements.addImage().run({ changeId, ...row, since, ...before })
    }
    statements.addChange().run({ id: changeId, sessionId, at: Date.now(), ...wording, names: [...names].join('\n') })
    for (const entry of lineage) statements.addLineage().run({ changeId, ...entry })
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

  /** Whether redoing would begin a game session. */
  get redoBeginsSession(): boolean {
    const images = this.statements.images().all({ id: this.head + 1 })
    return images.some(({ table, home }) => table === 'sessions' && home === null)
  }

  private shift(after: number, upTo: number, by: number): void {
    const { db } = this.tables
    for (const table of [changeRows, lineage]) {
      db.update(table)
        .set({ changeId: sql`change_id + ${by}` })
        .where(between(table.changeId, after + 1, upTo))
        .run()
    }
    db.update(changes)
      .set({ id: sql`id + ${by}` })
      .where(between(changes.id, after + 1, upTo))
      .run()
  }

  private drop(kind: keyof typeof ASIDE): void {
    this.delete(ASIDE[kind], ASIDE[kind] + SPAN)
  }

  /** Table by table, so that the mirror, which has its keys off, follows. */
  private delete(after: number, upTo: number): void {
    const { db } = this.tables
    for (const table of [changeRows, lineage])
      db.delete(table)
        .where(between(table.changeId, after + 1, upTo))
        .run()
    db.delete(changes)
      .where(between(changes.id, after + 1, upTo))
      .run()
  }

  private hasAside(kind: keyof typeof ASIDE): boolean {
    const isAside = between(changes.id, ASIDE[kind], ASIDE[kind] + SPAN)
    return this.tables.db.select().from(changes).where(isAside).get() !== undefined
  }

  private setAside(kind: keyof typeof ASIDE): void {
    this.drop(kind)
    this.shift(this.head, SPAN, ASIDE[kind])
  }

  private putBack(kind: keyof typeof ASIDE): void {
    this.shift(ASIDE[kind], ASIDE[kind] + SPAN, -ASIDE[kind])
  }

  openDraft(): void {
    this.setAside('redos')
    this.tables.db.insert(draft).values({ afterChange: this.head }).run()
  }

  closeDraft(keep: boolean): void {
    const { head, draftStart = head } = this
    if (keep && head > draftStart) this.drop('redos')
    else {
      // In format 1, a draft that has no changes yet still has the earlier redos after it.
      if (head > draftStart || this.hasAside('redos')) this.delete(head, SPAN)
      while (this.head > draftStart) this.undo()
      if (head > draftStart) this.setAside('draft')
      this.putBack('redos')
    }
    this.tables.db.delete(draft).run()
  }

  /** Call it only while `status().discarded` says that it can be done. */
  reopenDiscarded(): void {
    const changesInIt = this.discarded?.count ?? 0
    this.openDraft()
    this.putBack('draft')
    for (let redone = 0; redone < changesInIt; redone++) this.redo()
  }
}
