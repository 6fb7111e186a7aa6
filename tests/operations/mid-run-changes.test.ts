import { describe, expect, test } from 'vitest'
import { campaignIn } from '@main/campaign-json/holders'
import { campaignFrom, writeCampaignJson } from '@main/campaign-json/text'
import { storeOf } from '@main/campaign-json/whole-campaign'
import * as api from '@main/operations'
import { armedQueue, atTheGate, begin, gateWith, pistol } from '../support/gate'

function atTheDetector() {
  const run = begin(armedQueue())
  run.type(0)
  return run
}

describe('a change in mid-run', () => {
  test('moves the roll and the odds, says why, and leaves the checkpoint as it was', () => {
    const { context, act, type, marks, view } = atTheDetector()
    const [prepared, before] = [context.store.read.get('checkpoints', 'gate'), view().anyCaught]
    act('changeRun', { stage: 1, modifiers: { chance: 35 }, reason: 'hacked' })
    expect(marks('bo')[1]).toBe('35% stopped')
    expect(view().anyCaught).toBeLessThan(before)
    expect(view().events[0].words).toBe('Weapon detector: set to 35% (hacked).')
    type(50)
    expect(marks()[1]).toBe('Silent')
    expect(context.store.read.get('checkpoints', 'gate')).toEqual(prepared)
  })

  test('for one traveller spares the others, and can be taken back', () => {
    const { act, now, marks } = atTheDetector()
    act('changeRun', { travellerId: 'ana', modifiers: { percent: -30 }, reason: 'a distraction' })
    expect([now().check.targets[0].needs, marks('bo')[1]]).toEqual([55, '85% stopped'])
    expect(now().check.targets[0].figure.lines.at(-1)).toEqual({ label: 'a distraction', value: -30 })
    act('dropRunEvent', { index: 0 })
    expect(now().check.targets[0].needs).toBe(85)
  })

  test('reaches each place’s own roll, though the places have one name, and no roll that has been made', () => {
    const panel = (id, difficulty) => ({ name: 'Panel', capacity: 5, difficulty, contents: [{ ...pistol, id }] })
    const vehicles = [{ id: 'van', name: 'Van', capacity: 9, panels: [panel('a', 1), panel('b', 2), panel('c', 3)] }]
    const { act, type } = begin(
      atTheGate({ characters: [], vehicles, ...gateWith([{ kind: 'search' }], { travellers: ['van'] }) }),
    )
    type(0)
    act('changeRun', { modifiers: { boost: 2 } })
    const { checks } = act('runCell', { travellerId: 'van', stage: 0 })
    expect(checks.map(({ roll: { pool } }) => `${pool.difficulty} ${pool.boost}`)).toEqual(['1 0', '2 2', '3 2'])
  })

  test('adds boost and setback dice, and upgrades either side', () => {
    const { act, type, now } = atTheDetector()
    type(1)
    act('changeRun', { stage: 2, modifiers: { boost: 2, setback: 1, upgrade: 3, upgradeAgainst: 1 } })
    const pool = { proficiency: 2, ability: 1, boost: 2, challenge: 1, difficulty: 1, setback: 1 }
    expect(now().check.roll.pool).toEqual(pool)
  })

  test('can skip a stage, add one for one traveller, and change the bans', () => {
    const { act, marks, now } = atTheDetector()
    act('changeRun', { stage: 1, travellerId: 'ana', modifiers: { skip: true } })
    act('addRunStage', { travellerId: 'bo', figures: { kind: 'search', name: 'Strip search' } })
    expect(marks('ana')).toEqual(['Does not face it', 'Passes', 'Does not face it', 'Does not face it'])
    expect(now().title).toBe('Bo is caught with Pistol')
    act('changeRunBans', { bans: ['drug'] })
    expect([marks('bo')[0], now().title]).toEqual(['Finds nothing', 'The guard looks Bo over'])
  })

  test('a stage that is added at the end brings back nobody who is through', () => {
    const { act, type, now, summary } = begin(armedQueue())
    type(0, 100, 0, 1, 1)
    act('addRunStage', { figures: { kind: 'search' } })
    expect(now().title).toBe('Bo is caught with Pistol')
    act('advanceRun')
    expect(summary()).toBe('Bo caught')
  })

  test('that says nothing, or names no stage of the run, is refused', () => {
    const { act } = atTheDetector()
    expect(() => act('changeRun', { modifiers: { boost: 0 } })).toThrow('changes nothing')
    expect(() => act('changeRun', { stage: 7, modifiers: { boost: 1 } })).toThrow('no stage 8')
  })
})

test('someone can be called forward, and someone who joins starts at the first stage', () => {
  const { act, type, now, view, marks } = atTheDetector()
  act('callForward', { travellerId: 'bo' })
  act('joinRun', { travellerId: 'cy' })
  expect([view().lanes.map(({ id }) => id), now().title]).toEqual([['bo', 'ana', 'cy'], 'The guard looks Bo over'])
  expect(() => act('joinRun', { travellerId: 'cy' })).toThrow('part of this run already')
  type(0, 100)
  expect(now().title).toBe('Ana comes to the weapon detector')
  type(100)
  expect([marks('cy')[0], now().kind]).toEqual(['Passes', 'over'])
})

test('an improvised run is kept through export and import, and is undone whole', () => {
  const { context, id, act, type, view } = atTheDetector()
  act('changeRun', { stage: 2, figures: { kind: 'patDown', guard: 'cy' }, modifiers: { boost: 1 } })
  act('joinRun', { travellerId: 'cy' })
  type(1)
  act('talkToGuard', { travellerId: 'ana', approach: 'bribe', bribe: { amount: 5, purse: 'bo' }, works: false })
  act('handIn', { travellerId: 'bo' })
  const copy = storeOf(campaignFrom(JSON.parse(writeCampaignJson(campaignIn(context.store.read)))))
  expect(api.runDetails({ store: copy }, { id })).toEqual(view())
  while (context.store.step('undo'));
  expect(campaignIn(context.store.read)).toMatchObject({ runs: [], stashes: [], characters: [{}, { purse: 100 }, {}] })
})
