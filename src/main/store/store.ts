import type { Settings } from '@shared/model'
import { Refusal } from '@shared/refusal'
import type { Audience, Viewpoint } from '@shared/viewpoint'
import type { Database } from 'better-sqlite3'
import { drizzle } from 'drizzle-orm/better-sqlite3'
import { statSync } from 'node:fs'
import { writeCopy } from './backups'
import { writesOf } from './diff'
import { blankDatabase, openFile } from './file'
import { withFileErrors } from './file-errors'
import { History, type Wording } from './history'
import { changeThatBegan, PastRows } from './past'
import { Reader } from './reader'
import { SETTINGS_ID, settingsRow } from './rows'
import { settle } from './settle'
import { Tables, type Row, type TableName, type Write } from './tables'
import { Workspace } from './workspace'

/** What has changed since it was last asked for, so that the window can patch just that. */
export interface News {
  /** The file itself changed under us: nothing on screen can be kept. */
  everything: boolean
  /** A holder's name changed, which shows wherever its gear lies. */
  renamed: boolean
  tables: Set<TableName>
  holderIds: Set<string>
  /** The last step, in words. */
  said?: string
}

const noNews = (): News => ({ everything: false, renamed: false, tables: new Set(), holderIds: new Set() })

function stampOf(path: string): string | undefined {
  const stats = statSync(path, { throwIfNoEntry: false })
  return stats && `${stats.ino} ${stats.size} ${stats.mtimeMs}`
}

/** An open campaign. Every change to it is one transaction, logged and saved at once. */
export class Store {
  read!: Reader
  history!: History
  tables!: Tables
  /** Goes up with every change, undo and reload; a plan made at another revision is stale. */
  revision = 0
  private sqlite!: Database
  private dataVersion!: () => unknown
  private seenVersion: unknown
  private stamp?: string
  private news = noNews()

  /** Without a path, the campaign lives in memory until `saveCopy`. */
  private constructor(
    sqlite: Database,
    readonly path?: string,
  ) {
    this.connect(sqlite)
  }

  static open(path: string): Store {
    return new Store(openFile(path), path)
  }

  /** A campaign in memory. What `fill` adds is its beginning, which is not in the log and cannot be undone. */
  static inMemory(settings: Settings, fill: (work: Workspace) => void): Store {
    const store = new Store(blankDatabase())
    store.transact(() => {
      store.tables.write({ table: 'campaign', id: SETTINGS_ID, row: settingsRow(settings) })
      const work = new Workspace(store.read)
      fill(work)
      settle(work)
      for (const write of writesOf(work)) store.tables.write(write)
    })
    store.read = new Reader(store.tables)
    return store
  }

  private connect(sqlite: Database): void {
    this.sqlite = sqlite
    this.tables = new Tables(drizzle({ client: sqlite }))
    this.history = new History(this.tables, (write, old) => this.noteWrite(write, old))
    this.read = new Reader(this.tables)
    const version = sqlite.prepare('PRAGMA data_version').pluck()
    this.dataVersion = () => version.get()
    this.seenVersion = this.dataVersion()
    this.stamp = this.path && stampOf(this.path)
  }

  private noteWrite({ table, row }: Write, old: Row | undefined): void {
    this.read.noteWrite(table, old, row)
    this.news.tables.add(table)
    if (old && row && 'parentId' in old && 'parentId' in row && old.name !== row.name) this.news.renamed = true
    for (const version of [old, row]) {
      if (!version) continue
      if ('holderId' in version) this.news.holderIds.add(version.holderId)
      if ('parentId' in version) this.news.holderIds.add(version.id).add(version.parentId ?? version.id)
    }
  }

  private noteReload(): void {
    this.news.everything = true
    this.revision++
  }

