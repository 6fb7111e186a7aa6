import type { Burden } from '../../planner/share'
import { fillWords, penaltyVerdict } from '../../views/verdicts'
import { real } from '@shared/model/fields'
import { z } from 'zod'
import {
  atGates,
  sharingJob,
  sharingSchema,
  smugglingSchema,
  stepsSchema,
  tuningSchema,
} from '../../operations/checkpoints/plan-requests'
import { requirePresent, task, type Context } from '../../operations/define'
import type { PlanJob, PlanKind, PlanResult } from '../../planner/jobs'
import type { Reader } from '../../store/reader'
import { sceneAt } from '../../views/checkpoints'
import type { steps } from '../plan-worker'
import { WorkerClient } from '../workers'
import startPlanWorker from '../plan-worker?nodeWorker'

/** Reads a job, and has a worker thread do it. The result names the revision that it is true of. */
async function inWorker<Kind extends PlanKind>(context: Context, kind: Kind, jobOf: (read: Reader) => PlanJob<Kind>) {
  requirePresent(context)
  const { store, signal } = context
  const job = store.reading(() => jobOf(store.read))
  const { revision } = store
  const helper = new WorkerClient<typeof steps>(startPlanWorker)
  signal?.addEventListener('abort', () => helper.stop('at once'))
  const result = await helper.run(context, 'plan', kind, job).finally(() => helper.stop('at once'))
  return { ...(result as PlanResult<Kind>), revision }
}

export const planCheckpoint = task(smugglingSchema, (context: Context, { subjectId, ...options }) =>
  inWorker(context, 'smuggle', (read) => ({ ...atGates(read, subjectId, options.leaveIn), ...options })),
)

const chance = real(0, 1)
const planSchema = z.object({
  moves: stepsSchema,
  after: z.object({
    anyCaught: chance,
    allClean: chance,
    doomed: z.array(z.string()),
    protectedFound: chance.optional(),
  }),
})

export const planTradeOffs = task(
  smugglingSchema.omit({ from: true }).extend({ plan: planSchema, ownGear: z.boolean() }),
  (context: Context, { subjectId, ...options }) =>
    inWorker(context, 'tradeOffs', (read) => ({ ...atGates(read, subjectId, options.leaveIn), ...options })),
)

export const planSharing = task(sharingSchema, async (context: Context, sharing) => {
  const plan = await inWorker(context, 'share', (read) => sharingJob(read, sharing))
  const { measure } = context.store.read.game
  const worded = (burden: Burden) => ({
    fill: fillWords(measure, burden.load, burden.threshold),
    verdict: measure === 'weight' ? undefined : penaltyVerdict(burden),
  })
  return { ...plan, burdens: plan.burdens.map((one) => ({ ...one, words: [one.before, one.after].map(worded) })) }
})

export const planTunings = task(tuningSchema, (context: Context, { checkpointId, trouble }) =>
  inWorker(context, 'tune', (read) => {
    const gate = read.get('checkpoints', checkpointId)
    return { scene: sceneAt(read, gate), gate, trouble }
  }),
)
