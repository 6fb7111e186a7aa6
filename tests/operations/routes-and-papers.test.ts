import { describe, expect, test } from 'vitest'
import { campaignIn, sceneOf } from '@main/campaign-json/holders'
import * as api from '@main/operations'
import { atGates } from '@main/operations/checkpoints/plan-requests'
import { wholePlanFor } from '@main/planner/whole-plan'
import { reportOf } from '@main/rules/report'
import { atTheGate, gearOf, pistol } from '../support/gate'
import { theJob } from '../support/job'
import { parentOf } from '../support/party'

const caughtOnEachLeg = (context) => api.routeOdds(context, { id: 'job' }).gates.map(({ anyCaught }) => anyCaught)

describe('a route’s stops', () => {
  test('the prototype counts on the way out and not on the way in, in the window and in the report', () => {
    const context = theJob()
    expect(caughtOnEachLeg(context)).toEqual([0, 1])
    const campaign = campaignIn(context.store.read)
    expect(reportOf(sceneOf(campaign), campaign.checkpoints, campaign.routes).routes.job.anyCaught).toBe(1)
    expect(parentOf(context, 'prototype')).toBe('lab')
  })

  test('the odds say when nothing bans what is picked up', () => {
    const isBanned = (prototype) => api.routeOdds(theJob({}, prototype), { id: 'job' }).pickUps[0].isBanned
    expect([{}, { tags: [] }].map(isBanned)).toEqual([true, false])
  })

  test('what is put down counts only before, and again where it lay once it is picked up', () => {
    const stops = [
      { kind: 'putDown', after: 0, item: 'pistol', name: 'Pistol' },
      { kind: 'pickUp', after: 1, item: 'pistol', name: 'Pistol' },
    ]
    const context = atTheGate({ routes: [{ id: 'job', name: 'Job', checkpoints: ['gate', 'gate', 'gate'], stops }] })
    const { anyCaught } = api.checkpointOdds(context, { id: 'gate' })
    expect(anyCaught).toBeGreaterThan(0)
    expect(caughtOnEachLeg(context)).toEqual([anyCaught, 0, anyCaught])
  })

  test('a thing that they already have counts all along, and one that is gone not at all', () => {
    const context = theJob()
    api.moveThings(context, { ids: ['prototype'], to: 'bo' })
    expect(caughtOnEachLeg(context)).toEqual([1, 1])
    api.deleteItems(context, { ids: ['prototype'] })
    expect(caughtOnEachLeg(context)).toEqual([0, 0])
  })

  test('picking a thing up into a hiding place makes the improvising lapse from there on', () => {
    const arranged = (improvised) => {
      const context = theJob({ place: 'coat' })
      api.editCheckpoint(context, { id: 'lobby', stages: [{ kind: 'look' }] })
      api.moveThings(context, { ids: ['flask'], to: 'coat' })
      api.arrangeConcealment(context, { characterId: 'ana', hits: improvised, split: { coat: improvised } })
      return api
        .routeOdds(context, { id: 'job' })
        .lanes[0].marks.map(({ text }) => (text === 'Safe' ? 0 : parseFloat(text)))
    }
    const [plain, improvised] = [0, 2].map(arranged)
    expect(improvised[0]).toBeLessThan(plain[0])
    expect(improvised[1]).toBe(plain[1])
  })

  test('the plan and the hints choose where the prototype will go, and leave it in the lab until then', () => {
    for (const movesFor of [
      (context) => api.packingHints(context, { subjectId: 'job' }).hints[0].moves,
      ({ store }) => wholePlanFor(...Object.values(atGates(store.read, 'job')), { leavesObstacles: true }).moves,
    ]) {
      const context = theJob()
      const moves = movesFor(context)
      expect(moves).toMatchObject([{ itemId: 'prototype', to: { id: 'heel' } }])
      api.applyPlan(context, { revision: context.store.revision, purpose: 'smuggle', subjectId: 'job', moves })
      expect([parentOf(context, 'prototype'), caughtOnEachLeg(context)]).toEqual(['lab', [0, 0]])
    }
  })

  test('a plan that splits what is picked up gives each part a stop', () => {
    const context = theJob({}, { quantity: 3, bulk: 0.5 })
    const moves = [{ itemId: 'prototype', quantity: 1, to: { id: 'heel' } }]
    api.applyPlan(context, { revision: context.store.revision, purpose: 'smuggle', subjectId: 'job', moves })
    const [rest, part] = gearOf(context, 'lab')
    expect(context.store.read.get('routes', 'job').stops).toMatchObject([
      { item: rest.id, place: 'ana' },
      { item: part.id, place: 'heel' },
    ])
  })

  test('nobody is advised to leave behind what the route is for', () => {
    const advice = api.packingHints(theJob({}, { bulk: 12 }), { subjectId: 'job' })
    expect(advice).toMatchObject({ obstacles: [{ itemId: 'prototype', cause: 'onRoute' }], leaving: [], hints: [] })
  })

  test('a stop must lie between two checkpoints', () => {
    const context = theJob()
    const route = { ...context.store.read.get('routes', 'job'), checkpoints: ['lobby'] }
    expect(() => api.saveRoute(context, route)).toThrow('Prototype must come between two checkpoints')
  })
})

