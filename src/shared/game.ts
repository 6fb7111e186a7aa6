import type { Rules } from './model/rules'

/** What follows from a campaign's choice of rule sets. Nothing but `gameOf` reads that choice. */
export interface Game extends Omit<Rules, 'encumbrance' | 'bulk'> {
  /** What loads are counted in. Weight has no limits and no penalties. */
  measure: 'encumbrance' | 'weight'
  /** What decides whether a hiding place shows. */
  hiding: 'bulk' | 'encumbrance' | 'class'
  /** What a searcher rolls. */
  search: 'narrative' | 'hits' | 'flat'
}

export const gameOf = ({ encumbrance, bulk, ...options }: Rules): Game => ({
  ...options,
  measure: encumbrance ? 'encumbrance' : 'weight',
  hiding: bulk ? 'bulk' : encumbrance ? 'encumbrance' : 'class',
  search: encumbrance ? 'narrative' : bulk ? 'hits' : 'flat',
})

/** Bulk limits room even where its rules are off, and is then called Size. */
export const bulkName = (game: Pick<Game, 'hiding'> | undefined): string => (game?.hiding === 'bulk' ? 'Bulk' : 'Size')
