const MEGABYTE = 1024 * 1024

/** docs/import.md lists these for users. */
export const IMPORT_LIMITS = {
  fileBytes: 64 * MEGABYTE,
  totalBytes: 256 * MEGABYTE,
  files: 50_000,
  rows: 100_000,
  columns: 256,
  folderDepth: 16,
  zipDepth: 2,
  xmlDepth: 64,
} as const

export const megabytes = (bytes: number): string => `${Math.ceil(bytes / MEGABYTE)} MB`

/** What a table's rows can be taken for. */
export const TABLE_KINDS = { list: 'A gear list', inventory: 'An inventory', vehicles: 'A list of vehicles' } as const
export type TableKind = keyof typeof TABLE_KINDS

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
  headerRow: number
  holder?: string
  as: TableKind
  /** `isPerson`: it holds how many the character of its heading has. */
  columns: { heading: string; field?: string; isPerson?: true; samples: string[] }[]
}

export type ImportAction = 'add' | 'update' | 'unchanged' | 'skip'

/** The sorts of thing that an import meets, in the singular and the plural. */
export const IMPORT_SORTS = {
  entry: ['catalogue entry', 'catalogue entries'],
  template: ['vehicle template', 'vehicle templates'],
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
  /** What it features besides its plain figures: effects, attachments, traits, room to hide things. */
  features?: string[]
  /** What the GM should look at: a cell that could not be read, a guess. */
  notices: string[]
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
  remarks: string[]
  /** The files that could not be read, each with its cause. */
  failures: string[]
  tables: TableView[]
  /** What a table's column can be read as. */
  fields: { field: string; heading: string }[]
}
