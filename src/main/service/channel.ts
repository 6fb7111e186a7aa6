import type { Reply } from '@shared/bridge'
import { parseOrRefuse } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import * as board from '../operations/board'
import type { Operation } from '../operations/define'
import type { Update } from '../views/overview'
import type { Connection } from './connection'
import type { Service, WindowContext } from './service'
import { failureOf } from './failure'
import * as files from './operations/files'
import type { WindowName } from './shell'

const WARM_UP_DELAY = 1200

const named = (module: object, name: string) => {
  const exported: unknown = Object.getOwnPropertyDescriptor(module, name) && Reflect.get(module, name)
  return 'isOperation' in Object(exported) ? (exported as Operation<unknown, unknown, WindowContext>) : undefined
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
  moment: z.int().min(0).optional(),
})

/** Returns the functions that answer and cancel the pages' calls. */
export function openChannel(service: Service) {
  setTimeout(loadAll, WARM_UP_DELAY)
  const running = new Map<string, AbortController>()

  async function run(connection: Connection, message: string): Promise<unknown> {
    const { ticket, name, input, force, moment } = parseOrRefuse(requestSchema, JSON.parse(message))
    const controller = new AbortController()
    const key = `${connection.window} ${ticket}`
    running.set(key, controller)
    const context: WindowContext = {
      service,
      connection,
      get store() {
        return service.requireStore()
      },
      get viewpoint() {
        return { moment, players: connection.players, showing: service.showing }
      },
      force,
      signal: controller.signal,
      progress: (progress) => connection.players ?? connection.send({ kind: 'progress', ticket, progress }),
      inBackground: async (operation, input) =>
        (await import('./background')).runInBackground(context, operation, input),
    }
    try {
      const operation = await operationNamed(name)
      if (!operation) throw new Refusal(`There is no operation called ${name}.`)
      const { players } = connection
      const value = await operation(context, input)
      // An answer that was begun for the GM must not reach a window that has since switched to the player view.
      if (connection.players && !players && !operation.forPlayers) throw new Refusal('Cancelled.')
      return value
    } finally {
      running.delete(key)
    }
  }

  return {
    async call(window: WindowName, message: string): Promise<string> {
      const connection = service.connections[window]
      const outcome = await run(connection, message).then(
        (value) => ({ value }),
        (error: unknown) => ({ failure: failureOf(error) }),
      )
      return JSON.stringify({ ...outcome, update: service.sendUpdates(connection) } satisfies Reply<Update>)
    },
    cancel: (window: WindowName, ticket: number) =>
      running.get(`${window} ${ticket}`)?.abort(new Refusal('Cancelled.')),
  }
}
