import { isBuiltIn } from '@shared/limits'
import { isDeepStrictEqual } from 'node:util'
import {
  itemFieldsSchema,
  type Attachment,
  type DocumentOf,
  type Item,
  type ItemFields,
  type VehicleTemplate,
} from '@shared/model'
import { withBuiltIn } from '../../content/catalogue'
import { plainName, type Found, type Reading } from '../../formats/import/reading'
import { underKnownLists } from '../../formats/spreadsheet/lists'
import { ADDED, GONE, idFor, updated, type Ledger } from './ledger'
import { checksumsOf, overwrite, reconcile } from './reconcile'

type Kind = 'catalogue' | 'vehicleTemplates'

const SHELVES = {
  catalogue: { what: 'Catalogue entry', fields: Object.keys(itemFieldsSchema.shape), blank: () => ({ contents: [] }) },
  vehicleTemplates: {
    what: 'Vehicle template',
    fields: ['name', 'capacity', 'description', 'price'],
    blank: () => ({}),
  },
}

/** Adds or updates documents, and returns them all as they will be. */
function shelve<Shelf extends Kind>(
  ledger: Ledger,
  kind: Shelf,
  stored: DocumentOf<Shelf>[],
  incoming: Found<{ name: string; sourceKey?: string }>[],
): DocumentOf<Shelf>[] {
  const { what, fields, blank } = SHELVES[kind]
  const byId = new Map(stored.map((document) => [document.id, document]))
  const bySource = new Map(stored.toReversed().map((document) => [document.sourceKey, document]))
  bySource.delete(undefined)
  for (const found of incoming) {
    if (!ledger.isFirst(found, what)) continue
    const old = found.id ? (byId.get(found.id) ?? bySource.get(found.fields.sourceKey)) : bySource.get(found.key)
    if (!old && !found.id && ledger.wasImported(found)) {
      ledger.report(found, what, found.fields, GONE)
      continue
    }
    const document = old
      ? structuredClone(old)
      : ({
          ...blank(),
          ...found.fields,
          id: idFor(found, (id) => byId.has(id)),
          sourceKey: found.id ? found.fields.sourceKey : found.key,
        } as DocumentOf<Shelf>)
    const last = ledger.records.get(found.key)?.stated
    const changes =
      old && (found.id ? overwrite(document, found.fields, fields, found) : reconcile(document, found.fields, last))
    if (!changes || changes.length > 0 || !isDeepStrictEqual(old, document)) ledger.work.put(kind, document)
    if (!found.id) ledger.remember({ id: found.key, stated: checksumsOf(found.fields) })
    else if (found.record) ledger.remember(found.record)
    byId.set(document.id, document)
    ledger.report(found, what, document, changes ? updated(changes) : ADDED)
  }
  return [...byId.values()]
}

/** What a character's gear can be looked up in. */
export interface Shelves {
  entry(key: string): (ItemFields & { id?: string }) | undefined
  entryCalled(name: string): Item | undefined
  template(key: string): Omit<VehicleTemplate, 'id'> | undefined
  attachment(key: string): Attachment | undefined
}

/** Spellings that mean the same gear: case, punctuation, a plural, "armour" and "armor". */
const likeName = (name: string) =>
  plainName(name)
    .replace('armour', 'armor')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/s$/, '')

/** An index made on first use, in which the first of two namesakes counts. */
function indexOf<Value>(pairs: () => [string | undefined, Value][]): (key: string) => Value | undefined {
  let index: Map<string | undefined, Value> | undefined
  return (key) => (index ??= new Map(pairs().reverse())).get(key)
}

/** Imports the entries, templates and attachments. Those of `reference` only serve for looking up. */
export function stockShelves(ledger: Ledger, reading: Reading, reference: Reading): Shelves {
  const { read } = ledger.work
  const entries = shelve(
    ledger,
    'catalogue',
    withBuiltIn(read.list('catalogue')),
    underKnownLists(reading.entries, ledger.records.keys()),
  )
  const templates = shelve(ledger, 'vehicleTemplates', read.list('vehicleTemplates'), reading.templates)
  for (const found of reading.attachments) {
    if (!ledger.isFirst(found, 'Attachment')) continue
    const old = ledger.records.get(found.key)?.attachment
    ledger.remember({ id: found.key, attachment: found.fields })
    ledger.report(
      found,
      'Attachment',
      found.fields,
      old ? updated(isDeepStrictEqual(old, found.fields) ? [] : ['its effects']) : ADDED,
    )
  }

  const referred = <Fields>(list: Found<Fields>[]) => list.map(({ key, fields }): [string, Fields] => [key, fields])
  const bySource = <Stored extends { sourceKey?: string }>(list: Stored[]) =>
    list.map((stored): [string | undefined, Stored] => [stored.sourceKey, stored])
  const named = indexOf(() =>
    entries
      .toSorted((one, other) => Number(isBuiltIn(one.id)) - Number(isBuiltIn(other.id)))
      .map((entry) => [likeName(entry.name), entry]),
  )
  const attachment = indexOf(() => referred(reference.attachments))
  return {
    entry: indexOf<ItemFields>(() => [...bySource(entries), ...referred(reference.entries)]),
    entryCalled: (name) => named(likeName(name)),
    template: indexOf<Omit<VehicleTemplate, 'id'>>(() => [...bySource(templates), ...referred(reference.templates)]),
    attachment: (key) => ledger.records.get(key)?.attachment ?? attachment(key),
  }
}
