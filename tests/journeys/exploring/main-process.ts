import { CHANNELS } from '../../../src/shared/bridge'

/** What the main process has done since it was last asked. */
export interface Traffic {
  /** The number of calls that have begun or ended. */
  events: number
  pending: number
  /** The sentences of the changes, undos and redos that were announced, with the time at which each was asked for. */
  said: { sentence: string; askedAt: number }[]
  refusals: string[]
}

/** Listens in on the page's calls, and answers the system's file and print dialogs. */
export const watchMainProcess = (app, folder) =>
  app.evaluate(
    ({ app, ipcMain, dialog }, [channel, folder]) => {
      const traffic = (globalThis['traffic'] = { events: 0, pending: 0, said: [], refusals: [] })
      // Electron has no public way to reach a handler that is already set.
      const answer = ipcMain._invokeHandlers.get(channel)
      ipcMain.removeHandler(channel)
      ipcMain.handle(channel, async (event, request) => {
        const { ticket, name } = JSON.parse(request)
        if (ticket === 0) return answer(event, request)
        const askedAt = Date.now()
        traffic.events++
        traffic.pending++
        const reply = await answer(event, request)
        traffic.events++
        traffic.pending--
        const { update, failure } = JSON.parse(reply)
        if (update?.said) traffic.said.push({ sentence: update.said, askedAt })
        if (failure) traffic.refusals.push(`${name}: ${failure.message}`)
        return reply
      })

      let saved = 0
      dialog.showOpenDialog = async () => ({ canceled: true, filePaths: [] })
      dialog.showSaveDialog = async (_window, { filters }) => ({
        canceled: false,
        filePath: `${folder}/saved-${++saved}.${filters[0].extensions[0]}`,
      })
      app.on('web-contents-created', (_event, contents) => (contents.print = (_options, done) => done(false, 'cancel')))
    },
    [CHANNELS.call, folder],
  )

export const takeTraffic = (app): Promise<Traffic> =>
  app.evaluate(() => {
    const { traffic } = globalThis as never as { traffic: Traffic }
    const taken = { ...traffic, said: traffic.said.splice(0), refusals: traffic.refusals.splice(0) }
    traffic.events = 0
    return taken
  })

/** Lists the application menu's own entries, and not those that Electron supplies, such as Quit. */
export const applicationMenu = (app): Promise<string[]> =>
  app.evaluate(({ Menu }) => {
    const entriesOf = (menu) => menu.items.flatMap((item) => (item.submenu ? entriesOf(item.submenu) : [item]))
    return entriesOf(Menu.getApplicationMenu()).flatMap(({ id }) => id || [])
  })