describe('papers', () => {
  const withPapers = (permit, stages, rules = {}) =>
    atTheGate({
      rules,
      characters: [
        { id: 'ana', name: 'Ana', items: [pistol, { id: 'papers', name: 'Papers', bulk: 0.25, permit }] },
        { id: 'bo', name: 'Bo' },
      ],
      checkpoints: [{ id: 'gate', name: 'Gate', bans: ['weapon'], travellers: ['ana', 'bo'], stages }],
    })
  const anyCaught = (context) => api.checkpointOdds(context, { id: 'gate' }).anyCaught

  test('a permit covers its tags for whoever carries it, where permits count', () => {
    const context = withPapers({ tags: ['weapon'] }, [{ kind: 'search' }])
    expect(anyCaught(context)).toBe(0)
    api.editCheckpoint(context, { id: 'gate', ignoresPermits: true })
    expect(anyCaught(context)).toBe(1)
    api.undo(context, null)
    api.moveThings(context, { ids: ['papers'], to: 'bo' })
    expect(anyCaught(context)).toBe(1)
  })

  test('a forgery, or a permit for something else, makes nothing legal', () => {
    for (const permit of [{ tags: ['weapon'], forged: 5 }, { tags: ['drug'] }])
      expect(anyCaught(withPapers(permit, [{ kind: 'search' }]))).toBe(1)
  })

  test.each([
    ['boost dice', {}, ({ roll }) => roll.pool.boost, [2, 0]],
    ['Hit dice', { encumbrance: false }, ({ roll }) => roll.dice, [4, 2]],
    ['a flat chance', { encumbrance: false, bulk: false }, ({ targets }) => targets[0].needs, [90, 70]],
  ])('a forgery’s rating helps a talk with papers, and no lie, in %s', (_, rules, figureOf, expected) => {
    const stages = ['papers', 'lie'].map((approach) => ({ kind: 'talk', approach }))
    const context = withPapers({ tags: ['weapon'], forged: 2 }, stages, rules)
    const checkAt = (stage) => api.checkpointCell(context, { id: 'gate', travellerId: 'ana', stage })[0]
    expect([0, 1].map(checkAt).map(figureOf)).toEqual(expected)
  })

  test('the planner hands a gun to whoever has the permit, and never takes the permit from them', () => {
    const context = withPapers({ tags: ['weapon'] }, [{ kind: 'search' }])
    api.moveThings(context, { ids: ['pistol'], to: 'bo' })
    const { scene, gates } = atGates(context.store.read, 'gate')
    expect(wholePlanFor(scene, gates).moves).toMatchObject([{ itemId: 'pistol', reason: { kind: 'permit' } }])
  })
})

test('a lapsed arrangement is forgotten when the game session ends', () => {
  const context = atTheGate()
  const isLapsed = () => api.holders(context, { ids: ['ana'] })[0].lapsed
  api.arrangeConcealment(context, { characterId: 'ana', hits: 2, split: { coat: 2 } })
  api.moveThings(context, { ids: ['chip'], to: 'coat' })
  expect(isLapsed()).toBe(true)
  api.startSession(context, { number: 2 })
  expect(isLapsed()).toBe(false)
})

test('with Bulk alone, a character talks with their own dice', () => {
  const context = atTheGate({
    rules: { encumbrance: false },
    characters: [{ id: 'ana', name: 'Ana', talkDice: 7 }],
    checkpoints: [{ id: 'gate', name: 'Gate', travellers: ['ana'], stages: [{ kind: 'talk' }] }],
  })
  const [{ roll }] = api.checkpointCell(context, { id: 'gate', travellerId: 'ana', stage: 0 })
  expect(roll).toMatchObject({ dice: 7, sources: [{ label: 'Ana: dice for talking', value: 7 }] })
})
