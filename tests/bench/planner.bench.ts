import { planBalance, planLoot } from '@main/planner/share'
import { partyOddsOf, routeOddsOf } from '@main/rules/checkpoint/odds'
import { test } from 'vitest'
import { planWithOdds } from '../support/plans'
import { sceneFrom } from '../support/scenes'
import { smugglers } from '../support/smugglers'
import { median, show } from './measure'

/**
 * These are the lowest known chances that anyone is caught, in percent, for the seeds from 1000. A change to the rules
 * can move them: take them again with an `effort` of 60. The search is tuned only on seeds below 220.
 */
const BEST_KNOWN = [
  51.06, 20.28, 69.38, 74.13, 73.47, 43.2, 51.8, 99.56, 58.76, 80.5, 49.92, 94.43, 25.3, 30.37, 16.36, 47.08, 19.64,
  32.48, 76.67, 73.68, 33.36, 95.87, 53.03, 45.81, 43.44, 99.95, 27.47, 77.39, 24.89, 74.56, 69.8, 88.37, 7.91, 37.98,
  85.65, 66.77, 41.41, 79.85, 56.32, 40.66,
]

/** The plans at ten times the size and the sharing take minutes, so they are made only when STOWAGE_PLANS is "all". */
const IS_ALL = process.env.STOWAGE_PLANS === 'all'
const SEEDS = IS_ALL ? BEST_KNOWN.length : 8

const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

/** Uses processor time, which other work on the machine disturbs less than it does the clock. */
function timed(action) {
  const start = process.cpuUsage()
  const result = action()
  const { user, system } = process.cpuUsage(start)
  return { ...result, seconds: (user + system) / 1e6 }
}

/** Gives the chance in percent that anyone is caught, at each of the checkpoints. */
function planned(scene, gates = scene.checkpoints, effort = 1) {
  const { packed, seconds } = timed(() => planWithOdds(scene, gates, {}, { effort }))
  return { seconds, caught: routeOddsOf(packed, gates).legs.map((leg) => 100 * partyOddsOf(leg.travellers).anyCaught) }
}

test('a plan for six characters and a ship', () => {
  const plans = BEST_KNOWN.slice(0, SEEDS).map((_, at) =>
    planned(sceneFrom(smugglers(1000 + at, { tight: at % 2 === 1 }))),
  )
  const seconds = plans.map((plan) => plan.seconds)
  const gaps = plans.map(({ caught }, at) => caught[0] - BEST_KNOWN[at])
  show(
    `A plan of 120 items, median of ${SEEDS} seeds`,
    median(seconds),
    2.5,
    ' s',
    `the slowest ${Math.max(...seconds).toFixed(2)} s`,
  )
  const detail = `the mean ${mean(gaps).toFixed(2)}; ${gaps.filter((gap) => gap < 0.1).length} within 0.1`
  show('Its gap to the best known, worst seed', Math.max(...gaps), 3, ' points', detail)
})

test.runIf(IS_ALL).each([
  ['travellers', {}],
  ['passengers', { aboard: true }],
])('a plan at ten times the %s', (what, shape) => {
  // Each crew passes a checkpoint of its own, and so cannot help another. The one large plan then has to match ten small ones.
  const scene = sceneFrom(smugglers(2000, { ...shape, crews: 10 }))
  const [gate] = scene.checkpoints
  const crews = Map.groupBy(gate.travellers, (id) => id.split('.')[1])
  const gates = [...crews.values()].map((travellers) => ({ ...gate, travellers }))
  const [large, small] = [planned(scene, gates), gates.map((one) => planned(scene, [one]))]
  const usual = mean(small.map(({ seconds }) => seconds))
  show(
    `A plan at ten times the ${what}`,
    large.seconds / usual,
    12,
    '×',
    `${large.seconds.toFixed(1)} s against ${usual.toFixed(2)}`,
  )
  const gaps = small.map(({ caught }, crew) => large.caught[crew] - caught[0])
  show(
    'Its gap to planning each crew alone, worst crew',
    Math.max(...gaps),
    3,
    ' points',
    `the mean ${mean(gaps).toFixed(2)}`,
  )
})

test.runIf(IS_ALL)('a plan at ten times the hiding places', () => {
  const [few, many] = [17, 287].map((pockets) => sceneFrom(smugglers(2000, { pockets })))
  const [usual, large, longer] = [planned(few), planned(many), planned(many, many.checkpoints, 4)]
  show(
    'A plan at ten times the hiding places',
    large.seconds / usual.seconds,
    12,
    '×',
    `${large.seconds.toFixed(1)} s against ${usual.seconds.toFixed(2)}`,
  )
  show('Its gap to four times the search', large.caught[0] - longer.caught[0], 3, ' points')
})

const among = ['a', 'b', 'c', 'd']
const people = (items = []) =>
  among.map((id, at) => ({ id, name: id, brawn: 2 + (at % 2), items: at === 0 ? items : [] }))
const heap = (quantity) => [
  { name: 'Bullet', quantity, weight: 0.01 },
  { name: 'Knife', encumbrance: 1, weight: 0.3 },
]
const shared = (rules) => (quantity) => {
  const stashes = [{ id: 'pile', name: 'Pile', items: heap(quantity) }]
  return planLoot(sceneFrom({ rules, characters: people(), stashes }), 'pile', { among })
}
const balanced = (quantity) =>
  planBalance(sceneFrom({ characters: people([...heap(quantity), { name: 'Rig', encumbrance: 5 }]) }), { among })

/** The quantities run from 1 to 2,000, each about a tenth more than the last. */
const QUANTITIES = [...new Set(Array.from({ length: 81 }, (_, step) => Math.round(2000 ** (step / 80))))]

test.runIf(IS_ALL).each([
  ['Sharing out', shared({})],
  ['Sharing out by weight', shared({ encumbrance: false })],
  ['Balancing', balanced],
])('%s bullets and a knife among four', (what, plan) => {
  const seconds = QUANTITIES.map((quantity) => timed(() => plan(quantity)).seconds)
  const slowest = Math.max(...seconds)
  show(
    `${what}, the slowest of ${QUANTITIES.length} quantities`,
    slowest,
    2,
    ' s',
    `at ${QUANTITIES[seconds.indexOf(slowest)]}`,
  )
})
