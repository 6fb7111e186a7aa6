import * as op from '@main/operations'
import { ticksAnswer } from '@shared/catch-up'
import { describe, expect, test } from 'vitest'
import { tell } from './judge'
import { party, payRent, STIMS } from './party'
import { confiscate, table } from './tools'

const GUN = { name: 'Zorbex', weapon: { class: 'J' }, charges: { left: 7, max: 12, unit: 'shots' } }
const ROUNDS = { name: 'Rounds', quantity: 50, tags: ['ammunition'] }
const shotsIn = (stacks) => stacks.find(({ name }) => name === 'Zorbex').charges.left

describe('a gun that was fired at the table', () => {
  test.each([
    ['zorbex (4/12), 50 rounds, torch', 4, 50],
    ['torch, 45 rounds, zorbex 9/12', 9, 45],
    ['zorbex, 45 rounds, torch', 12, 45],
    ['zorbex, 48 rounds, torch', 9, 48],
    ['zorbex, 50 rounds, torch', 7, 50],
  ])('has its shots from the list “%s”', (text, shots, spare) => {
    const game = party([GUN, ROUNDS, { name: 'Torch' }])
    game.say(text)
    expect([shotsIn(game.gear()), game.counts()]).toEqual([shots, { Zorbex: 1, Rounds: spare, Torch: 1 }])
  })

  test('is reloaded by a sheet that counts only spare rounds', async () => {
    const game = table(undefined, { characters: [{ name: 'Ada', items: [GUN, ROUNDS] }] })
    const bring = (spare) => game.bring({ 'Ada.csv': `Owner,Item,Qty\nAda,Zorbex,1\nAda,Rounds,${spare}` })
    await bring(50)
    const { detail } = (await bring(45)).row('Rounds')
    expect([shotsIn(game.stacks('Ada', 'Zorbex')), detail]).toEqual([12, '50 → 45. That reloads Zorbex: 7 → 12.'])
  })
})

describe('a gun that its owner’s list leaves out', () => {
  const LIST = '2 stimpacks, torch, rope'
  function seller() {
    const gun = { ...GUN, attachments: [{ name: 'Scope' }] }
    const game = party([gun, STIMS, { name: 'Torch' }, { name: 'Rope' }], { catalogue: [{ name: 'Zorbex' }] })
    op.addItem(game.context, { to: 'bo', item: { name: 'Winch' } })
    const guns = () => game.gear().filter(({ name }) => name === 'Zorbex')
    return { ...game, guns: () => guns().map(({ owner, attachments }) => [owner, attachments.length]) }
  }

  test('has gone, with its scope, to the member who has just got one', () => {
    const game = seller()
    tell(game.context.store, '', `Ilsa: ${LIST}\nBo: winch, zorbex`)
    expect(game.guns()).toEqual([['bo', 1]])
  })

  test('has gone there too if their list came first', () => {
    const game = seller()
    tell(game.context.store, 'Bo', 'winch, zorbex, 20cr')
    expect(game.say(LIST).rows.at(-1).standing).toBe('decide')
    expect(game.guns()).toEqual([['bo', 1]])
  })

  test('stays if the GM gave the other one out', () => {
    const game = seller()
    op.addItem(game.context, { to: 'bo', item: { name: 'Zorbex' } })
    game.say(LIST)
    expect(game.guns()).toHaveLength(2)
  })
})

test.each([
  ['zorb implant, torch, rope', ['Amplified Zorb', 'Torch', 'Rope']],
  ['amplified zorb, zorb implant, torch', ['Amplified Zorb', 'Torch', 'Rope', 'Zorb implant']],
])('the loose name in “%s” leaves %j', (text, names) => {
  const game = party([{ name: 'Amplified Zorb', tags: ['cyberware'] }, { name: 'Torch' }, { name: 'Rope' }])
  game.say(text)
  expect(Object.keys(game.counts())).toEqual(names)
})

test('a purse at the end of a message does not refund the rent', () => {
  const game = party([STIMS])
  payRent(game, 100)
  game.say('bought a stimpack for 25, now at 475')
  expect(game.purses()[0]).toBe(375)
})

test('the GM ticks a payment that a list’s purse lacks', () => {
  const game = party([STIMS])
  op.payOrEarn(game.context, { purse: 'ilsa', direction: 'earn', amount: 68 })
  const { id, payments } = game.say('2 stimpacks, 471cr').rows.at(-1)
  expect([game.purses()[0], payments.ticks.map(({ figure }) => figure)]).toEqual([471, ['+68']])
  op.undo(game.context, null)
  tell(game.context.store, 'Ilsa', '2 stimpacks, 471cr', { [id]: ticksAnswer([true]) })
  expect(game.purses()[0]).toBe(539)
})

