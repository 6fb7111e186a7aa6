import { IMPORT_LIMITS, type TableChoice } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { isStowageFile } from '../../store/file'
import { campaignFrom } from '../campaign-json'
import { readFoundryJson, readFoundryPack } from '../foundry'
import { readOggDude } from '../oggdude'
import { readTable, Unmapped } from '../spreadsheet'
import { delimitedRows } from '../spreadsheet/delimited'
import type { Table } from '../spreadsheet/table'
import { isWorkbook, workbookTables } from '../spreadsheet/xlsx'
import { decodeText } from '../text'
import { Allowance, filesAt, type SourceFile } from './files'
import { checkRowCount, countFound, emptyReading, OverLimit, type Reading } from './reading'
import { isZip, unpack } from './zip'

export interface Sources {
  paths?: string[]
  pasted?: string
  /** Corrections by table, under the place that the preview gave it. */
  tables?: Record<string, TableChoice>
  /** Corrections for every other table. */
  anyTable?: TableChoice
}

const PASTED = 'Pasted rows'

const startsWith = (bytes: Uint8Array, magic: string) =>
  [...magic].every((character, index) => bytes[index] === character.charCodeAt(0))

/** Text may have a stray control character, but not many. */
const isBinary = (text: string) => (text.slice(0, 4096).match(/[^\P{Cc}\s]/gu)?.length ?? 0) > 2

/** Without the fence of text copied from a chat, or the comments above JSON or XML. Lines keep their numbers. */
function unwrapped(text: string): string {
  const bare = /^\s*```/.test(text) ? text.replace(/^```.*/gm, '') : text
  return bare.replace(/^(?:(?:#|\/\/).*\r?\n){1,100}(?=[{[<])/, (comments) => comments.replace(/.+/g, ''))
}

function readJson(text: string, place: string, reading: Reading): void {
  let json: unknown
  try {
    json = JSON.parse(text)
  } catch (error) {
    // In a pack, the first line is a whole document, and more follow.
    if (/^\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\S/.test(text)) return readFoundryPack(text, place, reading)
    throw new Refusal(`It is not valid JSON: ${(error as Error).message}.`)
  }
  if ((json as { format?: unknown }).format === 'stowage-campaign')
    reading.campaigns.push({ place, campaign: campaignFrom(json) })
  else readFoundryJson(json, place, reading)
}

/** Of two things with one key the first counts, and OggDude's own custom data overrides its base data. */
const customFirst = (files: SourceFile[]) => {
  const isCustom = ({ place }: SourceFile) => Number(/DataCustom/i.test(place))
  return files.toSorted((one, other) => isCustom(other) - isCustom(one))
}

/** Reads files, folders, zips and pasted rows, knowing each by its content. A file that fails costs only itself. */
export async function readSources(
  sources: Sources,
  progress?: (done: number, place: string) => void,
): Promise<Reading> {
  const reading = emptyReading()
  const allowance = new Allowance()

  function fail(error: unknown, place: string, named: boolean): void {
    if (!(error instanceof Refusal) || error instanceof OverLimit) throw error
    reading.failures.push({ place, cause: error.message, named, unmapped: error instanceof Unmapped })
  }

  function readTables(tables: Table[], named: boolean): void {
    if (tables.length === 0) throw new Refusal('It is empty.')
    const before = { found: countFound(reading), failures: reading.failures.length }
    for (const table of tables) {
      try {
        readTable(table, sources.tables?.[table.place] ?? sources.anyTable ?? {}, reading)
      } catch (error) {
        fail(error, table.place, named)
      }
    }
    // A sheet of notes beside a sheet of gear is no reason to refuse the workbook.
    if (countFound(reading) > before.found)
      for (const failure of reading.failures.slice(before.failures)) failure.named = false
  }

  async function readZip(bytes: Uint8Array, { place, named }: SourceFile, depth: number): Promise<void> {
    const entries = unpack(bytes, place, allowance)
    const parts = Object.fromEntries(entries)
    if (isWorkbook(parts)) return readTables(await workbookTables(parts, place), named)
    if (Object.hasOwn(parts, 'mimetype')) throw new Refusal('It is an OpenDocument file. Save it as xlsx or CSV.')
    if (depth >= IMPORT_LIMITS.zipDepth)
      throw new OverLimit(`${place}: zips may nest at most ${IMPORT_LIMITS.zipDepth} deep.`)
    const files = entries.map(([name, inner]) => ({
      place: `${place}/${name.slice(0, 300)}`,
      named: false,
      bytes: () => inner,
    }))
    for (const file of customFirst(files)) await readFile(file, depth + 1)
  }

  function readBytes(bytes: Uint8Array, { place, named }: SourceFile): void {
    if (startsWith(bytes, '\xd0\xcf\x11\xe0'))
      throw new Refusal('It is an old or password-locked Office file. Save it as xlsx or CSV.')
    const text = unwrapped(decodeText(bytes))
    if (isBinary(text)) {
      const isPack = /\.(ldb|log)$|MANIFEST-\d+$/.test(place)
      throw new Refusal(
        isPack
          ? 'It is part of a LevelDB pack. Export its documents from Foundry as JSON.'
          : 'It is not a text, xlsx or zip file.',
      )
    }
    if (/^\s*<[?!a-z_]/i.test(text)) readOggDude(text, place, reading)
    else if (/^\s*(\{|\[\s*[{[\]])/.test(text)) readJson(text, place, reading)
    else readTables(text.trim() ? [{ place, rows: delimitedRows(text, place) }] : [], named)
  }

  async function readFile(file: SourceFile, zipDepth: number): Promise<void> {
    try {
      const { place, path, named } = file
      if (path && isStowageFile(path)) {
        if (!named) throw new Refusal('It is a database. To reuse a campaign’s catalogue, choose that file by itself.')
        return void reading.campaignFiles.push({ place, path })
      }
      const bytes = file.bytes()
      if (isZip(bytes)) await readZip(bytes, file, zipDepth)
      else readBytes(bytes, file)
    } catch (error) {
      fail(error, file.place, file.named)
    }
    checkRowCount(countFound(reading), file.place)
  }

  const files = customFirst((sources.paths ?? []).flatMap((path) => filesAt(path, allowance)))
  if (sources.pasted !== undefined) {
    const bytes = Buffer.from(sources.pasted)
    allowance.spend(PASTED, bytes.length)
    files.push({ place: PASTED, named: true, bytes: () => bytes })
  }
  for (const [index, file] of files.entries()) {
    progress?.(index / files.length, file.place)
    await readFile(file, 0)
  }
  return reading
}
