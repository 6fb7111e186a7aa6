import type { Comparison } from '@main/contract'
import { formatMoney, signed, stackName } from '@shared/words'

const HEADINGS = { gained: 'Gained', lost: 'Lost or sold', moved: 'Moved', usedUp: 'Used up' } as const

/** Turns a comparison into lists with headings, whose rows say what and where. `arrow` joins an old value to the new. */
export function comparisonGroups(comparison: Comparison, arrow: string): { heading: string; rows: string[][] }[] {
  const gear = (Object.keys(HEADINGS) as (keyof typeof HEADINGS)[]).map((kind) => ({
    heading: HEADINGS[kind],
    rows: comparison[kind].map(({ name, quantity, from, to }) => [
      stackName(name, quantity),
      [from, to].filter(Boolean).join(` ${arrow} `),
    ]),
  }))
  const money = comparison.purses.map(({ name, before, after, change }) => [
    name,
    `${formatMoney(before)} ${arrow} ${formatMoney(after)} (${signed(change, formatMoney)})`,
  ])
  return [...gear, { heading: 'Money', rows: money }]
}
