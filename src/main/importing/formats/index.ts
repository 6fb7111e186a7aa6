import { campaignFrom } from '../../campaign-json/text'
import type { Findings } from '../reading/findings'
import type { TextFile } from '../reading/text-file'
import { readFoundryJson, readFoundryPack } from './foundry'
import { isFoundry } from './foundry/packs'
import { isHyperdrive, readHyperdrive } from './hyperdrive'
import { isOggDude, readOggDude } from './oggdude'
import { delimitedRows } from './spreadsheet/delimited'
import type { Table } from './spreadsheet/table'

interface Format {
  claims(file: TextFile): boolean
  /** Adds what it finds. Tables are returned instead, as the GM may correct how they are read. */
  read(file: TextFile, findings: Findings): Table[] | undefined
}

const reading =
  (read: (file: TextFile, findings: Findings) => unknown): Format['read'] =>
  (file, findings) =>
    void read(file, findings)

/** The formats that come as text. Each file is read by the one that claims it, by what only that format has. */
export const FORMATS: Format[] = [
  {
    claims: ({ json }) => (json as { format?: unknown } | undefined)?.format === 'stowage-campaign',
    read: reading(({ json, place }, { campaigns }) => campaigns.push({ place, campaign: campaignFrom(json) })),
  },
  {
    claims: ({ xml }) => xml !== undefined && isOggDude(xml),
    read: reading(({ xml, place }, findings) => xml && readOggDude(xml, place, findings)),
  },
  {
    claims: ({ json }) => isHyperdrive(json),
    read: reading(({ json, place }, findings) => readHyperdrive(json, place, findings)),
  },
  {
    claims: ({ json }) => isFoundry(json),
    read: reading(({ json, place }, findings) => readFoundryJson(json, place, findings)),
  },
  {
    claims: ({ syntax }) => syntax === 'json lines',
    read: reading(({ text, place }, findings) => readFoundryPack(text, place, findings)),
  },
  {
    claims: ({ syntax }) => syntax === 'plain',
    read: ({ text, place }) => (text.trim() ? [{ place, rows: delimitedRows(text, place) }] : []),
  },
]
