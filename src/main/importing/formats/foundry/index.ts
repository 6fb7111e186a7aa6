import { Refusal } from '@shared/refusal'
import { counted, listed } from '@shared/words'
import { keyCounter, quoted, skippedRow, type ParsedHolder, type ParsedImport } from '../../reading/parsed'
import { completeItem } from '../../reading/validate'
import { traitEntry } from '../../reading/traits'
import { cyberpunk2020 } from './cyberpunk2020'
import { identityOf, nameOf, pictureOf, typeOf, writerOf, type GameSystem } from './document'
import { genesys } from './genesys'
import { nameFor, readOwned } from './owned'
import { documentsIn, isDocument, joinRecords, packLines, type Placed } from './packs'
import { isPlayed, type WorldUser } from './world'
import { starWarsFfg } from './starwarsffg'
import { minorAboutLoad, type Notice } from '../../reading/notices'

const SYSTEMS = [starWarsFfg, genesys, cyberpunk2020]
const KNOWN = listed(SYSTEMS.map(({ name }) => name))

/** A document's shape decides its system, among those that its system id allows. */
function systemFor(document: unknown): GameSystem | undefined {
  const id = writerOf(document, 'Id')
  const named = SYSTEMS.filter(({ ids }) => !id || ids.test(id))
  return named.find(({ claims }) => claims(document)) ?? (id ? named.at(-1) : undefined)
}

function readDocument(
  system: GameSystem,
  placed: Placed,
  key: string,
  isModel: boolean | undefined,
  parsed: ParsedImport,
): boolean {
  const { place, document } = placed
  const notices: Notice[] = []
  const name = nameFor(document, notices)
  const picture = pictureOf(document)
  const gear = system.gear(document, notices)
  if (gear) {
    if (system !== cyberpunk2020 && gear.fields.encumbrance === undefined)
      notices.push(minorAboutLoad('It gives no Encumbrance, which stays unknown.'))
    const fields = completeItem({ ...gear.fields, name, quantity: 1 }, gear.hints, notices)
    return parsed.entries.push({ place, key, fields, notices, picture, parts: gear.parts, asPart: gear.asPart }) > 0
  }
  const actor = system.actor(document, notices)
  if (actor) {
    if (actor.kind === 'character' && isModel !== undefined) actor.fields.party = !isModel
    const { taken: _, ...found } = actor
    const fields: ParsedHolder['fields'] = { ...actor.fields, name }
    parsed.holders.push({ ...found, place, key, fields, notices, isModel, picture })
    const money = readOwned(system, placed, key, actor, parsed)
    if (money > 0) fields.purse = Number(fields.purse ?? 0) + money
    return true
  }
  const traitFigures = system.trait?.(document)
  const category = typeOf(document) === 'species' ? 'Species' : 'Talents'
  if (traitFigures) parsed.entries.push({ place, key, fields: traitEntry(traitFigures, category, notices), notices })
  return traitFigures !== undefined
}

function whyUnread(document: unknown, system: GameSystem | undefined): string {
  const id = writerOf(document, 'Id')
  if (system)
    return `Its type, ${quoted(typeOf(document))}, is no actor or gear, and it changes neither load nor hiding.`
  const whose = id ? `the Foundry game system ${quoted(id)}` : 'a Foundry game system that it does not name'
  return `It is from ${whose}. Stowage reads ${KNOWN}.`
}

function readDocuments(documents: Placed[], file: string, parsed: ParsedImport, world?: WorldUser[]): void {
  if (!documents.some(({ document }) => isDocument(document))) throw new Refusal('It holds no Foundry actors or items.')
  const systems = documents.map(({ document }) => systemFor(document))
  // A pack is of one system, though some of its documents are too plain to show it.
  const usual = systems.find(Boolean)
  const unique = keyCounter()
  const unread = documents.flatMap((placed, index) => {
    const { document } = placed
    const system = systems[index] ?? (writerOf(document, 'Id') ? undefined : usual)
    const key = unique(`foundry:${identityOf(document)}`)
    // A pack of actors is a bestiary, even where it types them as characters.
    const isModel = world ? !isPlayed(document, world) : documents.length > 1 || undefined
    const isRead = system && readDocument(system, placed, key, isModel, parsed)
    return isRead ? [] : { ...placed, why: whyUnread(document, system) }
  })
  for (const [why, same] of Map.groupBy(unread, ({ why }) => why)) {
    if (unread.length === documents.length) throw new Refusal(why)
    const [{ place, document }] = same as [(typeof same)[number]]
    const [where, name] = same.length === 1 ? [place, nameOf(document)] : [file, counted(same.length, 'document')]
    parsed.skipped.push(skippedRow(where, 'part', name, why))
  }
}

export const readFoundryJson = (json: unknown, file: string, parsed: ParsedImport): void =>
  readDocuments(documentsIn(json, file), file, parsed)

/** `users` are those of the world that the pack holds the actors of, if it does. */
export const readFoundryPack = (text: string, file: string, parsed: ParsedImport, users?: WorldUser[]): void =>
  readDocuments(packLines(text, file, parsed), file, parsed, users)

export const readFoundryRecords = (
  records: [string, string][],
  pack: string,
  parsed: ParsedImport,
  users?: WorldUser[],
): void => readDocuments(joinRecords(records, pack, parsed), pack, parsed, users)
