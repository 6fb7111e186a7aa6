import { storeOf } from '@main/campaign-json/whole-campaign'
import * as api from '@main/operations'
import { Refusal } from '@shared/refusal'
import { expect, test } from 'vitest'
import { campaignOf } from '../support/campaigns'
import { atTheGate, begin, gateWith, pistol, playing } from '../support/gate'
import { check, sequence } from '../support/properties'

const sceneFor = ({ store }, id) =>
  api.tableScene({ store, viewpoint: { players: {}, showing: { kind: 'run', id } } }, null)

test('the players get only the run that the GM is showing, beat by beat', () => {
  const { context, id, type } = begin()
  expect(api.tableScene({ ...context, viewpoint: { players: {} } }, null)).toBeUndefined()
  type(0, 40)
  expect(JSON.stringify(sceneFor(context, id))).not.toMatch(/Pistol|Coat|%/)
  expect(sceneFor(context, id)).toMatchObject({
    beats: [
      { headline: 'The guard notices nothing' },
      { headline: 'The weapon detector beeps', dice: { words: 'Rolled 40' } },
    ],
    waiting: { travellerId: 'ana', ahead: 'The guard pats Ana down' },
  })
  type(1)
  expect(sceneFor(context, id).beats.at(-1).headline).toBe('The guard finds Pistol')
})

test('the players are not told that the guard will search again, for a panel that they do not know of', () => {
  const panel = (name, difficulty, gmOnly) => ({
    name,
    capacity: 9,
    difficulty,
    gmOnly,
    contents: [{ ...pistol, id: name }],
  })
  const vehicles = [{ id: 'van', name: 'Van', capacity: 9, panels: [panel('Floor', 2, false), panel('Roof', 3, true)] }]
  const { context, id, act, now } = begin(
    atTheGate({ vehicles, ...gateWith([{ kind: 'search' }], { travellers: ['van'] }) }),
  )
  expect(sceneFor(context, id).waiting.ahead).toBe('The guard searches Van')
  act('typeRoll', { value: 0 })
  expect([now().kind, sceneFor(context, id).waiting.ahead]).toEqual(['roll', undefined])
})

test('what the guard finds keeps its false face, and a thing of the GM’s alone has no name', () => {
  const items = [
    { ...pistol, face: { name: 'Lighter' } },
    { ...pistol, id: 'bug', name: 'Bug', gmOnly: true },
  ]
  const gate = gateWith([{ kind: 'search' }], { travellers: ['ana'] })
  const { context, id } = begin(atTheGate({ characters: [{ id: 'ana', name: 'Ana', items }], ...gate }))
  expect(sceneFor(context, id).beats).toMatchObject([{ headline: 'The guard finds Lighter and something else' }])
})

/** The twins differ in the names and sizes of what is hidden, and B has secrets that A lacks altogether. */
function twin(letter, rules) {
  const isB = letter === 'B'
  const hidden = (id, fields) => ({
    id,
    name: `HIDDEN-${letter}-${id}`,
    tags: ['weapon'],
    bulk: 2,
    encumbrance: isB ? 1 : 0,
    ...fields,
  })
  const secret = (name, fields) => ({
    name: `SECRET-${letter} ${name}`,
    tags: ['weapon'],
    bulk: 1.5,
    gmOnly: true,
    ...fields,
  })
  const coat = (contents) => ({ name: `SECRET-${letter} coat`, state: 'worn', container: { concealment: 4 }, contents })
  const heel = {
    name: 'Heel',
    state: 'worn',
    container: { concealment: 2, difficulty: 2 },
    contents: isB ? [secret('bug')] : [],
  }
  const panels = [
    { name: `SECRET-${letter} floor`, capacity: 9, difficulty: isB ? 2 : 3, contents: [hidden('rifle')] },
    ...(isB
      ? [{ name: 'SECRET panel', gmOnly: true, capacity: 9, contents: [secret('bomb', { gmOnly: false })] }]
      : []),
  ]
  const stages = [
    { kind: 'look', guard: 'guard' },
    { kind: 'detector', sensor: 'weapon', quality: 'poor', modifier: isB ? -40 : -30 },
    { kind: 'patDown', guard: 'guard' },
  ]
  return {
    rules,
    purse: 100,
    characters: [
      { id: 'ana', name: 'Ana', items: [coat([hidden('pistol')])] },
      { id: 'bo', name: 'Bo', items: [heel] },
      { id: 'spy', name: `SECRET-${letter} spy`, gmOnly: true, items: [coat([secret('knife')])] },
      { id: 'guard', name: `SECRET-${letter} guard`, party: false },
    ],
    vehicles: [{ id: 'van', name: 'Van', capacity: 9, panels }],
    checkpoints: [
      {
        id: 'gate',
        name: 'Gate',
        notes: 'SECRET plot',
        bans: ['weapon'],
        travellers: ['ana', 'bo', 'spy', 'van'],
        stages,
      },
      { id: 'dock', name: 'Dock', bans: ['weapon'], travellers: ['van'], stages: [{ kind: 'search' }] },
    ],
    routes: [{ id: 'route', name: `SECRET-${letter} route`, checkpoints: ['gate', 'dock'] }],
  }
}

