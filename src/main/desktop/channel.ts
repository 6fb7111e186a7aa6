import { CHANNELS, type Reply } from '@shared/bridge'
import { idRef, parseOrRefuse } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron'
import { z } from 'zod'
import type { Operation } from '../operations/define'
import type { Update } from '../views/overview'
import type { Desk, DeskContext } from './desk'
import { failureOf } from './failure'
import * as api from './operations'
import { isOurPage } from './security'

const operations = new Map(Object.entries(api).filter(([, exported]) => 'isOperation' in Object(exported))) as Map<
  string,
  Operation<unknown, unknown, DeskContext>
>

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
  const running = new Map<number, AbortController>()
  const isFromOurPage = ({ senderFrame }: IpcMainEvent | IpcMainInvokeEvent) =>
    senderFrame === desk.window.webContents.mainFrame && isOurPage(senderFrame.url)

  async function run(message: string): Promise<unknown> {
    const { ticket, name, input, force, viewpoint } = parseOrRefuse(requestSchema, JSON.parse(message))
    const operation = operations.get(name)
    if (!operation) throw new Refusal(`There is no operation called ${name}.`)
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
