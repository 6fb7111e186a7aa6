import { CHANNELS, type Reply } from '@shared/bridge'
import { idRef, parseOrRefuse } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import * as board from '../operations/board'
import type { Operation } from '../operations/define'
import type { Update } from '../views/overview'
import type { Desk, DeskContext } from './desk'
import { failureOf } from './failure'
import * as files from './operations/files'
import { isOurPage } from './security'

const WARM_UP_DELAY = 1000

const named = (module: object, name: string) => {
  const exported: unknown = Object.getOwnPropertyDescriptor(module, name) && Reflect.get(module, name)
  return 'isOperation' in Object(exported) ? (exported as Operation<unknown, unknown, DeskContext>) : undefined
}

let allOperations: Promise<object> | undefined
const loadAll = () => (allOperations ??= import('./operations'))

/** The first paint needs only the board's operations; the rest load just after it. */
const operationNamed = async (name: string) => named(files, name) ?? named(board, name) ?? named(await loadAll(), name)

const requestSchema = z.strictObject({
  ticket: z.int(),
  name: z.string(),
  input: z.unknown(),
  force: z.boolean().optional(),
  viewpoint: z
    .strictObject({ session: idRef.optional(), players: z.strictObject({ character: idRef.optional() }).optional() })
    .optional(),
})

/** The one door between the page and everything else. */
export function openChannel(desk: Desk): void {
  desk.window.webContents.once('did-finish-load', () => setTimeout(loadAll, WARM_UP_DELAY))
  const running = new Map<number, AbortController>()
  const isFromOurPage = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent) =>
    senderFrame === desk.window.webContents.mainFrame && isOurPage(senderFrame.url)

  async function run(message: string): Promise<unknown> {
    const { ticket, name, input, force, viewpoint } = parseOrRefuse(requestSchema, JSON.parse(message))
    const controller = new AbortController()
    running.set(ticket, controller)
    const context: DeskContext = {
      desk,
      get store() {
        return desk.requireStore()
      },
      force,
      viewpoint,
      signal: controller.signal,
      progress: (progress) => desk.send({ kind: 'progress', ticket, progress }),
    }
    try {
      const operation = await operationNamed(name)
      if (!operation) throw new Refusal(`There is no operation called ${name}.`)
      return await operation(context, input)
    } finally {
      running.delete(ticket)
    }
  }

  ipcMain.handle(CHANNELS.call, async (event, message: unknown) => {
    if (!isFromOurPage(event) || typeof message !== 'string')
      throw new Error('Refused: not a call from the Stowage page')
    const outcome = await run(message).then(
      (value) => ({ value }),
      (error: unknown) => ({ failure: failureOf(error) }),
    )
    return JSON.stringify({ ...outcome, update: desk.takeUpdate() } satisfies Reply<Update>)
  })

  ipcMain.on(CHANNELS.cancel, (event, ticket: unknown) => {
    if (isFromOurPage(event) && typeof ticket === 'number') running.get(ticket)?.abort(new Refusal('Cancelled.'))
  })
}
