import { Refusal } from '@shared/refusal'
import { counted } from '@shared/words'
import { checkRowCount, keyCounter, quoted, skippedRow, type Findings } from '../../reading/findings'
import { completeItem } from '../../reading/mend'
import { oneLine } from '../../reading/values'
import { cyberpunk2020 } from './cyberpunk2020'
import { at, identityOf, isObject, listAt, systemOf, textAt, typeOf, type Actor, type GameSystem } from './document'
import { starWarsFfg } from './starwarsffg'

interface Placed {
  place: string
  document: unknown
}

const nameOf = (document: unknown) => oneLine(textAt(document, 'name'))
const isDocument = (value: unknown) => typeOf(value) !== '' && isObject(systemOf(value))

function nameFor(document: unknown, notices: string[]): string {
  if (!nameOf(document)) notices.push('It has no name.')
  return nameOf(document) || 'Unnamed'
}

/** A pack is a log: a later line replaces or deletes an earlier one with the same id. */
function packLines(text: string, file: string, findings: Findings): Placed[] {
  const lines = text.split(/\r\n?|\n/)
  checkRowCount(lines.length - 1, file)
  const latest = new Map<string | number, Placed>()
  lines.forEach((line, index) => {
    if (!line.trim()) return
    const place = `${file}, line ${index + 1}`
    let document: unknown
    try {
      document = JSON.parse(line)
    } catch (error) {
      return void findings.skipped.push(skippedRow(place, 'part', '', `It is not JSON: ${(error as Error).message}`))
    }
    const id = textAt(document, '_id') || index
    const earlier = latest.get(id)
    if (earlier) {
      findings.skipped.push(
        skippedRow(earlier.place, 'part', nameOf(earlier.document), `Line ${index + 1} replaces or deletes it.`),
      )
    }
    if (at(document, '$$deleted')) latest.delete(id)
    else latest.set(id, { place, document })
  })
  return [...latest.values()]
}

/** One document, a list of them, or a list under a key, as compendium exporters write it. */
function documentsIn(json: unknown, file: string): Placed[] {
  if (isDocument(json)) return [{ place: file, document: json }]
  const list = Array.isArray(json)
    ? json
    : ['items', 'actors', 'entries', 'documents'].flatMap((key) => listAt(json, key))
  checkRowCount(list.length, file)
  return list.map((document, index) => ({ place: `${file}, document ${index + 1}`, document }))
}

function readOwnedGear(
  system: GameSystem,
  { place, document }: Placed,
  holder: string,
  actor: Actor,
  findings: Findings,
) {
  const unique = keyCounter()
  const others = new Set<string>()
  let otherCount = 0
  for (const item of listAt(document, 'items')) {
    const notices: string[] = []
    const gear = system.gear(item, notices)
    if (!gear) {
      others.add(typeOf(item))
      otherCount++
      continue
    }
    const name = nameFor(item, notices)
    if (/^\d+ \D|\(x?\d+\)$/.test(name)) notices.push('Its name holds a number, which was not taken for its quantity.')
    const isMounted = actor.kind === 'vehicle' && typeOf(item) === 'shipweapon'
    if (isMounted) notices.push('It is mounted, so it is pinned, tagged “mounted” and not taken for contraband.')
    findings.items.push({
      place,
      key: unique(`${holder}/${identityOf(item)}`),
      fields: { ...gear.fields, name, ...(isMounted && { pinned: true, tags: ['mounted'] }) },
      notices,
      clues: isMounted ? { kind: 'mounted' } : gear.clues,
      holder,
      owner: actor.kind === 'character' ? holder : undefined,
      equipped: gear.equipped,
      entry: gear.entryKey && !isMounted ? { key: gear.entryKey } : undefined,
    })
  }
  if (otherCount === 0) return
  const name = `${counted(otherCount, 'feature')} of ${nameOf(document)}`
  findings.skipped.push(skippedRow(place, 'part', name, `Not gear: ${[...others].join(', ')}.`))
}

function readDocument(placed: Placed, key: string, isAlone: boolean, findings: Findings): boolean {
  const { place, document } = placed
  for (const system of [starWarsFfg, cyberpunk2020]) {
    const notices: string[] = []
    const name = nameFor(document, notices)
    const gear = system.claims(document) && system.gear(document, notices)
    if (gear) {
      if (system === starWarsFfg && gear.fields.encumbrance === undefined)
        notices.push('It gives no Encumbrance, which stays unknown.')
      const fields = completeItem({ ...gear.fields, name, quantity: 1 }, gear.clues, notices)
      findings.entries.push({ place, key, fields, notices })
      return true
    }
    const actor = system.actor(document, notices)
    if (actor) {
      // A pack of actors is a bestiary, even where it types them as characters.
      const fields = { ...actor.fields, name, ...(actor.kind === 'character' && !isAlone && { party: false }) }
      findings.holders.push({ kind: actor.kind, place, key, fields, notices })
      readOwnedGear(system, placed, key, actor, findings)
      return true
    }
  }
  return false
}

function readDocuments(documents: Placed[], findings: Findings): void {
  if (!documents.some(({ document }) => isDocument(document))) {
    throw new Refusal('It is JSON, but neither a Stowage campaign nor a Foundry actor, item or pack.')
  }
  const unique = keyCounter()
  const foreign = documents.filter(
    (placed) =>
      !readDocument(placed, unique(`foundry:${identityOf(placed.document)}`), documents.length === 1, findings),
  )
  for (const { place, document } of foreign) {
    const why = `Its type, ${quoted(typeOf(document))}, is not an actor or gear of starwarsffg or Cyberpunk 2020.`
    if (foreign.length === documents.length) throw new Refusal(why)
    findings.skipped.push(skippedRow(place, 'part', nameOf(document), why))
  }
}

export const readFoundryJson = (json: unknown, file: string, findings: Findings): void =>
  readDocuments(documentsIn(json, file), findings)

export const readFoundryPack = (text: string, file: string, findings: Findings): void =>
  readDocuments(packLines(text, file, findings), findings)
