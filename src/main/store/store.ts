import type { Settings } from '@shared/model'
import { newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import type { Viewpoint } from '@shared/viewpoint'
import type { Database } from 'better-sqlite3'
import { drizzle } from 'drizzle-orm/better-sqlite3'
import { statSync } from 'node:fs'
import { PlayersRows } from '../secrecy/players-rows'
import { Secrets } from '../secrecy/secrets'
import { writesOf } from './diff'
import { blankDatabase, openFile, openToRead, writeCopy } from './file'
import { withFileErrors } from '../files/errors'
import { Handle } from './handle'
import { History, type Wording } from './history'
import { isSameSave, lastSaveReader, saveCounter, type Save } from './identity'
import { lastKnown, mergedInto } from './log'
import { changeThatBegan, PastRows } from './past'
import { ledgerWrites } from './ledger'
import { queueNewMembers } from './new-members'
import { storePictures } from './pictures'
import { gone, Reader } from './reader'
import { allReadings, readingsAfter } from './readings'
import { withReferencesSettled } from './references'
import { SETTINGS_ID, settingsRow } from './rows'
import { checkChange } from '../checks'
import { Tables, type Row, type TableName, type Write } from './tables'
import { Workspace } from './workspace'

/** What has changed since it was last asked for, so that the window can patch just that. */
export interface ChangeSummary {
  /** Another program has changed the file, so nothing on screen can be kept. */
  everything: boolean
  /** A holder's name changed, which shows wherever its gear lies. */
  renamed: boolean
  tables: Set<TableName>
  holderIds: Set<string>
  /** The last step, in words. */
  said?: string
}

const emptySummary = (): ChangeSummary => ({
  everything: false,
  renamed: false,
  tables: new Set(),
  holderIds: new Set(),
})

export type Statement = [source: string, parameters: unknown[]]

/** It is told of each save and each reload, so that it can keep backups. */
export interface SaveListener {
  beforeUpgrade(sqlite: Database): void
  /** The file has been opened, or someone else has written or replaced it. It may refuse what was about to be done. */
  fileChanged(store: Store): void
  /** These statements were committed on top of the save `before`. */
  saved(before: Save | undefined, statements: readonly Statement[]): void
  /** This computer's copy of the campaign, in memory, for reading while the file is out of reach. */
  standIn(): Database | undefined
  close(): void
}

function stampOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false })
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs} ${stats.ctimeMs}`
}

/** An open campaign. Every change to it is one transaction, logged and saved at once. */
export class Store {
  read: Reader
  readonly history: History
  readonly tables: Tables
  /** Goes up with every change, undo and reload; a plan made at another revision is stale. */
  revision = 0
  private readonly handle: Handle
  private readonly lastSave: () => Save | undefined
  private countSave: () => Save | undefined
  /** What the transaction under way has written. */
  private written: Statement[] = []
  /** The last save that the caches know of. */
  private seenSave?: Save
  private stamp?: string
  private summary = emptySummary()
  private isClosed = false

  /** Without a path, the campaign lives in memory until `saveCopy`. */
  private constructor(
    sqlite: Database,
    readonly path?: string,
    readonly listener?: SaveListener,
  ) {
    this.handle = new Handle(sqlite, () => this.reopen())
    const readOnly = new Map<string, boolean>()
    const logQuery = (source: string, parameters: unknown[]) => {
      if (!readOnly.has(source)) readOnly.set(source, this.sqlite.prepare(source).readonly)
      if (!readOnly.get(source)) this.written.push([source, parameters])
    }
    this.tables = new Tables(drizzle({ client: this.handle as unknown as Database, logger: { logQuery } }))
    this.lastSave = lastSaveReader(this.handle)
    this.countSave = saveCounter(this.lastSave, this.tables.db)
    this.history = new History(this.tables, (write, old) => this.noteWrite(write, old))
    this.read = new Reader(this.tables)
    this.seenSave = this.lastSave()
    this.stamp = path && stampOf(path)
  }

  get sqlite(): Database {
    return this.handle.sqlite
  }

  static open(path: string, listener?: SaveListener): Store {
    return new Store(openFile(path, listener?.beforeUpgrade.bind(listener)), path, listener)
  }

  /** Opens a campaign only to read it, which leaves a file of an older version as it is. */
  static peek(path: string): Store {
    return new Store(openToRead(path), path)
  }

  /** Reads a database that is open already, such as the mirror. */
  static over(sqlite: Database): Store {
    return new Store(sqlite)
  }

  /** A campaign in memory. What `fill` adds is its beginning, which is not in the log and cannot be undone. */
  static inMemory(settings: Settings, fill: (work: Workspace) => void): Store {
    const store = new Store(blankDatabase())
    store.transact(() => {
      store.tables.write({ table: 'campaign', id: SETTINGS_ID, row: settingsRow(settings) })
      const work = new Workspace(store.read)
      fill(work)
      checkChange(work)
      storePictures(store.tables, work.pictures)
      for (const write of writesOf(work)) store.tables.write(write)
    })
    store.read = new Reader(store.tables)
    return store
  }

  private openAgain(path: string): Database {
    return openFile(path, this.listener?.beforeUpgrade.bind(this.listener))
  }

  private reopen(): Database {
    if (this.isClosed) throw new Refusal('The campaign has been closed.')
    try {
      return this.openAgain(this.path ?? '')
    } catch (error) {
      // Without a stamp, the next change looks for the file again, and so cannot go to the stand-in.
      this.stamp = undefined
      const standIn = this.listener?.standIn()
      if (standIn) return standIn
      throw error
    }
  }

  /** Lets go of the file if nothing has used it since the last call. Whatever next needs it opens it again. */
  releaseIfIdle(): void {
    if (this.path && this.stamp) this.handle.releaseIfIdle()
  }

  private noteWrite({ table, row }: Write, old: Row | undefined): void {
    this.read.noteWrite(table, old, row)
    this.summary.tables.add(table)
    if (old && row && 'parentId' in old && 'parentId' in row && old.name !== row.name) this.summary.renamed = true
    for (const version of [old, row]) {
      if (!version) continue
      if ('holderId' in version) this.summary.holderIds.add(version.holderId)
      if ('parentId' in version) this.summary.holderIds.add(version.id).add(version.parentId ?? version.id)
    }
  }

  /** Starts afresh if the file's last save is not the one that we know. Its dates say nothing, as a sync changes them. */
  private reloadIfChanged(): void {
    const save = this.lastSave()
    if (isSameSave(save, this.seenSave)) return
    this.seenSave = save
    this.read = new Reader(this.tables)
    this.countSave = saveCounter(this.lastSave, this.tables.db)
    this.summary.everything = true
    this.revision++
    this.listener?.fileChanged(this)
  }

  /** Reloads the file if another program has written or replaced it. It refuses if the file is gone. */
  refresh(): void {
    if (!this.path) return
    const stamp = stampOf(this.path)
    if (!stamp) {
      throw new Refusal(
        `${this.path} was moved or deleted, so nothing can be saved. Put it back, open it where it is now, or restore it.`,
      )
    }
    if (stamp === this.stamp) return
    this.handle.replace(this.openAgain(this.path))
    this.stamp = stamp
    withFileErrors(this.path, () => this.reloadIfChanged())
  }

  /** Runs `act` against one consistent state of the file. */
  reading<Result>(act: () => Result): Result {
    return withFileErrors(this.path ?? '', () =>
      this.sqlite.transaction(() => (this.reloadIfChanged(), act())).deferred(),
    )
  }

  /** One durable transaction. If it fails, the file and the screen stay as they were. */
  transact<Result>(act: () => Result): Result {
    if (this.handle.isOpen && this.sqlite.inTransaction) return act()
    this.refresh()
    const { said } = this.summary
    this.written = []
    const inOrder = () => {
      // A change writes its rows in any order; the keys are checked at the commit.
      this.sqlite.exec('PRAGMA defer_foreign_keys = ON')
      this.reloadIfChanged()
      const result = act()
      const before = this.written.length > 0 ? this.countSave() : undefined
      return { result, before, save: this.lastSave() }
    }
    try {
      const { result, before, save } = withFileErrors(this.path ?? '', () =>
        this.sqlite.transaction(inOrder).immediate(),
      )
      this.revision++
      this.seenSave = save
      this.stamp = this.path && stampOf(this.path)
      if (this.written.length > 0) this.listener?.saved(before, this.written.splice(0))
      return result
    } catch (error) {
      // The caches have followed the writes that were rolled back. Most refusals come before any write.
      if (this.written.length > 0) this.read = new Reader(this.tables)
      this.summary.said = said
      throw error
    }
  }

  /** The one way to change a campaign. A change that alters no row is not logged. */
  change<Outcome extends Wording>(apply: (work: Workspace) => Outcome, force = false): Outcome {
    return this.transact(() => {
      const work = new Workspace(this.read)
      work.forced = force
      const outcome = apply(work)
      queueNewMembers(work)
      checkChange(work)
      const writes = withReferencesSettled(this.read, this.secrets().keptThrough(writesOf(work), work.revealed))
      if (writes.length === 0) return outcome
      storePictures(this.tables, work.pictures)
      const begun = writes.findLast((write) => write.table === 'sessions' && !this.read.find('sessions', write.id))
      const { label, sentence } = outcome
      const session = begun?.id ?? this.read.currentSession().id
      const before = begun || this.history.head === 0 ? allReadings(this.read) : undefined
      const touched = this.history.record(
        { label, sentence, sessionId: session, reverses: work.reverses ?? null },
        [
          ...writes,
          ...ledgerWrites(this.read, writes, session, (purse) => work.whyPaid.get(purse) ?? { words: sentence }),
        ],
        work.lineage,
      )
      const after = readingsAfter(this.read, touched, (ids) => ids.map((id) => work.holder(id)))
      this.history.keepReadings(this.history.head, { before, after })
      this.summary.said = sentence
      return outcome
    })
  }

  /** Undo or redo; returns the step's label, or nothing when there is no such step. */
  step(direction: 'undo' | 'redo'): string | undefined {
    return this.transact(() => {
      const label = this.history.status()[direction]
      if (label === undefined) return undefined
      this.history[direction]()
      this.summary.said = `${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}.`
      return label
    })
  }

  /** Tells the window of something that changed no row, such as a draft being opened. */
  announce(said: string): void {
    this.summary.said = said
  }

  takeSummary(): ChangeSummary | undefined {
    const { summary } = this
    this.summary = emptySummary()
    return summary.everything || summary.said ? summary : undefined
  }

  private lastChangeOf(sessionId: string): number | undefined {
    if (!this.tables.one('sessions', sessionId)) throw gone('game session')
    const next = this.tables.after('sessions', sessionId)
    const nextBegan = next ? changeThatBegan(this.tables, next.id) : this.history.head + 1
    return nextBegan && nextBegan - 1
  }

  /** A game session that ended before the log began has no board. */
  hasBoard(sessionId: string): boolean {
    return this.lastChangeOf(sessionId) !== undefined
  }

  /** The change that began a game session, or 0 if the log began in it. */
  startOf(sessionId: string): number {
    return changeThatBegan(this.tables, sessionId) ?? 0
  }

  endOf(sessionId: string): number {
    const end = this.lastChangeOf(sessionId)
    if (end !== undefined) return end
    throw new Refusal('That game session came from a campaign JSON, which holds its figures but not its board.')
  }

  secrets(): Secrets {
    // The head is read once, and not again for each of a large change's rows.
    const log = { tables: this.tables, history: { head: this.history.head } }
    return new Secrets({
      lastKnown: (table, id) => lastKnown(log, table, id),
      mergedInto: (id) => mergedInto(log, id),
    })
  }

  /** The campaign just after a change. */
  readerAt(moment: number, players?: Viewpoint['players']): Reader {
    const { head } = this.history
    if (moment === head) return players ? new Reader(new PlayersRows(this.tables, players)) : this.read
    const past = new PastRows(this.tables, moment, head)
    return new Reader(players ? new PlayersRows(past, players, this.secrets()) : past)
  }

  /** The campaign as it stands or, if asked and a draft is open, as it was before the draft. */
  boardToExport(isBeforeDraft = false): Reader {
    return this.readerAt((isBeforeDraft ? this.history.draftStart : undefined) ?? this.history.head)
  }

  reader({ session, moment = Infinity, players }: Viewpoint = {}): Reader {
    return this.readerAt(session === undefined ? Math.min(moment, this.history.head) : this.endOf(session), players)
  }

  /** The copy is a campaign of its own. */
  saveCopy(target: string, beforeReplacing?: () => void): void {
    withFileErrors(target, () => writeCopy(this.sqlite, target, { identity: newId(), beforeReplacing }))
  }

  close(): void {
    this.isClosed = true
    this.handle.replace()
    this.listener?.close()
  }
}
