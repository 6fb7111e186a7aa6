import { expect, test } from 'vitest'
import { reportOf } from '@main/rules/report'
import { casesNamed } from './cases'

function within1e9(expected) {
  if (typeof expected === 'number') return expect.closeTo(expected, 9)
  if (Array.isArray(expected)) return expected.map(within1e9)
  if (typeof expected !== 'object' || expected === null) return expected
  return Object.fromEntries(Object.entries(expected).map(([key, value]) => [key, within1e9(value)]))
}

test.each(casesNamed(/^(mixed|worked|effects|rulings|long-guns)/))(
  'every figure of $name matches',
  ({ campaign, expected }) => {
    const report = reportOf(campaign, campaign.checkpoints)
    for (const checkpoint of Object.values(report.checkpoints)) delete checkpoint.found
    expect(report).toEqual(within1e9(expected))
  },
)
