import type { CatchUpCard } from './catch-up'
import type { TableKind } from './import-limits'

/** The GM's corrections to how a table is read. */
export interface TableChoice {
  /** The header's row, counted from 1; 0 for a table without one. */
  headerRow?: number
  /** For a field, its column's heading or its number counted from 1. An empty text leaves the field unread. */
  columns?: Record<string, string | number>
  /** Gives the rows that name no owner or place to this character, vehicle or stash. */
  holder?: string
  /** By default, what its headings and rows suggest. */
  as?: TableKind
}

/** How a table was read, for the preview to show and the GM to correct. */
export interface TableView {
  place: string
  /** The name that the file bears, if nobody on the board has it. */
  newcomer?: string
  headerRow: number
  holder?: string
  as: TableKind
  /** `isPerson`: it holds how many the character of its heading has. */
  columns: { heading: string; field?: string; isPerson?: true; samples: string[] }[]
}

export type ImportAction = 'add' | 'update' | 'unchanged' | 'skip'

/** These are the sorts of thing that an import meets, in the singular and the plural. */
export const IMPORT_SORTS = {
  entry: ['catalogue entry', 'catalogue entries'],
  template: ['vehicle template', 'vehicle templates'],
  kit: ['kit', 'kits'],
  attachment: ['attachment', 'attachments'],
  trait: ['trait', 'traits'],
  purse: ['purse', 'purses'],
  item: ['owned item', 'owned items'],
  character: ['character', 'characters'],
  vehicle: ['vehicle', 'vehicles'],
  panel: ['smuggling panel', 'smuggling panels'],
  stash: ['stash', 'stashes'],
  campaign: ['campaign', 'campaigns'],
  file: ['file', 'files'],
  part: ['part of a file', 'parts of files'],
} as const

/** One line of the preview. */
export interface ImportRow {
  action: ImportAction
  sort: keyof typeof IMPORT_SORTS
  /** Whose it is, for an owned item. */
  holder?: string
  /** It was imported before, and has since been used up or deleted. */
  gone?: true
  name: string
  /** The file, and the row or key in it. */
  place: string
  /** What changes, or why it is skipped. */
  why?: string
  /** What it has besides its plain figures: effects, attachments, traits, room to hide things. */
  features?: string[]
  /** What the GM should look at: a cell that could not be read, a guess. */
  notices: string[]
  /** One of its notices asks something of the GM. */
  needsCheck?: boolean
  /** A card of the Catch up screen accounts for it. */
  isOnCard?: boolean
  quantity?: number
  encumbrance?: number | null
  price?: number
  estimated?: string[]
}

export interface ImportPreview {
  counts: Record<ImportAction | 'notices' | 'estimated' | 'gone', number>
  /** What would be added or updated, by sort: "2 characters". */
  summary: string[]
  /** What the GM must know before all else. */
  warnings: string[]
  cards: CatchUpCard[]
  remarks: string[]
  /** The files that could not be read, each with its cause. */
  failures: string[]
  tables: TableView[]
  /** What a table's column can be read as. */
  fields: { field: string; heading: string }[]
}