  /** Picks up what another program wrote, or the file that it put in this one's place. Refuses if there is none. */
  refresh(): void {
    if (!this.path) return
    const stamp = stampOf(this.path)
    if (stamp === this.stamp) return
    if (!stamp) {
      throw new Refusal(
        `${this.path} was moved or deleted, so nothing can be saved. Put it back, open it where it is now, or use File → Save a Copy.`,
      )
    }
    const replacement = openFile(this.path)
    this.sqlite.close()
    this.connect(replacement)
    this.noteReload()
  }

  /** Runs `act` against one consistent state of the file. */
  reading<Result>(act: () => Result): Result {
    return withFileErrors(this.path ?? '', () => this.sqlite.transaction(() => this.checked(act)).deferred())
  }

  private checked<Result>(act: () => Result): Result {
    const version = this.dataVersion()
    if (version !== this.seenVersion) {
      this.seenVersion = version
      this.read = new Reader(this.tables)
      this.noteReload()
    }
    return act()
  }

  /** One durable transaction. If it fails, the file and the screen stay as they were. */
  transact<Result>(act: () => Result): Result {
    if (this.sqlite.inTransaction) return act()
    this.refresh()
    const { said } = this.news
    const inOrder = () => {
      // A change writes its rows in any order; the keys are checked at the commit.
      this.sqlite.exec('PRAGMA defer_foreign_keys = ON')
      return this.checked(act)
    }
    try {
      const result = withFileErrors(this.path ?? '', () => this.sqlite.transaction(inOrder).immediate())
      this.revision++
      return result
    } catch (error) {
      this.read = new Reader(this.tables)
      this.news.said = said
      throw error
    } finally {
      this.stamp = this.path && stampOf(this.path)
    }
  }

  /** The one way to change a campaign. A change that alters no row is not logged. */
  change<Outcome extends Wording>(apply: (work: Workspace) => Outcome, force = false): Outcome {
    return this.transact(() => {
      const work = new Workspace(this.read)
      work.forced = force
      const outcome = apply(work)
      settle(work)
      const writes = writesOf(work)
      if (writes.length === 0) return outcome
      const begun = writes.findLast((write) => write.table === 'sessions' && !this.read.find('sessions', write.id))
      const { label, sentence } = outcome
      this.history.record({ label, sentence }, begun?.id ?? this.read.currentSession().id, writes, work.descents)
      this.news.said = sentence
      return outcome
    })
  }

  /** Undo or redo; returns the step's label, or nothing when there is no such step. */
  step(direction: 'undo' | 'redo'): string | undefined {
    return this.transact(() => {
      const label = this.history.status()[direction]
      if (label === undefined) return undefined
      this.history[direction]()
      this.news.said = `${direction === 'undo' ? 'Undone' : 'Redone'}: ${label}.`
      return label
    })
  }

  /** Tells the window of something that changed no row, such as a draft being opened. */
  announce(said: string): void {
    this.news.said = said
  }

  takeNews(): News | undefined {
    const { news } = this
    this.news = noNews()
    return news.everything || news.said ? news : undefined
  }

  private lastChangeOf(sessionId: string): number | undefined {
    const next = this.tables.after('sessions', this.read.get('sessions', sessionId).id)
    const nextBegan = next ? changeThatBegan(this.tables, next.id) : this.history.head + 1
    return nextBegan && nextBegan - 1
  }

  /** False for a game session that ended before the log began. */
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

  /** The campaign just after a change. */
  readerAt(moment: number, players?: Audience): Reader {
    const { head } = this.history
    if (moment === head) return players ? new Reader(this.tables, players) : this.read
    return new Reader(new PastRows(this.tables, moment, head), players, this.tables)
  }

  reader({ session, players }: Viewpoint = {}): Reader {
    if (session !== undefined) return this.readerAt(this.endOf(session), players)
    return players ? new Reader(this.tables, players) : this.read
  }

  saveCopy(target: string): void {
    withFileErrors(target, () => writeCopy(this.sqlite, target))
  }

  close(): void {
    this.sqlite.close()
  }
}
