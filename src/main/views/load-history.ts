import { pointsOf, type LoadPoint, type LoadSeries } from '@shared/load-series'
import type { ClosingLoad, GameSession } from '@shared/model'
import { loadAndLimitOf, carriedMembers, partyTotalOf } from '../rules/encumbrance'
import { isCharacter, isVehicle } from '../rules/tree'
import type { Reader } from '../store/reader'

type Closing = NonNullable<GameSession['closing']>

/** The party's and the vehicles' loads. Without Encumbrance they are kilograms, with no limit. */
export function presentLoads(read: Reader): ClosingLoad[] {
  const charted = new Set(read.roster().flatMap(({ id, party, kind }) => (party || kind === 'vehicle' ? [id] : [])))
  const scene = read.scene(charted)
  const carried = carriedMembers(scene.game, scene.holders)
  return [...scene.holders.filter(isCharacter), ...scene.holders.filter(isVehicle)]
    .filter(({ id }) => charted.has(id))
    .map((holder) => {
      const { load, limit } = loadAndLimitOf(scene.game, holder)
      return {
        id: holder.id,
        kind: holder.kind,
        name: holder.name,
        load,
        limit: holder.inSightOnly ? 0 : limit,
        carried: carried.has(holder) || undefined,
      }
    })
}

function differenceFrom(sessions: readonly GameSession[], now: readonly ClosingLoad[]): Closing {
  const known = new Map<string, ClosingLoad>()
  for (const { closing } of sessions.slice(0, -1)) {
    for (const load of closing?.loads ?? []) known.set(load.id, load)
    for (const id of closing?.gone ?? []) known.delete(id)
  }
  const loads = now.filter(({ id, name, load, limit, carried }) => {
    const before = known.get(id)
    known.delete(id)
    return before?.load !== load || before.limit !== limit || before.name !== name || before.carried !== carried
  })
  return { loads, gone: [...known.keys()] }
}

const sessionsOf = (read: Reader) => read.list('sessions')

/** The game sessions, in order. They are shared: do not change them. */
export const allSessions = (read: Reader): readonly GameSession[] => read.derived(['sessions'], sessionsOf)

/** What to keep of the present game session if it ends now. */
export const closingOf = (read: Reader): Closing => differenceFrom(allSessions(read), presentLoads(read))

/** Every party member's and vehicle's load at the end of each game session; for the last, as it is now. */
export function loadHistory(read: Reader): LoadSeries[] {
  const sessions = allSessions(read)
  const series = new Map<string, LoadSeries>()
  sessions.forEach((session, index) => {
    const closing = index === sessions.length - 1 ? closingOf(read) : session.closing
    for (const { id, kind, name, load, limit, carried } of closing?.loads ?? []) {
      const line = series.get(id) ?? { id, kind, name, steps: [] }
      line.name = name
      line.steps.push(carried ? [index, load, limit, carried] : [index, load, limit])
      series.set(id, line)
    }
    for (const id of closing?.gone ?? []) series.get(id)?.steps.push([index])
  })
  return [...series.values()]
}

export function partyHistory(series: readonly LoadSeries[], count: number): LoadPoint[] {
  const members = series.filter(({ kind }) => kind === 'character').map((one) => pointsOf(one, count))
  return Array.from({ length: count }, (_, session) => {
    const { load, limit } = partyTotalOf(
      members.flatMap((points) => points[session] ?? []).map((point) => ({ name: '', ...point })),
    )
    return { load: load.total, limit: limit.total }
  })
}
