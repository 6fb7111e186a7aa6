import { real } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import {
  atCheckpoint,
  sharingJob,
  sharingSchema,
  smugglingSchema,
  stepsSchema,
  tuningSchema,
} from '../../operations/checkpoints/plan-jobs'
import { requirePresent, task, type Context } from '../../operations/define'
import type { PlanJob, PlanKind, PlanResult } from '../../rules/packing/jobs'
import type { Reader } from '../../store/reader'
import type { PlanMessage } from '../plan-worker'
import startPlanWorker from '../plan-worker?nodeWorker'

/** Reads a job, and has a worker thread do it. The result names the revision that it is true of. */
function inWorker<Kind extends PlanKind>(context: Context, kind: Kind, jobOf: (read: Reader) => PlanJob<Kind>) {
  requirePresent(context)
  const { store, signal, progress } = context
  const job = store.reading(() => jobOf(store.read))
  const { revision } = store
  return new Promise<PlanResult<Kind> & { revision: number }>((resolve, reject) => {
    const worker = startPlanWorker({ workerData: { kind, job } })
    signal?.addEventListener('abort', () => {
      reject(signal.reason)
      void worker.terminate()
    })
    worker.on('error', reject).on('message', (message: PlanMessage<PlanResult<Kind>>) => {
      if ('done' in message) progress?.(message)
      else if ('result' in message) resolve({ ...message.result, revision })
      else reject(new Refusal(message.failure.message))
    })
  })
}

export const planCheckpoint = task(smugglingSchema, (context: Context, { checkpointId, ...options }) =>
  inWorker(context, 'smuggle', (read) => ({ ...atCheckpoint(read, checkpointId), ...options })),
)

const planSchema = z.object({ moves: stepsSchema, after: z.object({ anyCaught: real(0, 1), allClean: real(0, 1) }) })

export const planTradeOffs = task(
  smugglingSchema.omit({ from: true }).extend({ plan: planSchema }),
  (context: Context, { checkpointId, ...options }) =>
    inWorker(context, 'tradeOffs', (read) => ({ ...atCheckpoint(read, checkpointId), ...options })),
)

export const planSharing = task(sharingSchema, (context: Context, sharing) =>
  inWorker(context, 'share', (read) => sharingJob(read, sharing)),
)

export const planTunings = task(tuningSchema, (context: Context, { checkpointId, trouble }) =>
  inWorker(context, 'tune', (read) => ({ ...atCheckpoint(read, checkpointId), trouble })),
)
