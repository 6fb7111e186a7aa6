import { sceneFrom } from '../support/scenes'
import { campaignIn } from '@main/formats/campaign-holders'
import { expect, test } from 'vitest'
import { applyPlan, applyTuning, checkpointOdds, editCheckpoint } from '@main/operations'
import { atCheckpoint } from '@main/operations/checkpoints/plan-jobs'
import { storeOf } from '@main/formats/whole-campaign'
import { encumbranceOf } from '@main/rules/encumbrance'
import { planSmuggling } from '@main/planner/smuggle'
import { contentsOf, walk } from '@main/rules/tree'
import { holdersOf } from '../support/party'
import { casesNamed } from '../rules/cases'
import { campaignOf, openCampaign } from '../support/campaigns'
import { smugglers } from '../support/smugglers'
import { randomCrossing } from '../support/travellers'

function planned({ store }, options = {}, subjectId = 'gate') {
  const { scene, gate } = atCheckpoint(store.read, subjectId)
  const { moves, before, after } = planSmuggling(scene, gate, options, { effort: 0.03 })
  return { before, after, input: { revision: store.revision, purpose: 'smuggle', subjectId, moves } }
}

/** How many there are of each thing, and where those lie that must stay. */
function census(campaign) {
  const counts = {}
  const fixed = {}
  for (const holder of holdersOf(campaign)) {
    walk(contentsOf(holder), (item, around) => {
      counts[item.name] = (counts[item.name] ?? 0) + item.quantity
      if (item.pinned || item.state === 'implanted' || (item.state === 'worn' && around.length === 0))
        fixed[item.id] = holder.id
    })
  }
  return { counts, fixed }
}

function setbacks(campaign) {
  const { game, characters } = sceneFrom(campaign)
  return characters.map((character) => encumbranceOf(game, character).setback)
}

const campaigns = [
  ...casesNamed(/^(mixed|effects)/).map(({ json }) => campaignOf(json)),
  ...Array.from({ length: 20 }, (_, seed) => campaignOf(randomCrossing(seed, 7))),
  smugglers(1),
]

test.each([{}, { containersMove: true }, { mayLeave: ['thing1', 'thing2'] }])(
  'a plan made with %j conserves items, keeps every limit and gives the odds that it promised',
  (options) => {
    let applied = 0
    for (const campaign of campaigns) {
      const context = { store: storeOf(structuredClone(campaign)) }
      const { id } = campaign.checkpoints[0]
      const { before, after, input } = planned(context, options, id)
      // Unforced, so the store's own capacity check passes judgement too.
      applyPlan(context, input)
      const packed = campaignIn(context.store.read)
      expect(census(packed)).toEqual(census(campaign))
      const setbacksBefore = setbacks(campaign)
      setbacks(packed).forEach((setback, at) => expect(setback).toBeLessThanOrEqual(setbacksBefore[at]))
      const { anyCaught, allClean } = checkpointOdds(context, { id })
      expect([anyCaught, allClean]).toEqual([expect.closeTo(after.anyCaught, 12), expect.closeTo(after.allClean, 12)])
      expect(anyCaught).toBeLessThanOrEqual(before.anyCaught + 1e-12)
      if (input.moves.length > 0) applied++
    }
    expect(applied).toBeGreaterThan(15)
  },
)

const packingCase = () => openCampaign(casesNamed(/^packing-2/)[0].json)

test('a plan is one step to undo', () => {
  const context = packingCase()
  const before = campaignIn(context.store.read)
  applyPlan(context, planned(context).input)
  expect(campaignIn(context.store.read)).not.toEqual(before)
  expect(context.store.step('undo')).toBe('Repack for Gate')
  expect(campaignIn(context.store.read)).toEqual(before)
})

test('a plan made stale by a later change is not applied', () => {
  const context = packingCase()
  const { input } = planned(context)
  editCheckpoint(context, { id: 'gate', bans: ['weapon'] })
  const before = campaignIn(context.store.read)
  expect(() => applyPlan(context, input)).toThrow('has changed since this plan was made')
  expect(campaignIn(context.store.read)).toEqual(before)
})

test('a tuning sets the machines’ quality and the guards’ skill', () => {
  const context = packingCase()
  applyTuning(context, { checkpointId: 'gate', quality: 'good', level: 1 })
  expect(context.store.read.get('checkpoints', 'gate').stages).toMatchObject([
    { dice: 4 },
    { quality: 'good' },
    { perception: 1 },
    { perception: 1 },
  ])
})
