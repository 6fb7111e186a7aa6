import { gameOf, type Game } from '@shared/game'
import { isBuiltIn } from '@shared/limits'
import {
  DOCUMENT_NAMES,
  DOCUMENTS,
  type DocumentKind,
  type DocumentOf,
  type GameSession,
  type Holder,
  type HolderKind,
  type Item,
  type Scene,
  type Settings,
  type Stash,
} from '@shared/model'
import { dropDangling, type Target } from '@shared/model/references'
import { Refusal } from '@shared/refusal'
import { isPartys } from '../rules/ownership'
import { link } from '../rules/tree'
import { byPosition, KeptRows } from './kept-rows'
import { holderFrom, itemTrees, parseStored, SETTINGS_ID, settingsFrom } from './rows'
import type { Row, RowSource, TableName } from './tables'

/** A holder without its gear. */
export interface RosterEntry {
  id: string
  kind: HolderKind
  name: string
  /** The id of the holder's carrier or, for a panel, of its vehicle. */
  parentId?: string
  role?: Stash['role']
  /** It is a character in the party, whether present or away. */
  party: boolean
  away?: true
  gone?: true
  /** It is a member, or a vehicle, panel or stash that belongs to the party. */
  ours: boolean
  gmOnly: boolean
  shop?: true
  /** The id of the prep that the holder waits in, off the board. */
  prep?: string
  /** The number of people in a group. */
  count?: number
}

interface HolderIndex {
  byId: Map<string, Row<'holders'>>
  byParent: Map<string | null, Row<'holders'>[]>
}

function indexHolders(read: Reader): HolderIndex {
  const rows = read.holderRows()
  return { byId: new Map(rows.map((row) => [row.id, row])), byParent: Map.groupBy(rows, (row) => row.parentId) }
}

const settingsRowOf = (read: Reader) => read.rows.one('campaign', SETTINGS_ID)

const sessionRowsOf = (read: Reader) => read.rows.all('sessions')

const gameIn = (read: Reader) => gameOf(read.settings().rules)

const holdersByRow = new WeakMap<Row<'holders'>, Holder>()

/** A change to one purse must not have every holder's row parsed again. */
function sharedHolder(row: Row<'holders'>): Holder {
  const holder = holdersByRow.get(row) ?? holderFrom(row)
  holdersByRow.set(row, holder)
  return holder
}

/** The party's vehicles that are in play. Their ship comes before a speeder, as it has the larger hold. */
export function partysVehicles(read: Reader): Pick<Holder, 'id' | 'name'>[] {
  const room = (holder: Holder) => (holder.kind === 'vehicle' ? (holder.capacity ?? holder.bulkCapacity ?? 0) : 0)
  return read
    .holderRows()
    .map(sharedHolder)
    .filter((holder) => holder.kind === 'vehicle' && isPartys(holder) && !holder.gmOnly)
    .sort((one, other) => room(other) - room(one))
}

function rosterOf(read: Reader): RosterEntry[] {
  const holders = read.holderRows().map(sharedHolder)
  const ours = new Set(holders.filter(isPartys).map(({ id }) => id))
  return holders.map((holder) => {
    const { id, kind, name, parent, gmOnly, prep } = holder
    const { role, shop } = kind === 'stash' ? holder : {}
    const { party = false, count, away, gone } = kind === 'character' ? holder : {}
    const isOurs = ours.has(kind === 'panel' ? (parent ?? '') : id)
    const entry = {
      id,
      kind,
      name,
      parentId: parent,
      party,
      ours: isOurs,
      gmOnly,
      role,
      shop: shop && (true as const),
      prep,
      count,
    }
    return { ...entry, ...(party ? away && { away } : gone && { gone }) }
  })
}

/** A holder's rows are a new list after each change to them, so trees that are kept by that list are never stale. */
const treesByRows = new WeakMap<readonly Row<'items'>[], Item[]>()

function sharedTrees(rows: readonly Row<'items'>[]): Item[] {
  const trees = treesByRows.get(rows) ?? itemTrees(rows, (item) => (item.container ? { ...item, contents: [] } : item))
  treesByRows.set(rows, trees)
  return trees
}

export const gone = (what: string): Refusal => new Refusal(`That ${what} is no longer in the campaign.`)

/** Turns rows into the model. Whatever it returns is a fresh copy, which the caller may change. */
export class Reader {
  private readonly derivedCache = new Map<unknown, { tables: readonly TableName[]; value: unknown }>()
  private readonly itemLists = new Map<string, KeptRows<Row<'items'>>>()
  private holderList?: KeptRows<Row<'holders'>>

  constructor(readonly rows: RowSource) {}

  /** Caches what `make` returns until one of these tables changes. The value is shared: do not change it. */
  derived<Value>(tables: readonly TableName[], make: (read: Reader) => Value): Value {
    const made = this.derivedCache.get(make) ?? { tables, value: make(this) }
    this.derivedCache.set(make, made)
    return made.value as Value
  }

