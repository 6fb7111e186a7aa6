import { planSmuggling } from '@main/planner/smuggle'
import { test } from 'vitest'
import { sceneFrom } from '../support/scenes'
import { smugglers } from '../support/smugglers'
import { median, show } from './measure'

/** The search was tuned on seeds below 220, never on these. Every other one is tight. */
const CASES = Array.from({ length: 40 }, (_, at) => [1000 + at, { tight: at % 2 === 1 }])
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

function planned([seed, shape], effort = 1) {
  const scene = sceneFrom(smugglers(seed, shape))
  const start = performance.now()
  const { before, after } = planSmuggling(scene, scene.checkpoints, {}, { effort })
  const seconds = (performance.now() - start) / 1000
  // `anyCaught` leaves out the doomed, who would make a worse plan look better.
  const [was, caught] = [before, after].map(({ doomed, anyCaught }) => (doomed.length > 0 ? 100 : 100 * anyCaught))
  return { was, caught, seconds }
}

test('a plan for six characters and a ship', () => {
  const plans = CASES.map((one) => planned(one))
  const [was, caught] = ['was', 'caught'].map((key) => mean(plans.map((plan) => plan[key])).toFixed(1))
  const seconds = plans.map(({ seconds }) => seconds)
  const detail = `the slowest ${Math.max(...seconds).toFixed(2)} s; anyone caught falls from ${was}% to ${caught}% on average`
  show('A plan of 120 items, median of 40 seeds', median(seconds), 1.25, ' s', detail)
})

test.each([
  ['travellers', { crews: 1 }, { crews: 10 }],
  ['passengers', { crews: 1, aboard: true }, { crews: 10, aboard: true }],
  ['hiding places', { pockets: 17 }, { pockets: 287 }],
])('a plan at ten times the %s', (what, ...shapes) => {
  const [usual, large] = shapes.map((shape) => median([2000, 2001, 2002].map((seed) => planned([seed, shape]).seconds)))
  show(`A plan at ten times the ${what}`, large / usual, 12, '×', `${large.toFixed(2)} s against ${usual.toFixed(2)}`)
})

test('the same plans against sixty times the search', { timeout: 7_200_000 }, ({ skip }) => {
  skip(!process.env.STOWAGE_LONG_BENCH, 'it takes an hour or more: set STOWAGE_LONG_BENCH=1')
  const gaps = CASES.map((one) => {
    const gap = planned(one).caught - planned(one, 60).caught
    console.log(`       seed ${one[0]}: ${gap.toFixed(2)} points`)
    return gap
  })
  show('Gap to sixty times the search, mean of 40 seeds', mean(gaps), 1, ' points')
  show('Gap to sixty times the search, worst seed', Math.max(...gaps), 1, ' points')
})
