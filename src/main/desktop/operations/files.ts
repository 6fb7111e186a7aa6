import { settingsSchema } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { app, dialog } from 'electron'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { writeCampaignJson } from '../../formats/campaign-json'
import { saveInFolder } from '../../operations/campaign-files'
import { task } from '../../operations/define'
import { emptyCampaign, storeOf } from '../../operations/whole-campaign'
import { listBackups, restoreBackup } from '../../store/backups'
import { overviewOf } from '../../views/overview'
import type { Desk, DeskContext } from '../desk'
import { askSavePath, saveAs } from '../dialogs'

const CAMPAIGN_FILES = { name: 'Stowage campaign', extensions: ['stowage'] }
const JSON_FILES = { name: 'Campaign JSON', extensions: ['json'] }

const defaultFolder = () => join(app.getPath('documents'), 'Stowage')

/** All that the page needs to draw itself. */
export const deskState = task(z.null(), ({ desk, viewpoint }: DeskContext) => {
  const { store, trouble, preferences } = desk
  const overview = store?.reading(() => overviewOf(store, store.reader(viewpoint)))
  return {
    path: store?.path,
    overview,
    trouble,
    recent: preferences.values.recent,
    folder: defaultFolder(),
    version: app.getVersion(),
  }
})

export const dismissTrouble = task(z.null(), ({ desk }: DeskContext) => desk.report(undefined))

export const newCampaign = task(
  settingsSchema.pick({ name: true, rules: true }).extend({ chooseFolder: z.boolean() }),
  async ({ desk }: DeskContext, { name, rules, chooseFolder }) => {
    const ask = () => dialog.showOpenDialog(desk.window, { properties: ['openDirectory', 'createDirectory'] })
    const folder = chooseFolder ? (await ask()).filePaths[0] : defaultFolder()
    if (folder) desk.open(saveInFolder(storeOf({ ...emptyCampaign(name), rules }), folder))
    return folder !== undefined
  },
)

export const openSample = task(z.null(), async ({ desk }: DeskContext) => {
  const { sampleCampaign } = await import('../../operations/sample')
  desk.open(saveInFolder(sampleCampaign(), defaultFolder()))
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
    if (resolve(path) === store.path && !desk.trouble)
      throw new Refusal(`${path} is the open campaign, which is saved already.`)
    desk.requireStore().saveCopy(path)
    if (andOpen) desk.open(path)
    return path
  },
)

export const exportJson = task(z.null(), ({ desk, store }: DeskContext) => {
  const campaign = store.reading(() => store.read.campaign())
  return saveAs(desk, campaign.name, JSON_FILES, writeCampaignJson(campaign))
})

const which = z.strictObject({ of: z.enum(['open', 'damaged']) })

function pathOf(desk: Desk, { of }: z.output<typeof which>): string {
  const path = of === 'damaged' ? desk.trouble?.damaged : desk.store?.path
  if (!path) throw new Refusal('Open a campaign first.')
  return path
}

export const backups = task(which, ({ desk }: DeskContext, input) => listBackups(pathOf(desk, input)))

export const restoreFromBackup = task(which.extend({ name: z.string() }), async ({ desk }: DeskContext, input) => {
  const path = pathOf(desk, input)
  const backup = listBackups(path).find(({ name }) => name === input.name)
  if (!backup) throw new Refusal(`The backup ${input.name} is no longer there.`)
  if (desk.store?.path === path) await desk.close({ lastBackup: false })
  try {
    restoreBackup(path, backup)
  } finally {
    desk.openOrReport(path)
  }
})
