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
