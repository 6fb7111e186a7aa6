import { sceneFrom } from '../support/scenes'
import { test } from 'vitest'
import { oddsOf } from '@main/rules/checkpoint/odds'
import { compareScores } from '@main/planner/brief'
import { Judge } from '@main/planner/judge'
import { Layout } from '@main/planner/layout'
import { planSmuggling, smugglingBrief } from '@main/planner/smuggle'
import { smugglers } from '../support/smugglers'
import { median, show } from './measure'

/** The search's constants were chosen on seeds 0 to 19 and 100 to 119, never on these. */
const SEEDS = Array.from({ length: 20 }, (_, seed) => 200 + seed)
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length
const points = (chance) => (chance * 100).toFixed(1)

/** Lifts out all that matters, then puts each stack, largest first, wherever the odds are then best. */
function greedy(campaign) {
  const [gate] = campaign.checkpoints
  const brief = smugglingBrief(campaign, gate, {})
  const layout = new Layout(brief)
  const judge = new Judge(brief, layout)
  const size = ({ item, quantity }) => item.encumbrance * quantity
  const stacks = layout.stacks.filter(({ sort }) => sort).sort((one, other) => size(other) - size(one))
  for (const stack of stacks) layout.put(stack, stack.home, -stack.quantity)
  for (const stack of stacks) {
    const tries = [...stack.choices.keys()].flatMap((spot) => {
      layout.put(stack, spot, stack.quantity)
      const score = judge.score()
      layout.put(stack, spot, -stack.quantity)
      return 'overfull' in score ? [] : { spot, score }
    })
    const [best] = tries.sort((one, other) => compareScores(brief, one.score, other.score))
    layout.put(stack, best.spot, stack.quantity)
  }
  for (const convoy of layout.convoys) judge.realise(convoy)
  return oddsOf(brief.scene, gate).anyCaught
}

function planned(seed, effort) {
  const campaign = sceneFrom(smugglers(seed))
  const start = performance.now()
  const { after } = planSmuggling(campaign, campaign.checkpoints[0], {}, { effort })
  return { caught: after.anyCaught, seconds: (performance.now() - start) / 1000 }
}

test('a plan for six characters and a ship, beside a greedy packer', () => {
  const plans = SEEDS.map((seed) => planned(seed, 1))
  const caught = `anyone caught ${points(mean(plans.map(({ caught }) => caught)))}% on average`
  const rival = `greedy ${points(mean(SEEDS.map((seed) => greedy(sceneFrom(smugglers(seed))))))}%`
  show(
    'A plan of 120 items, median of 20 seeds',
    median(plans.map(({ seconds }) => seconds)),
    1.25,
    ' s',
    `${caught}, ${rival}`,
  )
})

test('the same plans against sixty times the search', { timeout: 7_200_000 }, ({ skip }) => {
  skip(!process.env.STOWAGE_LONG_BENCH, 'it takes twenty minutes: set STOWAGE_LONG_BENCH=1')
  const gaps = SEEDS.map((seed) => 100 * (planned(seed, 1).caught - planned(seed, 60).caught))
  show('Gap to sixty times the search, mean of 20 seeds', mean(gaps), 1, ' points')
  show(
    'Gap to sixty times the search, worst seed',
    Math.max(...gaps),
    1,
    ' points',
    gaps.map((gap) => gap.toFixed(1)).join(' '),
  )
})
