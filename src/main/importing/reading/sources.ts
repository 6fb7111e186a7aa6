import { basename } from 'node:path'
import { HolderNames } from '../../catching-up/grammar/holders'
import { speechesIn } from '../../catching-up/grammar/speakers'
import { stateOf, type FileState } from '../../catching-up/sheet-files'
import type { RosterEntry } from '../../store/reader'
import { joinRecords, packLines } from '../formats/foundry/packs'
import { nameModifiers } from '../formats/oggdude/modifier-names'
import { userOf, withWorldParts, type WorldPart, type WorldUser } from '../formats/foundry/world'
import { hasKnownHeader } from '../formats/spreadsheet/messages'
import { gatherSheets, onlyKnownSheets, type FileContents } from './sheets'
import { FORMATS } from '../formats'
import { unsupportedToolRefusal } from '../formats/unsupported-tools'
import { readFoundryPack, readFoundryRecords } from '../formats/foundry'
import { recordsOf, withPacks, type Pack } from './level-db'
import { startsWith, textFileOf } from './text-file'
import { type TableChoice } from '@shared/import'
import { IMPORT_LIMITS } from '@shared/import-limits'
import { LIMITS } from '@shared/limits'
import { Refusal } from '@shared/refusal'
import { isStowageFile } from '../../files/kinds'
import { readTable, Unmapped } from '../formats/spreadsheet'
import type { Table } from '../formats/spreadsheet/table'
import { isWorkbook, workbookTables } from '../formats/spreadsheet/xlsx'
import { SizeBudget, filesAt, type SourceFile } from './files'
import { checkRowCount, countParsed, emptyImport, OverLimit, type ParsedImport } from './parsed'
import { takeModels } from './models'
import { filesBesidePath, PictureGatherer } from './pictures'
import { filesBesideIn, isZip, unpack } from './zip'

export interface Sources {
  paths?: string[]
  pasted?: string
  /** Corrections by table, under the place that the preview gave it. */
  tables?: Record<string, TableChoice>
  /** Corrections for every other table. */
  anyTable?: TableChoice
  /** A price in coins is understood by the campaign's currency. */
  currency?: string
  /** Text whose lines are headed by these people's names is a message, and a table named after one is their sheet. */
  roster?: readonly RosterEntry[]
  /** These files of sheets are read again, for the party and for the sheets with the known keys. */
  reread?: { paths: string[]; knownKeys: string[] }
}

const PASTED = 'Pasted rows'

type Source = (SourceFile | Pack) & { part?: WorldPart; world?: string }

const isHeaded = (text: string, roster: readonly RosterEntry[] = []) =>
  text.length <= LIMITS.note && speechesIn(text, undefined, new HolderNames(roster)).some((speech) => speech.isHeaded)

