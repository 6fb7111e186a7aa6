import { isDeepStrictEqual } from 'node:util'
import { itemFieldsSchema, type DocumentOf, type Item, type ItemFields } from '@shared/model'
import { compactAttachment } from '@shared/model/compact'
import { withBuiltIn } from '../../catalogue/built-in'
import type { Parsed, ParsedImport } from '../reading/parsed'
import { underKnownLists } from '../formats/spreadsheet/lists'
import { ADDED, GONE, idFor, updated, type Account } from './account'
import { featuresOfItem } from './features'
import { lookupIn, NO_LOOKUP, type Lookup } from './lookup'
import { hostOf, resolveParts } from './parts'
import { checksumsOf, overwrite, reconcile } from './reconcile'

type Kind = 'catalogue' | 'vehicleTemplates'

const FIELDS = {
  catalogue: Object.keys(itemFieldsSchema.shape),
  vehicleTemplates: ['name', 'capacity', 'silhouette', 'description', 'price'],
}

/** Reading puts an entry's defaults back, and they are half of its text. */
const shortened = <Document extends object>(document: Document | Item) =>
  ('effects' in document ? { ...compactAttachment(document), contents: document.contents } : document) as Document

type Incoming = Parsed<{ name: string; sourceKey?: string; attachesTo?: ItemFields['attachesTo'] }>

function sortOf(kind: Kind, { fields: { attachesTo } }: Incoming) {
  if (kind === 'vehicleTemplates') return 'template'
  return attachesTo === 'character' ? 'trait' : attachesTo ? 'attachment' : 'entry'
}

/** Adds or updates documents, and returns them all as they will be. */
function importDocuments<Listed extends Kind>(
  account: Account,
  kind: Listed,
  stored: DocumentOf<Listed>[],
  incoming: Incoming[],
): DocumentOf<Listed>[] {
  const fields = FIELDS[kind]
  const byId = new Map(stored.map((document) => [document.id, document]))
  const bySource = new Map(stored.toReversed().map((document) => [document.sourceKey, document]))
  bySource.delete(undefined)
  for (const found of incoming) {
    const what = sortOf(kind, found)
    if (!account.isFirst(found, what)) continue
    const old = found.id ? (byId.get(found.id) ?? bySource.get(found.fields.sourceKey)) : bySource.get(found.key)
    if (!old && !found.id && account.wasImported(found)) {
      account.report(found, what, found.fields, GONE)
      continue
    }
    const sourceKey = found.id ? found.fields.sourceKey : found.key
    const document = old
      ? structuredClone(old)
      : ({ ...found.fields, id: idFor(found, (id) => byId.has(id)), sourceKey } as DocumentOf<Listed>)
    const last = account.records.get(found.key)?.stated
    const changes =
      old && (found.id ? overwrite(document, found.fields, fields, found) : reconcile(document, found.fields, last))
    if (!changes || changes.length > 0 || !isDeepStrictEqual(old, document))
      account.work.put(kind, shortened<DocumentOf<Listed>>(document))
    if (!found.id) account.remember({ id: found.key, stated: checksumsOf(found.fields) })
    else if (found.record) account.remember(found.record)
    byId.set(document.id, document)
    const features = 'effects' in document ? featuresOfItem(document) : undefined
    account.report(found, what, document, { ...(changes ? updated(changes) : ADDED), features })
  }
  return [...byId.values()]
}

/** An entry that comes with attachments has them as a field like any other. */
function withParts(found: ParsedImport['entries'][number]): Parsed<ItemFields> {
  const { parts } = found
  if (!parts?.length) return found
  const notices = [...found.notices]
  const attachments = resolveParts({ key: found.key, parts, notices }, hostOf(found.fields), NO_LOOKUP).map(
    ({ part }) => part,
  )
  return { ...found, notices, fields: { ...found.fields, attachments } }
}

/** Imports the entries and templates. Those of `reference` only serve for looking up. */
export function importCatalogue(account: Account, parsed: ParsedImport, reference: ParsedImport): Lookup {
  const { read } = account.work
  const incoming = underKnownLists(parsed.entries.map(withParts), account.records.keys())
  const entries = importDocuments(account, 'catalogue', withBuiltIn(read.list('catalogue')), incoming)
  const listed = underKnownLists(parsed.templates, account.records.keys(), 'vehicles')
  const templates = importDocuments(account, 'vehicleTemplates', read.list('vehicleTemplates'), listed)
  return lookupIn(entries, templates, reference)
}
