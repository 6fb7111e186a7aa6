// Pairs up what a sheet lists now, what it listed last time, and what is on the board.
import type { Imported, Item } from '@shared/model'
import { nameKey } from '../matching/words'
import { shownEntry, shownName, totalOf } from './holdings'

/** One row of a sheet. */
export interface Line {
  key: string
  name: string
  quantity: number
  entry?: string
  /** Stowage's own export names the very stack. */
  stackId?: string
  /** The sheet puts it with this holder, and not with its owner. */
  at?: string
  gmOnly?: boolean
}

/** A stack that may be one of a sheet's things. */
export interface Candidate {
  stack: Item
  /** The id of the holder that has it or, for a panel, of the vehicle. */
  at: string
  isSecret?: boolean
  /** It is neither on the character nor theirs, so it counts only where the sheet names its place. */
  isOthers?: boolean
}

/** All the rows, records and stacks of one kind of thing. The sheet and the board may each split it differently. */
export interface Thing<Row extends Line = Line> {
  id: string
  name: string
  entry?: string
  lines: Row[]
  records: Imported[]
  /** These stacks are on the character, or where the sheet says that they are. */
  here: Item[]
  elsewhere: Item[]
  /** Its only stacks are secret, so it is left out of the comparison. */
  isSecret?: boolean
}

const sum = (values: readonly (number | undefined)[]) => values.reduce((total: number, value = 0) => total + value, 0)

export const sheetTotal = ({ lines }: Thing): number => sum(lines.map(({ quantity }) => quantity))

export const thenTotal = ({ records }: Thing): number => sum(records.map(({ amount }) => amount))

/** How many lie elsewhere that the sheet has not struck off. */
export const listableOf = ({ records, elsewhere }: Pick<Thing, 'records' | 'elsewhere'>): number =>
  Math.max(0, totalOf(elsewhere) - sum(records.map(({ struckOff }) => struckOff)))

export const isAllSeized = ({ here, elsewhere }: Thing): boolean =>
  totalOf(here) === 0 && elsewhere.every(({ seizedAs }) => seizedAs)

/** Most sheets have no place for what is on the ship, so the board agrees with a figure with or without that. */
export function boardTotal(thing: Thing, sheet: number, then: number | undefined): number {
  const here = totalOf(thing.here)
  const all = here + listableOf(thing)
  return sheet === all ? all : sheet === here || then === here ? here : all
}

/** Finds things by their keys and names, each of which stays with the first thing that had it. */
export class Things<Row extends Line> {
  readonly all = new Set<Thing<Row>>()
  private readonly byKey = new Map<string | undefined, Thing<Row>>()
  private readonly byStack = new Map<string | undefined, Thing<Row>>()
  private readonly byName = new Map<string, Thing<Row>>()

  /** A thing is matched by its key, then by its entry and name, then by its name. `keeperId` is whose sheet it is. */
  constructor(
    lines: readonly Row[],
    records: readonly Imported[],
    candidates: readonly Candidate[],
    private readonly keeperId: string | undefined,
  ) {
    for (const line of lines) {
      const label = `${nameKey(line.name)} ${line.entry ?? ''}${line.gmOnly ? ' secret' : ''}`
      const thing = this.byName.get(label) ?? this.add(label, line.name, line.entry)
      thing.lines.push(line)
      this.byKey.set(line.key, thing)
      if (line.stackId) this.byStack.set(line.stackId, thing)
      if (!line.gmOnly) this.call(thing, line.name)
    }
    const keyed = new Map(candidates.map(({ stack }) => [stack.sourceKey, stack]))
    const byId = new Map(candidates.map(({ stack }) => [stack.id, stack]))
    for (const record of records) this.byKey.get(record.id)?.records.push(record)
    const newByEntry = new Map(
      [...this.all].flatMap((thing) =>
        thing.records.length === 0 && thing.entry ? [[thing.entry, thing] as const] : [],
      ),
    )
    for (const record of records) {
      const stack = keyed.get(record.id) ?? byId.get(record.stack ?? '')
      const [name = '', entry] = [
        record.name ?? (stack && shownName(stack)),
        record.entry ?? (stack && shownEntry(stack)),
      ]
      const known = this.byKey.get(record.id)
      const thing =
        known ??
        this.named(name, entry) ??
        (record.amount ? newByEntry.get(entry ?? '') : undefined) ??
        this.add(record.id, name, entry)
      if (!known) thing.records.push(record)
      this.byKey.set(record.id, thing)
      if (record.stack && !this.byStack.has(record.stack)) this.byStack.set(record.stack, thing)
      for (const one of [name, record.alias]) if (one) this.call(thing, one)
    }
    const linked = candidates.map((candidate) => {
      const { id, sourceKey } = candidate.stack
      const thing = (sourceKey === undefined ? undefined : this.byKey.get(sourceKey)) ?? this.byStack.get(id)
      if (thing && !candidate.isSecret) this.call(thing, shownName(candidate.stack))
      return { candidate, thing }
    })
    for (const { candidate, thing } of linked) this.place(candidate, thing)
    for (const thing of this.all) thing.isSecret &&= thing.here.length + thing.elsewhere.length === 0
  }

  private add(id: string, name: string, entry: string | undefined): Thing<Row> {
    const thing = { id, name, entry, lines: [], records: [], here: [], elsewhere: [] }
    this.all.add(thing)
    this.byName.set(id, thing)
    return thing
  }

  private call(thing: Thing<Row>, name: string): void {
    if (!this.byName.has(nameKey(name))) this.byName.set(nameKey(name), thing)
  }

  private named(name: string, entry: string | undefined): Thing<Row> | undefined {
    return name ? (this.byName.get(`${nameKey(name)} ${entry ?? ''}`) ?? this.byName.get(nameKey(name))) : undefined
  }

  /** The thing that a stack belongs to, on this board or a past one. */
  of(stack: Item): Thing<Row> | undefined {
    const byKey = stack.sourceKey === undefined ? undefined : this.byKey.get(stack.sourceKey)
    return byKey ?? this.byStack.get(stack.id) ?? this.named(shownName(stack), shownEntry(stack))
  }

  isHere({ lines, records }: Thing<Row>, holderId: string): boolean {
    return holderId === this.keeperId || [...lines, ...records].some(({ at }) => at === holderId)
  }

  private place({ stack, at, isSecret, isOthers }: Candidate, linked: Thing<Row> | undefined): void {
    // Only the GM's own list, which names a secret as one, is compared with it.
    if (isSecret && !linked?.lines.some(({ gmOnly, stackId }) => gmOnly || stackId === stack.id)) {
      if (linked) linked.isSecret = true
      return
    }
    const known = linked ?? this.of(stack)
    if (isOthers && !linked && !(known && this.isHere(known, at))) return
    const thing = known ?? this.add(`board ${nameKey(shownName(stack))}`, shownName(stack), shownEntry(stack))
    this.call(thing, shownName(stack))
    // A sheet's row may have been read as the catalogue spells it.
    if (nameKey(thing.name) === nameKey(shownName(stack))) thing.name = shownName(stack)
    ;(this.isHere(thing, at) ? thing.here : thing.elsewhere).push(stack)
  }

  /** Makes one thing of two that go by different names. */
  join(thing: Thing<Row>, other: Thing<Row>): void {
    for (const list of ['records', 'here', 'elsewhere'] as const) (thing[list] as unknown[]).push(...other[list])
    for (const index of [this.byKey, this.byStack, this.byName])
      for (const [key, one] of index) if (one === other) index.set(key as string, thing)
    this.all.delete(other)
  }
}
