import type { Matcher } from '../../matching/matcher'
import { type Item, type ItemFields, type VehicleTemplate } from '@shared/model'
import { type StatedFields, type ParsedImport, type Parsed } from '../reading/parsed'

type Entry = ItemFields & { id?: string }

/** What a character's gear can be looked up in. */
export interface Lookup {
  entry(key: string): Entry | undefined
  /** It is made on first use. The parts of a catalogue's own entries are looked up only by key. */
  matcher?: () => Matcher
  template(key: string): Omit<VehicleTemplate, 'id'> | undefined
}

export const NO_LOOKUP: Lookup = { entry: () => undefined, template: () => undefined }

export const bareKey = (key: string): string => key.split(':').slice(2).join(':')

export const missing = (key: string, files: string): string =>
  `Its key, ${bareKey(key)}, is not in the catalogue. Import the OggDude data set (${files}), then this file again.`

/** An index made on first use, in which the first of two namesakes counts. */
function indexOf<Value>(pairs: () => [string | undefined, Value][]): (key: string) => Value | undefined {
  let index: Map<string | undefined, Value> | undefined
  return (key) => (index ??= new Map(pairs().reverse())).get(key)
}

export function lookupByKey(entries: Item[], templates: VehicleTemplate[], reference: ParsedImport): Lookup {
  const referred = <Fields>(list: Parsed<Fields>[]) => list.map(({ key, fields }): [string, Fields] => [key, fields])
  const bySource = <Stored extends { sourceKey?: string }>(list: Stored[]) =>
    list.map((stored): [string | undefined, Stored] => [stored.sourceKey, stored])
  const keyed = indexOf<Entry>(() => [...bySource(entries), ...referred(reference.entries)])
  return {
    entry: keyed,
    template: indexOf<Omit<VehicleTemplate, 'id'>>(() => [...bySource(templates), ...referred(reference.templates)]),
  }
}

const isGiven = (value: unknown) => value !== undefined && value !== '' && !(Array.isArray(value) && value.length === 0)

/** The stated members, and the entry's that they say nothing of. */
function over<Member>(entry: readonly Member[], stated: readonly Member[] = [], subject: keyof Member): Member[] {
  const subjects = new Set(stated.map((member) => member[subject]))
  return [...entry.filter((member) => !subjects.has(member[subject])), ...stated]
}

/** The entry's figures, under whatever the source states of this copy. */
export function fromEntry(entry: Entry & { contents?: unknown }, stated: StatedFields): StatedFields {
  const { id, contents, sourceKey, ...figures } = structuredClone(entry)
  const given = Object.fromEntries(Object.entries(stated).filter(([, value]) => isGiven(value)))
  return {
    ...figures,
    ...given,
    quantity: stated.quantity ?? 1,
    category: figures.category ?? stated.category,
    entry: id || undefined,
    tags: [...new Set([...figures.tags, ...(stated.tags ?? [])])],
    stats: over(figures.stats, stated.stats, 'label'),
    effects: over(figures.effects, stated.effects, 'target'),
    estimated: [...figures.estimated.filter((field) => !(field in given)), ...(stated.estimated ?? [])],
  }
}
