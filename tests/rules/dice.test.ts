import { readFileSync } from 'node:fs'
import { expect, test } from 'vitest'
import { poolOdds, skillPool, successChance } from '@main/rules/dice'
import { EMPTY_POOL } from '@shared/dice'

const pools = JSON.parse(readFileSync('tests/cases/dice-pools.json', 'utf8'))

test('the odds of all 729 pools match their counted rolls', () => {
  expect(pools).toHaveLength(729)
  for (const pool of pools) {
    for (const [result, chance] of Object.entries(poolOdds(pool))) {
      expect(chance, `${result} of ${JSON.stringify(pool)}`).toBeCloseTo(pool[result] / pool.total, 12)
    }
    expect(successChance(pool)).toBeCloseTo(pool.success / pool.total, 12)
  }
})

test('both ways to the chance of success agree on the largest pool', () => {
  const pool = { proficiency: 50, ability: 50, boost: 50, challenge: 50, difficulty: 50, setback: 50 }
  expect(poolOdds(pool).success).toBeCloseTo(successChance(pool), 12)
})

test.each([10_000, -1, 1.5])('a pool of %d boost dice is refused', (boost) => {
  expect(() => poolOdds({ ...EMPTY_POOL, boost })).toThrow('boost dice: must be a whole number from 0 to 50')
})

test('the lower of characteristic and ranks upgrades the higher', () => {
  expect(skillPool(3, 1)).toEqual({ proficiency: 1, ability: 2 })
  expect(skillPool(2, 5)).toEqual({ proficiency: 2, ability: 3 })
})
