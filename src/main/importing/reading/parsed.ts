import type { z } from 'zod'
import { type ImportRow, type TableChoice, type TableView } from '@shared/import'
import { IMPORT_LIMITS } from '@shared/import-limits'
import type {
  Campaign,
  Effect,
  HolderKind,
  Imported,
  ItemFields,
  itemFieldsSchema,
  VehicleTemplate,
} from '@shared/model'
import { Refusal } from '@shared/refusal'
import { formatNumber } from '@shared/words'
import type { Notice } from './notices'
import type { Rating } from '../../rules/effects'

/** An item as its source states it, before estimates and defaults. */
export type StatedFields = z.input<typeof itemFieldsSchema>

export type GearKind = 'weapon' | 'armor' | 'cyberware' | 'gear' | 'mounted'

export interface ChargesLeft {
  left: number
  max?: number
}

/** What a source says of an item besides its figures, for the estimates to go on. */
export interface Hints {
  kind?: GearKind
  /** Its types and categories. */
  words?: string
  /** What its stated size suggests. */
  bulk?: number
  /** The source calls it a gun, which fires this. */
  ammunition?: string
  /** A sheet says how many shots or uses are left, and perhaps of how many. */
  charges?: ChargesLeft
  /** It gives an Encumbrance that could not be read, as against none at all. */
  unreadEncumbrance?: boolean
  /** It is a kit's, and so named by a writer and not picked from a list. */
  isInStatBlock?: boolean
}

export interface Parsed<Fields> {
  place: string
  /** The key is the same whenever the same thing is read, whatever its file is called. */
  key: string
  /** Only Stowage's own exports give an id. They state every field, so nothing is estimated for them. */
  id?: string
  /** These are the fields that an export still has columns for. By default it has all. */
  covers?: ReadonlySet<string>
  /** These are the fields whose cells have been edited since the export, if the export tells. */
  edited?: ReadonlySet<string>
  /** An entry from another campaign comes with its import record there. */
  record?: Imported
  /** Its picture: a path within the module or data set, or the bytes themselves. */
  picture?: string | Uint8Array
  fields: Fields
  notices: Notice[]
}

/** A modifier of gear in the narrative-dice games: one of OggDude's keys, a line of rules, or an effect spelt out. */
export interface Modifier {
  count: number
  key?: string
  name?: string
  text?: string
  effect?: Effect
}

/** An attachment that is fitted to an item or a vehicle. */
export interface ParsedAttachment {
  /** Unique among its host's. */
  key: string
  /** The catalogue entry that it is a copy of. */
  entry?: string
  /** Absent where the source gives only the entry's key. */
  fields?: StatedFields
  /** All that is installed in it, in place of what its entry has. */
  modifiers: Modifier[]
  /** What is installed besides. */
  bought?: Modifier[]
  /** The source leaves out its base modifiers, which its entry has. These are the ones that its description names. */
  described?: Modifier[]
}

/** An attachment that is fitted to nothing, and the kind of thing that it is made for. */
export interface LoosePart extends ParsedAttachment {
  madeFor: 'weapon' | 'armor' | 'gear' | 'vehicle'
}

/** What a talent or species does to load and hiding. */
export interface TraitFigures {
  name: string
  effects: Effect[]
  description?: string
}

/** A talent or species. One that bears on neither load nor hiding is left out. */
export interface ParsedTrait {
  /** Unique among its character's. */
  key: string
  ranks: number
  /** What is known of it, unless the catalogue has an entry with its key. */
  traitFigures?: TraitFigures
}

export interface ParsedHolder extends Parsed<{ name: string } & Record<string, unknown>> {
  kind: HolderKind
  /** The source only names it: it is the campaign's holder of that name, if there is one. */
  nameOnly?: boolean
  /** The key of a panel's vehicle, or of whoever carries a character. */
  within?: string
  /** The key of the vehicle template that has its figures. */
  template?: string
  /** The key of the character whose file it came in. */
  owner?: string
  /** It is from a bestiary or a compendium, and becomes a kit or a vehicle template. */
  isModel?: boolean
  parts?: ParsedAttachment[]
  silhouette?: number
  traits?: ParsedTrait[]
  /** The points of each rating that the source says come from gear, whose own effects will supply them. */
  fromGear?: Partial<Record<Rating, number>>
}

