import { CHANNELS, type MainEvent } from '@shared/bridge'
import { createBirpc, type BirpcReturn } from 'birpc'
import { app, clipboard, ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import type { Worker } from 'node:worker_threads'
import type { MenuState, Shell, WindowName } from '../service/shell'
import type { ServiceSteps } from '../service/start-service'
import { campaignsFolder, dialogsOver } from './dialogs'
import { showMenu } from './menu'
import { Preferences } from './preferences'
import { pdfsOf, sendToPrinter } from './printing'
import { isOurPage } from './security'
import { openTableWindow, openWindow } from './window'

const MOST_RECENT = 10
const LETTER_COUNTRIES = ['US', 'CA', 'MX', 'PH']

/** The windows. It passes their calls to the service's thread, and does for that thread what only Electron can. */
export class Desktop {
  readonly preferences = new Preferences()
  readonly service: BirpcReturn<ServiceSteps, Shell>
  private readonly windows = new Map<WindowName, BrowserWindow>()
  private menu?: MenuState
  /** The open campaign's file. */
  private path?: string

  constructor(thread: Worker) {
    this.service = createBirpc<ServiceSteps, Shell>(this.shell(), {
      post: (message) => thread.postMessage(message),
      on: (hear) => void thread.on('message', hear),
      timeout: -1,
    })
    ipcMain.handle(CHANNELS.call, (event, message: unknown) => {
      const window = this.senderOf(event)
      if (!window || typeof message !== 'string') throw new Error('Refused: not a call from the Stowage page')
      return this.service.call(window, message)
    })
    ipcMain.on(CHANNELS.cancel, (event, ticket: unknown) => {
      const window = this.senderOf(event)
      if (window) void this.service.cancel(window, Number(ticket))
    })
  }

  private senderOf({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): WindowName | undefined {
    if (senderFrame !== sender.mainFrame || !isOurPage(senderFrame.url)) return undefined
    return [...this.windows].find(([, window]) => window.webContents === sender)?.[0]
  }

  private add(name: WindowName, window: BrowserWindow): void {
    this.windows.set(name, window)
    window.on('closed', () => this.windows.delete(name))
    this.showMenu()
  }

  /** Call this once the app is ready. */
  openWindow(): void {
    this.add('main', openWindow(this.preferences))
  }

  /** Brings the GM's window forward, on this campaign if one is given. */
  bringUp(path: string | undefined): void {
    if (path && path !== this.path) void this.service.open(path)
    const window = this.windows.get('main')
    if (window?.isMinimized()) window.restore()
    window?.focus()
  }

  private send(name: WindowName, event: string): void {
    const window = this.windows.get(name)
    if (window && !window.isDestroyed()) window.webContents.send(CHANNELS.event, event)
  }

  private showMenu(): void {
    const [window, table] = [this.windows.get('main'), this.windows.get('table')]
    if (!window || !this.menu) return
    window.setRepresentedFilename(this.path ?? '')
    showMenu({
      ...this.menu,
      // On a Mac the menu bar shows on every display, the players' too, so it must not name the GM's last change.
      history: table && process.platform === 'darwin' ? undefined : this.menu.history,
      preferences: this.preferences,
      run: (name) => this.send('main', JSON.stringify({ kind: 'command', name } satisfies MainEvent<never>)),
      open: (path) => void this.service.open(path),
    })
    // Setting the application's menu puts it on every window.
    table?.removeMenu()
  }

  private shell(): Shell {
    const { preferences, windows } = this
    const gmWindow = () => windows.get('main') as BrowserWindow
    return {
      ...dialogsOver(gmWindow),
      send: (name, event) => this.send(name, event),
      showMenu: (state) => {
        this.menu = state
        this.showMenu()
      },
      showTableWindow: () => {
        if (windows.has('table')) return windows.get('table')?.showInactive()
        this.add(
          'table',
          openTableWindow(gmWindow()).on('closed', () => void this.service.tableClosed()),
        )
      },
      surroundings: () => ({ version: app.getVersion(), recent: preferences.values.recent, folder: campaignsFolder() }),
      noteOpened: (path) => {
        const { recent } = preferences.values
        this.path = path
        if (recent[0] !== path)
          preferences.set({ recent: [path, ...recent.filter((other) => other !== path)].slice(0, MOST_RECENT) })
      },
      readClipboard: async () => clipboard.readText(),
      writeClipboard: async (text) => clipboard.writeText(text),
      usualPaper: () =>
        preferences.values.paper ?? (LETTER_COUNTRIES.includes(app.getLocaleCountryCode()) ? 'Letter' : 'A4'),
      notePaper: (paper) => preferences.set({ paper }),
      pdfsOf,
      sendToPrinter,
    }
  }
}
