import { describe, expect, test } from 'vitest'
import { campaignIn } from '@main/campaign-json/holders'
import * as api from '@main/operations'
import { openCampaign } from '../support/campaigns'
import { armedQueue, atTheGate, begin, gateWith, pistol } from '../support/gate'
import { jobCampaign, theJob } from '../support/job'
import { parentOf } from '../support/party'

const ANA = { travellerId: 'ana' }
const pursesIn = ({ store }) => campaignIn(store.read).characters.map(({ purse }) => purse)
const stashesIn = ({ store }) => campaignIn(store.read).stashes.map(({ name }) => name)

describe('a talk', () => {
  test('is for the stopped, and spares them the stage for the stopped if it works', () => {
    const { act, type, lane, marks, now } = begin(armedQueue())
    expect(() => act('talkToGuard', { ...ANA, approach: 'lie' })).toThrow('only someone who is stopped')
    type(0, 1)
    act('talkToGuard', { ...ANA, approach: 'lie', works: false })
    expect(now().title).toBe('The guard pats Ana down')
    act('talkToGuard', { ...ANA, approach: 'lie', works: true })
    expect([lane().verdict, marks()]).toEqual(['clean', ['Passes', 'Beeps', 'Does not face it']])
  })

  test('is rolled with the dice that its preview showed, by whoever speaks', () => {
    const { context, id, act, type } = begin(armedQueue())
    type(1)
    const talk = { ...ANA, approach: 'lie', speaker: 'cy', ranks: 3 }
    const { check } = act('previewTalk', talk)
    expect(check.roll.sources[0]).toEqual({ label: 'Cy: Cunning 2, ranks 3', value: 3 })
    act('talkToGuard', talk)
    expect(campaignIn(context.store.read).runs.find((run) => run.id === id).events).toMatchObject([
      { check: { ...check, rolled: { faces: { length: 5 } } } },
    ])
  })

  test('with a forgery can excuse what was found, if the forgery names it', () => {
    const caughtWith = (tags) => {
      const items = [pistol, { name: 'Licence', bulk: 0, permit: { tags, forged: 1 } }]
      const stages = [{ kind: 'look' }, { kind: 'search' }]
      const gate = gateWith(stages, { bans: ['weapon', 'drug'], travellers: ['ana'] })
      return begin(atTheGate({ characters: [{ id: 'ana', name: 'Ana', items }], ...gate }))
    }
    expect(caughtWith(['drug']).lane().approaches).toEqual(['bribe'])
    const { act, marks, summary } = caughtWith(['weapon'])
    act('talkToGuard', { ...ANA, approach: 'papers', works: true })
    expect([marks()[1], summary()]).toEqual(['Finds nothing', 'everyone clean'])
  })
})

describe('a bribe', () => {
  test('is offered after the last stage only to someone who is not clean', () => {
    const { type, lane, now } = begin(atTheGate(gateWith([{ kind: 'detector', sensor: 'weapon' }])))
    expect(lane('bo').canBribe).toBe(true)
    type(1)
    expect([now().kind, lane('ana').canBribe, lane('bo').canBribe]).toEqual(['over', true, false])
  })

  const offer = (amount, works) => ({ ...ANA, approach: 'bribe', bribe: { amount, purse: 'ana' }, works })

  test('is one change that pays and gets a caught traveller through with their gear', () => {
    const { context, act, type, lane, now } = begin(armedQueue())
    type(0, 1, 1)
    expect(() => act('talkToGuard', offer(101, true))).toThrow('holds only 100')
    act('talkToGuard', offer(60, true))
    expect(lane()).toMatchObject({ verdict: 'clean', outcomeWords: 'caught, but waved through' })
    expect([pursesIn(context)[0], parentOf(context, 'ana-pistol')]).toEqual([40, 'ana-coat'])
    expect(now().title).toBe('The guard looks Bo over')
    expect(() => act('confiscate')).toThrow('Nothing that was found is left')
    api.undo(context, null)
    expect([pursesIn(context)[0], now().kind]).toEqual([100, 'caught'])
  })

  test('that fails is paid all the same, and stops even someone who was clean', () => {
    const { context, act, lane, marks } = begin(armedQueue())
    act('talkToGuard', offer(10, false))
    expect([pursesIn(context)[0], lane().verdict, marks()[0]]).toEqual([90, 'stopped', 'Now'])
  })

  test('that is a stage is paid for as it is rolled', () => {
    const { context, type, now } = begin(
      armedQueue(gateWith([{ kind: 'talk', when: 'always', approach: 'bribe', price: 30 }])),
    )
    expect(now().cost).toBe('It costs Ana 30, either way.')
    type(1, 0)
    expect(pursesIn(context)).toEqual([70, 70, 0])
  })
})

