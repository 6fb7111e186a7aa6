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
import { withBuiltIn } from '../../catalogue/built-in'
import { plainName, type Found, type Findings } from '../reading/findings'
import { underKnownLists } from '../formats/spreadsheet/lists'
import { ADDED, GONE, idFor, updated, type Account } from './account'
import { checksumsOf, overwrite, reconcile } from './reconcile'

type Kind = 'catalogue' | 'vehicleTemplates'

const KINDS = {
  catalogue: { what: 'entry' as const, fields: Object.keys(itemFieldsSchema.shape), blank: () => ({ contents: [] }) },
  vehicleTemplates: {
    what: 'template' as const,
    fields: ['name', 'capacity', 'description', 'price'],
    blank: () => ({}),
  },
}

/** Adds or updates documents, and returns them all as they will be. */
function bringDocuments<Listed extends Kind>(
  account: Account,
  kind: Listed,
  stored: DocumentOf<Listed>[],
  incoming: Found<{ name: string; sourceKey?: string }>[],
): DocumentOf<Listed>[] {
  const { what, fields, blank } = KINDS[kind]
  const byId = new Map(stored.map((document) => [document.id, document]))
  const bySource = new Map(stored.toReversed().map((document) => [document.sourceKey, document]))
  bySource.delete(undefined)
  for (const found of incoming) {
    if (!account.isFirst(found, what)) continue
    const old = found.id ? (byId.get(found.id) ?? bySource.get(found.fields.sourceKey)) : bySource.get(found.key)
    if (!old && !found.id && account.wasImported(found)) {
      account.report(found, what, found.fields, GONE)
      continue
    }
    const document = old
      ? structuredClone(old)
      : ({
          ...blank(),
          ...found.fields,
          id: idFor(found, (id) => byId.has(id)),
          sourceKey: found.id ? found.fields.sourceKey : found.key,
        } as DocumentOf<Listed>)
    const last = account.records.get(found.key)?.stated
    const changes =
      old && (found.id ? overwrite(document, found.fields, fields, found) : reconcile(document, found.fields, last))
    if (!changes || changes.length > 0 || !isDeepStrictEqual(old, document)) account.work.put(kind, document)
    if (!found.id) account.remember({ id: found.key, stated: checksumsOf(found.fields) })
    else if (found.record) account.remember(found.record)
    byId.set(document.id, document)
    account.report(found, what, document, changes ? updated(changes) : ADDED)
  }
  return [...byId.values()]
}

/** What a character's gear can be looked up in. */
export interface Lookup {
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
export function bringCatalogue(account: Account, findings: Findings, reference: Findings): Lookup {
  const { read } = account.work
  const entries = bringDocuments(
    account,
    'catalogue',
    withBuiltIn(read.list('catalogue')),
    underKnownLists(findings.entries, account.records.keys()),
  )
  const templates = bringDocuments(account, 'vehicleTemplates', read.list('vehicleTemplates'), findings.templates)
  for (const found of findings.attachments) {
    if (!account.isFirst(found, 'attachment')) continue
    const old = account.records.get(found.key)?.attachment
    account.remember({ id: found.key, attachment: found.fields })
    account.report(
      found,
      'attachment',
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
    attachment: (key) => account.records.get(key)?.attachment ?? attachment(key),
  }
}
