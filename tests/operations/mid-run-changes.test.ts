import { describe, expect, test } from 'vitest'
import { campaignIn } from '@main/campaign-json/holders'
import { campaignFrom, writeCampaignJson } from '@main/campaign-json/text'
import { storeOf } from '@main/campaign-json/whole-campaign'
import * as api from '@main/operations'
import { atTheGate, begin, pistol } from '../support/gate'

/** Ana and Bo each have a pistol in a coat, and Cy is not in the queue. */
function queue() {
  const armed = (id, name) => ({
    id,
    name,
    purse: 100,
    items: [{ name: 'Coat', state: 'worn', container: { concealment: 3 }, contents: [{ ...pistol, id: `${id}’s` }] }],
  })
  const run = begin(atTheGate({ characters: [armed('ana', 'Ana'), armed('bo', 'Bo'), { id: 'cy', name: 'Cy' }] }))
  const act = (name, input = {}) => api[name](run.context, { id: run.id, ...input })
  const roll = (travellerId, value, check = 0) => act('typeRoll', { travellerId, check, value })
  return { ...run, act, roll }
}

function atTheDetector() {
  const run = queue()
  for (const who of ['ana', 'bo']) run.roll(who, 0)
  run.next()
  return run
}

const needs = (turn) => turn.checks[0].targets[0].needs

describe('a change in mid-run', () => {
  test('moves the roll and the odds, says why, and leaves the checkpoint as it was', () => {
    const { context, act, roll, turn, view } = atTheDetector()
    const [prepared, before] = [context.store.read.get('checkpoints', 'gate'), view().anyCaught]
    act('changeRun', { stage: 1, modifiers: { chance: 35 }, reason: 'hacked' })
    expect(view().travellers[0].cells[1].odds.flags).toBe(0.35)
    expect(view().anyCaught).toBeLessThan(before)
    expect(view().events[0].words).toBe('Weapon detector: set to 35% (hacked).')
    roll('ana', 50)
    expect(turn().learns).toEqual(['No alarm.'])
    expect(context.store.read.get('checkpoints', 'gate')).toEqual(prepared)
  })

  test('for one traveller spares the others, and can be taken back', () => {
    const { act, turn } = atTheDetector()
    act('changeRun', { travellerId: 'bo', modifiers: { percent: -30 }, reason: 'a distraction' })
    expect([turn(0), turn(1)].map(needs)).toEqual([85, 55])
    expect(turn(1).checks[0].targets[0].figure.lines.at(-1)).toEqual({ label: 'a distraction', value: -30 })
    act('dropRunEvent', { index: 0 })
    expect(needs(turn(1))).toBe(85)
  })

  test('reaches each place’s own roll, though the places have one name', () => {
    const panel = (id, difficulty) => ({
      name: 'Panel',
      capacity: 5,
      difficulty,
      contents: [{ ...pistol, id }],
    })
    const { context, id, turn } = begin(
      atTheGate({
        characters: [],
        vehicles: [{ id: 'van', name: 'Van', capacity: 9, panels: [panel('a', 1), panel('b', 2), panel('c', 3)] }],
        checkpoints: [
          { id: 'gate', name: 'Gate', bans: ['weapon'], travellers: ['van'], stages: [{ kind: 'search' }] },
        ],
      }),
    )
    api.typeRoll(context, { id, travellerId: 'van', check: 0, shown: {} })
    api.changeRun(context, { id, modifiers: { boost: 2 } })
    expect(turn().checks.map(({ roll: { pool } }) => [pool.difficulty, pool.boost])).toEqual([
      [1, 0],
      [2, 2],
      [3, 2],
    ])
  })

  test('reaches a turn that has begun, but no roll that has been made', () => {
    const { act, roll, turn } = atTheDetector()
    roll('ana', 80)
    act('overruleTraveller', { travellerId: 'bo' })
    act('changeRun', { stage: 1, figures: { kind: 'detector', sensor: 'weapon', quality: 'poor' } })
    expect([turn(0), turn(1)].map(needs)).toEqual([85, 65])
  })

  test('adds boost and setback dice, and upgrades either side', () => {
    const { act, roll, next, turn } = atTheDetector()
    for (const who of ['ana', 'bo']) roll(who, 1)
    next()
    act('changeRun', { stage: 2, modifiers: { boost: 2, setback: 1, upgrade: 3, upgradeAgainst: 1 } })
    expect(turn().checks[0].roll.pool).toEqual({
      proficiency: 2,
      ability: 1,
      boost: 2,
      challenge: 1,
      difficulty: 1,
      setback: 1,
    })
  })

  test('can skip a stage, add one for one traveller, and change the bans', () => {
    const { act, roll, next, turn, view } = atTheDetector()
    act('changeRun', { stage: 1, travellerId: 'ana', modifiers: { skip: true } })
    act('addRunStage', { at: 1, travellerId: 'bo', figures: { kind: 'search', name: 'Strip search' } })
    expect([turn(0).applies, turn(1).learns]).toEqual([false, ['Finds contraband: Pistol.']])
    act('changeRunBans', { bans: ['weapon'], permits: { bo: ['weapon'] } })
    expect(turn(1).learns).toEqual(['Finds nothing banned.'])
    next()
    expect(view().travellers.map(({ cells }) => cells[2].turn.applies)).toEqual([false, true])
    expect(() => roll('ana', 1)).toThrow('no longer part of this stage')
  })

  test('that says nothing, or names no stage of the run, is refused', () => {
    const { act } = queue()
    expect(() => act('changeRun', { modifiers: { boost: 0 } })).toThrow('changes nothing')
    expect(() => act('changeRun', { stage: 7, modifiers: { boost: 1 } })).toThrow('no stage 8')
  })
})

