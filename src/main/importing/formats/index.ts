import { campaignFrom } from '../../campaign-json/text'
import type { ParsedImport } from '../reading/parsed'
import type { TextFile } from '../reading/text-file'
import { isBestiary, readBestiary } from './bestiary'
import { readFoundryJson, readFoundryPack } from './foundry'
import { isFoundry } from './foundry/packs'
import { isHyperdrive, readHyperdrive } from './hyperdrive'
import { isOggDude, readOggDude } from './oggdude'
import { delimitedRows } from './spreadsheet/delimited'
import type { Table } from './spreadsheet/table'

interface Format {
  claims(file: TextFile): boolean
  /** Adds what it finds. Tables are returned instead, as the GM may correct how they are read. */
  read(file: TextFile, parsed: ParsedImport): Table[] | undefined
}

const reading =
  (read: (file: TextFile, parsed: ParsedImport) => unknown): Format['read'] =>
  (file, parsed) =>
    void read(file, parsed)

/** The formats that come as text. Each file is read by the one that claims it, by what only that format has. */
export const FORMATS: Format[] = [
  {
    claims: ({ json }) => (json as { format?: unknown } | undefined)?.format === 'stowage-campaign',
    read: reading(({ json, place }, { campaigns }) => campaigns.push({ place, campaign: campaignFrom(json) })),
  },
  {
    claims: ({ xml }) => xml !== undefined && isOggDude(xml),
    read: reading(({ xml, place }, parsed) => xml && readOggDude(xml, place, parsed)),
  },
  {
    claims: ({ json }) => isHyperdrive(json),
    read: reading(({ json, place }, parsed) => readHyperdrive(json, place, parsed)),
  },
  {
    claims: ({ json }) => isFoundry(json),
    read: reading(({ json, place }, parsed) => readFoundryJson(json, place, parsed)),
  },
  {
    claims: ({ json }) => isBestiary(json),
    read: reading(({ json, place }, parsed) => readBestiary(json, place, parsed)),
  },
  {
    claims: ({ syntax }) => syntax === 'json lines',
    read: reading(({ text, place }, parsed) => readFoundryPack(text, place, parsed)),
  },
  {
    claims: ({ syntax }) => syntax === 'plain',
    read: ({ text, place }) => (text.trim() ? [{ place, rows: delimitedRows(text, place) }] : []),
  },
]