  /** Keeps the caches true when `row` replaces `old`. */
  noteWrite(table: TableName, old: Row | undefined, row: Row | null): void {
    for (const [make, { tables }] of this.derivedCache) if (tables.includes(table)) this.derivedCache.delete(make)
    if (old && 'holderId' in old) this.itemLists.get(old.holderId)?.note(old.id, null)
    if (row && 'holderId' in row) this.itemLists.get(row.holderId)?.note(row.id, row)
    if (old && 'parentId' in old) this.holderList?.note(old.id, null)
    if (row && 'parentId' in row) this.holderList?.note(row.id, row)
  }

  private get holders(): HolderIndex {
    return this.derived(['holders'], indexHolders)
  }

  holderRows(): readonly Row<'holders'>[] {
    return (this.holderList ??= new KeptRows(this.rows.all('holders'))).rows
  }

  holderRow(id: string): Row<'holders'> | undefined {
    return this.holders.byId.get(id)
  }

  itemRows(holderId: string): readonly Row<'items'>[] {
    const list = this.itemLists.get(holderId) ?? new KeptRows(this.rows.itemsOf(holderId))
    this.itemLists.set(holderId, list)
    return list.rows
  }

  /** Finds the holder that has this item, or that has this id itself. */
  holderIdOf(id: string): string | undefined {
    return this.holders.byId.has(id) ? id : this.rows.one('items', id)?.holderId
  }

  settings(): Settings {
    const row = this.derived(['campaign'], settingsRowOf)
    if (!row) throw new Refusal('The file is damaged: it has no campaign settings.')
    return settingsFrom(row)
  }

  get game(): Game {
    return this.derived(['campaign'], gameIn)
  }

  roster(): readonly RosterEntry[] {
    return this.derived(['holders'], rosterOf)
  }

  /** The holders whose figures depend on these: their carriers, panels and everyone they carry. */
  related(ids: Iterable<string>): Row<'holders'>[] {
    const { byId, byParent } = this.holders
    const found = new Set<Row<'holders'>>()
    const add = (id: string | null) => {
      const row = id === null ? undefined : byId.get(id)
      if (row) found.add(row)
    }
    for (const id of ids) add(id)
    for (const row of found) {
      add(row.parentId)
      for (const child of byParent.get(row.id) ?? []) found.add(child)
    }
    return [...found].sort(byPosition)
  }

  /** These holders and all related to them, with their gear. Unknown ids are passed over. */
  scene(ids: Iterable<string>): Scene {
    return this.sceneWith(ids, itemTrees)
  }

  /** Like `scene`, for a view or a search of much gear. Its items are shared with other callers: do not change them. */
  sharedScene(ids: Iterable<string>): Scene {
    return this.sceneWith(ids, sharedTrees)
  }

  private sceneWith(ids: Iterable<string>, treesOf: typeof sharedTrees): Scene {
    const holders = this.related(ids).map((row) => holderFrom(row, treesOf(this.itemRows(row.id))))
    if (this.rows.inSightOnly) for (const holder of holders) holder.inSightOnly = this.rows.inSightOnly(holder.id)
    return { game: this.game, holders: link(holders) }
  }

  wholeScene(): Scene {
    return this.scene(this.holders.byId.keys())
  }

  exists = (id: string, to: Target): boolean =>
    to === 'entry'
      ? isBuiltIn(id) || this.rows.one('catalogue', id) !== undefined
      : to === 'picture' || this.holders.byId.has(id)

  private document<Kind extends DocumentKind>(kind: Kind, row: { body: string }): DocumentOf<Kind> {
    const document = parseStored(DOCUMENTS[kind], row.body) as DocumentOf<Kind>
    // Deleting a holder or an entry rewrites no document, so that it is named again if it comes back.
    dropDangling(DOCUMENTS[kind], document, this.exists)
    return document
  }

  list<Kind extends DocumentKind>(kind: Kind): DocumentOf<Kind>[] {
    return this.rows.all<DocumentKind>(kind).map((row) => this.document(kind, row))
  }

  find<Kind extends DocumentKind>(kind: Kind, id: string): DocumentOf<Kind> | undefined {
    const row = this.rows.one<DocumentKind>(kind, id)
    return row && this.document(kind, row)
  }

  /** Like `find`, but refuses when there is none. */
  get<Kind extends DocumentKind>(kind: Kind, id: string): DocumentOf<Kind> {
    const document = this.find(kind, id)
    if (!document) throw gone(DOCUMENT_NAMES[kind])
    return document
  }

  /** The game sessions' rows, in order. They are shared: do not change them. */
  sessionRows(): readonly Row<'sessions'>[] {
    return this.derived(['sessions'], sessionRowsOf)
  }

  currentSession(): GameSession {
    const row = this.rows.last('sessions')
    if (!row) throw new Refusal('The file is damaged: it has no game session.')
    return this.document('sessions', row)
  }
}
