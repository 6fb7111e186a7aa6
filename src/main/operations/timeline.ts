import { idRef, text, whole } from '@shared/model/fields'
import { z } from 'zod'
import { reversalState } from '../actions/reversal/offer'
import { searchLog, type LogEntry } from '../store/log'
import type { Reader } from '../store/reader'
import { compareMoments } from '../views/comparison'
import { allSessions, loadHistory, partyHistory } from '../views/load-history'
import { storyOf } from '../views/story'
import { presentWealth, wealthOf } from '../views/wealth'
import type { Store } from '../store/store'
import { pointsOf, type LoadSeries } from '@shared/load-series'
import { query } from './define'

const runsBySession = (read: Reader) =>
  Map.groupBy(
    read.list('runs').map(({ session, name }) => ({ session, name })),
    (run) => run.session,
  )

const readFromBoards = () => new Map<string, number | null>()

/** A game session that ended before its wealth was kept has it read from its board, where there is one. */
function wealthHistory(store: Store, series: readonly LoadSeries[]): (number | null)[] {
  const sessions = allSessions(store.read)
  const known = store.read.derived(['sessions'], readFromBoards)
  const lanes = series
    .filter(({ kind }) => kind === 'character')
    .map((one) => ({ id: one.id, points: pointsOf(one, sessions.length) }))
  return sessions.map(({ id, wealth }, at) => {
    if (at === sessions.length - 1) return presentWealth(store.read).total
    if (wealth === undefined && !known.has(id)) {
      const members = lanes.flatMap((lane) => (lane.points[at] ? lane.id : []))
      known.set(id, store.hasBoard(id) ? wealthOf(store.reader({ session: id }), members, []).total : null)
    }
    return wealth ?? known.get(id) ?? null
  })
}

export const timeline = query(z.null(), (read, _input, store) => {
  const runs = read.derived(['runs'], runsBySession)
  const sessions = allSessions(read).map(({ id, number, title, date }) => ({
    id,
    number,
    title,
    date,
    checkpoints: runs.get(id)?.map(({ name }) => name),
  }))
  const series = loadHistory(read)
  return { sessions, series, party: partyHistory(series, sessions.length), wealth: wealthHistory(store, series) }
})

function numbered<Entry extends LogEntry>(read: Reader, entries: Entry[]) {
  const numbers = new Map(allSessions(read).map(({ id, number }) => [id, number]))
  return entries.map((entry) => ({ ...entry, session: numbers.get(entry.sessionId) }))
}

export const changeLog = query(
  z.strictObject({ text: text(200).default(''), limit: whole(1, 100_000).default(200) }),
  (read, filter, store) =>
    numbered(read, searchLog(store, filter)).map((entry) => ({ ...entry, reversal: reversalState(store, entry.id) })),
)

/** Refuses, with the reason, if the game session's board cannot be shown. */
export const hasBoard = query(z.strictObject({ id: idRef }), (_read, { id }, store) => store.endOf(id) >= 0)

export const itemStory = query(z.strictObject({ id: idRef }), (read, { id }, store) => {
  const { beginning, events } = storyOf(store, id)
  return { beginning, events: numbered(read, events) }
})

/** Compares the end of the earlier game session with the end of the later, whichever way round they are given. */
export const compareSessions = query(z.strictObject({ one: idRef, other: idRef }), (_read, { one, other }, store) => {
  const ends = [store.endOf(one), store.endOf(other)]
  return compareMoments(store, Math.min(...ends), Math.max(...ends))
})
