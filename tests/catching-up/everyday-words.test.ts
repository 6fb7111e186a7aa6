import * as op from '@main/operations'
import { describe, expect, test } from 'vitest'
import { tell } from './judge'
import { party, STIMS } from './party'

test.each([
  ['2 stimpacks, a backpack', { Stimpack: 2, Backpack: 1 }, [500, 0]],
  ['used a stimpack. paid Bo back his 100', { Stimpack: 1 }, [400, 100]],
  ['lost a stimpack and the other stimpack :( bought a backpack for 50', { Backpack: 1 }, [450, 0]],
  ['paid Bo 10. I gave him a stimpack', { Stimpack: 1 }, [490, 10]],
  ['used a stimpack, reloaded. got my 250 cut', { Stimpack: 1 }, [750, 0]],
  ['got 40 pistol ammo and 4 new zorbs', { Stimpack: 2, 'Pistol ammo': 40, Zorbs: 4 }, [500, 0]],
  ['picked up a backpack, 75cr. see you friday', { Stimpack: 2, Backpack: 1 }, [425, 0]],
  ['got a backpack, 25cr. did you add my 300?', { Stimpack: 2, Backpack: 1 }, [475, 0]],
  ['paid the 50 docking fee', { Stimpack: 2 }, [450, 0]],
  ['2 stimpacks\nzorbs\nbackpack\nthanks', { Stimpack: 2, Zorbs: 1, Backpack: 1 }, [500, 0]],
  ['paid my 30 for the berth', { Stimpack: 2 }, [470, 0]],
])('%s', (text, counts, purses) => {
  const game = party([STIMS])
  game.say(text)
  expect([game.counts(), game.purses()]).toEqual([counts, purses])
})

test('loot that was shared out is not taken again from those who had it', () => {
  const game = party([], { catalogue: [{ id: 'gun', name: 'Blaster Pistol' }] })
  op.addFromCatalogue(game.context, { entryId: 'gun', to: 'ilsa' })
  game.say('took one of the thugs’ blaster pistols')
  expect(game.counts()).toEqual({ 'Blaster Pistol': 1 })
})

test('a share of the loot is not paid twice', () => {
  const game = party([], { stashes: [{ name: 'Loot', purse: 70 }] })
  op.payOrEarn(game.context, { purse: 'ilsa', direction: 'earn', amount: 50 })
  game.say('got 50cr from the loot')
  expect(game.purses()).toEqual([550, 0])
})

test.each(['sold the Zorbex for 250', 'sold my Zorbex Mini 10 from the van for 250'])('%s, where it lies', (text) => {
  const gun = { id: 'gun', name: 'Zorbex Mini 10', weapon: { class: 'L' } }
  const game = party([gun], { vehicles: [{ id: 'van', name: 'Van', capacity: 9 }] })
  op.moveThings(game.context, { ids: ['gun'], to: 'van' })
  game.say(text)
  expect([game.counts(), game.purses()]).toEqual([{}, [750, 0]])
})

test('a gun that lies aboard can be bought from its owner', () => {
  const game = party([], { vehicles: [{ name: 'Van', capacity: 9, items: [{ name: 'Zorbex pistol', owner: 'bo' }] }] })
  game.say('bought the zorbex pistol from Bo for 100')
  const [ilsa] = game.context.store.read.scene(['ilsa']).holders
  expect([ilsa.items.at(-1), game.purses()]).toMatchObject([{ name: 'Zorbex pistol', owner: 'ilsa' }, [400, 100]])
})

test('a list that gives the purse as it was before the rent does not refund the rent', () => {
  const game = party([STIMS], {
    upkeep: [{ name: 'Rent', kind: 'money', every: 'session', amount: 50, purse: 'ilsa' }],
  })
  op.startSession(game.context, { number: 2, days: 0 })
  const { rows } = game.say('2 stimpacks, 500cr')
  expect([game.purses(), rows.at(-1).standing]).toEqual([[450, 0], 'decide'])
})