const GAMES = [{}, { encumbrance: false }, { bulk: false }, { encumbrance: false, bulk: false }]

const startTwin = (letter, rules) => begin({ store: storeOf(campaignOf(twin(letter, rules))) }, 'route')

test.each(GAMES)(
  'under %j, twins in which the guard finds nothing look the same to the players at each checkpoint’s end',
  (rules) => {
    const [one, other] = ['A', 'B'].map((letter) => {
      const { context, id, now, type, act } = startTwin(letter, rules)
      const ends = []
      while (ends.length < 2) {
        if (now().kind === 'roll') type(now().check.roll.kind === 'd100' ? 100 : 0)
        else if (ends.push(sceneFor(context, id)) < 2) act('goOnAlongRoute')
      }
      return ends
    })
    expect(one[0].beats.length).toBeGreaterThan(6)
    expect(other).toEqual(one)
  },
)

const WHO = ['ana', 'bo', 'spy', 'van']
const MOVES = [
  ...Array(6).fill((seed) => ['rollRun', { seed }]),
  () => ['advanceRun'],
  () => ['advanceRun'],
  () => ['confiscate'],
  () => ['returnConfiscated'],
  () => ['goOnAlongRoute'],
  (seed) => ['rollRun', { seed, everyone: true }],
  (_, travellerId) => ['handIn', { travellerId }],
  (_, travellerId) => ['callForward', { travellerId }],
  (_, travellerId) => ['rewindRun', { travellerId }],
  (_, travellerId) => ['leaveRun', { travellerId, how: 'turnedBack' }],
  (_, travellerId) => ['overruleTraveller', { travellerId, verdict: 'caught' }],
  (_, travellerId) => ['addRunStage', { travellerId, figures: { kind: 'search' }, reason: 'SECRET tip-off' }],
  (_, travellerId) => ['changeRun', { travellerId, modifiers: { boost: 1, percent: 10 }, reason: 'SECRET hack' }],
  (seed, travellerId) => ['talkToGuard', { travellerId, approach: 'lie', speaker: 'spy', seed }],
  (seed, travellerId) => ['talkToGuard', { travellerId, approach: 'bribe', bribe: { amount: 1 }, seed }],
]

test('however a run is played, the players get no secret, no odds, and nothing that was not found or handed in', async () => {
  let named = 0
  await check(sequence(14), (steps) => {
    const { context, id } = startTwin('B', GAMES[steps[0][7] % GAMES.length])
    const { act, view } = playing(context, id)
    for (const [move, who, seed] of steps) {
      try {
        act(...MOVES[move % MOVES.length](String(seed), WHO[who % WHO.length]))
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
      }
      const shown = JSON.stringify(sceneFor(context, id))
      expect(shown).not.toMatch(/SECRET|spy|%|chance|needs/)
      const told = view().beats.map(({ headline }) => headline)
      for (const [name] of shown.matchAll(/HIDDEN-B-\w+/g)) {
        expect(told.join()).toContain(name)
        named++
      }
    }
    // Whatever state the run is in, it can be finished.
    if (view().atTheGateId) act('rollRun', { everyone: true })
    expect(['over', 'onward']).toContain(view().now.kind)
  })
  expect(named).toBeGreaterThan(50)
})
