// Reads a game session's loads and purses change by change, from what was kept or by rewinding its log.
import type { Audience } from '@shared/viewpoint'
import { PlayersRows } from '../secrecy/players-rows'
import { byPosition } from './kept-rows'
import { readingsBetween, writesBefore } from './log'
import { Reader } from './reader'
import { allReadings, holderReadings, readingsAfter, Touched, type Gauged, type KeptReadings } from './readings'
import type { Store } from './store'
import type { OrderedTable, Row, RowSource, TableName, Write } from './tables'

export interface SessionSteps {
  opening: Gauged[]
  steps: { change: number; after: Gauged[] }[]
}

/** A board in memory that can be written over, without a write to the file. */
class RewoundRows implements RowSource {
  private readonly written = new Map<TableName, Map<string, Row | null>>()
  private readonly lists = new Map<string, Row[]>()

  constructor(private readonly end: RowSource) {}

  write({ table, id, row }: Write): void {
    this.written.set(table, (this.written.get(table) ?? new Map<string, Row | null>()).set(id, row))
  }

  private merged(table: TableName, key: string, read: () => Row[]): Row[] {
    const [list, written] = [this.lists.get(key) ?? read(), this.written.get(table)]
    this.lists.set(key, list)
    return [...list.filter(({ id }) => !written?.has(id)), ...[...(written?.values() ?? [])].filter((row) => !!row)]
  }

  one<Name extends TableName>(table: Name, id: string): Row<Name> | undefined {
    const row = this.written.get(table)?.get(id)
    return row === undefined ? this.end.one(table, id) : ((row ?? undefined) as Row<Name> | undefined)
  }

  all<Name extends OrderedTable>(table: Name): Row<Name>[] {
    return (this.merged(table, table, () => this.end.all(table)) as Row<Name>[]).sort(byPosition)
  }

  last<Name extends OrderedTable>(table: Name): Row<Name> | undefined {
    return this.all(table).at(-1)
  }

  itemsOf(holderId: string): Row<'items'>[] {
    const rows = this.merged('items', `in ${holderId}`, () => this.end.itemsOf(holderId)) as Row<'items'>[]
    return rows.filter((row) => row.holderId === holderId)
  }

  picture(id: string): string | undefined {
    return this.end.picture(id)
  }
}

/** The last change before a game session, and its own last. */
export const spanOf = (store: Store, sessionId: string): [number, number] => [
  Math.max(0, store.startOf(sessionId) - 1),
  store.endOf(sessionId),
]

/** Rewinds a game session. `measure` reads each board, and is told what its change touched, but for the first board. */
function replay(store: Store, sessionId: string, measure: (read: Reader, touched?: Touched) => Gauged[]): SessionSteps {
  const [start, end] = spanOf(store, sessionId)
  const rows = new RewoundRows(store.readerAt(end).rows)
  const read = new Reader(rows)
  const steps: SessionSteps['steps'] = []
  for (let change = end; change > start; change--) {
    const writes = writesBefore(store, change).map((write) => ({ ...write, later: rows.one(write.table, write.id) }))
    const touched = new Touched()
    for (const { table, row, later } of writes) touched.note(table, row, later)
    steps.push({ change, after: measure(read, touched) })
    for (const write of writes) {
      rows.write(write)
      read.noteWrite(write.table, write.later, write.row)
    }
  }
  return { opening: measure(read), steps: steps.reverse() }
}

/** It gives nothing for a game session with changes from before readings were kept. */
export function keptSteps(store: Store, sessionId: string): SessionSteps | undefined {
  const [start, end] = spanOf(store, sessionId)
  const kept = readingsBetween(store, start, end)
  if (kept.some(({ readings }) => readings === null)) return undefined
  const steps = kept.map(({ id, readings }) => ({ change: id, ...(JSON.parse(readings ?? '') as KeptReadings) }))
  return { opening: steps[0]?.before ?? allReadings(store.readerAt(start)), steps }
}

export const replayedSteps = (store: Store, sessionId: string): SessionSteps =>
  replay(store, sessionId, (read, touched) =>
    touched ? readingsAfter(read, touched, (ids) => read.scene(ids).holders) : allReadings(read),
  )

/** Works out the readings of an older game session, and keeps them so that this is done only once. */
export function keepSteps(store: Store, sessionId: string): void {
  store.transact(() => {
    const { opening, steps } = replayedSteps(store, sessionId)
    for (const [index, { change, after }] of steps.entries())
      store.history.keepReadings(change, { before: index === 0 ? opening : undefined, after })
  })
}

/** The kept readings count the GM's secrets, so the players' are worked out afresh from what they knew at each change. */
export function playersSteps(
  store: Store,
  sessionId: string,
  audience: Audience,
  members: ReadonlySet<string>,
): SessionSteps {
  const secrets = store.secrets()
  return replay(store, sessionId, (truth, touched) => {
    const reached = touched && !touched.rules ? truth.related(touched.holderIds).map(({ id }) => id) : [...members]
    const ids = reached.filter((id) => members.has(id))
    if (ids.length === 0) return []
    const read = new Reader(new PlayersRows(truth.rows, audience, secrets))
    const loads = holderReadings(read, read.scene(ids).holders)
    return ids.map((id): Gauged => loads.find((load) => load[0] === 'load' && load[1] === id) ?? ['load', id, null])
  })
}
