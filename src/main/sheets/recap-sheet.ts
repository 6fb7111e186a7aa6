import { pointsOf, type LoadPoint } from '@shared/load-series'
import type { GameSession } from '@shared/model'
import type { Viewpoint } from '@shared/viewpoint'
import type { Store } from '../store/store'
import { compareMoments, type Comparison } from '../views/comparison'
import { allSessions, loadHistory, presentLoads } from '../views/load-history'
import { partyIn } from '../views/overview'

const MOST_CHARTED = 12

export interface RecapSheet {
  kind: 'recap'
  session: Pick<GameSession, 'number' | 'title' | 'date' | 'notes'>
  checkpoints: string[]
  comparison: Comparison
  /** The chart leaves out what characters hide. */
  inSightOnly: boolean
  /** The numbers of the game sessions in the chart, and each lane's figures at them. */
  numbers: number[]
  lanes: { name: string; points: (LoadPoint | undefined)[] }[]
}

/** The stored figures count the GM's secrets, so the players' chart is worked out afresh from each past board. */
function chartOf(store: Store, viewpoint: Viewpoint): Pick<RecapSheet, 'numbers' | 'lanes'> {
  const read = store.reader(viewpoint)
  const all = allSessions(read)
  const lanes = presentLoads(read)
  if (!viewpoint.players) {
    const history = new Map(
      loadHistory(read).map((series) => [series.id, pointsOf(series, all.length).slice(-MOST_CHARTED)]),
    )
    return {
      numbers: all.slice(-MOST_CHARTED).map(({ number }) => number),
      lanes: lanes.map(({ id, name }) => ({ name, points: history.get(id) ?? [] })),
    }
  }
  const sessions = all.slice(-MOST_CHARTED).filter(({ id }) => store.hasBoard(id))
  const boards = sessions.map(({ id }) => presentLoads(store.reader({ ...viewpoint, session: id })))
  const pointOf = (id: string, board: (typeof boards)[number]) =>
    board.filter((one) => one.id === id).map(({ load, limit }) => ({ load, limit }))[0]
  return {
    numbers: sessions.map(({ number }) => number),
    lanes: lanes.map(({ id, name }) => ({ name, points: boards.map((board) => pointOf(id, board)) })),
  }
}

export function recapSheet(store: Store, viewpoint: Viewpoint): RecapSheet {
  const read = store.reader(viewpoint)
  const { id } = read.currentSession()
  const { number, title, date, notes } = store.reader({ players: viewpoint.players }).get('sessions', id)
  return {
    kind: 'recap',
    session: { number, title, date, notes },
    checkpoints: read.list('runs').flatMap(({ session, name }) => (session === id ? [name] : [])),
    comparison: compareMoments(store, Math.max(0, store.startOf(id) - 1), store.endOf(id), viewpoint.players, {
      ofParty: true,
    }),
    inSightOnly: read.scene(partyIn(read)).holders.some((holder) => holder.inSightOnly),
    ...chartOf(store, viewpoint),
  }
}
