import { settingsSchema } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { app, dialog } from 'electron'
import { existsSync } from 'node:fs'
import { z } from 'zod'
import { MissingSaves } from '../../backups/monitor'
import { saveCopyAt } from '../../backups/replacing'
import { truePath } from '../../backups/folder'
import { playersTask, task } from '../../operations/define'
import { emptyCampaign, storeOf } from '../../campaign-json/whole-campaign'
import type { Store } from '../../store/store'
import { iconsOf } from '../../views/holders'
import { drawingsOf } from '../../icons/drawings'
import { overviewOf, type Overview } from '../../views/overview'
import { Connection } from '../connection'
import { defaultFolder, type Desktop, type WindowContext } from '../desktop'
import { askFolder, askSavePath } from '../dialogs'
import { buildMenu } from '../menu'
import { openTableWindow } from '../window'

const CAMPAIGN_FILES = { name: 'Stowage campaign', extensions: ['stowage'] }

/** A file that was damaged while open can no longer be read, and the page must still hear of that. */
function unlessTroubled<Result>({ store, trouble }: Desktop, read: (store: Store) => Result): Result | undefined {
  try {
    return store?.reading(() => read(store))
  } catch (error) {
    if (!trouble?.ofOpenFile) throw error
    return undefined
  }
}

function filesOf(desktop: Desktop) {
  const { store, monitor, trouble, preferences } = desktop
  const backup = monitor?.dispute
  return {
    path: store?.path,
    history: unlessTroubled(desktop, (store) => store.history.status()),
    trouble,
    dispute: backup && { backup, message: new MissingSaves(monitor.path).message },
    recent: preferences.values.recent,
    folder: defaultFolder(),
  }
}

const isStillThere = ({ showing, store }: Desktop, { roster }: Overview) =>
  showing?.kind === 'run' ? store?.read.rows.one('runs', showing.id) : roster.some(({ id }) => id === showing?.id)

/** All that the page needs to draw itself. */
export const windowState = playersTask(z.null(), ({ desktop, viewpoint }: WindowContext) => {
  const overview = unlessTroubled(desktop, (store) => overviewOf(store.reader(viewpoint)))
  return {
    players: viewpoint?.players,
    overview,
    showing: overview && isStillThere(desktop, overview) ? desktop.showing : undefined,
    icons: overview ? drawingsOf(iconsOf(overview.views)) : {},
    files: viewpoint?.players ? undefined : filesOf(desktop),
    version: app.getVersion(),
  }
})

/** Switches the GM's own window to the player view, or back. No other window can change its audience. */
export const turnWindow = playersTask(
  z.strictObject({ players: z.strictObject({ character: idRef.optional() }).optional() }),
  ({ desktop, connection }: WindowContext, { players }) => {
    if (connection !== desktop.main) throw new Refusal('This window is the players’.')
    connection.players = players
    buildMenu(desktop)
  },
)

/** Opens the second screen, on the board or on what is named. Every call from it is answered as for the players. */
export const showTableWindow = task(
  z.strictObject({ kind: z.literal('shop'), id: idRef }).nullable(),
  ({ desktop }: WindowContext, showing) => {
    desktop.showing = showing ?? undefined
    for (const connection of desktop.connections) connection.send({ kind: 'file' })
    const [open] = [...desktop.connections].filter((connection) => connection !== desktop.main)
    if (open) return open.window.showInactive()
    const connection = new Connection(openTableWindow(desktop.window), {})
    desktop.connections.add(connection)
    connection.window.on('closed', () => {
      desktop.connections.delete(connection)
      desktop.showing = undefined
      desktop.main.send({ kind: 'file' })
    })
  },
)

/** Has the second screen play this run, or go back to the board. It opens no window. */
export const followRun = task(z.strictObject({ id: idRef }).nullable(), ({ desktop }: WindowContext, run) => {
  desktop.showing = run ? { kind: 'run', id: run.id } : undefined
  for (const connection of desktop.connections) connection.send({ kind: 'file' })
})

export const dismissTrouble = task(z.null(), ({ desktop }: WindowContext) => desktop.report(undefined))

export const newCampaign = task(
  settingsSchema.pick({ name: true, rules: true }).extend({ chooseFolder: z.boolean() }),
  async ({ desktop }: WindowContext, { name, rules, chooseFolder }) => {
    const folder = chooseFolder ? await askFolder(desktop, 'Where shall the campaign go?') : defaultFolder()
    if (folder) desktop.openNew(storeOf(emptyCampaign(name, rules)), folder)
    return folder !== undefined
  },
)

export const openSample = task(z.null(), async ({ desktop }: WindowContext) => {
  const { sampleCampaign, FIRST_TRY } = await import('../../operations/sample')
  desktop.openNew(sampleCampaign())
  return { text: FIRST_TRY, path: desktop.store?.path }
})

/** Opens a recent campaign, or asks for any. */
export const openCampaign = task(
  z.strictObject({ recent: z.string().optional() }),
  async ({ desktop }: WindowContext, { recent }) => {
    if (recent && !desktop.preferences.values.recent.includes(recent))
      throw new Refusal(`${recent} is not a recent campaign.`)
    const filters = [{ name: 'Campaigns', extensions: ['stowage', 'json'] }]
    const path =
      recent ?? (await dialog.showOpenDialog(desktop.window, { filters, defaultPath: defaultFolder() })).filePaths[0]
    if (path) desktop.openOrReport(path)
  },
)

/** With `andOpen`, work goes on in the copy, which helps when the file is read-only or gone. */
export const saveCopy = task(
  z.strictObject({ andOpen: z.boolean() }),
  async ({ desktop, store }: WindowContext, { andOpen }) => {
    const path = await askSavePath(desktop, `${store.read.settings().name} copy`, [CAMPAIGN_FILES])
    if (!path) return undefined
    if (truePath(path) === truePath(store.path ?? '') && existsSync(path))
      throw new Refusal(`${path} is the open campaign, which is saved already.`)
    saveCopyAt(desktop.backupFolder, desktop.requireStore(), path)
    if (andOpen) desktop.open(path)
    return path
  },
)
