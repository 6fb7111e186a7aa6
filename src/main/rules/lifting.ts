import type { Game } from '@shared/game'
import { EMPTY_POOL, type Pool, type PoolOdds } from '@shared/dice'
import { figureOf, type Figure } from '@shared/figure'
import { LIMITS } from '@shared/limits'
import type { Character } from '@shared/model'
import { poolOdds, skillPool } from './dice'
import { ratingOf } from './effects'
import { encumbranceOf } from './encumbrance'

const HARDEST_LIFT = 4

export type Lift = { difficulty: Figure } & (
  { outcome: 'no roll' | 'impossible' | 'too burdened' } | { outcome: 'roll'; pool: Pool; odds: PoolOdds }
)

export function liftOf(game: Game, lifter: Character, encumbrance: number, helpers: readonly Character[]): Lift {
  const { threshold, setback, brawn } = encumbranceOf(game, lifter)
  const difficulty = figureOf([
    { label: 'Encumbrance to lift', value: encumbrance },
    { label: `Threshold of ${lifter.name}`, value: -threshold.total },
    ...helpers.map((helper) => ({ label: `Brawn of ${helper.name}`, value: -ratingOf(helper, 'brawn') })),
  ])
  if (difficulty.total <= 0) return { difficulty, outcome: 'no roll' }
  if (difficulty.total > HARDEST_LIFT) return { difficulty, outcome: 'impossible' }
  if (setback > LIMITS.dicePerKind) return { difficulty, outcome: 'too burdened' }
  const pool = {
    ...EMPTY_POOL,
    ...skillPool(brawn, ratingOf(lifter, 'athletics')),
    difficulty: difficulty.total,
    setback,
  }
  return { difficulty, outcome: 'roll', pool, odds: poolOdds(pool) }
}
