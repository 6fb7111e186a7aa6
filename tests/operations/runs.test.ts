import { statSync } from 'node:fs'
import { describe, expect, test } from 'vitest'
import { campaignIn } from '@main/campaign-json/holders'
import { campaignFrom, writeCampaignJson } from '@main/campaign-json/text'
import * as api from '@main/operations'
import { armedQueue, atTheGate, begin, gateWith, gearOf, pistol } from '../support/gate'

describe('a run', () => {
  function caught(prepare = () => {}) {
    const context = atTheGate()
    prepare(context)
    const run = begin(context)
    run.type(0)
    while (run.now().kind === 'roll') run.type(1)
    return run
  }

  test('asks for one roll at a time, and tells what the guard learns and no more', () => {
    const { now, type, beats, marks } = begin()
    expect(now()).toMatchObject({ title: 'The guard looks Ana over', answers: { length: 5 } })
    expect(marks()).toEqual(['Now', '85% stopped', expect.stringMatching(/% found/)])
    type(0, 85)
    expect(now().answers.map(({ label }) => label)).toEqual(['Success', 'Failure'])
    type(1)
    expect(beats()).toEqual(['The guard notices nothing', 'The weapon detector beeps', 'The guard finds Pistol'])
    expect(now()).toMatchObject({ kind: 'caught', title: 'Ana is caught with Pistol' })
  })

  test('plays what needs no roll by itself, within the change that led to it', () => {
    const { context, type, now, marks, summary } = begin()
    type(0, 100)
    expect(marks('bo')).toEqual(['Passes', 'Silent', 'Does not face it'])
    expect([now().kind, summary(), api.changeLog(context, {}).length]).toEqual(['over', 'everyone clean', 3])
    api.undo(context, null)
    expect(marks('bo')).toEqual(['Safe', 'Safe', 'Does not face it'])
  })

  test('asks for no roll that is certain, or that could find only legal things', () => {
    const stages = [{ kind: 'detector', sensor: 'weapon', quality: 'excellent' }, { kind: 'patDown' }]
    const { marks, summary } = begin(atTheGate(gateWith(stages, { bans: ['drug'] })))
    expect([marks(), summary()]).toEqual([['Beeps', 'Finds nothing'], 'Ana stopped, and let through'])
  })

  test('catches nobody before it has reached them, and follows their gear until then', () => {
    const { context, lane, type, now } = begin(armedQueue())
    api.moveThings(context, { ids: ['bo-pistol'], to: 'bo' })
    expect(lane('bo')).toMatchObject({ verdict: 'clean', found: [], outcomeWords: 'Sure to be caught' })
    type(0, 100)
    expect([lane('bo').verdict, now().title]).toEqual(['caught', 'Bo is caught with Pistol'])
  })

  test('lets a stopped traveller speak before a search that is sure to catch them', () => {
    const stages = [
      { kind: 'detector', sensor: 'weapon' },
      { kind: 'search', when: 'flagged' },
    ]
    const { type, now, lane, act } = begin(atTheGate(gateWith(stages)))
    type(1)
    expect([now(), lane().verdict]).toMatchObject([{ kind: 'goOn', sure: 'Pistol' }, 'stopped'])
    act('advanceRun')
    expect(now().kind).toBe('caught')
  })

  test('waits for its roll, and refuses a d100 of 101', () => {
    const { act, type } = begin()
    expect(() => act('advanceRun')).toThrow('Roll for Ana first')
    expect(() => type(1, 101)).toThrow('from 1 to 100')
  })

  test('is rolled for everyone in one change, and the same seed rolls the same dice', () => {
    const [one, other] = [1, 2].map(() => {
      const { context, act, view } = begin(armedQueue())
      act('rollRun', { everyone: true, seed: 'table' })
      expect([view().now.kind, api.changeLog(context, {}).length]).toEqual(['over', 2])
      return view().beats
    })
    expect(one[0].dice.faces).toHaveLength(4)
    expect(one).toEqual(other)
  })

  test('the GM can rule a traveller clean or caught, and take them back a stage', () => {
    const { act, lane, now } = caught()
    act('overruleTraveller', { travellerId: 'ana', verdict: 'clean' })
    expect([lane().verdict, now().kind]).toEqual(['clean', 'over'])
    act('rewindRun', { travellerId: 'ana' })
    expect([lane().verdict, now().title]).toEqual(['stopped', 'The guard pats Ana down'])
    act('overruleTraveller', { travellerId: 'ana', verdict: 'caught' })
    expect(now().title).toBe('Ana is caught')
  })

  test('what is confiscated is returned from the board only when it is picked, and then to where it was hidden', () => {
    const { context, act } = caught()
    act('confiscate')
    expect(api.awayFromOwners(context, null).count).toBe(0)
    api.returnToOwners(context, { ids: ['pistol'] })
    expect(gearOf(context, 'ana')[0].contents).toMatchObject([{ id: 'pistol' }])
  })

  test('what was found goes to a locker, the queue moves on, and it comes back to where it was hidden', () => {
    const { context, act, lane, now } = caught()
    act('confiscate')
    expect(campaignIn(context.store.read).stashes).toMatchObject([
      { name: 'Evidence locker', items: [{ id: 'pistol' }] },
    ])
    expect([lane().verdict, lane().note, now().kind]).toEqual(['caught', 'lost Pistol', 'over'])
    expect(() => act('confiscate')).toThrow('Nothing that was found is left')
    act('returnConfiscated')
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
    const { context, id, act } = caught()
    act('advanceRun')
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
      items: [structuredClone(coat)],
    }))
    const stages = [{ kind: 'look' }, { kind: 'detector', sensor: 'weapon' }, { kind: 'patDown' }]
    const gate = { id: 'gate', name: 'Gate', bans: ['weapon'], travellers: characters.map(({ id }) => id), stages }
    const { context, act, now } = begin(atTheGate({ characters, checkpoints: [gate] }))
    const before = statSync(context.path).size
    for (let step = 0; now().kind !== 'over'; step++)
      if (now().kind === 'roll') act('rollRun', { seed: String(step) })
      else act('advanceRun')
    return statSync(context.path).size - before
  }
  const [few, many] = [10, 40].map(costOf)
  expect(many).toBeLessThan(5 * few)
  expect(many / 120).toBeLessThan(3000)
})