/** Gear that somebody has. `holder`, `inside`, `owner` and `hiddenBy` are the keys of things found before it. */
export interface ParsedItem extends Parsed<StatedFields> {
  hints: Hints
  holder: string
  inside?: string
  owner?: string
  hiddenBy?: string
  /** Undefined where the source cannot say; null where it marks other things as worn, and leaves this one blank. */
  equipped?: boolean | null
  /** The catalogue entry that it is a copy of. Without it, a `bare` item has nothing but that key. */
  entry?: { key: string; bare?: boolean }
  parts?: ParsedAttachment[]
  asPart?: LoosePart
  /** Whether the source says that its holder does not have it with them. */
  isLeft?: boolean
  /** Other rows lie inside it. */
  holds?: boolean
  /** The source only names it, as the place of other rows. */
  nameOnly?: boolean
  /** The key of the sheet that lists it. By default, that is its owner's key or its holder's. */
  sheet?: string
  /** The source's own id for this very copy, which outlives a change of its owner's name. */
  copyId?: string
}

/** The file that a sheet came in. */
export interface SheetFile {
  name: string
  /** It is false for pasted rows. */
  isFile: boolean
  /** These three are set where the file can be read again from the same place. */
  path?: string
  stamp?: string
  savedAt?: number
  tables?: Record<string, TableChoice>
}

/** All that one source says one holder has, which is compared with the board as a whole. */
export interface ParsedSheet {
  /** The keys of its things begin with this and a slash. */
  key: string
  name: string
  place: string
  /** The key of the holder whose sheet it is. */
  keeper?: string
  purse?: number
  /** Its money is the party's, whoever has its gear. */
  hasPartyPurse?: boolean
  /** Its table names nobody, as a list of loot does, so its money is a gain and not all that the party has. */
  isOwnerless?: boolean
  /** One of our own exports says what its rows were when it was written. */
  exported?: Imported[]
  gearIds?: string[]
  /** Its file has no other sheet. */
  isAlone?: boolean
  file?: SheetFile
}

/** Everything found in the sources of one import, before it is compared with a campaign. */
export interface ParsedImport {
  entries: (Parsed<ItemFields> & { parts?: ParsedAttachment[]; asPart?: LoosePart })[]
  kits: { holder: ParsedHolder; items: ParsedItem[] }[]
  /** The data URLs of the pictures that fields name. */
  pictures: string[]
  templates: Parsed<Omit<VehicleTemplate, 'id'>>[]
  holders: ParsedHolder[]
  items: ParsedItem[]
  sheets: ParsedSheet[]
  /** `holder` is the name of whoever says it. */
  messages: { place: string; text: string; holder?: string }[]
  campaigns: { place: string; campaign: Campaign }[]
  /** Other campaigns, whose catalogues are wanted. */
  campaignFiles: { place: string; path: string }[]
  skipped: ImportRow[]
  tables: TableView[]
  /** What a data set calls its modifiers, by their keys. */
  modifierNames: Map<string, string>
  /** Remarks on a file as a whole. */
  remarks: Notice[]
  /** Why files could not be read. `named` ones were asked for; the rest came in a folder or zip. */
  failures: { place: string; cause: string; named: boolean; unmapped: boolean }[]
}

export const emptyImport = (): ParsedImport => ({
  entries: [],
  kits: [],
  pictures: [],
  templates: [],
  holders: [],
  items: [],
  sheets: [],
  messages: [],
  campaigns: [],
  campaignFiles: [],
  skipped: [],
  tables: [],
  modifierNames: new Map(),
  remarks: [],
  failures: [],
})

export const countParsed = ({
  entries,
  kits,
  templates,
  holders,
  items,
  sheets,
  messages,
  campaigns,
}: ParsedImport): number =>
  [entries, kits, templates, holders, items, messages, campaigns].reduce((count, { length }) => count + length, 0) +
  sheets.filter(({ purse, keeper }) => purse !== undefined && keeper === undefined).length

export const skippedRow = (place: string, sort: ImportRow['sort'], name: string, why: string): ImportRow => ({
  action: 'skip',
  sort,
  name,
  place,
  why,
  notices: [],
})

/** Stops the whole import, where any other refusal costs only the file that it is about. */
export class OverLimit extends Refusal {}

export function checkRowCount(count: number, place: string): void {
  if (count <= IMPORT_LIMITS.rows) return
  throw new OverLimit(
    `${place}: one import takes at most ${formatNumber(IMPORT_LIMITS.rows)} rows. Import it in parts.`,
  )
}

/** Tells apart the things of one file that would share a key, by the order they come in. */
export function keyCounter(): (key: string) => string {
  const counts = new Map<string, number>()
  return (key) => {
    const count = (counts.get(key) ?? 0) + 1
    counts.set(key, count)
    return count === 1 ? key : `${key}#${count}`
  }
}

/** A name without the case, spacing and Unicode form that vary from one saving to the next. */
export const plainName = (name: string): string =>
  name.slice(0, 200).normalize('NFC').toLowerCase().replace(/\s+/g, ' ').trim()

export const quoted = (value: unknown, most = 60): string => {
  const text = typeof value === 'object' ? 'a list or table' : String(value)
  return `“${text.length > most ? `${text.slice(0, most)}…` : text}”`
}
