import { CHANNELS, type DeskEvent, type Failure } from '@shared/bridge'
import { Refusal } from '@shared/refusal'
import type { BrowserWindow } from 'electron'
import { dirname } from 'node:path'
import { isStowageFile, readCampaignJsonFile, saveInFolder } from '../operations/campaign-files'
import type { Context } from '../operations/define'
import { storeOf } from '../operations/whole-campaign'
import { Store } from '../store/store'
import { takeUpdate, type Update } from '../views/overview'
import { AutoBackup } from './auto-backup'
import { failureOf } from './failure'
import { showMenu } from './menu'
import type { Preferences } from './preferences'

const MOST_RECENT = 10
const WATCH_INTERVAL = 1000

/** What an operation that needs the window is run with. */
export interface DeskContext extends Context {
  desk: Desk
}

/** The window and the campaign that is open in it. */
export class Desk {
  store?: Store
  /** Why the last campaign did not open, or what is wrong with the open one's file. */
  trouble?: Failure
  private unreachable = false
  private backup?: AutoBackup

  constructor(
    readonly window: BrowserWindow,
    readonly preferences: Preferences,
  ) {
    setInterval(() => this.watchFile(), WATCH_INTERVAL).unref()
  }

  send(event: DeskEvent<Update>): void {
    if (!this.window.isDestroyed()) this.window.webContents.send(CHANNELS.event, JSON.stringify(event))
  }

  requireStore(): Store {
    if (!this.store) throw new Refusal('Open a campaign first.')
    return this.store
  }

  /** Opens a `.stowage`; a campaign JSON becomes a new one beside it. If that fails, the open campaign stays open. */
  open(chosen: string): void {
    const path = isStowageFile(chosen) ? chosen : saveInFolder(storeOf(readCampaignJsonFile(chosen)), dirname(chosen))
    const store = Store.open(path)
    try {
      store.reading(() => [
        store.read.settings(),
        store.read.currentSession(),
        store.read.roster(),
        store.history.status(),
      ])
    } catch (error) {
      store.close()
      throw error
    }
    void this.close({ lastBackup: true })
    this.store = store
    this.backup = new AutoBackup(path, (failure) =>
      this.report({ ...failure, message: `No backup was made. ${failure.message}` }),
    )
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
      this.report(failureOf(error))
    }
  }

  close(options: { lastBackup: boolean }): Promise<void> {
    const { store, backup } = this
    this.store = this.backup = undefined
    this.unreachable = false
    store?.close()
    return backup?.stop(options) ?? Promise.resolve()
  }

  report(trouble: Failure | undefined): void {
    this.trouble = trouble
    showMenu(this)
    this.send({ kind: 'file' })
  }

  takeUpdate(): Update | undefined {
    try {
      const update = this.store && takeUpdate(this.store)
      if (update) showMenu(this)
      return update
    } catch (error) {
      this.report(failureOf(error))
      return undefined
    }
  }

  /** Notices the command line writing, and the file being moved or replaced. */
  private watchFile(): void {
    try {
      this.store?.refresh()
      if (this.unreachable) this.report(undefined)
      this.unreachable = false
      const update = this.takeUpdate()
      if (update) this.send({ kind: 'update', update })
    } catch (error) {
      if (!this.unreachable) this.report({ ...failureOf(error), ofOpenFile: true })
      this.unreachable = true
    }
  }
}
