import { expect, test } from 'vitest'
import { Covering } from '@main/planner/market/simplex'
import { seededDice } from '@main/rules/random'

test('the blend covers the demand, and its prices prove that none is cheaper', () => {
  let fractional = 0
  for (let seed = 0; seed < 50; seed++) {
    const dice = seededDice(seed)
    const demand = Array.from({ length: 8 }, () => dice(2))
    const loads = Array.from({ length: 80 }, (_, index) => {
      const goods = [...demand.keys()].filter(() => dice(5) <= 2)
      return { bearer: index % 4, goods, counts: goods.map((good) => dice(demand[good])), weight: dice(100) / 50 }
    })
    const covering = new Covering(demand, [0, 0, 0, 0], [], 1000)
    for (const half of [loads.slice(0, 40), loads.slice(40)]) {
      for (const load of half) covering.add(load)
      covering.solve()
    }
    const blend = covering.blend()
    const sum = (amountOf) => blend.reduce((total, { load, share }) => total + share * amountOf(load), 0)
    demand.forEach((count, good) =>
      expect(sum((load) => load.counts[load.goods.indexOf(good)] ?? 0)).toBeGreaterThan(count - 1e-3),
    )
    for (const bearer of [0, 1, 2, 3]) expect(sum((load) => load.bearer === bearer)).toBeLessThan(1 + 1e-6)
    // Prices that no load undercuts, and that add up to the blend's weight, show by duality that it is the least.
    const prices = [...covering.prices]
    expect(covering.gainful(loads)).toEqual([])
    expect(prices.filter((price, row) => (row < demand.length ? price < -1e-9 : price > 1e-9))).toEqual([])
    expect(prices.reduce((total, price, row) => total + price * (demand[row] ?? 1), 0)).toBeCloseTo(
      sum((load) => load.weight),
      2,
    )
    if (blend.some(({ share }) => share < 0.9)) fractional++
  }
  expect(fractional).toBeGreaterThan(20)
})
