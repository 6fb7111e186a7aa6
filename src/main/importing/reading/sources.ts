import { FORMATS } from '../formats'
import { unsupportedToolRefusal } from '../formats/unsupported-tools'
import { readFoundryRecords } from '../formats/foundry'
import { recordsOf, withPacks, type Pack } from './level-db'
import { startsWith, textFileOf } from './text-file'
import { IMPORT_LIMITS, type TableChoice } from '@shared/import'
import { Refusal } from '@shared/refusal'
import { isStowageFile } from '../../files/kinds'
import { readTable, Unmapped } from '../formats/spreadsheet'
import type { Table } from '../formats/spreadsheet/table'
import { isWorkbook, workbookTables } from '../formats/spreadsheet/xlsx'
import { SizeBudget, filesAt, type SourceFile } from './files'
import { checkRowCount, countParsed, emptyImport, OverLimit, type ParsedImport } from './parsed'
import { isZip, unpack } from './zip'

export interface Sources {
  paths?: string[]
  pasted?: string
  /** Corrections by table, under the place that the preview gave it. */
  tables?: Record<string, TableChoice>
  /** Corrections for every other table. */
  anyTable?: TableChoice
  /** The campaign's, by which a price in coins is understood. */
  currency?: string
}

const PASTED = 'Pasted rows'

/** Of two things with one key the first counts, and OggDude's own custom data overrides its base data. */
const inOrder = (files: SourceFile[]) => {
  const isCustom = ({ place }: SourceFile | Pack) => Number(/DataCustom/i.test(place))
  return withPacks(files).sort((one, other) => isCustom(other) - isCustom(one))
}

/** Reads files, folders, zips and pasted rows, knowing each by its content. A file that fails costs only itself. */
export async function readSources(
  sources: Sources,
  progress?: (done: number, place: string) => void,
): Promise<ParsedImport> {
  const parsed = emptyImport()
  const budget = new SizeBudget()

  function fail(error: unknown, place: string, named: boolean): void {
    if (!(error instanceof Refusal) || error instanceof OverLimit) throw error
    parsed.failures.push({ place, cause: error.message, named, unmapped: error instanceof Unmapped })
  }

  function readTables(tables: Table[], named: boolean): void {
    if (tables.length === 0) throw new Refusal('It is empty.')
    const before = { found: countParsed(parsed), failures: parsed.failures.length }
    for (const table of tables) {
      try {
        readTable(table, sources.tables?.[table.place] ?? sources.anyTable ?? {}, parsed, sources.currency)
      } catch (error) {
        fail(error, table.place, named)
      }
    }
    // A sheet of notes beside a sheet of gear is no reason to refuse the workbook.
    if (countParsed(parsed) > before.found)
      for (const failure of parsed.failures.slice(before.failures)) failure.named = false
  }

  async function readZip(bytes: Uint8Array, { place, named }: SourceFile, depth: number): Promise<void> {
    const entries = unpack(bytes, place, budget)
    const parts = Object.fromEntries(entries)
    if (isWorkbook(parts)) return readTables(await workbookTables(parts, place, parsed), named)
    if (Object.hasOwn(parts, 'mimetype')) throw new Refusal('It is an OpenDocument file. Save it as xlsx or CSV.')
    if (depth >= IMPORT_LIMITS.zipDepth)
      throw new OverLimit(`${place}: zips may nest at most ${IMPORT_LIMITS.zipDepth} deep.`)
    const files = entries.map(([name, inner]) => ({
      place: `${place}/${name.slice(0, 300)}`,
      named: false,
      bytes: () => inner,
    }))
    for (const file of inOrder(files)) await readFile(file, depth + 1)
  }

  async function readBytes(bytes: Uint8Array, { place, named }: SourceFile): Promise<void> {
    const file = await textFileOf(bytes, place, parsed)
    const format = FORMATS.find(({ claims }) => claims(file))
    if (!format) throw unsupportedToolRefusal(file)
    const tables = format.read(file, parsed)
    if (tables) readTables(tables, named)
  }

  async function readOne(file: SourceFile, zipDepth: number): Promise<void> {
    const { place, path, named } = file
    const bytes = file.bytes()
    if (path && startsWith(bytes, 'SQLite') && isStowageFile(path)) {
      if (!named) throw new Refusal('It is a database. To reuse a campaign’s catalogue, choose that file by itself.')
      return void parsed.campaignFiles.push({ place, path })
    }
    await (isZip(bytes) ? readZip(bytes, file, zipDepth) : readBytes(bytes, file))
  }

  async function readFile(file: SourceFile | Pack, zipDepth: number): Promise<void> {
    try {
      if ('files' in file) readFoundryRecords(await recordsOf(file, budget), file.place, parsed)
      else await readOne(file, zipDepth)
    } catch (error) {
      fail(error, file.place, file.named)
    }
    checkRowCount(countParsed(parsed), file.place)
  }

  const files = inOrder((sources.paths ?? []).flatMap((path) => filesAt(path, budget, parsed.skipped)))
  if (sources.pasted !== undefined) {
    const bytes = Buffer.from(sources.pasted)
    budget.spend(PASTED, bytes.length)
    files.push({ place: PASTED, named: true, bytes: () => bytes })
  }
  for (const [index, file] of files.entries()) {
    progress?.(index / files.length, file.place)
    await readFile(file, 0)
  }
  return parsed
}
