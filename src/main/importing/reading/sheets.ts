// Sorts what was read from each file into sheets, so that no reader of a format has to.
import { money } from '@shared/model/fields'
import {
  skippedRow,
  type ParsedHolder,
  type ParsedImport,
  type ParsedItem,
  type ParsedSheet,
  type SheetFile,
} from './parsed'

/** All that one file gave. */
export interface FileContents {
  file: SheetFile
  holders: ParsedHolder[]
  items: ParsedItem[]
  /** A table says what its sheets are. */
  sheets: ParsedSheet[]
}

function sheetsIn({ file, holders, items, sheets }: FileContents): ParsedSheet[] {
  if (sheets.length > 0) return sheets.map((sheet) => ({ ...sheet, file }))
  for (const item of items) item.sheet = item.owner ?? item.holder
  const gearOf = Map.groupBy(items, ({ sheet }) => sheet)
  const keepers = holders.filter(({ owner }) => owner === undefined)
  return keepers.map(({ key, place, fields }) => ({
    ...{ key, place, file, keeper: key, name: fields.name, isAlone: keepers.length === 1 },
    purse: money.safeParse(fields.purse).data,
    gearIds: gearOf.get(key)?.flatMap(({ copyId }) => copyId ?? []),
  }))
}

/** Where two files are each of one and the same character, only the one that was saved last is taken. */
export function gatherSheets(contents: readonly FileContents[], parsed: ParsedImport): void {
  const files = contents.map((one) => ({ ...one, sheets: sheetsIn(one) }))
  const versions = Map.groupBy(files, ({ sheets: [sheet], file }) => (sheet?.isAlone ? sheet.key : file))
  const older = new Set<unknown>()
  for (const same of versions.values()) {
    const [latest, ...others] = same
      .toReversed()
      .sort((one, other) => (other.file.savedAt ?? 0) - (one.file.savedAt ?? 0))
    for (const one of others) {
      older.add(one)
      parsed.skipped.push(
        skippedRow(one.file.name, 'file', one.file.name, `${latest?.file.name} is a later file of the same character.`),
      )
    }
  }
  const taken = files.filter((one) => !older.has(one))
  parsed.holders = taken.flatMap(({ holders }) => holders)
  parsed.items = taken.flatMap(({ items }) => items)
  parsed.sheets = taken.flatMap(({ sheets }) => sheets)
}

/** Rereading a file catches up with the party, and does not bring in a world's new foes or gear lists. */
export function onlyKnownSheets(contents: FileContents, knownKeys: ReadonlySet<string>): FileContents {
  if (contents.sheets.length > 0 || contents.holders.every(({ isModel }) => isModel === undefined)) return contents
  const kept = new Set(
    contents.holders.flatMap(({ key, isModel, owner }) => (!owner && (!isModel || knownKeys.has(key)) ? key : [])),
  )
  return {
    ...contents,
    holders: contents.holders.filter(({ key, owner }) => kept.has(owner ?? key)),
    items: contents.items.filter(({ holder, owner }) => kept.has(owner ?? holder)),
  }
}
