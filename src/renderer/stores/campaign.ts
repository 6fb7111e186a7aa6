import type { HistoryStatus, Overview, RosterEntry, TableName, Update } from '@main/contract'
import type { HolderView } from '@shared/board'
import type { Audience } from '@shared/viewpoint'
import { defineStore } from 'pinia'
import { computed, shallowReactive, shallowRef, watch } from 'vue'
import { call, onDeskEvent, Refused, type Output } from '../api'
import { icons, pictures } from './drawings'
import { useNotice } from './notice'
import { useView } from './view'

const afterPaint = (action: () => unknown) => requestAnimationFrame(() => setTimeout(action))

/** The open campaign as the main process last described it. */
export const useCampaign = defineStore('campaign', () => {
  const view = useView()
  const notice = useNotice()
  const files = shallowRef<Output<'deskState'>['files']>()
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
  /** Goes up with every change. */
  const revision = shallowRef(0)
  /** Follows `revision` once the change is on screen, for what need not hold up the paint. */
  const settled = shallowRef(0)
  /** Differs for another file or another viewpoint, where nothing on screen carries over. */
  const identity = shallowRef('')
  const tableRevisions = shallowReactive(new Map<TableName | 'all', number>())
  const watchers = new Map<string, number>()
  let reloads = 0
  let latestReload = Promise.resolve()

  const byId = computed(() => new Map(roster.value.map((entry) => [entry.id, entry])))
  const ofKind = (kind: RosterEntry['kind']) =>
    computed(() => roster.value.filter((entry) => entry.kind === kind && !entry.prep))
  const stashesAndShops = ofKind('stash')
  const characters = ofKind('character')
  const panels = ofKind('panel')
  const party = computed(() => characters.value.filter((entry) => entry.party))
  const others = computed(() => characters.value.filter((entry) => !entry.party))

  function show(fresh: readonly HolderView[]) {
    for (const holder of fresh) views.set(holder.id, holder)
  }

  function touch(tables: readonly (TableName | 'all')[]) {
    revision.value++
    afterPaint(() => (settled.value = revision.value))
    for (const table of tables) tableRevisions.set(table, revision.value)
  }

  async function load(turn: number, tables: readonly (TableName | 'all')[]): Promise<void> {
    const { overview, ...state } = await call('deskState', null)
    const nextIdentity = JSON.stringify([state.files?.path, view.session, state.players])
    const inOverview = new Set(overview?.views.map(({ id }) => id))
    const watched =
      overview && nextIdentity === identity.value ? [...watchers.keys()].filter((id) => !inOverview.has(id)) : []
    const more = watched.length > 0 ? await call('holders', { ids: watched }) : []
    if (turn !== reloads) return latestReload
    if (files.value && files.value.path !== state.files?.path) notice.say('')
    if (nextIdentity !== identity.value) pictures.forget()
    icons.learn(state.icons)
    identity.value = nextIdentity
    files.value = state.files
    version.value = state.version
    view.players = state.players
    blank.value = false
    settings.value = overview?.settings
    session.value = overview?.session
    game.value = overview?.game
    partyTotal.value = overview?.party
    history.value = state.files?.history ?? {}
    roster.value = overview?.roster ?? []
    views.clear()
    show([...(overview?.views ?? []), ...more])
    touch(tables)
  }

  function reload(tables: readonly (TableName | 'all')[] = ['all']): Promise<void> {
    return (latestReload = load(++reloads, tables).catch((error: unknown) => {
      if (!(error instanceof Refused)) throw error
      notice.refuse(error.message)
      view.session = undefined
    }))
  }

  /** Nothing of the old audience's stays on the page, even if the new one's board never comes. */
  async function turnTo(players: Audience | undefined): Promise<void> {
    reloads++
    blank.value = true
    view.players = players ?? view.players
    identity.value = ''
    files.value = undefined
    roster.value = []
    partyTotal.value = undefined
    views.clear()
    notice.say('')
    notice.dismiss()
    await call('turnWindow', { players })
    await reload()
  }

  async function apply({ said, tables, patch }: Update) {
    if (said) notice.say(said)
    if (!patch || view.readOnly) return reload(tables.length > 0 ? tables : undefined)
    history.value = patch.history
    partyTotal.value = patch.party ?? partyTotal.value
    if (patch.roster) roster.value = patch.roster
    show(patch.views)
    touch(tables)
  }

  const due = new Set<string>()
  function fetchSoon(id: string) {
    if (due.size === 0) {
      // So that the party is on screen first, and all the other cards share one call.
      afterPaint(async () => {
        const asked = identity.value
        const batch = [...due].filter((wanted) => watchers.has(wanted))
        due.clear()
        const fresh =
          batch.length > 0
            ? await call('holders', { ids: batch }).catch((error: Error) => notice.refuse(error.message))
            : []
        if (fresh && asked === identity.value) show(fresh)
      })
    }
    due.add(id)
  }

  /** Keeps a holder's view in `views` until the returned function is called. */
  function watchHolder(id: string): () => void {
    watchers.set(id, (watchers.get(id) ?? 0) + 1)
    if (!views.has(id)) fetchSoon(id)
    return () => {
      const left = (watchers.get(id) ?? 1) - 1
      if (left > 0) watchers.set(id, left)
      else watchers.delete(id)
    }
  }

  onDeskEvent((event) => {
    if (event.kind === 'update') return apply(event.update)
    if (event.kind === 'file') return reload()
  })
  watch(
    () => view.session,
    () => reload(),
  )

  return {
    files,
    version,
    blank,
    turnTo,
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
    others,
    vehicles: ofKind('vehicle'),
    stashes: computed(() => stashesAndShops.value.filter(({ shop }) => !shop)),
    shops: computed(() => stashesAndShops.value.filter(({ shop }) => shop)),
    /** The currency, shortened where room is scarce. */
    coin: computed(() => (settings.value?.currency === 'credits' ? 'cr' : settings.value?.currency)),
    settled,
    entry: (id: string) => byId.value.get(id),
    panelsOf: (vehicleId: string) => panels.value.filter((panel) => panel.parentId === vehicleId),
    /** For `useQuery`'s `dependsOn`: changes only when one of these tables does. */
    revisionOf: (...tables: TableName[]) =>
      Math.max(...[...tables, 'all' as const].map((table) => tableRevisions.get(table) ?? 0)),
    reload,
    watchHolder,
  }
})
