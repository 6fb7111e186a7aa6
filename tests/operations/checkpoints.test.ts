import { describe, expect, test } from 'vitest'
import { CHECKPOINT_TEMPLATES } from '@main/content/checkpoint-templates'
import * as api from '@main/operations'
import { openCampaign } from '../support/campaigns'
import { atTheGate, begin, gateWith, gearOf, pistol } from '../support/gate'

describe('prep', () => {
  test.each(CHECKPOINT_TEMPLATES)(
    'the template $name sends the party through and troubles a hidden pistol',
    ({ name, nameInSpace }) => {
      const context = atTheGate()
      const { lanes: rows, allClean } = api.checkpointOdds(context, {
        id: api.createCheckpoint(context, { template: nameInSpace ?? name }),
      })
      expect(rows.map((row) => row.name)).toEqual(['Ana', 'Bo'])
      expect(allClean).toBeLessThan(1)
    },
  )

  test('without Encumbrance or sensors, a template has Hit dice and no machines', () => {
    const context = atTheGate({ rules: { encumbrance: false, sensors: false } })
    const { checkpoint } = api.checkpointOdds(context, { id: api.createCheckpoint(context, { template: 'Club door' }) })
    expect(checkpoint.stages).toMatchObject([{ kind: 'look' }, { kind: 'patDown', dice: 4 }])
  })

  test('without sensors, a roadblock still searches the vehicle that nothing could stop', () => {
    const panels = [{ name: 'Floor', capacity: 4, contents: [{ name: 'Rifle', tags: ['weapon'] }] }]
    const context = atTheGate({
      rules: { encumbrance: false, sensors: false },
      vehicles: [{ name: 'Van', capacity: 9, panels }],
    })
    const id = api.createCheckpoint(context, { template: 'Border roadblock' })
    const { lanes: rows, checkpoint } = api.checkpointOdds(context, { id })
    expect(rows.at(-1)).toMatchObject({ name: 'Van', outcome: { caught: expect.closeTo(1 / 3 ** 4, 9) } })
    expect(checkpoint.notes).not.toContain('dog')
  })

  test('only a game with Encumbrance is offered a spaceport', () => {
    const namesUnder = (rules) => api.checkpointTemplates(atTheGate({ rules }), null).map(({ name }) => name)
    expect(namesUnder({})).toContain('Spaceport security')
    expect(namesUnder({ encumbrance: false }).filter((name) => /port/.test(name))).toEqual(['Airport security'])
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
    const { gates: headings } = api.checkpointOdds(context, { id: 'gate' })
    expect(headings.map(({ figures }) => figures)).toEqual(['', 'Bo, 90%', '45%', '5%'])
  })

  test('a stage for the stopped is not reached by someone whom nothing can stop', () => {
    const { lanes } = api.checkpointOdds(atTheGate(), { id: 'gate' })
    expect(lanes.map(({ marks }) => marks[2].kind)).toEqual(['odds', 'spared'])
  })

  test('an edit keeps the fields that it does not name, and nonsense is refused with its range', () => {
    const context = atTheGate()
    api.editCheckpoint(context, { id: 'gate', permits: { ana: ['weapon'] } })
    expect(api.checkpointOdds(context, { id: 'gate' })).toMatchObject({
      anyCaught: 0,
      checkpoint: { bans: ['weapon'] },
      gates: { length: 3 },
    })
    expect(() => api.editCheckpoint(context, { id: 'gate', stages: [{ kind: 'look', dice: 10_000 }] })).toThrow(
      'stages[0].dice: must be a whole number from 0 to 50',
    )
  })

  test('a traveller’s chances open into how they stand after each stage', () => {
    const context = atTheGate()
    const { steps: course } = api.checkpointCourse(context, { id: 'gate', travellerId: 'ana' })
    const unnoticed = (2 / 3) ** 4
    expect(course.map(({ clean }) => clean)).toEqual(
      [unnoticed, unnoticed * 0.15, unnoticed * 0.15].map((chance) => expect.closeTo(chance, 12)),
    )
    expect(course.map(({ caught }) => caught)).toEqual([
      0,
      0,
      api.checkpointOdds(context, { id: 'gate' }).lanes[0].outcome.caught,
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

  test('a template takes the vehicles that the GM names', () => {
    const context = atTheGate({ vehicles: ['Van', 'Bike'].map((name) => ({ id: name, name, capacity: 9 })) })
    const offered = api.checkpointTemplates(context, null).map(({ name, vehicles }) => [name, vehicles.length])
    expect(Object.fromEntries(offered)).toMatchObject({ 'Club door': 0, 'Border roadblock': 2 })
    const id = api.createCheckpoint(context, { template: 'Border roadblock', vehicles: ['Bike'] })
    expect(api.checkpointOdds(context, { id }).lanes.map(({ name }) => name)).toEqual(['Ana', 'Bo', 'Bike'])
  })

  test('a template that inspects vehicles takes the one with the largest hold', () => {
    const context = atTheGate({
      vehicles: [
        { name: 'Bike', capacity: 2 },
        { name: 'Van', capacity: 40 },
      ],
    })
    const id = api.createCheckpoint(context, { template: 'Border roadblock' })
    expect(api.checkpointOdds(context, { id }).lanes.at(-1).name).toBe('Van')
  })

  test('the one thing that most needs fixing is named', () => {
    const context = atTheGate()
    const worst = () => api.checkpointOdds(context, { id: 'gate' }).lead
    expect(worst()).toMatch(/^Pistol in Coat \(Ana\) is found \d+\.\d% of the time, at Pat-down$/)
    api.editCheckpoint(context, { id: 'gate', bannedItems: [{ id: 'chip', name: 'Chip' }] })
    expect(worst()).toBe('Chip ×3 on Ana is found 97% of the time, at Pat-down')
    api.editCheckpoint(context, { id: 'gate', bans: [], bannedItems: [] })
    expect(worst()).toBe('Ana is stopped 97% of the time, mostly for Weapon detector')
  })

  test.each([
    [{}, ['dice', 'modifier'], ['cunning', 'perception', 'boost', 'setback', 'chance']],
    [
      { bulk: false },
      ['cunning', 'perception', 'boost', 'setback', 'chance'],
      ['cunning', 'perception', 'boost', 'setback', 'chance'],
    ],
    [{ encumbrance: false }, ['dice', 'modifier'], ['dice', 'modifier', 'chance']],
    [{ encumbrance: false, bulk: false }, [], ['perception', 'chance']],
  ])('under the rules %j, the editor offers only the figures that count', (rules, look, search) => {
    const context = atTheGate({ rules })
    const figuresOf = (kind, isFlat = false) => api.stageForm(context, { kind, isFlat }).figures
    expect([figuresOf('look'), figuresOf('patDown'), figuresOf('search'), figuresOf('search', true)]).toEqual([
      look,
      search,
      search,
      ['chance'],
    ])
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

  test('a place made for one item goes once it is empty, and the GM’s own place of that category stays', () => {
    const own = { name: 'Hem', category: 'Improvised hiding place', state: 'worn', container: { concealment: 0 } }
    const context = atTheGate({
      characters: [{ id: 'ana', name: 'Ana', items: [own, { id: 'chip', name: 'Chip', bulk: 1 }] }],
      checkpoints: [],
    })
    api.arrangeConcealment(context, { characterId: 'ana', hits: 1, split: { chip: 1 } })
    context.store.change((work) => (work.move('chip', 'ana'), { label: 'Move', sentence: 'Moved.' }))
    api.arrangeConcealment(context, { characterId: 'ana', hits: 0, split: {} })
    expect(gearOf(context, 'ana').map(({ name }) => name)).toEqual(['Hem', 'Chip'])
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
    expect(api.checkpointOdds(context, { id: 'gate' }).lanes[0].outcome.caught).toBeGreaterThan(outcome.caught)
    api.arrangeConcealment(context, input)
    expect(api.checkpointOdds(context, { id: 'gate' }).lanes[0].outcome).toMatchObject(outcome)
  })
})

describe('a route', () => {
  function withRoute() {
    const context = atTheGate()
    const lobby = api.duplicateCheckpoint(context, { id: 'gate' })
    api.editCheckpoint(context, { id: lobby, travellers: ['ana'] })
    return { context, lobby, id: api.saveRoute(context, { name: 'In and out', checkpoints: ['gate', lobby, 'gate'] }) }
  }

  test('is passed only by passing each of its checkpoints', () => {
    const { context, id } = withRoute()
    const once = api.checkpointOdds(context, { id: 'gate' }).lanes[0].outcome
    const { lanes, anyCaught, allClean } = api.routeOdds(context, { id })
    expect([anyCaught, allClean]).toEqual([
      expect.closeTo(1 - (1 - once.caught) ** 3, 12),
      expect.closeTo(once.clean ** 3, 12),
    ])
    expect(lanes[1].marks.map(({ kind }) => kind)).toEqual(['odds', 'spared', 'odds'])
  })

  test('does without a checkpoint that is deleted, and has it again on undo', () => {
    const { context, id, lobby } = withRoute()
    api.deleteCheckpoint(context, { id: lobby })
    expect(api.routeOdds(context, { id }).gates).toHaveLength(2)
    api.undo(context, null)
    expect(api.routeOdds(context, { id }).gates).toHaveLength(3)
  })
})

test.each([
  [0, 'The guard finds Knife, whatever the roll'],
  [9, expect.stringMatching(/^The guard finds (Knife and Pistol|Pistol and Knife)$/)],
])('with a roll of %i, a pat-down says whether the dice had a part in its find', (value, headline) => {
  const coat = { name: 'Coat', state: 'worn', container: { concealment: 3 }, contents: [pistol] }
  const characters = [{ id: 'ana', name: 'Ana', items: [coat, { name: 'Knife', tags: ['weapon'] }] }]
  const run = begin(atTheGate({ characters, ...gateWith([{ kind: 'patDown' }], { travellers: ['ana'] }) }))
  run.type(value)
  expect(run.beats()).toEqual([headline])
})

test('a quick check gives the odds and a roll, and writes nothing', () => {
  const context = atTheGate({ rules: { sensors: false } })
  const input = { holderId: 'ana', bans: ['weapon'], level: 1, quality: 'average' }
  const { choices, result } = api.quickCheck(context, { ...input, roll: { index: 2, seed: 'table' } })
  expect(choices).toMatchObject([
    { title: 'Glance', mark: { text: '80.2% stopped' } },
    { title: 'Pat-down', mark: { text: expect.stringMatching(/^[3-6]\d\.\d% found$/) } },
    { title: 'Search', mark: { text: '100% found' } },
  ])
  expect(result).toMatchObject({ headline: 'The guard finds Pistol', tone: 'danger' })
  expect(context.store.history.status().undo).toBeUndefined()
})
