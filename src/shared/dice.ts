import type { Game } from './game'
import { counted } from './words'

export const DIE_KINDS = ['proficiency', 'ability', 'boost', 'challenge', 'difficulty', 'setback'] as const

export type DieKind = (typeof DIE_KINDS)[number]

/** A pool says how many of each narrative die are rolled. */
export type Pool = Record<DieKind, number>

export const EMPTY_POOL: Pool = { proficiency: 0, ability: 0, boost: 0, challenge: 0, difficulty: 0, setback: 0 }

/** These are the chances of at least one net success, net advantage, net threat, and so on. */
export interface PoolOdds {
  success: number
  advantage: number
  threat: number
  successAndAdvantage: number
  triumph: number
  despair: number
}

/** These are a rolled pool's totals. Failures and threat are negative, and `successes` counts Triumph and Despair. */
export interface Symbols {
  successes: number
  advantage: number
  triumph: number
  despair: number
}

/** Checks against 0 to 5 difficulty dice have these names. */
export const DIFFICULTY_NAMES = ['Simple', 'Easy', 'Average', 'Hard', 'Daunting', 'Formidable'] as const

/** How hard a secure place is to find, in the words of the dice that the game rolls. */
export function findingWords({ search }: Pick<Game, 'search'>, difficulty: number): string {
  if (search === 'hits') return `${counted(difficulty, 'Hit')} to find`
  const name = search === 'narrative' && DIFFICULTY_NAMES[difficulty]
  return `${name || `Difficulty ${difficulty}`} to find`
}
