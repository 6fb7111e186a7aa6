import { copyFileSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { campaignIn } from '@main/campaign-json/holders'
import { campaignFrom, writeCampaignJson } from '@main/campaign-json/text'
import * as api from '@main/operations'
import { reopen, scratchFolder } from '../support/campaigns'
import { atTheGate, begin, gearOf, pistol } from '../support/gate'

describe('a run', () => {
  function caught(prepare = () => {}) {
    const context = atTheGate()
    prepare(context)
    const run = begin(context)
    for (const value of [0, 85]) {
      run.type({ value })
      run.next()
    }
    run.type({ shown: { success: 2, threat: 2, despair: 1 } })
    return run
  }

  test('tells what the guard learns and no more, and passes by whoever is not flagged', () => {
    const { turn, turns } = caught()
    expect(turns().map((ana) => [ana.learns, ana.verdict])).toEqual([
      [['Notices nothing.'], 'clean'],
      [['The alarm sounds.'], 'stopped'],
      [['Finds contraband: Pistol.'], 'caught'],
    ])
    expect(turn(1)).toMatchObject({ applies: false, verdict: 'clean' })
    expect(turn().checks[0].rolled).toEqual({ value: 1, advantage: -2, triumph: 0, despair: 1 })
  })

  test('does not wave past someone who is already caught', () => {
    const { context, id, next, turn } = begin()
    api.overruleTraveller(context, { id, travellerId: 'bo', verdict: 'caught' })
    for (let stage = 0; stage < 2; stage++) {
      api.rollRun(context, { id })
      next()
    }
    expect(turn(1)).toMatchObject({ applies: true, learns: ['Finds nothing banned.'] })
  })

  test('waits for every roll, and refuses a d100 of 101', () => {
    const { next, type } = begin()
    expect(next).toThrow('for Ana first')
    type({ value: 1 })
    next()
    expect(() => type({ value: 101 })).toThrow('from 1 to 100')
  })

  test('the same seed rolls the same dice', () => {
    const [one, other] = [begin(), begin()].map(({ context, id, turn }) => {
      api.rollRun(context, { id, seed: 'table' })
      return turn().checks[0].rolled
    })
    expect(one.faces).toHaveLength(4)
    expect(one).toEqual(other)
  })

  test('the GM can overrule a result or a whole traveller, and take it back', () => {
    const { context, id, turn } = caught()
    const target = { id, travellerId: 'ana', check: 0, target: 0 }
    api.overruleTarget(context, { ...target, revealed: false })
    expect(turn().verdict).toBe('stopped')
    api.overruleTarget(context, target)
    expect(turn().verdict).toBe('caught')
    api.overruleTraveller(context, { id, travellerId: 'ana', verdict: 'clean' })
    expect(turn().verdict).toBe('clean')
  })

  test('a turn follows the gear until it is rolled', () => {
    const { context, turn } = begin()
    api.moveThings(context, { ids: ['pistol'], to: 'bo' })
    expect(turn(1).learns).toEqual(['Sees contraband: Pistol.'])
  })

  test('what was found goes to a locker, and comes back to where it was hidden', () => {
    const { context, id, turn } = caught()
    api.confiscate(context, { id })
    expect(campaignIn(context.store.read).stashes).toMatchObject([
      { name: 'Evidence locker', items: [{ id: 'pistol' }] },
    ])
    expect(turn().verdict).toBe('caught')
    expect(() => api.confiscate(context, { id })).toThrow('Nothing that was found is left')
    api.returnConfiscated(context, { id })
    expect(gearOf(context, 'ana')[0].contents).toMatchObject([{ id: 'pistol' }])
  })

  test.each([
    [
      'the locker was deleted',
      (context, id) => api.deleteHolder(context, { id, contents: 'newStash' }),
      'Pistol ×2',
      '',
    ],
    ['a split', (context) => api.splitStack(context, { id: 'pistol', quantity: 1 }), 'Pistol ×2', ''],
    [
      'a sale',
      (context) => api.settleDeal(context, { lines: [{ id: 'pistol', quantity: 1 }], total: 1, payer: {} }),
      'Pistol',
      ' No longer held: Pistol.',
    ],
  ])('what was taken comes back after %s, and the log says just what did', (_what, act, returned, rest) => {
    const { context, id } = caught((context) =>
      api.editItem(context, { id: 'pistol', item: { quantity: 2, bulk: 1.5 } }),
    )
    api.confiscate(context, { id })
    act(context, context.store.read.holderIdOf('pistol'))
    api.returnConfiscated(context, { id })
    expect(gearOf(context, 'ana')[0].contents.map(({ quantity }) => quantity)).toEqual([rest ? 1 : 2])
    expect(api.changeLog(context, {})[0].sentence).toBe(`Returned ${returned} from Gate.${rest}`)
  })

  test('is kept with its rolls through export and import, and can be undone whole', () => {
    const { context, id, next } = caught()
    next()
    const campaign = campaignIn(context.store.read)
    expect(campaignFrom(JSON.parse(writeCampaignJson(campaign))).runs).toEqual(campaign.runs)
    expect(api.listRuns(context, null)).toMatchObject([{ finished: true }])
    expect(api.runSummaries(context, { ids: [id] })).toMatchObject([{ summary: 'Ana caught' }])
    while (context.store.step('undo'));
    expect([api.listRuns(context, null), context.store.read.rows.all('runParts')]).toEqual([[], []])
  })
})

test('a run’s cost in the file grows with its rolls', () => {
  function costOf(travellers) {
    const coat = {
      name: 'Coat',
      state: 'worn',
      container: { concealment: 4 },
      contents: [{ ...pistol, id: undefined }],
    }
    const characters = Array.from({ length: travellers }, (_, index) => ({
      id: `c${index}`,
      name: `C${index}`,
      items: [coat],
    }))
    const stages = [{ kind: 'look' }, { kind: 'detector', sensor: 'weapon' }, { kind: 'patDown' }]
    const gate = { id: 'gate', name: 'Gate', bans: ['weapon'], travellers: characters.map(({ id }) => id), stages }
    const { context, id, next } = begin(atTheGate({ characters, checkpoints: [gate] }))
    const before = statSync(context.path).size
    for (let stage = 0; stage < stages.length; stage++) {
      for (const { id: travellerId } of characters) api.rollRun(context, { id, travellerId, seed: travellerId })
      next()
    }
    return statSync(context.path).size - before
  }
  const [few, many] = [10, 40].map(costOf)
  expect(many).toBeLessThan(5 * few)
  expect(many / 120).toBeLessThan(3000)
})

test('a run that format 1 left half played goes on from there, and its old steps can still be undone', () => {
  const path = join(scratchFolder(), 'Mid-run.stowage')
  copyFileSync('tests/released/format-1-mid-run.stowage', path)
  const context = { store: reopen(path) }
  const [{ id }] = api.listRuns(context, null)
  const standing = () => api.runDetails(context, { id })?.travellers.map(({ at, verdict }) => [at, verdict])
  const before = campaignIn(context.store.read)
  expect(standing()).toEqual([
    [1, 'stopped'],
    [1, 'clean'],
  ])

  api.advanceRun(context, { id })
  api.typeRoll(context, { id, travellerId: 'ana', check: 0, shown: { success: 1 } })
  api.advanceRun(context, { id })
  expect(api.runSummaries(context, { ids: [id] })).toMatchObject([{ summary: 'Ana caught' }])
  expect(campaignIn(context.store.read).runs[0].played.map(({ length }) => length)).toEqual([2, 2, 2])

  for (let step = 0; step < 3; step++) api.undo(context, null)
  expect(campaignIn(context.store.read)).toEqual(before)
  api.undo(context, null)
  expect(standing()).toEqual([
    [1, 'clean'],
    [1, 'clean'],
  ])
  while (api.undo(context, null));
  expect(standing()).toBeUndefined()
})