test.each([
  ['has haggled for both', 482, 2],
  ['has found them', 500, 2],
  ['has paid for one', 490, 1],
])('a player whose lamp was confiscated lists two, and %s', async (_story, credits, carried) => {
  const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }] })
  await game.sheet({ credits: 500, Lamp: 1 })
  confiscate(game, 'Lamp')
  const { standing } = (await game.sheet({ credits, Lamp: 2 })).row('Lamp')
  expect([game.board().Lamp, standing]).toEqual([carried, 'decide'])
})

test('the money that a character came with is no payment for their list to lack', () => {
  const game = party()
  op.createHolder(game.context, { holder: { kind: 'character', fields: { name: 'Cy', purse: 500 } } })
  expect(tell(game.context.store, 'Cy', 'torch, 20cr').rows.at(-1).payments).toBeUndefined()
})

test('a list’s purse is read against its gear, though another player tells of events below it', () => {
  const game = party([{ ...STIMS, price: 15 }, { name: 'Torch' }, { name: 'Rope' }])
  op.payOrEarn(game.context, { purse: 'ilsa', direction: 'earn', amount: 68 })
  tell(game.context.store, '', 'Ilsa: 470cr, 4 stimpacks, torch, rope\nBo: earned 10')
  expect(game.purses()).toEqual([538, 10])
})

test('what the last list had and this one lacks is used up if it is a supply, and otherwise stays', () => {
  const game = party([STIMS, { name: 'Crowbar' }, { name: 'Lamp' }, { name: 'Rope' }, { name: 'Knife' }])
  game.say('2 stimpacks, crowbar, lamp, rope, knife')
  const asked = game.say('lamp, rope, knife').rows.filter(({ standing }) => standing === 'decide')
  expect(asked.map(({ name }) => name)).toEqual(['Stimpack', 'Crowbar'])
  expect(game.counts()).toMatchObject({ Stimpack: 0, Crowbar: 1 })
})

test('a list of other things takes nothing away', () => {
  const game = party([STIMS, { name: 'Crowbar' }, { name: 'Lamp' }])
  game.say('2 stimpacks, crowbar, lamp')
  game.say('rope, knife, comlink')
  expect(game.counts().Stimpack).toBe(2)
})

test.each([
  ['H&K MPK-9, lamp', ['H&K MPK-9', 'Lamp']],
  ['had a lamp but customs found it', ['H&K MPK-9', 'Lamp']],
])('“%s” names no further thing', (text, names) => {
  const game = party([{ name: 'H&K MPK-9' }, { name: 'Lamp' }])
  const { rows } = game.say(text)
  expect([Object.keys(game.counts()), rows.filter(({ name }) => /^(H|Customs)$/i.test(name))]).toEqual([names, []])
})

test('a list that names what is fitted to a gun adds no second one', () => {
  const game = party([{ ...GUN, attachments: [{ name: 'Weapon sling', attachesTo: 'item' }] }])
  game.say('zorbex with sling')
  expect(game.counts()).toEqual({ Zorbex: 1 })
})

test('what is listed as on the ship, and was confiscated from there, is not added again', () => {
  const seized = { id: 'flares', name: 'Flare', quantity: 2, owner: 'ilsa', seizedAs: 'flares' }
  const stashes = [{ name: 'Locker', role: 'locker', items: [seized] }]
  const game = party([], { stashes, vehicles: [{ name: 'Ship', capacity: 9 }] })
  game.say('2 flares (on ship)')
  expect(game.gear().map(({ quantity }) => quantity)).toEqual([2])
})

test('more of what was confiscated is like that, and not the catalogue’s loose namesake', () => {
  const seized = { id: 'spikes', name: 'Data spike', owner: 'ilsa', seizedAs: 'spikes' }
  const stashes = [{ name: 'Locker', role: 'locker', items: [seized] }]
  const game = party([], { stashes, catalogue: [{ name: 'Armour spikes' }] })
  game.say('picked up 3 spikes for 90')
  expect(game.gear().map(({ name }) => name)).toEqual(['Data spike', 'Data spike'])
})

test('a list that is read as a game session begins has not got its upkeep, whatever else it has spent', () => {
  const game = party([STIMS, { name: 'Lamp' }])
  payRent(game, 20)
  game.say('2 stimpacks, lamp, 470cr')
  expect(game.purses()[0]).toBe(450)
})

test('a message between two lists does not stand in for the first, and is forgotten in time', () => {
  const game = party([STIMS, { name: 'Lamp' }, { name: 'Rope' }, { name: 'Knife' }])
  game.say('2 stimpacks, lamp, rope, knife')
  for (const number of [2, 3, 4, 5]) {
    op.startSession(game.context, { number })
    game.say(`earned ${number}0`)
  }
  expect(game.context.store.read.get('importRecords', 'message:ilsa').things).toHaveLength(3)
  game.say('lamp, rope, knife')
  expect(game.counts().Stimpack).toBe(0)
})
