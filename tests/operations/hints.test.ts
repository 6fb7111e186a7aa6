import { readFileSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { CHECKPOINT_TEMPLATES } from '@main/content/checkpoint-templates'
import { storeOf } from '@main/campaign-json/whole-campaign'
import * as api from '@main/operations'
import { atGates } from '@main/operations/checkpoints/plan-requests'
import { isHopeless } from '@main/planner/gain'
import { wholePlanFor } from '@main/planner/whole-plan'
import { partyOddsOf, routeOddsOf } from '@main/rules/checkpoint/odds'
import { describeHint } from '@shared/plans'
import { casesNamed } from '../rules/cases'
import { campaignOf, openCampaign } from '../support/campaigns'
import { smugglers } from '../support/smugglers'
import { randomCrossing } from '../support/travellers'

const read = (name) => JSON.parse(readFileSync(`tests/cases/${name}.json`, 'utf8'))
const adviceAt = (context, subjectId = 'gate') => api.packingHints(context, { subjectId })
const make = (context, moves, subjectId = 'gate') =>
  api.applyPlan(context, { revision: context.store.revision, purpose: 'smuggle', subjectId, moves })

const pistol = { id: 'pistol', name: 'Pistol', tags: ['weapon'], encumbrance: 1, bulk: 3 }
const launcher = { id: 'launcher', name: 'Launcher', tags: ['weapon'], encumbrance: 5, bulk: 12 }
const coat = (concealment, ...contents) => ({ name: 'Coat', state: 'worn', container: { concealment }, contents })
const LOOK = [{ kind: 'look' }, { kind: 'search', when: 'flagged' }]

const party = (items, { theirs = [], stages = LOOK, ...fields } = {}) =>
  openCampaign({
    characters: [
      { id: 'ana', name: 'Ana', items },
      { id: 'bo', name: 'Bo', items: theirs },
    ],
    checkpoints: [{ id: 'gate', name: 'Gate', bans: ['weapon'], travellers: ['ana', 'bo'], stages }],
    ...fields,
  })
const hintsFor = (...args) => adviceAt(party(...args)).hints.map(describeHint)

describe('what cannot get through', () => {
  test('Razor is told to leave the launcher, and Silk keeps her pistol', () => {
    const context = openCampaign(read('faults/scapegoat'))
    const { obstacles, leaving, hints } = adviceAt(context)
    expect(obstacles).toMatchObject([{ traveller: 'Razor', name: 'Rocket launcher', cause: 'nowhere' }])
    expect(hints.map(describeHint)).toEqual(['Move Pistol to Coat.', 'Leave Pistol behind.'])
    make(context, leaving)
    expect(adviceAt(context).obstacles).toEqual([])
  })

  test('it is left in the party’s vehicle if that stays behind and has room, and can be returned', () => {
    const withVan = (capacity) => party([{ ...launcher, owner: 'ana' }], { vehicles: [{ name: 'Van', capacity }] })
    expect(adviceAt(withVan(4)).leaving).toMatchObject([{ to: { holder: 'Left behind' } }])
    const context = withVan(5)
    const { leaving } = adviceAt(context)
    expect(leaving).toMatchObject([{ to: { holder: 'Van' } }])
    make(context, leaving)
    expect(api.checkpointOdds(context, { id: 'gate' }).anyCaught).toBe(0)
    api.returnToOwners(context, {})
    expect(api.checkpointOdds(context, { id: 'gate' }).anyCaught).toBe(1)
  })

  test('it is never left in a vehicle that is not the party’s, such as their former ship', () => {
    const vehicles = [
      { name: 'Sold van', capacity: 9, party: false },
      { name: 'Car', capacity: 9 },
    ]
    expect(adviceAt(party([launcher], { vehicles })).leaving).toMatchObject([{ to: { holder: 'Car' } }])
  })

  test('a thing is not said to have no place if a friend has one, or if improvising would hide it', () => {
    const causesOf = (...args) => adviceAt(party(...args)).obstacles.map(({ cause }) => cause)
    expect(causesOf([launcher], { theirs: [coat(20)] })).toEqual([])
    expect(causesOf([pistol, coat(1)])).toEqual([])
    expect(causesOf([launcher, coat(1)])).toEqual(['nowhere'])
  })

  test('an implant that dooms a traveller is the obstacle, and their other things are not blamed', () => {
    const claws = { name: 'Claws', tags: ['weapon'], state: 'implanted', weapon: { class: 'N' } }
    const stages = [{ kind: 'look' }, { kind: 'scanner', sensor: 'weapon' }]
    const plastic = { ...pistol, weapon: { class: 'P', material: 'nonFerrous' } }
    const { obstacles, hints } = adviceAt(party([claws, plastic, coat(9)], { stages }))
    expect([obstacles, hints]).toMatchObject([[{ name: 'Claws', cause: 'implanted', permit: ['weapon'] }], []])
  })
})

describe('a hint', () => {
  test('may take a few moves, and makes room first', () => {
    const rope = { name: 'Rope', bulk: 4 }
    expect(hintsFor([pistol, coat(5, rope)])[0]).toBe('Take Rope out of Coat; move Pistol to Coat.')
    expect(hintsFor([pistol, { ...pistol, id: 'other', name: 'Knife' }, coat(12)])).toEqual([
      'Move Pistol and Knife to Coat.',
    ])
  })

  test('leaves behind what cannot get through as well, so that its gain is true', () => {
    const context = party([launcher, pistol, coat(7)])
    const [hint] = adviceAt(context).hints
    expect(describeHint(hint)).toBe('With that left behind, move Pistol to Coat.')
    make(context, [...hint.leavingFirst, ...hint.moves])
    expect(api.checkpointOdds(context, { id: 'gate' }).anyCaught).toBe(0)
  })

  test('may take a worn thing off, but moves nothing that is pinned or secret', () => {
    expect(hintsFor([{ ...pistol, state: 'worn' }, coat(9)])).toEqual(['Move Pistol to Coat.'])
    for (const fields of [{ pinned: true }, { gmOnly: true }, { face: { name: 'Pipe' } }])
      expect(hintsFor([{ ...pistol, ...fields }, coat(9)])).toEqual([])
  })

  test('may be to arrange, and the arrangement gives what it promised', () => {
    const context = party([coat(3, pistol)])
    const { arrange, gain } = adviceAt(context).hints.find((hint) => hint.arrange)
    const input = { ...arrange, split: {} }
    const { best: split } = api.previewArrangement(context, { ...input, checkpointId: 'gate' })
    api.arrangeConcealment(context, { ...input, split })
    expect(api.checkpointOdds(context, { id: 'gate' }).anyCaught).toBeCloseTo(gain.after, 12)
    expect(gain.after).toBeLessThan(gain.before - 0.1)
  })

  test('is not given for less than a point', () => {
    const at = (chance) => hintsFor([coat(9, pistol)], { stages: [{ kind: 'patDown', chance }] })
    expect([at(0.9), at(1)]).toEqual([[], ['Leave Pistol behind.']])
  })

  test('serves a whole route', () => {
    const context = party([pistol, coat(9)])
    const subjectId = api.saveRoute(context, { name: 'In and out', checkpoints: ['gate', 'gate'] })
    expect(adviceAt(context, subjectId).hints.map(describeHint)).toEqual(['Move Pistol to Coat.'])
  })
})

function realPartyAt(template) {
  const context = { store: storeOf(campaignOf(read('real-party'))) }
  return [context, api.createCheckpoint(context, { template: template.nameInSpace ?? template.name })]
}

test('every hint can be taken, gives the odds that it promised, and makes no scapegoat', () => {
  const campaigns = [
    ...casesNamed(/^(mixed|effects|long-guns)/).map(({ json }) => campaignOf(json)),
    ...Array.from({ length: 30 }, (_, seed) => campaignOf(randomCrossing(seed, 7, { effects: seed % 2 === 1 }))),
    smugglers(1),
  ]
  const subjects = [
    ...campaigns.map((campaign) => [{ store: storeOf(campaign) }, campaign.checkpoints[0].id]),
    ...CHECKPOINT_TEMPLATES.map(realPartyAt),
  ]
  let taken = 0
  for (const [context, id] of subjects) {
    const { hints } = adviceAt(context, id)
    expect(hints.length).toBeLessThanOrEqual(3)
    for (const { who, gain, moves, leavingFirst } of hints.filter(({ arrange }) => !arrange)) {
      // The moves are not forced, so the store's own capacity check passes judgement too.
      make(context, [...leavingFirst, ...moves], id)
      const rows = api.checkpointOdds(context, { id }).lanes.map((lane) => ({ ...lane, ...lane.outcome }))
      const { anyCaught, allClean } = partyOddsOf(rows.filter(({ name }) => who.includes(name)))
      expect(gain.of === 'caught' ? anyCaught : 1 - allClean).toBeCloseTo(gain.after, 9)
      expect(gain.before - gain.after).toBeGreaterThan(0.01 - 1e-9)
      const takers = rows.filter((row) => moves.some(({ to }) => to.holderId === row.id))
      expect(takers.filter(({ caught }) => caught > 0.99 + 1e-9)).toEqual([])
      context.store.step('undo')
      taken++
    }
  }
  expect(taken).toBeGreaterThan(100)
})

test.each(CHECKPOINT_TEMPLATES)('in and out by $name, no hint beats the plan with what it offers', (template) => {
  const [context, id] = realPartyAt(template)
  const subjectId = api.saveRoute(context, { name: 'In and out', checkpoints: [id, id] })
  const { scene, gates } = atGates(context.store.read, subjectId)
  const planWith = (mayLeave) =>
    wholePlanFor(scene, gates, { leavesObstacles: true, givesUpOnHopeless: true, mayLeave }, { effort: 0.05 })
  const rated = (chances) => {
    const hopeful = chances.filter((caught) => !isHopeless(caught))
    return chances.length - hopeful.length + 1 - hopeful.reduce((free, caught) => free * (1 - caught), 1)
  }
  const first = planWith([])
  const allowed = (first.risks?.things ?? []).map(({ itemId }) => itemId)
  const plan = allowed.length > 0 ? planWith(allowed) : first
  const chances = plan.travellers.map(({ after }) => after)
  if (first.risks) expect(rated(chances)).toBeLessThan(first.risks.hopeless + first.risks.anyCaught + 0.01)
  const promised = plan.risks ? plan.risks.hopeless + plan.risks.anyCaught : rated(chances)
  for (const { moves, leavingFirst } of adviceAt(context, subjectId).hints.filter(({ arrange }) => !arrange)) {
    make(context, [...leavingFirst, ...moves], subjectId)
    const { travellers } = routeOddsOf(...Object.values(atGates(context.store.read, subjectId)))
    expect(promised).toBeLessThan(rated(travellers.map(({ caught }) => caught)) + 0.01)
    context.store.step('undo')
  }
})
