import { idRef, text, whole } from '@shared/model/fields'
import { CHARTS } from '@shared/timeline'
import { setImmediate as nextTurn } from 'node:timers/promises'
import { z } from 'zod'
import { reversalState } from '../actions/reversal/offer'
import { changeInForce, lacksReadings, searchLog, type LogEntry } from '../store/log'
import type { Reader } from '../store/reader'
import { keepSteps, spanOf } from '../store/replay'
import { compareMoments, type Comparison } from '../views/comparison'
import { storyOf } from '../views/story'
import { chartOf, sessionsBetween } from '../views/timeline'
import { linesBetween } from '../views/timeline/causes'
import { allSessions } from '../views/timeline/closings'
import type { Store } from '../store/store'
import { asQuery, query, task, type Context, type Operation } from './define'

const LONGEST_TURN_MS = 15
/** More game sessions in a chart, or changes in a comparison, would hold up the next gesture. */
const MOST_CHARTED_AT_ONCE = 60
const MOST_COMPARED_AT_ONCE = 3000

/** Works through a campaign from before format 3 one game session at a time, so that the window stays alive. */
export async function keepOldSteps(context: Context, sessions: readonly { id: string }[]): Promise<void> {
  let turnBegan = performance.now()
  for (const { id } of sessions) {
    const { store, signal } = context
    signal?.throwIfAborted()
    if (store.read.rows.one('sessions', id) && store.hasBoard(id) && lacksReadings(store, ...spanOf(store, id)))
      keepSteps(store, id)
    if (performance.now() - turnBegan < LONGEST_TURN_MS) continue
    await nextTurn()
    turnBegan = performance.now()
  }
}

const chartSchema = z.strictObject({
  chart: z.enum(CHARTS),
  count: whole(1, 1_000_000),
  back: whole(0, 1_000_000).default(0),
  withFolded: z.boolean().default(false),
})

type ChartRequest = z.output<typeof chartSchema>

function rangeOf(store: Store, { count, back }: ChartRequest) {
  const total = store.read.sessionRows().length
  const end = Math.max(Math.min(count, total), total - back)
  return { total, sessions: sessionsBetween(store, Math.max(0, end - count), end) }
}

function timelineOf(store: Store, request: ChartRequest) {
  const { chart, withFolded } = request
  const { total, sessions } = rangeOf(store, request)
  return { chart, total, presentId: store.read.currentSession().id, ...chartOf(store, chart, sessions, withFolded) }
}

type Timeline = ReturnType<typeof timelineOf>

/** Charts `count` game sessions, which end `back` game sessions before the present one. */
export const timeline: Operation<z.input<typeof chartSchema>, Promise<Timeline>> = asQuery(
  task(chartSchema, async (context: Context, request) => {
    const { sessions } = rangeOf(context.store, request)
    await keepOldSteps(context, sessions)
    const { store, inBackground } = context
    if (inBackground && sessions.length > MOST_CHARTED_AT_ONCE)
      return inBackground(timeline, request) as Promise<Timeline>
    return store.reading(() => timelineOf(store, request))
  }),
)

/** Tells of one game session on the timeline or, with `changes`, of the first to the last of those. */
export const timelineMoment = query(
  z.strictObject({
    chart: z.enum(CHARTS),
    sessionId: idRef,
    changes: z.tuple([z.int().min(1), z.int().min(1)]).optional(),
  }),
  (read, { chart, sessionId, changes }, store) => {
    const span = store.hasBoard(sessionId) ? spanOf(store, sessionId) : undefined
    const [first = 1, last = 0] = changes?.map((change) => Math.min(change, store.history.head)) ?? []
    return {
      checkpoints: read.list('runs').flatMap(({ session, name }) => (session === sessionId ? name : [])),
      sentence: first === last ? changeInForce(store, last)?.sentence : undefined,
      lines: last > 0 ? linesBetween(store, chart, first - 1, last) : [],
      /** A game session that came from a campaign JSON has no boards. */
      span,
      head: store.history.head,
    }
  },
)

export const sessionList = query(z.null(), (_read, _input, store) => sessionsBetween(store, 0))

function numbered<Entry extends LogEntry>(read: Reader, entries: Entry[]) {
  const numbers = new Map(allSessions(read).map(({ id, number }) => [id, number]))
  return entries.map((entry) => ({ ...entry, session: numbers.get(entry.sessionId) }))
}

export const changeLog = query(
  z.strictObject({ text: text(200).default(''), limit: whole(1, 100_000).default(200) }),
  (read, filter, store) =>
    numbered(read, searchLog(store, filter)).map((entry) => ({ ...entry, reversal: reversalState(store, entry.id) })),
)

export const itemStory = query(z.strictObject({ id: idRef }), (read, { id }, store) => {
  const { beginning, events } = storyOf(store, id)
  return { beginning, events: numbered(read, events) }
})

const pairSchema = z.strictObject({ one: idRef, other: idRef })

/** Compares the end of the earlier game session with the end of the later, whichever way round they are given. */
export const compareSessions: Operation<z.input<typeof pairSchema>, Comparison | Promise<Comparison>> = asQuery(
  task(pairSchema, ({ store, inBackground }: Context, pair) => {
    const ends = store.reading(() => [store.endOf(pair.one), store.endOf(pair.other)])
    const [first, last] = [Math.min(...ends), Math.max(...ends)]
    if (inBackground && last - first > MOST_COMPARED_AT_ONCE)
      return inBackground(compareSessions, pair) as Promise<Comparison>
    return store.reading(() => compareMoments(store, first, last))
  }),
)
