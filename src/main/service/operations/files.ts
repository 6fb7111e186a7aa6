import { settingsSchema } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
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
import type { Service, WindowContext } from '../service'

const CAMPAIGN_FILES = { name: 'Stowage campaign', extensions: ['stowage'] }

/** A file that was damaged while open can no longer be read, and the page must still hear of that. */
function unlessTroubled<Result>({ store, trouble }: Service, read: (store: Store) => Result): Result | undefined {
  try {
    return store?.reading(() => read(store))
  } catch (error) {
    if (!trouble?.ofOpenFile) throw error
    return undefined
  }
}

function filesOf(service: Service) {
  const { store, monitor, trouble } = service
  const backup = monitor?.dispute
  return {
    path: store?.path,
    history: unlessTroubled(service, (store) => store.history.status()),
    trouble,
    dispute: backup && { backup, message: new MissingSaves(monitor.path).message },
  }
}

const isStillThere = ({ showing, store }: Service, { roster }: Overview) =>
  showing?.kind === 'run' ? store?.read.rows.one('runs', showing.id) : roster.some(({ id }) => id === showing?.id)

/** All that the page needs to draw itself. */
export const windowState = playersTask(z.null(), async (context: WindowContext) => {
  const { version, ...places } = await context.service.shell.surroundings()
  // The viewpoint is read after that wait, as the window may have turned to the players meanwhile.
  const { service, viewpoint } = context
  const overview = unlessTroubled(service, (store) => overviewOf(store.reader(viewpoint)))
  return {
    players: viewpoint?.players,
    overview,
    showing: overview && isStillThere(service, overview) ? service.showing : undefined,
    icons: overview ? drawingsOf(iconsOf(overview.views)) : {},
    files: viewpoint?.players ? undefined : { ...filesOf(service), ...places },
    version,
  }
})

/** Switches the GM's own window to the player view, or back. No other window can change its audience. */
export const turnWindow = playersTask(
  z.strictObject({ players: z.strictObject({ character: idRef.optional() }).optional() }),
  ({ service, connection }: WindowContext, { players }) => {
    if (connection.window !== 'main') throw new Refusal('This window is the players’.')
    connection.players = players
    service.showMenu()
  },
)

/** Opens the second screen, on the board or on what is named. Every call from it is answered as for the players. */
export const showTableWindow = task(
  z.strictObject({ kind: z.literal('shop'), id: idRef }).nullable(),
  ({ service }: WindowContext, showing) => {
    service.show(showing ?? undefined)
    return service.shell.showTableWindow()
  },
)

/** Has the second screen play this run, or go back to the board. It opens no window. */
export const followRun = task(z.strictObject({ id: idRef }).nullable(), ({ service }: WindowContext, run) => {
  service.show(run ? { kind: 'run', id: run.id } : undefined)
})

export const dismissTrouble = task(z.null(), ({ service }: WindowContext) => service.report(undefined))

export const newCampaign = task(
  settingsSchema.pick({ name: true, rules: true, currency: true }).extend({ chooseFolder: z.boolean() }),
  async ({ service }: WindowContext, { name, rules, currency, chooseFolder }) => {
    const folder = chooseFolder ? await service.shell.askFolder('Where shall the campaign go?') : undefined
    if (chooseFolder && !folder) return false
    await service.openNew(storeOf({ ...emptyCampaign(name, rules), currency }), folder)
    return true
  },
)

export const openSample = task(z.null(), async ({ service }: WindowContext) => {
  const { sampleCampaign, FIRST_TRY } = await import('../../operations/sample')
  await service.openNew(sampleCampaign())
  return { text: FIRST_TRY, path: service.store?.path }
})

/** Opens a recent campaign, or asks for any. */
export const openCampaign = task(
  z.strictObject({ recent: z.string().optional() }),
  async ({ service }: WindowContext, { recent }) => {
    if (recent && !(await service.shell.surroundings()).recent.includes(recent))
      throw new Refusal(`${recent} is not a recent campaign.`)
    const path = recent ?? (await service.shell.askCampaign())
    if (path) await service.openOrReport(path)
  },
)

/** With `andOpen`, work goes on in the copy, which helps when the file is read-only or gone. */
export const saveCopy = task(
  z.strictObject({ andOpen: z.boolean() }),
  async ({ service, store }: WindowContext, { andOpen }) => {
    const path = await service.shell.askSavePath(`${store.read.settings().name} copy`, [CAMPAIGN_FILES])
    if (!path) return undefined
    if (truePath(path) === truePath(store.path ?? '') && existsSync(path))
      throw new Refusal(`${path} is the open campaign, which is saved already.`)
    saveCopyAt(service.backupFolder, service.requireStore(), path)
    if (andOpen) await service.open(path)
    return path
  },
)
