import { allItems } from '@main/rules/tree'
import { expect, test } from 'vitest'
import { openCampaign } from '../support/campaigns'
import { tell } from './judge'
import { STIMS } from './party'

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
  ['spotted Mouse 100 till payday', { Jax: -100, Mouse: 100, 'mouse owes': 100 }],
  ['Rook spotted me 20 til payday', { Jax: 20, Rook: -20, 'jax owes': 20 }],
  ['Paid the doc’s 120 credit fine', { Jax: -120 }],
  ['Used a stim. Plus 60 from the loot', { Jax: 60, 'Jax Stimpack': -1 }],
  ['got 500 for the delivery and put 200 of it in the ship fund', { Jax: 300 }],
  ['lent Mouse 30 till next week', { Jax: -30, Mouse: 30, 'mouse owes': 30 }],
  ['took a loan of 500 from the Yakuza', { Jax: 500, 'jax owes': 500 }],
  ['got 2 stims from the loot', { 'Jax Stimpack': 2 }],
  ['lent Rook 3 stims, got 2 back', { 'Jax Stimpack': -1, 'Rook Stimpack': 1 }],
  ['gave Rook a stim and got 10 for it', { Jax: 10, Rook: -10, 'Jax Stimpack': -1, 'Rook Stimpack': 1 }],
  ['borrowed Mouse’s stim and gave it back', {}],
  ['got a stim and used it right away', {}],
  ['bought 2 stims for 50, one for me and one for Mouse', { Jax: -50, 'Jax Stimpack': 1, 'Mouse Stimpack': 1 }],
  ['bought 4 stims for 100, 2 of them for Rook', { Jax: -100, 'Jax Stimpack': 2, 'Rook Stimpack': 2 }],
  ['paid off my debt to Rook', { Jax: -80, Rook: 80, 'jax owes': -80 }],
  ['gave Mouse a stim, which she used', { 'Jax Stimpack': -1 }],
  ['gave Mouse 2 stims, she used one', { 'Jax Stimpack': -2, 'Mouse Stimpack': 1 }],
  ['Rook lent me a stim and I gave it back', {}],
  ['found 4 stims and took one', { 'Jax Stimpack': 1 }],
  ['looted 3 stims, kept one, sold the rest for 40', { Jax: 40, 'Jax Stimpack': 1 }],
  ['found 5 stims, used 1, gave Rook the rest', { 'Rook Stimpack': 4 }],
  ['got 200 advance', { Jax: 200 }],
  ['Rook paid my 210 docking fine', { Rook: -210 }],
  ['+60 loot share', { Jax: 60 }],
  ['hey all! knife is staying in the van, too heavy', { 'Jax Knife': -1, 'Van Knife': 1 }],
  ['put 12 rounds through the uzi', { 'Jax shots': -12 }],
  ['jabbed a stim', { 'Jax Stimpack': -1 }],
  ['jabbed myself with a stim', { 'Jax Stimpack': -1 }],
  ['Jabbed Rook with a stim, then restocked 2 more at 30 a pop', { Jax: -60, 'Jax Stimpack': 1 }],
  [
    'Mouse squared up and gave me a stim',
    { Jax: 50, Mouse: -50, 'mouse owes': -50, 'Jax Stimpack': 1, 'Mouse Stimpack': -1 },
  ],
  ['paid Rook back, 50', { Jax: -50, Rook: 50, 'jax owes': -50 }],
  ['cops fined me 100', { Jax: -100 }],
  ['Rook spent 40 of my money', { Jax: -40 }],
  ['paid 100 for Rook’s bail', { Jax: -100 }],
  ['wired Mouse 100', { Jax: -100, Mouse: 100 }],
  ['bought 3 stims, 20 each, and Rook has one of them now', { Jax: -60, 'Jax Stimpack': 2, 'Rook Stimpack': 1 }],
  ['One of the stims is gone, used it on the kid', { 'Jax Stimpack': -1 }],
  ['my rope is gone, sold it for 30', { Jax: 30, 'Jax Rope': -1 }],
  ['Mouse tossed me a stim', { 'Jax Stimpack': 1, 'Mouse Stimpack': -1 }],
  ['the bartender gave me a free stim', { 'Jax Stimpack': 1 }],
  ['400 for the gig', { Jax: 400 }],
  ['burned through two stims patching Rook up', { 'Jax Stimpack': -2 }],
  ['found a stim. Rook found one too', { 'Jax Stimpack': 1, 'Rook Stimpack': 1 }],
  ['found 3 stims, Rook took one', { 'Jax Stimpack': 2, 'Rook Stimpack': 1 }],
  ['put the uzi in the van. got the uzi out of the van and emptied it into a drone', { 'Jax shots': -24 }],
  ['Mouse patched me up with one of my stims', { 'Jax Stimpack': -1 }],
  ['Mouse paid me back 20 of the 50', { Jax: 20, Mouse: -20, 'mouse owes': -20 }],
  ['uzi\nknife\n3 stims\n47 rounds\nrope (got a torch too)\n480 credits', { Jax: -20, 'Jax Torch': 1 }],
  ['came back with 3 stims', { 'Jax Stimpack': 3 }],
  ['sold the knife to a pawn shop, got 15 for it', { Jax: 15, 'Jax Knife': -1 }],
  ['sold 2 stims and got 18 back', { Jax: 18, 'Jax Stimpack': -2 }],
  ['refund 30 for the rope', { Jax: 30, 'Jax Rope': -1 }],
  ['spent 60 on ammo (30 rounds)', { Jax: -60, 'Jax Rounds': 30 }],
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
  ['put 5 rounds into that booster lol', { 'Jax shots': -5 }],
  ['put 6 rounds in the uzi', {}],
  ['got mugged, lost 200 and my knife', { Jax: -200, 'Jax Knife': -1 }],
  ['2 new stims, 50 a pop', { Jax: -100, 'Jax Stimpack': 2 }],
  ['Rook paid 50 for my stim', { Jax: 50, Rook: -50, 'Jax Stimpack': -1, 'Rook Stimpack': 1 }],
  ['Mouse’s borrowing my knife since the bouncer took her stim', { 'Jax Knife': -1, 'Mouse Knife': 1 }],
  ['down to my last stim', { 'Jax Stimpack': -2 }],
  ['lent my rope to the doc', {}],
  ['got the crowbar from the van and used it', { 'Jax Crowbar': 1, 'Van Crowbar': -1 }],
  ['new rope was 15', { Jax: -15, 'Jax Rope': 1 }],
  ['used 2 stims, no wait just 1', { 'Jax Stimpack': -1 }],
  ['10 eddies cover at the club', { Jax: -10 }],
  ['took 3 shots at the drone', { 'Jax shots': -3 }],
  ['saw Mouse. She paid back half of what she owes me', { Jax: 25, Mouse: -25, 'mouse owes': -25 }],
  ['job paid 400', { Jax: 400 }],
  ['job pays 400', {}],
  ['we found 6 stims, I took 2', { 'Jax Stimpack': 2 }],
  ['there were 6 stims, I took 2', {}],
  ['found 6 stims, 2 each', { 'Jax Stimpack': 6 }],
  ['replaced my knife, 20', {}],
  ['Mouse borrowed my rope and returned it', {}],
  ['Mouse borrowed my rope, I have it back now', {}],
  ['put my knife in the van and took it out again', {}],
  ['left the uzi in the van for the meet, picked it up after', {}],
  ['handed over my uzi at the door, got it back on the way out', {}],
  ['lent Rook my knife, he gave it back', {}],
  ['found 3 stims but left them', {}],
  ['found a shotgun but didn’t take it', {}],
  ['found a ring worth 200', { 'Jax Ring': 1 }],
  ['bought a stim for 20 with a 10% discount', { Jax: -20, 'Jax Stimpack': 1 }],
  ['Rook took the rope', { 'Jax Rope': -1, 'Rook Rope': 1 }],
  ['rent’s paid, 100', {}],
  ['grabbed my stuff from the van', {}],
  ['fixer paid us 900, split three ways', { Jax: 300 }],
  ['Me and Mouse went halves on a 60cr dinner', { Jax: -30, Mouse: -30 }],
  ['Mouse and I went halves on gas, 80 total', { Jax: -40, Mouse: -40 }],
  ['Dinner with Rook was 30 each', { Jax: -30, Rook: -30 }],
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

test.each(['bought a stim for 20 on credit', 'Mouse gave me a stim which I used'])(
  'the GM is asked about the end of “%s”',
  (text) => expect(outcomeOf(text).isAsked).toBe(true),
)
