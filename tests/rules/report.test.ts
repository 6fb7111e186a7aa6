import { expect, test } from 'vitest'
import { reportOf } from '@main/rules/report'
import { casesNamed } from './cases'

function within1e9(expected) {
  if (typeof expected === 'number') return expect.closeTo(expected, 9)
  if (Array.isArray(expected)) return expected.map(within1e9)
  if (typeof expected !== 'object' || expected === null) return expected
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, within1e9(value)]))
}

test.each(casesNamed(/^(mixed|worked)/))('every figure of $name matches', ({ campaign, expected }) => {
  expect(reportOf(campaign, campaign.checkpoints)).toEqual(within1e9(expected))
})
