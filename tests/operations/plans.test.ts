import { sceneFrom } from '../support/scenes'
import { campaignIn } from '@main/campaign-json/holders'
import { expect, test } from 'vitest'
import {
  applyPlan,
  applyTuning,
  bannableItems,
  checkpointOdds,
  editCheckpoint,
  grantPermit,
  previewTuning,
  returnToOwners,
} from '@main/operations'
import { atGates } from '@main/operations/checkpoints/plan-requests'
import { storeOf } from '@main/campaign-json/whole-campaign'
import { partyOddsOf } from '@main/rules/checkpoint/odds'
import { encumbranceOf } from '@main/rules/encumbrance'
import { contentsOf, walk } from '@main/rules/tree'
import { gearOf, holdersOf } from '../support/party'
import { casesNamed } from '../rules/cases'
import { campaignOf, openCampaign } from '../support/campaigns'
import { planWithOdds } from '../support/plans'
import { smugglers } from '../support/smugglers'
import { randomCrossing } from '../support/travellers'

function planned({ store }, options = {}, subjectId = 'gate') {
  const { scene, gates } = atGates(store.read, subjectId)
  const { moves, before, after } = planWithOdds(scene, gates, options, { effort: 0.01 })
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
  ...Array.from({ length: 20 }, (_, seed) => campaignOf(randomCrossing(seed, 7, { effects: true }))),
  smugglers(1),
]

test.each([{}, { containersMove: true }, { ownGear: true }, { mayLeave: ['thing1', 'thing2'] }])(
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
      const rows = checkpointOdds(context, { id }).lanes.map(({ name, outcome }) => ({ name, ...outcome }))
      const doomed = rows.filter(({ caught }) => caught > 1 - 1e-12)
      const { anyCaught, allClean } = partyOddsOf(rows.filter((row) => !doomed.includes(row)))
      expect(after).toEqual({
        doomed: doomed.map(({ name }) => name),
        anyCaught: expect.closeTo(anyCaught, 12),
        allClean: expect.closeTo(allClean, 12),
      })
      expect(doomed.length + anyCaught).toBeLessThanOrEqual(before.doomed.length + before.anyCaught + 1e-12)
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

test('a tuning is previewed in the figures that the game uses', () => {
  const figuresIn = (rules) => {
    const stages = [{ kind: 'look' }, { kind: 'scanner', sensor: 'weapon' }, { kind: 'search' }]
    const context = openCampaign({ rules, checkpoints: [{ id: 'gate', name: 'Gate', stages }] })
    return previewTuning(context, { checkpointId: 'gate', quality: 'good', level: 3 }).map(({ figures }) => figures)
  }
  expect(figuresIn({})).toEqual(['8 dice', 'good, operator 12', 'Cunning 2, Perception 3'])
  expect(figuresIn({ encumbrance: false, sensors: false })).toEqual(['8 dice', '8 dice'])
  expect(figuresIn({ encumbrance: false, bulk: false, sensors: false })).toEqual(['75%'])
})

const armedAtGate = () =>
  openCampaign({
    characters: [{ id: 'ana', name: 'Ana', items: [{ name: 'Rifle', tags: ['weapon'], encumbrance: 4 }] }],
    stashes: [{ id: 'safe', name: 'Safe', items: [{ id: 'chip', name: 'Chip' }] }],
    checkpoints: [{ id: 'gate', name: 'Gate', bans: ['weapon'], travellers: ['ana'], stages: [{ kind: 'look' }] }],
    routes: [
      {
        id: 'job',
        name: 'Job',
        checkpoints: ['gate', 'gate'],
        stops: [{ kind: 'pickUp', after: 0, item: 'chip', name: 'Chip' }],
      },
    ],
  })

test.each(['gate', 'job'])('the permit that a plan for the %s offers clears the traveller', (subjectId) => {
  const context = armedAtGate()
  grantPermit(context, { subjectId, travellerId: 'ana', tags: ['weapon'] })
  expect(checkpointOdds(context, { id: 'gate' }).anyCaught).toBe(0)
})

test('what a route picks up can be banned by name', () => {
  expect(bannableItems(armedAtGate(), { travellers: ['ana'] }).map(({ name }) => name)).toEqual(['Chip', 'Rifle'])
})

test('a checkpoint that could not be read back is never stored', () => {
  const { store } = armedAtGate()
  const gate = store.read.get('checkpoints', 'gate')
  expect(() => store.change((work) => work.put('checkpoints', { ...gate, index: 0 }))).toThrow('not saved')
  expect(store.read.list('checkpoints')).toEqual([gate])
})

test('what one plan lends and the next stows goes back to its lender', () => {
  const context = openCampaign({
    characters: [
      { id: 'ana', name: 'Ana', items: [{ id: 'bomb', name: 'Bomb', quantity: 2 }] },
      { id: 'bo', name: 'Bo' },
    ],
    vehicles: [{ id: 'ship', name: 'Ship', capacity: 9 }],
  })
  for (const id of ['bo', 'ship']) {
    const moves = [{ itemId: 'bomb', quantity: 2, to: { id } }]
    applyPlan(context, { revision: context.store.revision, purpose: 'balance', moves })
  }
  returnToOwners(context, {})
  expect(gearOf(context, 'ana')).toEqual(['Bomb ×2'])
})
