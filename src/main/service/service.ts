import type { Showing } from '@shared/viewpoint'
import type { Trouble } from '@shared/bridge'
import { Refusal } from '@shared/refusal'
import type { BirpcReturn } from 'birpc'
import { dirname } from 'node:path'
import { BackupMonitor, MissingSaves } from '../backups/monitor'
import { BackupFolder } from '../backups/folder'
import { readCampaignJsonFile, saveInFolder } from '../campaign-json/files'
import type { Context } from '../operations/define'
import { storeOf } from '../campaign-json/whole-campaign'
import { isStowageFile } from '../files/kinds'
import { Store } from '../store/store'
import { takeUpdate, type Update } from '../views/overview'
import { AutoBackup } from './auto-backup'
import { Connection } from './connection'
import { failureOf } from './failure'
import type { Shell, WindowName } from './shell'

const MENU_DELAY = 400
const WATCH_INTERVAL = 1000
const WATCHES_BETWEEN_RELEASES = 2
const WATCHES_BETWEEN_RETRIES = 10

/** What an operation that needs the window is run with. */
export interface WindowContext extends Context {
  service: Service
  connection: Connection
}

/** The open campaign, and what each window may see of it. */
export class Service {
  readonly backupFolder: BackupFolder
  readonly connections: Record<WindowName, Connection>
  showing?: Showing
  monitor?: BackupMonitor
  /** Why the last campaign did not open, or what is wrong with the open one's file. */
  trouble?: Trouble
  private unreachable = false
  private watches = 0
  private failedWatches = 0
  private backup?: AutoBackup
  private menuTimer?: NodeJS.Timeout

  constructor(
    readonly shell: BirpcReturn<Shell, object>,
    userData: string,
  ) {
    this.backupFolder = new BackupFolder(userData)
    this.connections = { main: new Connection(shell, 'main'), table: new Connection(shell, 'table', {}) }
    setInterval(() => this.watchFile(), WATCH_INTERVAL).unref()
  }

  get store(): Store | undefined {
    return this.monitor?.store
  }

  requireStore(): Store {
    if (!this.store) throw new Refusal('Open a campaign first.')
    return this.store
  }

  /** Saves a campaign as a new file, and opens that. */
  async openNew(store: Store, folder?: string): Promise<void> {
    const path = saveInFolder(store, folder ?? (await this.shell.surroundings()).folder)
    this.backupFolder.claim(path)
    await this.open(path)
  }

  /** A campaign JSON or a backup becomes a new file. If opening fails, the open campaign stays open. */
  async open(path: string): Promise<void> {
    this.showing = undefined
    if (this.backupFolder.isBackup(path)) return this.openNew(Store.peek(path))
    if (!isStowageFile(path)) return this.openNew(storeOf(readCampaignJsonFile(path)), dirname(path))
    const monitor = new BackupMonitor(this.backupFolder, path)
    void this.close({ lastBackup: true })
    this.monitor = monitor
    this.backup = new AutoBackup(monitor, (message) => this.report({ message }))
    void this.shell.noteOpened(path)
    this.report(undefined)
  }

  /**
   * Opens a file that was asked for from outside the page, so that a failure has no caller and is shown in a banner.
   */
  async openOrReport(path: string): Promise<void> {
    try {
      await this.open(path)
    } catch (error) {
      this.report({ message: failureOf(error).message, path })
    }
  }

  close(options: { lastBackup: boolean }): Promise<void> {
    const stopped = this.backup?.stop(options)
    this.store?.close()
    this.monitor = this.backup = undefined
    this.unreachable = false
    return stopped ?? Promise.resolve()
  }

  report(trouble: Trouble | undefined): void {
    this.trouble = trouble
    this.showMenuSoon()
    this.show(this.showing)
  }

  /** Says what the second screen is to show, and has both windows fetch their state again. */
  show(showing: Showing | undefined): void {
    this.showing = showing
    for (const connection of Object.values(this.connections)) connection.send({ kind: 'file' })
  }

  showMenu(): void {
    clearTimeout(this.menuTimer)
    const { store, connections } = this
    try {
      void this.shell.showMenu({
        hasCampaign: store !== undefined,
        history: connections.main.players ? undefined : store?.history.status(),
      })
    } catch (error) {
      console.error('The menu keeps its old labels:', error)
    }
  }

  /** A label can change only by building the whole menu again, so that waits for a pause in the GM's gestures. */
  private showMenuSoon(): void {
    clearTimeout(this.menuTimer)
    this.menuTimer = setTimeout(() => this.showMenu(), MENU_DELAY)
  }

  /** Tells every window what has changed. The one that is `asking` gets it as the result, to go with its reply. */
  sendUpdates(asking?: Connection): Update | undefined {
    try {
      const update = this.store && takeUpdate(this.store)
      if (update) this.showMenuSoon()
      for (const connection of Object.values(this.connections)) {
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
      if (error instanceof MissingSaves) this.report(undefined)
      else if (!this.unreachable)
        this.report({ message: failureOf(error).message, path: this.store?.path, ofOpenFile: true })
      this.unreachable = !(error instanceof MissingSaves)
    }
    if (!this.unreachable) this.sendUpdates()
    if (++this.watches % WATCHES_BETWEEN_RELEASES === 0) this.store?.releaseIfIdle()
  }

  /** A mirror that has fallen behind gets a second try before the GM is troubled with it. */
  private watchMirror(): void {
    const { monitor } = this
    monitor?.checkFolder()
    if (monitor?.failure && this.failedWatches++ % WATCHES_BETWEEN_RETRIES === 0) monitor.fileChanged()
    if (!monitor?.failure) this.failedWatches = 0
    else if (this.failedWatches === 1) this.report({ message: monitor.failure })
  }
}
