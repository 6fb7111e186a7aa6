import { idRef, text, whole } from '@shared/model/fields'
import { z } from 'zod'
import { searchLog, type LogEntry } from '../store/log'
import type { Reader } from '../store/reader'
import { compareMoments } from '../views/comparison'
import { allSessions, loadHistory, partyHistory } from '../views/load-history'
import { storyOf } from '../views/story'
import { query } from './define'

const runsBySession = (read: Reader) =>
  Map.groupBy(
    read.list('runs').map(({ session, name }) => ({ session, name })),
    (run) => run.session,
  )

export const timeline = query(z.null(), (read) => {
  const runs = read.derived(['runs'], runsBySession)
  const sessions = allSessions(read).map(({ id, number, title, date }) => ({
    id,
    number,
    title,
    date,
    checkpoints: runs.get(id)?.map(({ name }) => name),
  }))
  const series = loadHistory(read)
  return { sessions, series, party: partyHistory(series, sessions.length) }
})

function numbered<Entry extends LogEntry>(read: Reader, entries: Entry[]) {
  const numbers = new Map(allSessions(read).map(({ id, number }) => [id, number]))
  return entries.map((entry) => ({ ...entry, session: numbers.get(entry.sessionId) }))
}

export const changeLog = query(
  z.strictObject({ text: text(200).default(''), limit: whole(1, 100_000).default(200) }),
  (read, filter, store) => numbered(read, searchLog(store, filter)),
)

/** Refuses, with the reason, if the game session's board cannot be shown. */
export const hasBoard = query(z.strictObject({ id: idRef }), (_read, { id }, store) => store.endOf(id) >= 0)

export const itemStory = query(z.strictObject({ id: idRef }), (read, { id }, store) => {
  const { beginning, events } = storyOf(store, id)
  return { beginning, events: numbered(read, events) }
})

/** From the end of the earlier game session to the end of the later, whichever way round they are given. */
export const compareSessions = query(z.strictObject({ one: idRef, other: idRef }), (_read, { one, other }, store) => {
  const ends = [store.endOf(one), store.endOf(other)]
  return compareMoments(store, Math.min(...ends), Math.max(...ends))
})
