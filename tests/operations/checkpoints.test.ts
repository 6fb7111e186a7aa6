import { campaignIn } from '@main/formats/campaign-holders'
import { describe, expect, test } from 'vitest'
import { CHECKPOINT_TEMPLATES } from '@main/content/checkpoint-templates'
import { campaignFrom, writeCampaignJson } from '@main/formats/campaign-json'
import * as api from '@main/operations'
import { allItems } from '@main/rules/tree'
import { openCampaign } from '../support/campaigns'

const pistol = { id: 'pistol', name: 'Pistol', tags: ['weapon'], encumbrance: 1, bulk: 3, weapon: { class: 'J' } }

function atTheGate(fields = {}) {
  const coat = { id: 'coat', name: 'Coat', state: 'worn', container: { concealment: 3 }, contents: [pistol] }
  const stages = [{ kind: 'look' }, { kind: 'detector', sensor: 'weapon' }, { kind: 'patDown', when: 'flagged' }]
  return openCampaign({
    characters: [
      { id: 'ana', name: 'Ana', items: [coat, { id: 'chip', name: 'Chip', bulk: 1, quantity: 3 }] },
      { id: 'bo', name: 'Bo' },
    ],
    checkpoints: [{ id: 'gate', name: 'Gate', bans: ['weapon'], travellers: ['ana', 'bo'], stages }],
    ...fields,
  })
}

const gearOf = ({ store }, id) => allItems(store.read.scene([id]).holders[0].items)

describe('prep', () => {
  test.each(CHECKPOINT_TEMPLATES)(
    'the template $name sends the party through and troubles a hidden pistol',
    ({ name }) => {
      const context = atTheGate()
      const { rows, allClean } = api.checkpointOdds(context, { id: api.createCheckpoint(context, { template: name }) })
      expect(rows.map((row) => row.name)).toEqual(['Ana', 'Bo'])
      expect(allClean).toBeLessThan(1)
    },
  )

  test('without Encumbrance or sensors, a template has Hit dice and no machines', () => {
    const context = atTheGate({ rules: { encumbrance: false, sensors: false } })
    const { checkpoint } = api.checkpointOdds(context, { id: api.createCheckpoint(context, { template: 'Club door' }) })
    expect(checkpoint.stages).toMatchObject([{ kind: 'look' }, { kind: 'patDown', dice: 4 }])
  })

  test('without sensors, a roadblock still searches the vehicle that nothing could flag', () => {
    const panels = [{ name: 'Floor', capacity: 4, contents: [{ name: 'Rifle', tags: ['weapon'] }] }]
    const context = atTheGate({
      rules: { encumbrance: false, sensors: false },
      vehicles: [{ name: 'Van', capacity: 9, panels }],
    })
    const id = api.createCheckpoint(context, { template: 'Border roadblock' })
    const { rows, checkpoint } = api.checkpointOdds(context, { id })
    expect(rows.at(-1)).toMatchObject({ name: 'Van', caught: expect.closeTo(1 / 3 ** 4, 9) })
    expect(checkpoint.notes).not.toContain('dog')
  })

  test('without dice of either kind, a searcher has a flat chance by their Perception', () => {
    const stages = [
      { kind: 'look' },
      { kind: 'patDown', guard: 'bo' },
      { kind: 'search', perception: 1 },
      { kind: 'search', chance: 5 },
    ]
    const context = atTheGate({
      rules: { encumbrance: false, bulk: false },
      characters: [{ id: 'bo', name: 'Bo', skills: { perception: 5 } }],
      checkpoints: [{ id: 'gate', name: 'Gate', stages }],
    })
    const { stages: headings } = api.checkpointOdds(context, { id: 'gate' })
    expect(headings.map(({ figures }) => figures)).toEqual(['', 'Bo, flat 90%', 'flat 45%', 'flat 5%'])
  })

  test('a stage for the flagged is not reached by someone whom nothing can flag', () => {
    const { rows } = api.checkpointOdds(atTheGate(), { id: 'gate' })
    expect(rows.map(({ stages }) => stages[2].reached)).toEqual([true, false])
  })

  test('an edit keeps the fields that it does not name, and nonsense is refused with its range', () => {
    const context = atTheGate()
    api.editCheckpoint(context, { id: 'gate', permits: { ana: ['weapon'] } })
    expect(api.checkpointOdds(context, { id: 'gate' })).toMatchObject({
      anyCaught: 0,
      checkpoint: { bans: ['weapon'] },
      stages: { length: 3 },
    })
    expect(() => api.editCheckpoint(context, { id: 'gate', stages: [{ kind: 'look', dice: 10_000 }] })).toThrow(
      'stages[0].dice: must be a whole number from 0 to 50',
    )
  })

  test('a traveller’s chances open into how they stand after each stage', () => {
    const context = atTheGate()
    const course = api.checkpointCourse(context, { id: 'gate', travellerId: 'ana' })
    const unnoticed = (2 / 3) ** 4
    expect(course.map(({ clean }) => clean)).toEqual(
      [unnoticed, unnoticed * 0.15, unnoticed * 0.15].map((chance) => expect.closeTo(chance, 12)),
    )
    expect(course.map(({ caught }) => caught)).toEqual([
      0,
      0,
      api.checkpointOdds(context, { id: 'gate' }).rows[0].caught,
    ])
  })

  test('a hider who does not travel still opposes the search of their cart', () => {
    const cart = { name: 'Scrap', container: { concealment: 0, hiddenBy: 'cy' }, contents: [pistol] }
    const context = openCampaign({
      characters: [{ id: 'cy', name: 'Cy', agility: 4, skills: { stealth: 3 } }],
      vehicles: [{ id: 'van', name: 'Van', capacity: 9, items: [cart] }],
      checkpoints: [{ id: 'gate', name: 'Gate', bans: ['weapon'], travellers: ['van'], stages: [{ kind: 'patDown' }] }],
    })
    const [check] = api.checkpointCell(context, { id: 'gate', travellerId: 'van', stage: 0 })
    expect(check.roll.pool).toMatchObject({ challenge: 3, difficulty: 1 })
  })

  test('the players’ view is refused the odds', () => {
    expect(() => api.checkpointOdds({ ...atTheGate(), viewpoint: { players: {} } }, { id: 'gate' })).toThrow(
      'for the GM',
    )
  })
})

