export const DIE_KINDS = ['proficiency', 'ability', 'boost', 'challenge', 'difficulty', 'setback'] as const

export type DieKind = (typeof DIE_KINDS)[number]

/** How many of each narrative die are rolled. */
export type Pool = Record<DieKind, number>

export const EMPTY_POOL: Pool = { proficiency: 0, ability: 0, boost: 0, challenge: 0, difficulty: 0, setback: 0 }

/** The chances of at least one net success, net advantage, net threat, and so on. */
export interface PoolOdds {
  success: number
  advantage: number
  threat: number
  successAndAdvantage: number
  triumph: number
  despair: number
}

/** What a rolled pool comes to. Failures and threat are negative; Triumph and Despair are already in `successes`. */
export interface Symbols {
  successes: number
  advantage: number
  triumph: number
  despair: number
}

/** The names of checks against 0 to 5 difficulty dice. */
export const DIFFICULTY_NAMES = ['Simple', 'Easy', 'Average', 'Hard', 'Daunting', 'Formidable'] as const