describe('what is handed in', () => {
  test('waits at the desk, spares its owner the rolls, and comes back to where it lay', () => {
    const { context, act, marks, view, beats } = begin(armedQueue())
    act('handIn', ANA)
    expect([marks(), beats()[0]]).toEqual([['Passes', 'Silent', 'Does not face it'], 'Ana hands in Pistol'])
    expect([stashesIn(context), view().held]).toMatchObject([['At the desk'], [{ name: 'Pistol', handedIn: true }]])
    act('returnConfiscated')
    expect([parentOf(context, 'ana-pistol'), stashesIn(context)]).toEqual(['ana-coat', []])
  })

  test('undoes a catch that needed no roll, and no other', () => {
    const context = armedQueue()
    api.moveThings(context, { ids: ['ana-pistol'], to: 'ana' })
    const { act, type, now, summary } = begin(context)
    expect(now()).toMatchObject({ kind: 'caught', canStillHandIn: true })
    act('handIn', ANA)
    type(0, 1, 1)
    act('handIn', { travellerId: 'bo' })
    act('advanceRun')
    expect(summary()).toBe('Bo caught')
  })

  test('is not said to pardon someone who was caught at an earlier stage', () => {
    const context = armedQueue(gateWith([{ kind: 'look' }, { kind: 'search', when: 'always' }]))
    api.addItem(context, { to: 'ana', item: { name: 'Knife', tags: ['weapon'], bulk: 2 } })
    const bag = api.addItem(context, { to: 'ana', item: { name: 'Bag', bulk: 6, container: {} } })
    api.moveThings(context, { ids: ['ana-pistol'], to: bag[0] })
    const { act, now } = begin(context)
    act('confiscate')
    expect(now()).toMatchObject({ title: 'Ana is caught with Pistol', canStillHandIn: false })
  })

  test('is collected by whoever turns back, and can be fetched by Return to owners', () => {
    const stages = [{ kind: 'talk', when: 'always' }]
    const { context, act, view } = begin(armedQueue(gateWith(stages)))
    for (const travellerId of ['ana', 'bo']) act('handIn', { travellerId })
    act('leaveRun', { ...ANA, how: 'turnedBack' })
    expect([parentOf(context, 'ana-pistol'), view().held.length]).toEqual(['ana-coat', 1])
    api.returnToOwners(context, { ids: ['bo-pistol'] })
    expect([parentOf(context, 'bo-pistol'), view().held]).toEqual(['bo-coat', []])
  })

  test('is never an implant, nor a thing that its bearer does not know for what it is', () => {
    const banned = (name, fields) => ({ name, tags: ['weapon'], bulk: 0, ...fields })
    const items = [
      banned('Claws', { state: 'implanted' }),
      banned('Bug', { gmOnly: true }),
      banned('Bomb', { face: { name: 'Cake' } }),
      banned('Pin'),
    ]
    const gate = gateWith([{ kind: 'talk', when: 'always' }], { travellers: ['ana'] })
    const { lane } = begin(atTheGate({ characters: [{ id: 'ana', name: 'Ana', items }], ...gate }))
    expect(lane().canHandIn.map(({ name }) => name)).toEqual(['Pin'])
  })
})

describe('a route', () => {
  test('is played as one run, and the prototype is picked up on the way', () => {
    const { context, id, act, now, view, summary } = begin(theJob(), 'job')
    expect(now()).toMatchObject({ kind: 'onward', name: 'Lobby', stops: [{ name: 'Prototype', from: 'Lab' }] })
    expect(api.listRuns(context, null)).toEqual([{ id, subjectId: 'job', finished: false }])
    act('goOnAlongRoute')
    expect([view().leg, now().title, parentOf(context, 'prototype')]).toEqual([
      1,
      'Ana is caught with Prototype',
      'ana',
    ])
    api.undo(context, null)
    act('goOnAlongRoute', { places: { prototype: 'heel' } })
    expect(summary()).toBe('Lobby: everyone clean. Lobby: everyone clean')
    expect(api.listRuns(context, null)).toEqual([{ id, subjectId: 'job', finished: true }])
    act('deleteRun')
    expect(campaignIn(context.store.read).runs).toEqual([])
  })

  test('goes on without whoever turned back, and someone else takes their pick-up', () => {
    const { act, now, view } = begin(theJob(), 'job')
    act('leaveRun', { ...ANA, how: 'turnedBack' })
    expect(now().stops[0].place).toBe('bo')
    act('goOnAlongRoute')
    expect(view().lanes.map(({ id }) => id)).toEqual(['bo'])
  })

  test('ends by telling of the trouble at every checkpoint, and the log says who picked the thing up', () => {
    const { context, act, now } = begin(theJob({ place: 'heel' }), 'job')
    act('leaveRun', { ...ANA, how: 'turnedBack' })
    act('goOnAlongRoute')
    expect(now()).toEqual({ kind: 'over', lines: ['Lobby: Ana turned back', 'Here: everyone clean'] })
    expect(api.changeLog(context, {})[0].sentence).toContain('Bo picked up Prototype, into Heel.')
  })

  test('puts a thing down and fetches it back to where it lay', () => {
    const stops = ['putDown', 'pickUp'].map((kind, after) => ({ kind, after, item: 'pistol', name: 'Pistol' }))
    const routes = [{ id: 'job', name: 'Job', checkpoints: ['gate', 'gate', 'gate'], stops }]
    const { context, act, type, now } = begin(atTheGate({ routes }), 'job')
    type(0, 100)
    act('goOnAlongRoute')
    expect([stashesIn(context), now().kind]).toEqual([['On the ground'], 'onward'])
    act('goOnAlongRoute')
    expect([parentOf(context, 'pistol'), now().kind]).toEqual(['coat', 'roll'])
  })

  test('gives back what was handed in once that desk has been passed on the way out', () => {
    const campaign = jobCampaign()
    campaign.characters[0].items.push({ id: 'picks', name: 'Picks', tags: ['restricted'] })
    campaign.routes[0] = { ...campaign.routes[0], checkpoints: ['lobby', 'lobby', 'lobby'], stops: [] }
    const { context, act, view, now } = begin(openCampaign(campaign), 'job')
    act('handIn', ANA)
    act('goOnAlongRoute')
    expect(view().held).toHaveLength(1)
    act('goOnAlongRoute')
    expect([parentOf(context, 'picks'), now().title]).toEqual(['ana', 'Ana is caught with Picks'])
  })
})