test('a list that has the wages and not the rent does not refund the rent', () => {
  const game = party([STIMS])
  op.payOrEarn(game.context, { purse: 'ilsa', direction: 'pay', amount: 50 })
  op.payOrEarn(game.context, { purse: 'ilsa', direction: 'earn', amount: 151 })
  game.say('2 stimpacks, 651cr')
  expect(game.purses()).toEqual([601, 0])
})

test('what follows a gift to the speaker is the speaker’s own deed', () => {
  const game = party([STIMS])
  op.addItem(game.context, { to: 'bo', item: { ...STIMS, name: 'Flare', quantity: 3 } })
  game.say('Bo gave me a flare, used a stimpack')
  expect(game.counts().Stimpack).toBe(1)
})

test('a gun whose make has a word more than the catalogue’s is still that gun', () => {
  const game = party([], { catalogue: [{ name: 'Zed Avenger', tags: ['weapon'], weapon: { class: 'J' } }] })
  const { rows } = game.say('- a Zed Arms Avenger')
  expect([rows[0].standing, game.gear()[0].tags]).toEqual(['decide', ['weapon']])
})

test('rounds are loose whether a message or the GM types them, and “rounds” are their “ammo”', () => {
  const game = party([], { rules: { encumbrance: false } })
  op.addItem(game.context, { to: 'ilsa', item: { name: '9mm ammo', quantity: 15 }, guessesTags: true })
  game.say('- 60 rounds of smg ammo\n- 15 9mm rounds\n- a switchblade')
  expect(game.gear().map(({ name, quantity, bulk, metalRounds }) => [name, quantity, bulk, metalRounds])).toEqual([
    ['9mm ammo', 15, 0.05, 1],
    ['Smg rounds', 60, 0.05, 1],
    ['Switchblade', 1, 2, undefined],
  ])
})

test('a first aid kit is no implant', () => {
  const game = party([], { catalogue: [{ name: 'Zed Emergency Medkit', cyberware: { class: 'N' } }] })
  game.say('- first aid kit')
  expect(game.gear()).toMatchObject([{ name: 'First aid kit', state: 'carried' }])
})

test('the ledger says what a message paid for', () => {
  const game = party([STIMS])
  game.say('bought 2 stimpacks for 50, used a stimpack')
  expect(op.ledger(game.context, {}).lines[0].words).toBe('From a message: “bought 2 stimpacks for 50”.')
})

describe('a reload in a message', () => {
  const charges = { left: 8, max: 8, unit: 'shots' }
  const gun = { id: 'gun', name: 'Heavy pistol', weapon: { class: 'J' }, charges }
  const clips = { name: 'Clip', quantity: 3, consumable: true, tags: ['ammunition'] }
  const shotsAndClips = (game) => [game.gear()[0].charges.left, game.counts().Clip]

  test.each([
    'fired 5 rounds and reloaded',
    'fired 5 rounds. Reloaded my pistol',
    'fired 5 rounds, reloaded, used a clip',
  ])('takes one clip, however often it is read: %s', (text) => {
    const game = party([gun, clips])
    for (let time = 0; time < 2; time++) {
      game.say(text)
      expect(shotsAndClips(game)).toEqual([8, 2])
    }
  })

  test('is not made again after the table’s reload and more shooting', () => {
    const game = party([gun, clips])
    op.spendCharges(game.context, { id: 'gun', count: 5 })
    op.reload(game.context, { id: 'gun' })
    op.spendCharges(game.context, { id: 'gun', count: 2 })
    game.say('fired 5 rounds, reloaded')
    expect(shotsAndClips(game)).toEqual([6, 2])
  })

  test('changes nothing without ammunition, and says so', () => {
    const game = party([gun])
    const { rows } = game.say('fired 5 rounds, reloaded')
    expect([game.gear()[0].charges.left, rows.at(-1).standing]).toEqual([3, 'decide'])
  })
})

