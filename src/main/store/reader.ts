import type {
  Campaign,
  Checkpoint,
  DocumentKind,
  DocumentOf,
  GameSession,
  HolderKind,
  Scene,
  Settings,
} from '@shared/model'
import { Refusal } from '@shared/refusal'
import type { Audience } from '@shared/viewpoint'
import { sceneFor } from '../rules/secrecy'
import { contentsOf, isCharacter, isPanel, isVehicle, walk } from '../rules/tree'
import { holderFrom, itemTrees, SETTINGS_ID, settingsFrom } from './rows'
import type { Row, RowSource, TableName } from './tables'

/** A holder without its gear. */
export interface RosterEntry {
  id: string
  kind: HolderKind
  name: string
  /** A panel's vehicle, or whoever carries a character. */
  parentId?: string
  party: boolean
  gmOnly: boolean
}

interface HolderIndex {
  byId: Map<string, Row<'holders'>>
  byParent: Map<string | null, Row<'holders'>[]>
}

function indexHolders(read: Reader): HolderIndex {
  const rows = read.rows.all('holders')
  return { byId: new Map(rows.map((row) => [row.id, row])), byParent: Map.groupBy(rows, (row) => row.parentId) }
}

const settingsRowOf = (read: Reader) => read.rows.one('campaign', SETTINGS_ID)

export const byPosition = (one: { position: number }, other: { position: number }): number =>
  one.position - other.position

export const gone = (what: string): Refusal => new Refusal(`That ${what} is no longer in the campaign.`)

/** Turns rows into the model. Whatever it returns is a fresh copy, which the caller may change. */
export class Reader {
  private readonly derivedCache = new Map<unknown, { tables: readonly TableName[]; value: unknown }>()
  /** Each holder's rows, and the writes to them since, so that a move does not reread a large hold. */
  private readonly itemCache = new Map<string, { rows: Row<'items'>[]; pending: Map<string, Row<'items'> | null> }>()

  /** A reader of the past is given the `present` too, so that what the GM has since made secret is kept from players. */
  constructor(
    readonly rows: RowSource,
    readonly audience?: Audience,
    private readonly present?: RowSource,
  ) {}

  private isSecretNow(table: 'items' | 'holders', id: string): boolean {
    const row = this.audience && this.present?.one(table, id)
    return row !== undefined && (JSON.parse(row.traits) as { gmOnly?: boolean }).gmOnly === true
  }

  /** What `make` makes of some tables, kept until one of them changes. It is shared: do not change it. */
  derived<Value>(tables: readonly TableName[], make: (read: Reader) => Value): Value {
    const made = this.derivedCache.get(make) ?? { tables, value: make(this) }
    this.derivedCache.set(make, made)
    return made.value as Value
  }

  /** Keeps what is remembered true when a row is written: `old` gives way to `row`. */
  noteWrite(table: TableName, old: Row | undefined, row: Row | null): void {
    for (const [make, { tables }] of this.derivedCache) if (tables.includes(table)) this.derivedCache.delete(make)
    if (old && 'holderId' in old) this.itemCache.get(old.holderId)?.pending.set(old.id, null)
    if (row && 'holderId' in row) this.itemCache.get(row.holderId)?.pending.set(row.id, row)
  }

  private get holders(): HolderIndex {
    return this.derived(['holders'], indexHolders)
  }

  holderRow(id: string): Row<'holders'> | undefined {
    return this.holders.byId.get(id)
  }

  itemRows(holderId: string): readonly Row<'items'>[] {
    const cached = this.itemCache.get(holderId)
    if (cached?.pending.size === 0) return cached.rows
    const rows = cached
      ? [
          ...cached.rows.filter(({ id }) => !cached.pending.has(id)),
          ...[...cached.pending.values()].filter((row) => row !== null),
        ]
      : this.rows.itemsOf(holderId)
    this.itemCache.set(holderId, { rows: rows.sort(byPosition), pending: new Map() })
    return rows
  }

  /** The holder that a holder's or an item's id leads to. */
  holderIdOf(id: string): string | undefined {
    return this.holders.byId.has(id) ? id : this.rows.one('items', id)?.holderId
  }

  settings(): Settings {
    const row = this.derived(['campaign'], settingsRowOf)
    if (!row) throw new Refusal('The file is damaged: it has no campaign settings.')
    return settingsFrom(row)
  }

