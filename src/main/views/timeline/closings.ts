// A game session keeps its closing figures, which are all that a campaign JSON has of its past.
import type { ClosingLoad, GameSession } from '@shared/model'
import type { Reader } from '../../store/reader'
import { allReadings, type Gauged } from '../../store/readings'

const sessionsOf = (read: Reader) => read.list('sessions')

/** The game sessions, in order. They are shared: do not change them. */
export const allSessions = (read: Reader): readonly GameSession[] => read.derived(['sessions'], sessionsOf)

/** Gives each game session with all its closing loads, as it stores only those that differ from the one before. */
function* closingLoads(sessions: readonly GameSession[]) {
  const loads = new Map<string, ClosingLoad>()
  for (const session of sessions) {
    for (const load of session.closing?.loads ?? []) loads.set(load.id, load)
    for (const id of session.closing?.gone ?? []) loads.delete(id)
    yield { session, loads }
  }
}

/** What to keep of the present game session if it ends now. */
export function closingOf(read: Reader): NonNullable<GameSession['closing']> {
  const known = [...closingLoads(allSessions(read).slice(0, -1))].at(-1)?.loads ?? new Map<string, ClosingLoad>()
  const loads = allReadings(read).flatMap(([kind, id, reading]): ClosingLoad[] => {
    if (!reading || reading.away || (kind !== 'load' && kind !== 'hold')) return []
    const { value: load, limit = 0, carried } = reading
    const [name, before] = [read.holderRow(id)?.name ?? '', known.get(id)]
    known.delete(id)
    const isSame = before?.load === load && before.limit === limit && before.name === name && before.carried === carried
    return isSame ? [] : [{ id, kind: kind === 'load' ? 'character' : 'vehicle', name, load, limit, carried }]
  })
  return { loads, gone: [...known.keys()] }
}

/** The closing figures of these game sessions, and the names that they give. */
export function closingReadings(read: Reader, ids: ReadonlySet<string>) {
  const [readings, names] = [new Map<string, Gauged[]>(), new Map<string, string>()]
  for (const { session, loads } of closingLoads(ids.size > 0 ? allSessions(read) : [])) {
    if (!ids.has(session.id)) continue
    const gauged = [...loads.values()].map(({ id, kind, name, load, limit, carried }): Gauged => {
      names.set(id, name)
      return [kind === 'character' ? 'load' : 'hold', id, { value: load, limit: limit || undefined, carried }]
    })
    if (session.wealth !== undefined) gauged.push(['wealth', '', { value: session.wealth }])
    readings.set(session.id, gauged)
  }
  return { readings, names }
}
