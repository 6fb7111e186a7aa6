import { CHANNELS } from '@shared/bridge'
import { app, ipcMain } from 'electron'
import { once } from 'node:events'
import { resolve } from 'node:path'
import type { Desktop } from './desktop'
import { Preferences } from './preferences'
import { lockDownSession } from './security'
import { openWindow } from './window'

/**
 * Finds the campaign among a command line's words. The program and, unless packaged, the app's folder come before it.
 */
function campaignIn(argv: readonly string[], folder: string): string | undefined {
  const [file] = argv.filter((word) => !word.startsWith('-')).slice(app.isPackaged ? 1 : 2)
  return file && resolve(folder, file)
}

export function startDesktop(): void {
  // The page collects its own garbage when idle. A yet smaller heap would slow every gesture.
  app.commandLine.appendSwitch('js-flags', '--expose-gc --max-semi-space-size=4')
  let desktop: Desktop | undefined
  let wanted = campaignIn(process.argv, process.cwd())

  function bringUp(path: string | undefined) {
    if (!desktop) return void (wanted = path ?? wanted)
    if (path && path !== desktop.store?.path) desktop.openOrReport(path)
    if (desktop.window.isMinimized()) desktop.window.restore()
    desktop.window.focus()
  }

  app.on('second-instance', (_event, _argv, _folder, data) => bringUp((data as { wanted?: string }).wanted))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    bringUp(path)
  })
  app.on('window-all-closed', () => app.quit())
  app.on('will-quit', (event) => {
    if (!desktop?.store) return
    event.preventDefault()
    void desktop.close({ lastBackup: true }).then(() => setImmediate(() => app.quit()))
  })

  if (!app.requestSingleInstanceLock({ wanted })) {
    console.error('Stowage is running already, and its window has been brought forward.')
    return app.quit()
  }

  const answering = app.whenReady().then(async () => {
    const served = lockDownSession()
    const preferences = new Preferences()
    const window = openWindow(preferences)
    // The page gets its files first, so that it runs them while the rest of the code loads and the campaign opens.
    await Promise.race([served, once(window.webContents, 'did-stop-loading')])
    const { openDesktop } = await import('./open-desktop')
    const opened = openDesktop(window, preferences, wanted ?? preferences.values.recent[0])
    desktop = opened.desktop
    return opened.answer
  })
  ipcMain.handle(CHANNELS.call, async (event, message: unknown) => (await answering)(event, message))
}
