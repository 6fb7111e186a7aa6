import { app, dialog } from 'electron'
import { resolve } from 'node:path'
import type { Worker } from 'node:worker_threads'
import { Desktop } from './desktop'
import { lockDownSession } from './security'

/**
 * Finds the campaign among a command line's words. The program and, unless packaged, the app's folder come before it.
 */
function campaignIn(argv: readonly string[], folder: string): string | undefined {
  const [file] = argv.filter((word) => !word.startsWith('-')).slice(app.isPackaged ? 1 : 2)
  return file && resolve(folder, file)
}

export function startDesktop(thread: Worker): void {
  // The page collects its own garbage when idle. A smaller heap would slow the start and every gesture.
  app.commandLine.appendSwitch('js-flags', '--expose-gc --min-semi-space-size=4 --max-semi-space-size=4')
  const wanted = campaignIn(process.argv, process.cwd())
  if (!app.requestSingleInstanceLock({ wanted })) {
    console.error('Stowage is running already, and its window has been brought forward.')
    return void thread.terminate().then(() => app.quit())
  }

  const desktop = new Desktop(thread)
  void desktop.service.begin(wanted ?? desktop.preferences.values.recent[0])
  thread.on('error', (error) => {
    dialog.showErrorBox('Stowage has to close', `Every change that it showed has been saved. ${String(error)}`)
    app.exit(1)
  })

  app.on('second-instance', (_event, _argv, _folder, data) => desktop.bringUp((data as { wanted?: string }).wanted))
  app.on('open-file', (event, path) => {
    event.preventDefault()
    desktop.bringUp(path)
  })
  app.on('window-all-closed', () => app.quit())
  app.once('will-quit', async (event) => {
    event.preventDefault()
    await desktop.service.end().catch((error: unknown) => console.error(error))
    await thread.terminate()
    app.quit()
  })

  void app.whenReady().then(() => {
    lockDownSession()
    desktop.openWindow()
  })
}
