import type { HistoryStatus, Overview, RosterEntry, TableName, Update } from '@main/contract'
import type { HolderView } from '@shared/board'
import { bulkName } from '@shared/game'
import type { Audience, Showing } from '@shared/viewpoint'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { refuse, toast } from '../actions'
import { call, onMainEvent, Refused, type Output } from '../api'
import { latestOnly } from '../latest-only'
import { icons, pictures } from './drawings'
import { useNotice } from './notice'
import { withSameTiles } from './same-tiles'
import { useView } from './view'

const afterPaint = (action: () => unknown) => requestAnimationFrame(() => setTimeout(action))

const MEMBER_COLOURS = 8

/** Holds the open campaign as the main process last described it. */
export const useCampaign = defineStore('campaign', () => {
  const view = useView()
  const notice = useNotice()
  const files = shallowRef<Output<'windowState'>['files']>()
  /** The path of the open campaign. Unlike `files`, it is kept during a visit to the player view. */
  const path = shallowRef<string>()
  const version = shallowRef('')
  /** While the window is being turned to another audience, nothing is drawn. */
  const blank = shallowRef(false)
  const settings = shallowRef<Overview['settings']>()
  const game = shallowRef<Overview['game']>()
  const partyTotal = shallowRef<Overview['party']>()
  const session = shallowRef<Overview['session']>()
  const history = shallowRef<HistoryStatus>({})
  const roster = shallowRef<readonly RosterEntry[]>([])
  const views = shallowReactive(new Map<string, HolderView>())
  /** This number goes up with every change. */
  const revision = shallowRef(0)
  /** Follows `revision` once the change is on screen. Queries that should not delay the paint depend on this. */
  const paintedRevision = shallowRef(0)
  /** Names the file and the viewpoint. When it changes, nothing on screen carries over. */
  const identity = shallowRef('')
  const tableRevisions = shallowReactive(new Map<TableName | 'all', number>())
  const watchers = new Map<string, number>()
  const refreshes = latestOnly()
  /** The tables that the refresh under way will mark as changed. It is empty while there is no refresh. */
  const staleTables = new Set<TableName | 'all'>()

  const byId = computed(() => new Map(roster.value.map((entry) => [entry.id, entry])))
  const ofKind = (kind: RosterEntry['kind']) =>
    computed(() => roster.value.filter((entry) => entry.kind === kind && !entry.prep))
  const stashesAndShops = ofKind('stash')
  const characters = ofKind('character')
  const panels = ofKind('panel')
  const party = computed(() => characters.value.filter((entry) => entry.party))
  const present = computed(() => party.value.filter((entry) => !entry.away))
  const others = computed(() =>
    characters.value.filter((entry) => !entry.party).sort((one, other) => Number(!!one.gone) - Number(!!other.gone)),
  )
  const vehicles = ofKind('vehicle')
  /** Each member's colour, as CSS. Those who have left keep theirs, so that nobody else's changes. */
  const colours = computed(() => {
    const members = characters.value.filter((entry) => entry.party || entry.gone)
    return new Map(members.map(({ id }, at) => [id, `var(--member-${at % MEMBER_COLOURS})`]))
  })
  const hasJobs = shallowRef(false)
  const showing = shallowRef<Showing>()

  function show(fresh: readonly HolderView[], old: ReadonlyMap<string, HolderView> = views) {
    for (const holder of fresh)
      views.set(holder.id, { ...holder, main: withSameTiles(holder.main, old.get(holder.id)?.main) })
  }

  function touch(tables: readonly (TableName | 'all')[]) {
    revision.value++
    afterPaint(() => (paintedRevision.value = revision.value))
    for (const table of tables) tableRevisions.set(table, revision.value)
  }

  async function fetchState() {
    const { overview, ...state } = await call('windowState', null)
    const nextIdentity = JSON.stringify([state.files?.path, view.moment, state.players])
    const inOverview = new Set(overview?.views.map(({ id }) => id))
    const watched =
      overview && nextIdentity === identity.value ? [...watchers.keys()].filter((id) => !inOverview.has(id)) : []
    const watchedViews = watched.length > 0 ? await call('holders', { ids: watched }) : []
    return { overview, state, nextIdentity, watchedViews }
  }

  function showState({ overview, state, nextIdentity, watchedViews }: Awaited<ReturnType<typeof fetchState>>) {
    if (files.value && files.value.path !== state.files?.path) notice.say('')
    if (nextIdentity !== identity.value) pictures.forget()
    icons.learn(state.icons)
    identity.value = nextIdentity
    files.value = state.files
    path.value = state.files?.path ?? path.value
    version.value = state.version
    hasJobs.value = overview?.hasJobs ?? false
    showing.value = state.showing
    view.players = state.players
    blank.value = false
    settings.value = overview?.settings
    session.value = overview?.session
    game.value = overview?.game
    partyTotal.value = overview?.party
    history.value = state.files?.history ?? {}
    roster.value = overview?.roster ?? []
    const old = new Map(views)
    views.clear()
    show([...(overview?.views ?? []), ...watchedViews], old)
    // A card may have come on screen while the state was on its way.
    fetchMissingViews()
    touch([...staleTables])
    staleTables.clear()
  }

  /** Fetches the whole state afresh. */
  function refresh(tables: readonly (TableName | 'all')[] = ['all']): Promise<void> {
    for (const table of tables) staleTables.add(table)
    return refreshes.run(fetchState, showState).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error
      refuse(error.message)
      view.moment = undefined
    })
  }

  /** Turns the window to the players, or back to the GM. It is emptied first, in case the new board never comes. */
  async function showTo(players: Audience | undefined): Promise<void> {
    refreshes.cancel()
    blank.value = true
    view.players = players ?? view.players
    identity.value = ''
    files.value = undefined
    roster.value = []
    partyTotal.value = undefined
    views.clear()
    notice.say('')
    toast.refusal.value = undefined
    await call('turnWindow', { players })
    await refresh()
  }

  async function apply({ said, tables, patch }: Update) {
    if (said) notice.say(said)
    // A refresh that is under way may hold an older state than the patch, so it starts again.
    if (!patch || view.readOnly || staleTables.size > 0) return refresh(tables.length > 0 ? tables : undefined)
    history.value = patch.history
    partyTotal.value = patch.party ?? partyTotal.value
    if (patch.roster) roster.value = patch.roster
    show(patch.views)
    touch(tables)
  }

  const viewRequests = latestOnly()
  let isFetchPlanned = false

  /** Fetches the watched holders that have no view. It waits for the paint, so that all such cards share one call. */
  function fetchMissingViews() {
    if (isFetchPlanned) return
    isFetchPlanned = true
    afterPaint(() => {
      isFetchPlanned = false
      const ids = [...watchers.keys()].filter((id) => !views.has(id) && byId.value.has(id))
      if (ids.length > 0)
        viewRequests.run(() => call('holders', { ids }), show).catch((error: Error) => refuse(error.message))
    })
  }

  watch(identity, viewRequests.cancel, { flush: 'sync' })

  /** Keeps a holder's view in `views` until the returned function is called. */
  function watchHolder(id: string): () => void {
    watchers.set(id, (watchers.get(id) ?? 0) + 1)
    if (!views.has(id)) fetchMissingViews()
    return () => {
      const left = (watchers.get(id) ?? 1) - 1
      if (left > 0) watchers.set(id, left)
      else watchers.delete(id)
    }
  }

  onMainEvent((event) => {
    if (event.kind === 'update') return apply(event.update)
    if (event.kind === 'file') return refresh()
  })
  watch(
    () => view.moment,
    () => refresh(),
  )

  return {
    files,
    path,
    version,
    blank,
    showTo,
    settings,
    game,
    partyTotal,
    session,
    history,
    roster,
    views,
    revision,
    identity,
    characters,
    party,
    present,
    colours,
    showing,
    hasJobs,
    bulkName: computed(() => bulkName(game.value)),
    others,
    /** The party's own come first. */
    vehicles: computed(() => vehicles.value.toSorted((one, other) => Number(other.ours) - Number(one.ours))),
    stashes: computed(() => stashesAndShops.value.filter(({ shop }) => !shop)),
    shops: computed(() => stashesAndShops.value.filter(({ shop }) => shop)),
    /** The currency, shortened where room is scarce. */
    coin: computed(() => (settings.value?.currency === 'credits' ? 'cr' : settings.value?.currency)),
    paintedRevision,
    entry: (id: string) => byId.value.get(id),
    panelsOf: (vehicleId: string) => panels.value.filter((panel) => panel.parentId === vehicleId),
    /** Returns a number that changes only when one of these tables does, for the `dependsOn` of `useQuery`. */
    revisionOf: (...tables: TableName[]) =>
      Math.max(...[...tables, 'all' as const].map((table) => tableRevisions.get(table) ?? 0)),
    refresh,
    watchHolder,
  }
})