test('typed clips have rounds for a detector, and one of them still fills any gun', () => {
  const rifle = { id: 'gun', name: 'Rifle', weapon: { class: 'N' }, charges: { left: 0, max: 35, unit: 'shots' } }
  const game = party([rifle])
  for (const name of ['Zorbex clip', 'Rifle mag', 'Box of 50 rounds', 'Power clip', 'Magazine pouch'])
    op.addItem(game.context, { to: 'ilsa', item: { name, quantity: 2 }, guessesTags: true })
  expect(game.gear().map(({ metalRounds }) => metalRounds)).toEqual([undefined, 12, 30, 50, undefined, undefined])
  op.reload(game.context, { id: 'gun', from: 'Zorbex clip' })
  expect([game.gear()[0].charges.left, game.counts()['Zorbex clip']]).toEqual([35, 1])
})

test('a first backpack is put on, and a second is carried', () => {
  const game = party([], { catalogue: [{ name: 'Backpack', thresholdBonus: 4, container: {} }] })
  game.say('bought a backpack for 50')
  game.say('bought 1 backpack for 40, found a backpack')
  expect(game.gear().filter(({ state }) => state === 'worn')).toHaveLength(1)
})

test.each([0, 70])('a stim that is bought is not the one that came from a pile with %i in it', (purse) => {
  const game = party([], {
    stashes: [{ id: 'loot', name: 'Loot', purse, items: [{ ...STIMS, id: 'one', quantity: 1 }] }],
  })
  const moves = [{ itemId: 'one', to: { id: 'ilsa' }, quantity: 1 }]
  op.applyPlan(game.context, {
    revision: game.context.store.revision,
    purpose: 'loot',
    subjectId: 'loot',
    moves,
    among: ['ilsa'],
  })
  game.say('picked up another stimpack for 25')
  expect([game.counts(), game.purses()[0]]).toEqual([{ Stimpack: 2 }, 475 + purse])
})

test('of several entries, the default is the one that the party carries, or the one with the very name', () => {
  const names = ['Comlink (long range)', 'Comlink (handheld)', 'Zed light pistol', 'Orn light pistol']
  const game = party([], { catalogue: names.map((name) => ({ id: name, name })) })
  op.addFromCatalogue(game.context, { entryId: names[1], to: 'bo' })
  const { rows } = game.say('found a comlink and a light pistol')
  expect(game.gear().map(({ entry }) => entry)).toEqual([names[1], 'builtin:light-pistol', names[1]])
  expect(rows.filter(({ standing }) => standing === 'decide')).toHaveLength(2)
})

test('a coat in a list is worn', () => {
  const game = party()
  game.say('long coat, toolkit')
  expect(game.gear().map(({ state }) => state)).toEqual(['worn', 'carried'])
})

test('a purchase is paid for, though other gear has just cost the same', () => {
  const game = party()
  game.say('bought a datapad for 75')
  const { rows } = game.say('bought 3 stimpacks at 25 each')
  expect([game.counts(), game.purses()[0]]).toEqual([{ 'Tablet computer': 1, Stim: 3 }, 350])
  expect(rows[0].detail).toContain('The same sum went on other gear')
})

test('a repayment that the debtor’s list has already is not taken from them again', () => {
  const game = party([STIMS])
  tell(game.context.store, 'Bo', 'earned 50. lent Ilsa 50')
  game.say('3 stimpacks, 470cr')
  tell(game.context.store, 'Bo', 'Ilsa paid me back the 50')
  expect([game.purses(), game.context.store.read.list('debts')]).toEqual([[470, 50], []])
})

test('a gun and its ammunition are fetched from the van, though they were fetched once before', () => {
  const items = [
    { id: 'gun', name: 'Zorbex Mini', weapon: { class: 'L' }, owner: 'ilsa' },
    { id: 'rounds', name: '9mm rounds', quantity: 38, tags: ['ammunition'], owner: 'ilsa' },
  ]
  const game = party([STIMS], { vehicles: [{ id: 'van', name: 'Van', capacity: 9, items }] })
  for (const to of ['ilsa', 'van']) op.moveThings(game.context, { ids: ['gun', 'rounds'], to })
  game.say('grabbed my zorbex and ammo from the van')
  const carried = game.context.store.read
    .scene(['ilsa'])
    .holders[0].items.map(({ name, quantity }) => `${quantity} ${name}`)
  expect(carried).toEqual(expect.arrayContaining(['1 Zorbex Mini', '38 9mm rounds']))
})

