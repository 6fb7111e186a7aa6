/** The kinds of sheet, in the order of a packet. */
export const SHEET_NAMES = {
  overview: 'Party overview',
  loadout: 'Character sheets',
  manifest: 'Vehicle manifests',
  declared: 'Declared manifests',
  prices: 'Price lists',
  checkpoint: 'Checkpoint sheets',
  cards: 'Item cards',
  recap: 'Game session recap',
  prep: 'Prep',
} as const

export type SheetKind = keyof typeof SHEET_NAMES

export const SHEET_KINDS = Object.keys(SHEET_NAMES) as SheetKind[]

export const DEFAULT_SHEETS: SheetKind[] = ['loadout', 'manifest']

/** The sizes of paper are in millimetres. */
export const PAPERS = { A4: { width: 210, height: 297 }, Letter: { width: 215.9, height: 279.4 } } as const

export type Paper = keyof typeof PAPERS
