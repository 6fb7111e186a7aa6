import type { GameSession } from '@shared/model'
import type { Point, Reading } from '@shared/timeline'
import type { Audience, Viewpoint } from '@shared/viewpoint'
import { partyIn } from '../store/lookups'
import type { Reader } from '../store/reader'
import { playersSteps, keptSteps, replayedSteps, spanOf } from '../store/replay'
import type { Store } from '../store/store'
import { compareMoments, type Comparison } from '../views/comparison'
import { heaviestOf, layOut, thinned, TOTAL } from '../views/timeline/lanes'

export interface RecapSheet {
  kind: 'recap'
  session: Pick<GameSession, 'number' | 'title' | 'date' | 'notes'>
  checkpoints: string[]
  comparison: Comparison
  /** The chart leaves out what characters hide. */
  inSightOnly: boolean
  /** The party's load and each member's, through the game session. */
  lanes: { name: string; points: Point[]; heaviest?: Reading }[]
}

function lanesOf(store: Store, read: Reader, sessionId: string, players: Audience | undefined): RecapSheet['lanes'] {
  const members = partyIn(read)
  const steps = players
    ? playersSteps(store, sessionId, players, new Set(members))
    : (keptSteps(store, sessionId) ?? replayedSteps(store, sessionId))
  const { lanes } = layOut('load', [steps])
  return [TOTAL, ...members].flatMap((id) => {
    // The changes' numbers would tell of those that the players do not know of.
    const points = thinned(lanes.get(id) ?? []).map(({ x, reading }) => ({ x, reading }))
    const heaviest = heaviestOf(points.filter(({ reading }) => !reading?.away))?.reading
    return points.length > 0 ? { name: read.holderRow(id)?.name ?? 'The party', points, heaviest } : []
  })
}

export function recapSheet(store: Store, viewpoint: Viewpoint): RecapSheet {
  const read = store.reader(viewpoint)
  const { id } = read.currentSession()
  const { number, title, date, notes } = store.reader({ players: viewpoint.players }).get('sessions', id)
  return {
    kind: 'recap',
    session: { number, title, date, notes },
    checkpoints: read.list('runs').flatMap(({ session, name }) => (session === id ? [name] : [])),
    comparison: compareMoments(store, ...spanOf(store, id), viewpoint.players, {
      ofParty: true,
    }),
    inSightOnly: read.scene(partyIn(read)).holders.some((holder) => holder.inSightOnly),
    lanes: lanesOf(store, read, id, viewpoint.players),
  }
}