test('loot is not got again under a shorter name that another entry has', () => {
  const catalogue = [{ name: 'Zorbex' }, { name: 'Zorbex Options' }]
  const game = party([STIMS], { catalogue, stashes: [{ name: 'Loot', items: [{ id: 'it', name: 'Zorbex Options' }] }] })
  op.moveThings(game.context, { ids: ['it'], to: 'ilsa' })
  game.say('got the zorbex')
  expect(game.counts()).toEqual({ Stimpack: 2, 'Zorbex Options': 1 })
})

test('a borrowed thing is known without its owner’s apostrophe', () => {
  const game = party([{ name: 'Medkit' }])
  op.createHolder(game.context, { holder: { kind: 'character', fields: { name: 'Juno' } } })
  game.say('junos medkit, backpack')
  expect(game.counts()).toEqual({ Medkit: 1, Backpack: 1 })
})

test('of two vehicles, “the ship” is the one with gear aboard', () => {
  const vehicles = [
    { id: 'digger', name: 'Digger', capacity: 90 },
    { id: 'wren', name: 'Wren', capacity: 40, items: [{ name: 'Crate' }] },
  ]
  const game = party([{ name: 'Axe' }], { vehicles })
  game.say('left the axe on the ship')
  expect(
    op
      .place(game.context, { id: 'wren' })
      .tiles.map(({ name }) => name)
      .sort(),
  ).toEqual(['Axe', 'Crate'])
})

test('a bare name is the cheapest of its sorts', () => {
  const catalogue = [
    { name: 'Zorb (long range)', price: 200 },
    { name: 'Zorb (handheld)', price: 25 },
  ]
  const game = party([], { catalogue })
  game.say('found a zorb')
  expect(game.counts()).toEqual({ 'Zorb (handheld)': 1 })
})

test.each([
  ['shot 5', 3],
  ['shot 2 rounds', 6],
  ['fired 2 at the ganger', 6],
  ['shot 2 guards', 8],
])('“%s” leaves %i shots, and adds no gun that has the word in its name', (text, left) => {
  const gun = { name: 'Zorbex', weapon: { class: 'J' }, charges: { left: 8, max: 8, unit: 'shots' } }
  const game = party([gun], { catalogue: [{ name: 'Orn One Shot', weapon: { class: 'P' } }] })
  game.say(text)
  expect(game.gear().map(({ charges }) => charges.left)).toEqual([left])
})

test.each([
  ['bought 50 more 11mm for 25', 87, 475],
  ['bought 50 11mm rounds for 25cr between sessions', 87, 475],
  ['found 20 rounds 11mm', 57, 500],
  ['zorbex (8/12)', 37, 500],
  ['zorbex 12/12, 37 11mm rounds', 37, 500],
])('“%s” adds no gun', (text, rounds, purse) => {
  const items = [
    { name: 'Zorbex', weapon: { class: 'J' } },
    { name: '11mm rounds', quantity: 37, tags: ['ammunition'] },
  ]
  const game = party(items, { catalogue: [{ name: 'Orn Intruder 11 mm', weapon: { class: 'J' } }] })
  game.say(text)
  expect([game.counts(), game.purses()[0]]).toEqual([{ Zorbex: 1, '11mm rounds': rounds }, purse])
})

test('a sale that is entered is not made again of a like thing that they have found since', () => {
  const game = party([{ name: 'Vibroknife' }])
  game.say('sold my vibroknife for 63')
  op.addItem(game.context, { to: 'ilsa', item: { name: 'Bread knife' } })
  game.say('sold my knife for 63')
  expect([game.counts(), game.purses()[0]]).toEqual([{ 'Bread knife': 1 }, 563])
})

test('“a new one” is another of the thing before it', () => {
  const game = party([{ name: 'Zorb grenade', consumable: true }])
  game.say('lost my zorb grenade. bought a new one for 75')
  expect([game.counts(), game.purses()[0]]).toEqual([{ 'Zorb grenade': 1 }, 425])
})