describe('one at a time', () => {
  const stagesOf = (view) => view().travellers.map(({ at }) => at)

  test('a traveller goes through every stage while the others wait, and the run ends with the last', () => {
    const { act, roll, next, view } = queue()
    for (const who of ['bo', 'ana']) {
      expect(view().finished).toBe(false)
      roll(who, 0)
      next(who)
      expect(stagesOf(view)).toEqual(who === 'bo' ? [0, 1] : [1, undefined])
      roll(who, 100)
      next(who)
    }
    expect(view()).toMatchObject({ finished: true, allClean: 1 })
    act('rewindRun', { travellerId: 'bo' })
    expect([view().finished, stagesOf(view)]).toEqual([false, [undefined, 1]])
  })

  test('someone who joins starts at the first stage, and the others wait for them', () => {
    const { act, next, view } = atTheDetector()
    act('joinRun', { travellerId: 'cy' })
    expect([stagesOf(view), view().nextInLine]).toEqual([[1, 1, 0], ['cy']])
    next()
    expect(view().nextInLine).toEqual(['ana', 'bo', 'cy'])
    expect(() => act('joinRun', { travellerId: 'cy' })).toThrow('part of this run already')
  })

  test('one turns back, and one is waved through for a bribe that a purse must be able to pay', () => {
    const { context, id, act, roll, view } = atTheDetector()
    roll('bo', 1)
    act('leaveRun', { travellerId: 'ana', how: 'turnedBack' })
    const wave = (amount) =>
      act('leaveRun', {
        travellerId: 'bo',
        how: 'wavedThrough',
        bribe: { amount, purse: 'ana' },
        reason: 'an old friend',
      })
    expect(() => wave(101)).toThrow('holds only 100')
    wave(60)
    expect(view()).toMatchObject({ finished: true, allClean: 1 })
    expect(view().events.map(({ words }) => words)).toEqual([
      'Ana turned back.',
      'A bribe of 60 for Bo, paid by Ana.',
      'Bo was waved through (an old friend).',
    ])
    expect(campaignIn(context.store.read).characters[0].purse).toBe(40)
    expect(api.runSummaries(context, { ids: [id] })[0].summary).toBe('Ana turned back; Bo waved through')
    act('dropRunEvent', { index: 0 })
    expect([view().finished, view().nextInLine]).toEqual([false, ['ana']])
  })
})

describe('answering a flag', () => {
  const talk = { kind: 'talk', chance: 40 }

  test('counts in the odds, and success spares the stage for the flagged', () => {
    const { act, roll, next, turn, view } = atTheDetector()
    expect(() => act('answerFlag', { travellerId: 'ana', talk })).toThrow('no flag to answer for')
    roll('ana', 1)
    const { caught } = view().travellers[0]
    act('answerFlag', { travellerId: 'ana', talk })
    expect(view().travellers[0]).toMatchObject({ clean: 0.4, caught: expect.closeTo(0.6 * caught, 12) })
    roll('ana', 40, 1)
    expect(turn()).toMatchObject({ learns: ['The alarm sounds.', 'The guard is satisfied.'], result: 'cleared' })
    next('ana')
    expect(view().travellers[0]).toMatchObject({ at: undefined, verdict: 'clean' })
  })

  test('can follow the GM’s own word, and can be given on the way to the next stage', () => {
    const { act, roll, next, view } = atTheDetector()
    act('overruleTraveller', { travellerId: 'ana', verdict: 'stopped' })
    next('ana')
    act('answerFlag', { travellerId: 'ana', talk })
    expect(() => next('ana')).toThrow('for Ana first')
    roll('ana', 1, 1)
    expect(view().travellers[0]).toMatchObject({ at: 1, verdict: 'clean' })
  })
})

test('an improvised run is kept through export and import, and is undone whole', () => {
  const { context, id, act, roll, view } = atTheDetector()
  act('changeRun', { stage: 2, figures: { kind: 'patDown', guard: 'cy' }, modifiers: { boost: 1 } })
  act('joinRun', { travellerId: 'cy' })
  roll('ana', 1)
  act('answerFlag', {
    travellerId: 'ana',
    talk: { kind: 'talk', approach: 'bribe' },
    bribe: { amount: 5, purse: 'bo' },
  })
  act('leaveRun', { travellerId: 'bo', how: 'turnedBack' })
  const copy = storeOf(campaignFrom(JSON.parse(writeCampaignJson(campaignIn(context.store.read)))))
  expect(api.runDetails({ store: copy }, { id })).toEqual(view())
  while (context.store.step('undo'));
  expect(campaignIn(context.store.read)).toMatchObject({ runs: [], characters: [{}, { purse: 100 }, {}] })
})