function isBulleted(text: string): boolean {
  const lines = text.length <= LIMITS.note ? text.split('\n').filter((line) => /^\s*[^\s#]/.test(line)) : []
  return lines.length > 0 && lines.filter((line) => /^\s*[-*•] /.test(line)).length > lines.length / 2
}

function filesBeside(source: Source) {
  const { path, beside } = ('files' in source ? source.files[0] : source) ?? {}
  return path ? filesBesidePath(path) : beside
}

/** Of two things with one key the first counts, and OggDude's own custom data overrides its base data. */
const inOrder = (files: SourceFile[]) => {
  const isCustom = ({ place }: SourceFile | Pack) => Number(/DataCustom/i.test(place))
  return withWorldParts(withPacks(files)).sort((one, other) => isCustom(other) - isCustom(one))
}

/** Reads files, folders, zips and pasted rows, knowing each by its content. A file that fails costs only itself. */
export async function readSources(
  sources: Sources,
  progress?: (done: number, place: string) => void,
): Promise<ParsedImport> {
  const parsed = emptyImport()
  const budget = new SizeBudget()
  const pictures = new PictureGatherer(parsed)
  const contents: FileContents[] = []
  const users = new Map<string | undefined, WorldUser[]>()
  const [rereadPaths, knownKeys] = [new Set(sources.reread?.paths), new Set(sources.reread?.knownKeys)]
  let taken = 0
  const states = new Map<string, FileState | undefined>()

  function fail(error: unknown, place: string, named: boolean): void {
    if (!(error instanceof Refusal) || error instanceof OverLimit) throw error
    parsed.failures.push({ place, cause: error.message, named, unmapped: error instanceof Unmapped })
  }

  function readTables(tables: Table[], named: boolean): void {
    if (tables.length === 0) throw new Refusal('It is empty.')
    const before = { found: countParsed(parsed), failures: parsed.failures.length }
    for (const table of tables) {
      try {
        readTable(
          { ...table, named: named && tables.length === 1 },
          sources.tables?.[table.place] ?? sources.anyTable ?? {},
          parsed,
          sources,
        )
      } catch (error) {
        fail(error, table.place, named)
      }
    }
    // A sheet of notes beside a sheet of gear is no reason to refuse the workbook.
    if (countParsed(parsed) > before.found)
      for (const failure of parsed.failures.slice(before.failures)) failure.named = false
  }

  async function readZip(bytes: Uint8Array, { place, named, origin }: SourceFile, depth: number): Promise<void> {
    const entries = unpack(bytes, place, budget)
    const parts = Object.fromEntries(entries)
    if (isWorkbook(parts)) return readTables(await workbookTables(parts, place, parsed), named)
    if (Object.hasOwn(parts, 'mimetype')) throw new Refusal('It is an OpenDocument file. Save it as xlsx or CSV.')
    if (depth >= IMPORT_LIMITS.zipDepth)
      throw new OverLimit(`${place}: zips may nest at most ${IMPORT_LIMITS.zipDepth} deep.`)
    const besideOf = filesBesideIn(bytes, Object.keys(parts))
    const files = entries.map(([name, inner]) => ({
      place: `${place}/${name.slice(0, 300)}`,
      named: false,
      origin,
      bytes: () => inner,
      beside: besideOf(name),
    }))
    for (const file of inOrder(files)) await readFile(file, depth + 1)
  }

  async function readBytes(bytes: Uint8Array, { place, named }: SourceFile): Promise<void> {
    const file = await textFileOf(bytes, place, parsed)
    const { holder, columns, headerRow, as } = sources.tables?.[place] ?? sources.anyTable ?? {}
    const isUnmapped = file.syntax === 'plain' && !columns && headerRow === undefined && !as && /\S/.test(file.text)
    if (
      isUnmapped &&
      (holder || isHeaded(file.text, sources.roster) || (named && isBulleted(file.text))) &&
      !hasKnownHeader(file.text)
    )
      return void parsed.messages.push({ place, text: file.text, holder })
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

  async function readWorldPart(file: Source): Promise<void> {
    const { place, part, world } = file
    const records = 'files' in file ? await recordsOf(file, budget) : undefined
    const text = 'files' in file ? '' : Buffer.from(file.bytes()).toString()
    if (!records?.length && !text.trim()) return
    const theirs = part === 'actors' ? (users.get(world) ?? []) : undefined
    if (part === 'users') {
      const documents = records ? joinRecords(records, place, emptyImport()) : packLines(text, place, emptyImport())
      users.set(
        world,
        documents.map(({ document }) => userOf(document)),
      )
    } else if (records) readFoundryRecords(records, place, parsed, theirs)
    else readFoundryPack(text, place, parsed, theirs)
  }

  /** Takes what a file has just given out of `parsed`, and notes where the file is. */
  function takeContents(file: Source, tablesBefore: number): void {
    const origin = 'files' in file ? file.world && file.files[0]?.origin : file.origin
    if (origin && !states.has(origin)) states.set(origin, stateOf(origin))
    const choices = parsed.tables.slice(tablesBefore).flatMap(({ place }) => {
      const choice = sources.tables?.[place] ?? sources.anyTable ?? {}
      return Object.values(choice).some((value) => value !== undefined)
        ? [[place.replace(file.place, basename(file.place)), choice] as const]
        : []
    })
    const tables = choices.length > 0 ? Object.fromEntries(choices) : undefined
    const own = {
      file: {
        name: basename(file.world ?? file.place),
        isFile: file.place !== PASTED,
        path: origin,
        ...states.get(origin ?? ''),
        tables,
      },
      ...{ holders: parsed.holders.splice(0), items: parsed.items.splice(0), sheets: parsed.sheets.splice(0) },
    }
    const isReread = rereadPaths.has(origin ?? '')
    if (!isReread) takeModels(own, file, parsed)
    contents.push(isReread ? onlyKnownSheets(own, knownKeys) : own)
    taken += own.holders.length + own.items.length
  }

  async function readFile(file: Source, zipDepth: number): Promise<void> {
    const origin = 'files' in file ? file.files[0]?.origin : file.origin
    const isReread = rereadPaths.has(origin ?? '')
    const [tables, entries, templates, skipped] = [parsed.tables, parsed.entries, parsed.templates, parsed.skipped].map(
      ({ length }) => length,
    )
    try {
      if (file.part) await readWorldPart(file)
      else if ('files' in file) readFoundryRecords(await recordsOf(file, budget), file.place, parsed)
      else await readOne(file, zipDepth)
    } catch (error) {
      fail(error, file.place, file.named)
    }
    if (isReread)
      [parsed.entries.length, parsed.templates.length, parsed.skipped.length] = [
        entries ?? 0,
        templates ?? 0,
        skipped ?? 0,
      ]
    pictures.gather(
      [...parsed.entries.slice(entries), ...parsed.holders, ...parsed.items],
      file.place,
      filesBeside(file),
    )
    if (parsed.holders.length + parsed.sheets.length > 0) takeContents(file, tables ?? 0)
    checkRowCount(countParsed(parsed) + taken, file.place)
  }

  const paths = new Set([...(sources.paths ?? []), ...rereadPaths])
  const files: Source[] = inOrder([...paths].flatMap((path) => filesAt(path, budget, parsed.skipped)))
  if (sources.pasted !== undefined) {
    const bytes = Buffer.from(sources.pasted)
    budget.spend(PASTED, bytes.length)
    files.push({ place: PASTED, named: true, bytes: () => bytes })
  }
  for (const [index, file] of files.entries()) {
    progress?.(index / files.length, file.place)
    await readFile(file, 0)
  }
  gatherSheets(contents, parsed)
  nameModifiers(parsed)
  return parsed
}
