import type { HolderView, PartyView } from '@shared/board'
import type { Game } from '@shared/game'
import type { GameSession, Settings } from '@shared/model'
import type { HistoryStatus } from '../store/history'
import { partyIn } from '../store/lookups'
import type { Reader, RosterEntry } from '../store/reader'
import type { Store } from '../store/store'
import type { TableName } from '../store/tables'
import { holderViews } from './holders'
import { partyView } from './party'

/** Past this many changed holders, the window asks for just those that it shows. */
const MOST_PUSHED_VIEWS = 12

export interface Overview {
  settings: Settings
  game: Game
  party: PartyView
  session: Pick<GameSession, 'id' | 'number' | 'title'>
  roster: readonly RosterEntry[]
  hasJobs: boolean
  views: HolderView[]
}

/** What a change did, for the window to patch in. Without a `patch`, it starts afresh. */
export interface Update {
  said?: string
  /** The tables that changed. The list is empty when that is not known. */
  tables: TableName[]
  patch?: Pick<Overview, 'views'> & Partial<Overview> & { history: HistoryStatus }
}

/** All that the board needs for its first paint. */
export function overviewOf(read: Reader): Overview {
  const roster = read.roster()
  const { id, number, title } = read.currentSession()
  const scene = read.sharedScene(partyIn(read))
  return {
    settings: read.settings(),
    game: read.game,
    party: partyView(scene),
    session: { id, number, title },
    roster,
    hasJobs: read.rows.last('jobs') !== undefined,
    views: holderViews(read, scene),
  }
}

export function takeUpdate(store: Store): Update | undefined {
  const summary = store.takeSummary()
  if (!summary) return undefined
  const { everything, renamed, tables, holderIds, said } = summary
  const update: Update = { said, tables: everything ? [] : [...tables] }
  const reachesFar = everything || renamed || tables.has('campaign') || tables.has('sessions') || tables.has('jobs')
  if (reachesFar || holderIds.size > MOST_PUSHED_VIEWS) return update
  return store.reading(() => {
    const roster = tables.has('holders') ? store.read.roster() : undefined
    const { read } = store
    const party = holderIds.size > 0 ? partyView(read.sharedScene(partyIn(read))) : undefined
    return {
      ...update,
      patch: { history: store.history.status(), views: holderViews(read, read.sharedScene(holderIds)), party, roster },
    }
  })
}
