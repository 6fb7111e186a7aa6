import type { Trouble } from '@shared/bridge'
import { Refusal } from '@shared/refusal'
import { app, type BrowserWindow } from 'electron'
import { dirname, join } from 'node:path'
import { Keeper, Overtaken } from '../backups/keeper'
import { Vault } from '../backups/vault'
import { readCampaignJsonFile, saveInFolder } from '../formats/campaign-files'
import type { Context } from '../operations/define'
import { storeOf } from '../formats/whole-campaign'
import { isStowageFile } from '../store/file'
import { Store } from '../store/store'
import { takeUpdate, type Update } from '../views/overview'
import { AutoBackup } from './auto-backup'
import { Connection } from './connection'
import { documentsFolder } from './dialogs'
import { failureOf } from './failure'
import type { Preferences } from './preferences'

const MOST_RECENT = 10
const WATCH_INTERVAL = 1000
const WATCHES_BETWEEN_RETRIES = 10

/** What an operation that needs the window is run with. */
export interface DeskContext extends Context {
  desk: Desk
  connection: Connection
}

export const defaultFolder = (): string => join(documentsFolder(), 'Stowage')

/** The windows and the campaign that is open in them. */
export class Desk {
  readonly vault = new Vault(app.getPath('userData'))
  readonly main: Connection
  readonly connections: Set<Connection>
  keeper?: Keeper
  /** Why the last campaign did not open, or what is wrong with the open one's file. */
  trouble?: Trouble
  private unreachable = false
  private failedWatches = 0
  private backup?: AutoBackup

  /** `onChange` is told whenever the menu may be out of date. */
  constructor(
    readonly window: BrowserWindow,
    readonly preferences: Preferences,
    readonly onChange: () => void,
  ) {
    this.main = new Connection(window)
    this.connections = new Set([this.main])
    setInterval(() => this.watchFile(), WATCH_INTERVAL).unref()
  }

  get store(): Store | undefined {
    return this.keeper?.store
  }

  requireStore(): Store {
    if (!this.store) throw new Refusal('Open a campaign first.')
    return this.store
  }

  /** Saves a campaign as a new file, and opens that. */
  openNew(store: Store, folder = defaultFolder()): void {
    const path = saveInFolder(store, folder)
    this.vault.claim(path)
    this.open(path)
  }

  /** A campaign JSON or a backup becomes a new file. If opening fails, the open campaign stays open. */
  open(path: string): void {
    if (this.vault.isBackup(path)) return this.openNew(Store.peek(path))
    if (!isStowageFile(path)) return this.openNew(storeOf(readCampaignJsonFile(path)), dirname(path))
    const keeper = new Keeper(this.vault, path)
    void this.close({ lastBackup: true })
    this.keeper = keeper
    this.backup = new AutoBackup(keeper, ({ message }) => this.report({ message: `No backup was made. ${message}` }))
    const { recent } = this.preferences.values
    if (recent[0] !== path)
      this.preferences.set({ recent: [path, ...recent.filter((other) => other !== path)].slice(0, MOST_RECENT) })
    this.window.setRepresentedFilename(path)
    this.report(undefined)
  }

  /** For a file that comes from outside the page: the menu, the system or the command line. */
  openOrReport(path: string): void {
    try {
      this.open(path)
    } catch (error) {
      this.report({ message: failureOf(error).message, path })
    }
  }

  close(options: { lastBackup: boolean }): Promise<void> {
    const stopped = this.backup?.stop(options)
    this.store?.close()
    this.keeper = this.backup = undefined
    this.unreachable = false
    return stopped ?? Promise.resolve()
  }

  report(trouble: Trouble | undefined): void {
    this.trouble = trouble
    this.onChange()
    for (const connection of this.connections) connection.send({ kind: 'file' })
  }

  /** Tells every window what has changed. The one that is `asking` gets it as the result, to go with its reply. */
  spreadNews(asking?: Connection): Update | undefined {
    try {
      const update = this.store && takeUpdate(this.store)
      if (update) this.onChange()
      for (const connection of this.connections) {
        const told = connection.tell(update)
        if (told && connection !== asking) connection.send({ kind: 'update', update: told })
      }
      return asking?.tell(update)
    } catch (error) {
      this.report({ message: failureOf(error).message, path: this.store?.path, ofOpenFile: true })
      return undefined
    }
  }

  /** Notices the command line writing, and the file being moved, damaged or replaced. */
  private watchFile(): void {
    try {
      this.store?.refresh()
      if (this.unreachable) this.report(undefined)
      this.unreachable = false
      this.watchMirror()
    } catch (error) {
      if (error instanceof Overtaken) this.report(undefined)
      else if (!this.unreachable)
        this.report({ message: failureOf(error).message, path: this.store?.path, ofOpenFile: true })
      this.unreachable = !(error instanceof Overtaken)
    }
    if (!this.unreachable) this.spreadNews()
  }

  /** A mirror that has fallen behind gets a second try before the GM is troubled with it. */
  private watchMirror(): void {
    const { keeper } = this
    if (keeper?.failure && this.failedWatches++ % WATCHES_BETWEEN_RETRIES === 0) keeper.meet()
    if (!keeper?.failure) this.failedWatches = 0
    else if (this.failedWatches === 1)
      this.report({ message: `Backups cannot be kept. ${failureOf(keeper.failure).message}`, path: keeper.path })
  }
}