  /** Players know the party, and the vehicles and stashes that are not the GM's alone. */
  roster(): RosterEntry[] {
    const entries = [...this.holders.byId.values()].map(({ id, kind, name, parentId, traits }): RosterEntry => {
      const { party = false, gmOnly } = JSON.parse(traits) as { party?: boolean; gmOnly: boolean }
      return {
        id,
        kind,
        name,
        parentId: parentId ?? undefined,
        party,
        gmOnly: gmOnly || this.isSecretNow('holders', id),
      }
    })
    if (!this.audience) return entries
    const known = entries.filter((entry) => !entry.gmOnly && (entry.party || entry.kind !== 'character'))
    const knownIds = new Set(known.map((entry) => entry.id))
    const placed = (entry: RosterEntry) => entry.parentId === undefined || knownIds.has(entry.parentId)
    return known
      .filter((entry) => entry.kind !== 'panel' || placed(entry))
      .map((entry) => (placed(entry) ? entry : { ...entry, parentId: undefined }))
  }

  /** The holders whose figures hang together with these: their carriers, panels and everyone they carry. */
  private related(ids: Iterable<string>): Row<'holders'>[] {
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

  /** These holders and all related to them, with their gear. Ids of nobody are passed over. */
  scene(ids: Iterable<string>): Scene {
    const scene: Scene = { rules: this.settings().rules, characters: [], vehicles: [], stashes: [] }
    const loaded = this.related(ids).map((row) => ({ row, holder: holderFrom(row, itemTrees(this.itemRows(row.id))) }))
    const byId = new Map(loaded.map(({ holder }) => [holder.id, holder]))
    for (const { row, holder } of loaded) {
      if (isCharacter(holder)) scene.characters.push(holder)
      else if (isVehicle(holder)) scene.vehicles.push(holder)
      else if (!isPanel(holder)) scene.stashes.push(holder)
      else {
        const vehicle = byId.get(row.parentId ?? '')
        if (vehicle && isVehicle(vehicle)) vehicle.panels.push(holder)
      }
    }
    if (!this.audience) return scene
    for (const { holder } of this.present ? loaded : []) {
      holder.gmOnly ||= this.isSecretNow('holders', holder.id)
      walk(contentsOf(holder), (item) => (item.gmOnly ||= this.isSecretNow('items', item.id)))
    }
    return sceneFor(this.audience, scene)
  }

  wholeScene(): Scene {
    return this.scene(this.holders.byId.keys())
  }

  /** A checkpoint keeps the ids of deleted holders, so that it is whole again if they come back; they are not shown. */
  private withoutDeleted(checkpoint: Checkpoint): Checkpoint {
    const exists = (id: string) => this.holders.byId.has(id)
    checkpoint.travellers = checkpoint.travellers.filter(exists)
    checkpoint.permits &&= Object.fromEntries(Object.entries(checkpoint.permits).filter(([id]) => exists(id)))
    for (const stage of checkpoint.stages) if (stage.guard && !exists(stage.guard)) delete stage.guard
    return checkpoint
  }

  private document<Kind extends DocumentKind>(kind: Kind, row: { body: string }): DocumentOf<Kind> {
    const document: unknown = JSON.parse(row.body)
    return (kind === 'checkpoints' ? this.withoutDeleted(document as Checkpoint) : document) as DocumentOf<Kind>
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

  currentSession(): GameSession {
    const row = this.rows.last('sessions')
    if (!row) throw new Refusal('The file is damaged: it has no game session.')
    return this.document('sessions', row)
  }

  campaign(): Campaign {
    const documents = Object.fromEntries(DOCUMENT_KINDS.map((kind) => [kind, this.list(kind)])) as Pick<
      Campaign,
      DocumentKind
    >
    return { format: 'stowage-campaign', version: 1, ...this.settings(), ...this.wholeScene(), ...documents }
  }
}

const DOCUMENT_NAMES: Record<DocumentKind, string> = {
  checkpoints: 'checkpoint',
  runs: 'run',
  catalogue: 'catalogue entry',
  vehicleTemplates: 'vehicle template',
  importRecords: 'import',
  loadouts: 'loadout',
  sessions: 'game session',
}

export const DOCUMENT_KINDS = Object.keys(DOCUMENT_NAMES) as DocumentKind[]
