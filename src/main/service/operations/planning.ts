import {
  atGates,
  sharingRequest,
  sharingSchema,
  smugglingSchema,
  tuningSchema,
} from '../../operations/checkpoints/plan-requests'
import { leaverFor } from '../../operations/checkpoints/leaving-behind'
import { requirePresent, task, type Context } from '../../operations/define'
import type { SearchKind, SearchRequest, SearchResult } from '../../planner/searches'
import type { LoadSummary } from '../../planner/share'
import type { Reader } from '../../store/reader'
import { sceneAt } from '../../views/checkpoints'
import { fillWords, penaltyVerdict } from '../../views/verdicts'
import type { steps } from '../plan-worker'
import { WorkerClient } from '../workers'
import startPlanWorker from '../plan-worker?nodeWorker'

/** Reads what a search needs, and runs it in a worker thread. The result names the revision that it was made from. */
async function inWorker<Kind extends SearchKind>(
  context: Context,
  kind: Kind,
  requestOf: (read: Reader) => SearchRequest<Kind>,
) {
  requirePresent(context)
  const { store, signal } = context
  const request = store.reading(() => requestOf(store.read))
  const { revision } = store
  const helper = new WorkerClient<typeof steps>(startPlanWorker)
  signal?.addEventListener('abort', () => helper.stop('at once'))
  const result = await helper.run(context, 'plan', kind, request).finally(() => helper.stop('at once'))
  return { ...(result as SearchResult<Kind>), revision }
}

export const planCheckpoint = task(smugglingSchema, async (context: Context, { subjectId, ...options }) => {
  const plan = await inWorker(context, 'smuggle', (read) => ({
    ...atGates(read, subjectId),
    ...options,
    leavesObstacles: true,
    givesUpOnHopeless: true,
  }))
  const { store } = context
  return { ...plan, moves: store.reading(() => leaverFor(store.read, atGates(store.read, subjectId))(plan.moves)) }
})

export const planSharing = task(sharingSchema, async (context: Context, sharing) => {
  const plan = await inWorker(context, 'share', (read) => sharingRequest(read, sharing))
  const { measure } = context.store.read.game
  const worded = (summary: LoadSummary) => ({
    fill: fillWords(measure, summary.load, summary.threshold),
    verdict: measure === 'weight' ? undefined : penaltyVerdict(summary),
  })
  return { ...plan, loads: plan.loads.map((one) => ({ ...one, words: [one.before, one.after].map(worded) })) }
})

export const planTunings = task(tuningSchema, (context: Context, { checkpointId, trouble }) =>
  inWorker(context, 'tune', (read) => {
    const gate = read.get('checkpoints', checkpointId)
    return { scene: sceneAt(read, gate), gate, trouble }
  }),
)
