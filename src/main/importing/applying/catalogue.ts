import { once } from '../../store/tables'
import { isDeepStrictEqual } from 'node:util'
import { itemFieldsSchema, type DocumentOf, type Item, type ItemFields } from '@shared/model'
import { compactAttachment } from '@shared/model/compact'
import { catalogueMatcher, catalogueOf, matcherOver } from '../../catalogue/search'
import type { Parsed, ParsedImport } from '../reading/parsed'
import { underKnownLists } from '../formats/spreadsheet/lists'
import { ADDED, GONE, idFor, updated, type ImportContext } from './context'
import { featuresOfItem } from './features'
import { lookupByKey, type Lookup } from './lookup'
import { hostOf, loosePartFields, resolveParts } from './parts'
import { checksumsOf, overwrite, reconcile } from './reconcile'

type Kind = 'catalogue' | 'vehicleTemplates'

const FIELDS = {
  catalogue: Object.keys(itemFieldsSchema.shape),
  vehicleTemplates: ['name', 'capacity', 'silhouette', 'description', 'price'],
}

/** An entry is stored without its defaults, which are half of its text and are put back when it is read. */
const shortened = <Document extends object>(document: Document | Item) =>
  ('effects' in document ? { ...compactAttachment(document), contents: document.contents } : document) as Document

type Incoming = Parsed<{ name: string; sourceKey?: string; attachesTo?: ItemFields['attachesTo'] }>

function sortOf(kind: Kind, { fields: { attachesTo } }: Incoming) {
  if (kind === 'vehicleTemplates') return 'template'
  return attachesTo === 'character' ? 'trait' : attachesTo ? 'attachment' : 'entry'
}

/** Adds or updates documents, and returns them all as they will be. */
function importDocuments<Listed extends Kind>(
  context: ImportContext,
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
    if (!context.report.isFirst(found, what)) continue
    const old = found.id ? (byId.get(found.id) ?? bySource.get(found.fields.sourceKey)) : bySource.get(found.key)
    if (!old && !found.id && !context.restore && context.records.get(found.key)) {
      context.report.add(found, what, found.fields, GONE)
      continue
    }
    const sourceKey = found.id ? found.fields.sourceKey : found.key
    const document = old
      ? structuredClone(old)
      : ({ ...found.fields, id: idFor(found, (id) => byId.has(id)), sourceKey } as DocumentOf<Listed>)
    const last = context.records.get(found.key)?.stated
    const changes =
      old && (found.id ? overwrite(document, found.fields, fields, found) : reconcile(document, found.fields, last))
    if (!changes || changes.length > 0 || !isDeepStrictEqual(old, document))
      context.work.put(kind, shortened<DocumentOf<Listed>>(document))
    if (!found.id) context.records.remember({ id: found.key, stated: checksumsOf(found.fields) })
    else if (found.record) context.records.remember(found.record)
    byId.set(document.id, document)
    const features = 'effects' in document ? featuresOfItem(document, context.work.scene.game) : undefined
    context.report.add(found, what, document, { ...(changes ? updated(changes) : ADDED), features })
  }
  return [...byId.values()]
}

/** An entry that comes with attachments has them as a field like any other. */
function withParts(found: ParsedImport['entries'][number], lookup: Lookup): Parsed<ItemFields> {
  const { parts, asPart } = found
  if (!parts?.length && !asPart) return found
  const notices = [...found.notices]
  if (asPart) return { ...found, notices, fields: { ...loosePartFields(asPart, lookup, notices), entry: undefined } }
  const attachments = resolveParts({ key: found.key, parts, notices }, hostOf(found.fields), lookup).map(
    ({ part }) => part,
  )
  return { ...found, notices, fields: { ...found.fields, attachments } }
}

/** Imports the entries and templates. Those of `reference` only serve for looking up. */
export function importCatalogue(
  context: ImportContext,
  parsed: ParsedImport,
  reference: ParsedImport,
): Required<Lookup> {
  const { read } = context.work
  const known = catalogueOf(read)
  const bases = lookupByKey(known, [], { ...reference, entries: [...parsed.entries, ...reference.entries] })
  const whole = parsed.entries.map((found) => withParts(found, bases))
  const incoming = underKnownLists(whole, context.records.keysOf('list:'))
  const entries = incoming.length > 0 ? importDocuments(context, 'catalogue', known, incoming) : known
  const listed = underKnownLists(parsed.templates, context.records.keysOf('vehicles:'), 'vehicles')
  const templates = importDocuments(context, 'vehicleTemplates', read.list('vehicleTemplates'), listed)
  const referred = reference.entries.map(({ fields }) => ({ ...fields, id: '', contents: [] }))
  const matcher = once(() =>
    entries === known && referred.length === 0 ? catalogueMatcher(read) : matcherOver([...entries, ...referred], read),
  )
  return { ...lookupByKey(entries, templates, reference), matcher }
}
