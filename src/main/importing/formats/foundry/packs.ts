// The ways in which Foundry's documents come: alone, in a list, a line each, or as the records of a database.
import { checkRowCount, skippedRow, type ParsedImport } from '../../reading/parsed'
import { at, isObject, listAt, textAt } from '../../reading/json'
import { nameOf, systemOf, typeOf } from './document'

export interface Placed {
  place: string
  document: unknown
}

export const isDocument = (value: unknown): boolean => typeOf(value) !== '' && isObject(systemOf(value))

function parseJson(json: string, place: string, parsed: ParsedImport): unknown {
  try {
    return JSON.parse(json)
  } catch (error) {
    return void parsed.skipped.push(skippedRow(place, 'part', '', `It is not JSON: ${(error as Error).message}`))
  }
}

/** A pack is a log: a later line replaces or deletes an earlier one with the same id. */
export function packLines(text: string, file: string, parsed: ParsedImport): Placed[] {
  const lines = text.split(/\r\n?|\n/)
  checkRowCount(lines.length - 1, file)
  const latest = new Map<string | number, Placed>()
  lines.forEach((line, index) => {
    if (!line.trim()) return
    const place = `${file}, line ${index + 1}`
    const document = parseJson(line, place, parsed)
    if (document === undefined) return
    const id = textAt(document, '_id') || index
    const earlier = latest.get(id)
    if (earlier) {
      parsed.skipped.push(
        skippedRow(earlier.place, 'part', nameOf(earlier.document), `Line ${index + 1} replaces or deletes it.`),
      )
    }
    if (at(document, '$$deleted')) latest.delete(id)
    else latest.set(id, { place, document })
  })
  return [...latest.values()]
}

const listIn = (json: unknown): unknown[] =>
  Array.isArray(json) ? json : ['items', 'actors', 'entries', 'documents'].flatMap((key) => listAt(json, key))

export const isFoundry = (json: unknown): boolean => isDocument(json) || listIn(json).some(isDocument)

/** One document, a list of them, or a list under a key, as compendium exporters write it. */
export function documentsIn(json: unknown, file: string): Placed[] {
  if (isDocument(json)) return [{ place: file, document: json }]
  const list = listIn(json)
  checkRowCount(list.length, file)
  return list.map((document, index) => ({ place: `${file}, document ${index + 1}`, document }))
}

/** A record's key is as "!actors.items!actorId.itemId", and its parent lists only the ids of what is embedded in it. */
export function joinRecords(records: [key: string, json: string][], pack: string, parsed: ParsedImport): Placed[] {
  const documents = new Map(
    records.map(([key, json]) => [key, parseJson(json, `${pack}, ${key.slice(0, 200)}`, parsed)]),
  )
  const placed: Placed[] = []
  for (const [key, document] of documents) {
    if (!isObject(document)) continue
    const [, collection = '', ids = ''] = key.split('!')
    if (!collection.includes('.')) placed.push({ place: `${pack}, ${ids.slice(0, 100)}`, document })
    for (const field of ['items', 'effects']) {
      const listed = document[field]
      if (!Array.isArray(listed)) continue
      document[field] = listed.map((id) =>
        typeof id === 'string' ? documents.get(`!${collection}.${field}!${ids}.${id}`) : id,
      )
    }
  }
  return placed
}
