import { toWriteDown } from '@main/catching-up/to-write-down'
import * as op from '@main/operations'
import { allItems } from '@main/rules/tree'
import { describe, expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { tell } from './judge'
import { party, STIMS } from './party'
import { table, TOOLS } from './tools'

const stims = (quantity) => ({ ...STIMS, quantity })

const CREW = {
  characters: [
    {
      ...{ id: 'jax', name: 'Jax', purse: 500 },
      items: [
        { name: 'Uzi', tags: ['weapon'], charges: { left: 24, max: 30, unit: 'shots' } },
        { name: 'Knife', tags: ['weapon'] },
        { name: 'Rounds', quantity: 47, consumable: true, tags: ['ammo'] },
        { name: 'Rope' },
        stims(3),
      ],
    },
    { id: 'mouse', name: 'Mouse', purse: 700, items: [stims(2)] },
    { id: 'rook', name: 'Rook Vane', purse: 300, items: [stims(1)] },
  ],
  vehicles: [{ name: 'Van', capacity: 50, items: [{ name: 'Crowbar' }, stims(5)] }],
  debts: [
    { purse: 'jax', other: { purse: 'rook' }, amount: 80 },
    { purse: 'mouse', other: { purse: 'jax' }, amount: 50 },
  ],
}

function figuresOf({ read }) {
  const lines = read.wholeScene().holders.flatMap(({ name, purse = 0, items }) => {
    const [who] = name.split(' ')
    const gear = allItems(items).flatMap((item) => [
      [`${who} ${item.name}`, item.quantity],
      [`${who} shots`, item.charges?.left ?? 0],
    ])
    return [[who, purse], ...gear]
  })
  const figures = {}
  for (const [key, count] of [...lines, ...read.list('debts').map(({ purse, amount }) => [`${purse} owes`, amount])])
    figures[key] = (figures[key] ?? 0) + count
  return figures
}

/** What Jax's message changes, and whether anything is to decide. */
function outcomeOf(text) {
  const { store } = openCampaign(CREW)
  const before = figuresOf(store)
  const isAsked = tell(store, 'Jax', text).rows.some(({ standing }) => standing === 'decide')
  const after = figuresOf(store)
  const changes = Object.keys({ ...before, ...after }).map((key) => [key, (after[key] ?? 0) - (before[key] ?? 0)])
  return { changes: Object.fromEntries(changes.filter(([, change]) => change !== 0)), isAsked }
}

test.each([
  ['sorry this is late, last week Mouse paid me back 50', { Jax: 50, Mouse: -50, 'mouse owes': -50 }],
  ['after the gig Rook gave me 100', { Jax: 100, Rook: -100 }],
  ['at the bar Rook gave me a stim', { 'Jax Stimpack': 1, 'Rook Stimpack': -1 }],
  ['Rook’s fixer paid me 200', { Jax: 200 }],
  ['Slipped Rook 100 creds for the tip', { Jax: -100, Rook: 100 }],
  ['slipped the bouncer 20', { Jax: -20 }],
  ['Rook won 30 off me', { Jax: -30, Rook: 30 }],
  ['emptied the uzi into a drone', { 'Jax shots': -24 }],
  ['uzi is out of ammo', { 'Jax shots': -24 }],
  ['12 shots left in the uzi', { 'Jax shots': -12 }],
  ['uzi’s at 20', { 'Jax shots': -4 }],
  ['put 10 rounds in the van', { 'Jax Rounds': -10, 'Van Rounds': 10 }],
  ['bought a round for 40', { Jax: -40 }],
  ['took a taxi for 20', { Jax: -20 }],
  ['the doc charged me 250', { Jax: -250 }],
  ['fined 100 for the knife', { Jax: -100 }],
  ['Rook charged me 20 for a stim', { Jax: -20, Rook: 20, 'Jax Stimpack': 1, 'Rook Stimpack': -1 }],
  ['got paid 500 minus 50 for the fixer', { Jax: 450 }],
  ['Mouse and I each paid 20 for drinks', { Jax: -20, Mouse: -20 }],
  ['me and Mouse split a cab, 15 each', { Jax: -15, Mouse: -15 }],
  ['split a cab with Mouse and Rook, 10 each', { Jax: -10, Mouse: -10, Rook: -10 }],
  ['Rook and I bought a stim each for 25', { Jax: -25, Rook: -25, 'Jax Stimpack': 1, 'Rook Stimpack': 1 }],
  [
    'Mouse and I both used a stim, bought a rope for 10',
    { 'Jax Stimpack': -1, 'Mouse Stimpack': -1, Jax: -10, 'Jax Rope': 1 },
  ],
  ['paid Rook back', { Jax: -80, Rook: 80, 'jax owes': -80 }],
  ['paid Rook what I owe him', { Jax: -80, Rook: 80, 'jax owes': -80 }],
  ['squared up with Rook', { Jax: -80, Rook: 80, 'jax owes': -80 }],
  ['found 200, gave Mouse half', { Jax: 100, Mouse: 100 }],
  ['traded my knife and 20 creds for a stim', { Jax: -20, 'Jax Knife': -1, 'Jax Stimpack': 1 }],
  ['Mouse paid me back', { Jax: 50, Mouse: -50, 'mouse owes': -50 }],
  ['Mouse can keep the rope', { 'Jax Rope': -1, 'Mouse Rope': 1 }],
  ['gave the rope to Rook, he can keep it', { 'Jax Rope': -1, 'Rook Rope': 1 }],
  ['used 1 of my 3 stims', { 'Jax Stimpack': -1 }],
  ['2 of my stims expired', { 'Jax Stimpack': -2 }],
  ['one more stim than before', { 'Jax Stimpack': 1 }],
  ['no changes except I used a stim', { 'Jax Stimpack': -1 }],
  ['found 3 stims, kept 1, gave Mouse the other 2', { 'Jax Stimpack': 1, 'Mouse Stimpack': 2 }],
  ['taking 2 stims from the party stash', { 'Jax Stimpack': 2, 'Van Stimpack': -2 }],
])('“%s” is clear', (text, changes) => expect(outcomeOf(text)).toEqual({ changes, isAsked: false }))

test.each([
  ['a friend of Rook gave me 40', { Jax: 40 }],
  ['took 3 rounds to the chest', {}],
  ['took cover, picked the lock and got a call from my fixer', {}],
  ['found a strange idol', { 'Jax Strange idol': 1 }],
  ['broke the lock with my knife', {}],
  ['threw my knife at the guard', { 'Jax Knife': -1 }],
  ['put 4 rounds into a drone', { 'Jax shots': -4 }],
  ['put 6 rounds in the uzi', {}],
  ['Mouse, Rook and I split a 60 cr bar tab', { Jax: -20, Mouse: -20, Rook: -20 }],
  ['we split the 900 reward three ways', { Jax: 300 }],
  ['looted 300 and split it with Mouse', { Jax: 150, Mouse: 150 }],
  ['Bought 2 stims for 50. Actually make that 3 for 75', { Jax: -75, 'Jax Stimpack': 3 }],
  ['bought a rope for 10, actually 12', { Jax: -12, 'Jax Rope': 1 }],
  ['used a stim, actually used 2', { 'Jax Stimpack': -2 }],
  ['used a stim. bought a rope for 10, scratch that', { 'Jax Stimpack': -1 }],
  ['cab home was 15', { Jax: -15 }],
  ['rented a room, 30', { Jax: -30 }],
  ['got a tattoo, 50', { Jax: -50 }],
  ['got my uzi repaired for 40', { Jax: -40 }],
  ['earned 500 less 10% commission', {}],
  ['paid Rook back half of what I owe him', { Jax: -40, Rook: 40, 'jax owes': -40 }],
  ['paid Rook back with a stim', {}],
  ['paid Mouse back', {}],
  ['I forgive Mouse’s debt', { 'mouse owes': -50 }],
  ['Mouse sent me 20, still owes me 30', { Jax: 20, Mouse: -20, 'mouse owes': -20 }],
  ['gave Mouse half my money', { Jax: -250, Mouse: 250 }],
  ['I’m taking the crowbar', { 'Jax Crowbar': 1, 'Van Crowbar': -1 }],
  ['left everything but the knife in the van', {}],
])('“%s” is to decide', (text, changes) => expect(outcomeOf(text)).toEqual({ changes, isAsked: true }))

describe.each([
  ['in one catch-up', (game, ilsa, bo) => game.bothSay(ilsa, bo)],
  ['Ilsa first', (game, ilsa, bo) => [game.say(ilsa), tell(game.context.store, 'Bo', bo)]],
  ['Bo first', (game, ilsa, bo) => [tell(game.context.store, 'Bo', bo), game.say(ilsa)]],
])('what two did together counts once for each, told %s', (_, say) => {
  const both = {
    characters: ['Ilsa', 'Bo'].map((name) => ({ id: name.toLowerCase(), name, purse: 500, items: [stims(3)] })),
  }

  test.each([
    ['Bo and I each paid 20 for drinks. earned 7', 'split a cab with Ilsa, 20 each. lost 3 creds'],
    ['Bo and I each paid 20 for drinks. earned 7', 'paid 20 for drinks. lost 3 creds'],
    ['paid 20 for drinks. earned 7', 'Ilsa and I split a 40 cr tab. lost 3 creds'],
  ])('%s / %s', (ilsa, bo) => {
    const game = party([], both)
    say(game, ilsa, bo)
    expect(game.purses()).toEqual([487, 477])
  })

  test.each([
    ['Bo and I both used a stim', 'used a stim'],
    ['used a stim', 'Ilsa and I both used a stim'],
  ])('%s / %s', (ilsa, bo) => {
    const game = party([], both)
    say(game, ilsa, bo)
    expect(game.gear().map(({ quantity }) => quantity)).toEqual([2, 2])
  })
})

test.each([
  ['Sorry, late! Last week I gave Ada my cell', 3],
  ['Last week I earned 5. This week I gave Ada my cell', 4],
])('after her sheet has gained one, “%s” leaves her %i', async (text, count) => {
  const game = table(TOOLS.spreadsheet, { characters: [{ id: 'bo', name: 'Bo' }] })
  await game.sheet({ credits: 100, Cell: 2 })
  game.enter({ Cell: 1 }, 'Bo')
  game.nextSession()
  await game.sheet({ credits: 100, Cell: 3 })
  game.nextSession()
  game.enter({ credits: -10 })
  tell(game.store, 'Bo', text)
  expect([game.board().Cell, game.board('Bo').Cell]).toEqual([count, undefined])
})

test('a list’s “on the ship” is the ship that has the thing', () => {
  const vehicles = ['Kestrel', 'Digger'].map((name) => ({ id: name, name, capacity: 9 }))
  const game = party([{ id: 'gun', name: 'Carbine' }], { vehicles })
  op.moveThings(game.context, { ids: ['gun'], to: 'Digger' })
  expect(game.say('carbine (on ship)').rows.map(({ standing }) => standing)).toEqual(['agreed'])
})

test.each(['I’m down to 1 stim', 'got a stim', 'used a stim. I’m down to 1 stim'])(
  'a player who says “%s” is not told to write that down',
  (text) => {
    const game = party([stims(4)])
    op.startSession(game.context, { number: 2 })
    game.say(text)
    expect(game.counts().Stimpack).not.toBe(4)
    expect(toWriteDown(game.context.store, 'ilsa')).toBeUndefined()
  },
)