describe('arranging', () => {
  test('points go to a place and to a single item, which gets a place of its own', () => {
    const context = atTheGate()
    api.arrangeConcealment(context, { characterId: 'ana', hits: 3, split: { coat: 2, chip: 1 } })
    const places = gearOf(context, 'ana').filter(({ container }) => container)
    expect(places).toMatchObject([
      { id: 'coat', container: { improvised: 2 } },
      { container: { concealment: 0, improvised: 1 }, contents: [{ name: 'Chip', quantity: 1 }] },
    ])
  })

  test('more points than the test gave are refused', () => {
    const input = { characterId: 'ana', hits: 4, cap: 2, split: { coat: 3 } }
    expect(() => api.arrangeConcealment(atTheGate(), input)).toThrow('spends 3 points, and the test gave 2')
  })

  test('the preview promises the odds that arranging gives, and changes nothing', () => {
    const context = atTheGate()
    const input = { characterId: 'ana', hits: 1, split: { coat: 1 } }
    const { outcome, best } = api.previewArrangement(context, { ...input, checkpointId: 'gate' })
    expect(best).toEqual({ coat: 1 })
    expect(api.checkpointOdds(context, { id: 'gate' }).rows[0].caught).toBeGreaterThan(outcome.caught)
    api.arrangeConcealment(context, input)
    expect(api.checkpointOdds(context, { id: 'gate' }).rows[0]).toMatchObject(outcome)
  })
})

describe('a run', () => {
  function begin(context = atTheGate()) {
    const id = api.startRun(context, { id: 'gate' })
    const view = () => api.runDetails(context, { id })
    const type = (rolled) => api.typeRoll(context, { id, travellerId: 'ana', check: 0, ...rolled })
    const next = () => api.advanceRun(context, { id })
    return { context, id, view, type, next, turn: (index = 0) => view().played.at(-1)[index] }
  }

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
    const { view } = caught()
    expect(view().played.map(([ana]) => [ana.learns, ana.verdict])).toEqual([
      [['Notices nothing.'], 'clean'],
      [['The alarm sounds.'], 'stopped'],
      [['Finds contraband: Pistol.'], 'caught'],
    ])
    expect(view().played[2][1]).toMatchObject({ applies: false, verdict: 'clean' })
    expect(view().played[2][0].checks[0].rolled).toEqual({ value: 1, advantage: -2, triumph: 0, despair: 1 })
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
    ['a sale', (context) => api.sell(context, { id: 'pistol', total: 1 }), 'Pistol', ' No longer held: Pistol.'],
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
    const { context, next } = caught()
    next()
    const campaign = campaignIn(context.store.read)
    expect(campaignFrom(JSON.parse(writeCampaignJson(campaign))).runs).toEqual(campaign.runs)
    expect(api.listRuns(context, null)).toMatchObject([{ summary: 'Ana caught', finished: true }])
    while (context.store.step('undo'));
    expect(api.listRuns(context, null)).toEqual([])
  })
})
