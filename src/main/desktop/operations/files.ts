import { campaignIn } from '../../formats/campaign-holders'
import { settingsSchema } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { app, dialog } from 'electron'
import { existsSync } from 'node:fs'
import { z } from 'zod'
import { Overtaken } from '../../backups/keeper'
import { saveCopyAt } from '../../backups/replacing'
import { truePath } from '../../backups/vault'
import { writeCampaignJson } from '../../formats/campaign-json'
import { playersTask, task } from '../../operations/define'
import { emptyCampaign, storeOf } from '../../formats/whole-campaign'
import type { Store } from '../../store/store'
import { iconsOf } from '../../views/holders'
import { drawingsOf } from '../../icons/drawings'
import { overviewOf } from '../../views/overview'
import { Connection } from '../connection'
import { defaultFolder, type Desk, type DeskContext } from '../desk'
import { askFolder, askSavePath, saveAs } from '../dialogs'
import { buildMenu } from '../menu'
import { openTableWindow } from '../window'

const CAMPAIGN_FILES = { name: 'Stowage campaign', extensions: ['stowage'] }
const JSON_FILES = { name: 'Campaign JSON', extensions: ['json'] }

/** A file that was damaged while open can no longer be read, and the page must still hear of that. */
function unlessTroubled<Result>({ store, trouble }: Desk, read: (store: Store) => Result): Result | undefined {
  try {
    return store?.reading(() => read(store))
  } catch (error) {
    if (!trouble?.ofOpenFile) throw error
    return undefined
  }
}

function filesOf(desk: Desk) {
  const { store, keeper, trouble, preferences } = desk
  const backup = keeper?.dispute
  return {
    path: store?.path,
    history: unlessTroubled(desk, (store) => store.history.status()),
    trouble,
    dispute: backup && { backup, message: new Overtaken(keeper.path).message },
    recent: preferences.values.recent,
    folder: defaultFolder(),
  }
}

/** All that the page needs to draw itself. */
export const deskState = playersTask(z.null(), ({ desk, viewpoint }: DeskContext) => {
  const overview = unlessTroubled(desk, (store) => overviewOf(store.reader(viewpoint)))
  return {
    players: viewpoint?.players,
    overview,
    icons: overview ? drawingsOf(iconsOf(overview.views)) : {},
    files: viewpoint?.players ? undefined : filesOf(desk),
    version: app.getVersion(),
  }
})

/** Turns the GM's own window round to the players, or back. No other window can change its audience. */
export const turnWindow = playersTask(
  z.strictObject({ players: z.strictObject({ character: idRef.optional() }).optional() }),
  ({ desk, connection }: DeskContext, { players }) => {
    if (connection !== desk.main) throw new Refusal('This window is the players’.')
    connection.players = players
    buildMenu(desk)
  },
)

/** For a television or projector. It is the players' from its first call to its last. */
export const showTableWindow = task(z.null(), ({ desk }: DeskContext) => {
  const [open] = [...desk.connections].filter((connection) => connection !== desk.main)
  if (open) return open.window.show()
  const connection = new Connection(openTableWindow(desk.window), {})
  desk.connections.add(connection)
  connection.window.on('closed', () => desk.connections.delete(connection))
})

export const dismissTrouble = task(z.null(), ({ desk }: DeskContext) => desk.report(undefined))

export const newCampaign = task(
  settingsSchema.pick({ name: true, rules: true }).extend({ chooseFolder: z.boolean() }),
  async ({ desk }: DeskContext, { name, rules, chooseFolder }) => {
    const folder = chooseFolder ? await askFolder(desk, 'Where shall the campaign go?') : defaultFolder()
    if (folder) desk.openNew(storeOf({ ...emptyCampaign(name), rules }), folder)
    return folder !== undefined
  },
)

export const openSample = task(z.null(), async ({ desk }: DeskContext) => {
  const { sampleCampaign, FIRST_TRY } = await import('../../operations/sample')
  desk.openNew(sampleCampaign())
  return { text: FIRST_TRY, path: desk.store?.path }
})

/** Opens a recent campaign, or asks for any. */
export const openCampaign = task(
  z.strictObject({ recent: z.string().optional() }),
  async ({ desk }: DeskContext, { recent }) => {
    if (recent && !desk.preferences.values.recent.includes(recent))
      throw new Refusal(`${recent} is not a recent campaign.`)
    const filters = [{ name: 'Campaigns', extensions: ['stowage', 'json'] }]
    const path =
      recent ?? (await dialog.showOpenDialog(desk.window, { filters, defaultPath: defaultFolder() })).filePaths[0]
    if (path) desk.openOrReport(path)
  },
)

/** With `andOpen`, work goes on in the copy: the way out when the file is read-only or gone. */
export const saveCopy = task(
  z.strictObject({ andOpen: z.boolean() }),
  async ({ desk, store }: DeskContext, { andOpen }) => {
    const path = await askSavePath(desk, `${store.read.settings().name} copy`, [CAMPAIGN_FILES])
    if (!path) return undefined
    if (truePath(path) === truePath(store.path ?? '') && existsSync(path))
      throw new Refusal(`${path} is the open campaign, which is saved already.`)
    saveCopyAt(desk.vault, desk.requireStore(), path)
    if (andOpen) desk.open(path)
    return path
  },
)

export const exportJson = task(z.null(), ({ desk, store }: DeskContext) => {
  const campaign = store.reading(() => campaignIn(store.read))
  return saveAs(desk, campaign.name, JSON_FILES, writeCampaignJson(campaign))
})
