import * as operations from '../operations'
import type { WindowContext } from './service'
import type { LongRead, LongReadInput } from './long-reads'
import type { steps } from './reading-worker'
import startReadingWorker from './reading-worker?nodeWorker'
import { WorkerClient } from './workers'

/** The worker is kept for this long, in milliseconds, as one preview is soon followed by the next. */
const KEPT_FOR = 20_000

let worker: WorkerClient<typeof steps> | undefined
let last: Promise<unknown> | undefined
let stopping: NodeJS.Timeout | undefined

function stopWorker() {
  worker?.stop('after its step')
  worker = undefined
}

/** Runs a long read on the mirror, in a worker thread. While there is no mirror, this thread has to do it. */
export async function readInBackground<Kind extends LongRead>(
  { service, store }: WindowContext,
  kind: Kind,
  input: LongReadInput<Kind>,
): Promise<unknown> {
  const mirrorPath = service.monitor?.mirrorPath
  if (!mirrorPath) return (await import('./long-reads')).LONG_READS[kind](store, input as never)
  if (!worker?.isAlive) worker = new WorkerClient(startReadingWorker)
  const result = (last = worker.run({}, 'read', mirrorPath, kind, input))
  clearTimeout(stopping)
  return result.finally(() => last === result && (stopping = setTimeout(stopWorker, KEPT_FOR).unref()))
}

export function runInBackground(context: WindowContext, operation: object, input: unknown): Promise<unknown> {
  const [name = ''] = Object.entries(operations).find(([, one]) => one === operation) ?? []
  return readInBackground(context, 'operation', { name, viewpoint: context.viewpoint, input })
}
