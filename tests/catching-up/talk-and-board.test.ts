// Messages whose meaning depends on what the board, the log or another player has already.
import { totalOf } from '@main/catching-up/holdings'
import { toWriteDown } from '@main/catching-up/to-write-down'
import * as op from '@main/operations'
import { changeInForce } from '@main/store/log'
import { describe, expect, test } from 'vitest'
import { tell } from './judge'
import { party, STIMS } from './party'
import { confiscate, table, TOOLS } from './tools'

const stims = (quantity) => ({ ...STIMS, quantity })

describe.each([
  ['in one catch-up', (game, ilsa, bo) => game.bothSay(ilsa, bo)],
  ['in one paste', (game, ilsa, bo) => game.say(`Ilsa: ${ilsa}\nBo: ${bo}`)],
  ['in one paste, Bo first', (game, ilsa, bo) => game.say(`Bo: ${bo}\nIlsa: ${ilsa}`)],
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

  test.each(['new guy got one of my stims', 'gave the new guy a stim'])('%s / Ilsa gave me a stim', (ilsa) => {
    const game = party([], both)
    say(game, ilsa, 'Ilsa gave me a stim')
    expect(['ilsa', 'bo'].map((id) => totalOf(game.context.store.read.itemRows(id)))).toEqual([2, 4])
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

test.each([
  ['bet 40 on the race', 'pay', 460],
  ['bet 40 on the race', 'receive', 540],
  ['bet 40 on the race', undefined, 500],
  ['sold the data for 2k', 'yes', 2500],
  ['sold the data for 2k', undefined, 500],
])('the sum in “%s” is offered, and %s leaves %i', (text, answer, purse) => {
  const game = party()
  const [{ id }] = game.say(text).rows
  tell(game.context.store, 'Ilsa', text, answer && { [id]: answer })
  expect(game.purses()[0]).toBe(purse)
})

test.each([
  ['+300 for the gig. Kit and I robbed a clinic', {}],
  ['Kit’s starting with a katana and 2 stims', { Katana: 1, Stim: 2 }],
])('a member called Kit is no gear in “%s”', (text, counts) => {
  const game = party([], { characters: ['Ilsa', 'Kit'].map((name) => ({ name })) })
  game.say(text)
  expect(game.counts()).toEqual(counts)
})

describe('what is confiscated', () => {
  async function afterTheDoor() {
    const game = table(TOOLS.spreadsheet, { characters: [{ id: 'ada', name: 'Ada' }] })
    await game.sheet({ credits: 200, Carbine: 1 })
    confiscate(game, 'Carbine')
    return game
  }

  test.each(['Paid the bouncer 150 to get my carbine back', 'bought my carbine back for 150'])(
    'leaves the locker with “%s”',
    async (text) => {
      const game = await afterTheDoor()
      const [locker] = game.store.read.roster().filter(({ role }) => role === 'locker')
      tell(game.store, 'Ada', text)
      expect([game.board(), game.store.read.itemRows(locker.id)]).toEqual([{ credits: 50, Carbine: 1 }, []])
    },
  )

  test('is said to be so when they sell it', async () => {
    const { rows } = tell((await afterTheDoor()).store, 'Ada', 'sold my carbine for 90')
    expect(rows.map(({ detail }) => detail)).toEqual([expect.stringContaining('It is confiscated')])
  })
})

describe('news that is pasted one player at a time', () => {
  test.each([
    ['Bo', 'gave Ilsa my rope'],
    ['Ilsa', 'paid 20 for drinks'],
  ])('counts a use at the table once, after %s has said “%s”', (who, text) => {
    const characters = [
      { id: 'ilsa', name: 'Ilsa', purse: 500, items: [{ ...stims(3), id: 'stims' }] },
      { name: 'Bo', items: [{ name: 'Rope' }] },
    ]
    const game = party([], { characters })
    op.useUp(game.context, { id: 'stims' })
    tell(game.context.store, who, text)
    game.say('Used two stims this week')
    expect(game.counts().Stimpack).toBe(1)
  })

  test('counts a gift on a sheet once, though another message has paid its player since', async () => {
    const game = table(TOOLS.spreadsheet, { characters: ['Bo', 'Cy'].map((name) => ({ name, purse: 50 })) })
    await game.sheet({ credits: 100, Cell: 2 })
    game.enter({ Cell: 1 }, 'Bo')
    game.nextSession()
    await game.sheet({ credits: 100, Cell: 3 })
    tell(game.store, 'Cy', 'paid Ada 20')
    tell(game.store, 'Bo', 'gave Ada my cell')
    expect([game.board(), game.board('Bo')]).toEqual([{ credits: 120, Cell: 3 }, { credits: 50 }])
  })
})

describe('someone with both stimpacks and stim injectors', () => {
  const BOTH = [stims(3), { name: 'Stim injector', quantity: 5, consumable: true }, { name: 'Rope' }, { name: 'Torch' }]

  test.each([
    [['stims x4\nstimpacks x2\nrope'], [2, 4]],
    [['stimpacks x2\nstims x4\nrope'], [2, 4]],
    [['8 stims\nrope\ntorch'], [3, 5]],
    [
      ['8 stims\nrope\ntorch', '9 stims\nrope\ntorch'],
      [4, 5],
    ],
    [['stim injectors x4\nstims x2\nrope'], [2, 4]],
    [
      ['stim injectors x5\nrope\ntorch', 'stims x4\nrope\ntorch'],
      [3, 4],
    ],
  ])('lists %j, and has %j', (lists, counts) => {
    const game = party(BOTH)
    lists.forEach(game.say)
    expect([game.counts().Stimpack, game.counts()['Stim injector']]).toEqual(counts)
  })

  test('is asked which “a stim” was', () => {
    const [{ standing, options }] = party(BOTH).say('used a stim').rows
    expect([standing, options.map(({ label }) => label)]).toEqual(['decide', ['Stimpack', 'Stim injector', 'Skip']])
  })
})

test.each(['slapped in a fresh mag', 'slapped a fresh mag in the pistol'])('“%s” is a reload', (text) => {
  const game = party([
    { name: 'Pistol', tags: ['weapon'], charges: { left: 2, max: 9, unit: 'shots' } },
    { name: 'Pistol magazine', quantity: 2, consumable: true, tags: ['ammunition'] },
  ])
  game.say(text)
  expect(game.gear().map(({ quantity, charges }) => charges?.left ?? quantity)).toEqual([9, 1])
})

test.each([
  'bought 2 stims for 50 from the party fund',
  'bought 2 stims with party money, 50',
  'bought a stim and another stim for 50 out of the kitty',
])('the party pays for “%s”', (text) => {
  const game = party([stims(1)], { purse: 200 })
  game.say(text)
  expect([game.context.store.read.settings().purse, game.purses()[0], game.counts()]).toEqual([
    150,
    500,
    { Stimpack: 3 },
  ])
})

test('“lent Bo my knife and got it back” fetches it, where only the loan was entered', () => {
  const game = party([{ id: 'knife', name: 'Knife', owner: 'ilsa' }])
  op.moveThings(game.context, { ids: ['knife'], to: 'bo' })
  game.say('lent Bo my knife and got it back')
  expect(['ilsa', 'bo'].map((id) => game.context.store.read.itemRows(id).map(({ id }) => id))).toEqual([['knife'], []])
})

test('the log names what a catch-up has changed', () => {
  const game = party([stims(2)])
  game.say('used a stim, earned 40')
  expect(changeInForce(game.context.store, game.context.store.history.head).sentence).toBe(
    'Caught up with a message from Ilsa: Stimpack and Credits.',
  )
})

describe.each([
  'Paid 210 for fuel from the party fund',
  'the party paid 210 for fuel',
  'spent 210 on fuel from the ship’s account',
  'Paid the 210 docking fine out of the ship’s kitty',
])('“%s”', (text) => {
  test.each([false, true])('costs the party that once, whether it was entered (%s)', (isEntered) => {
    const { context, say, purses } = party([], { purse: 300 })
    if (isEntered) op.payOrEarn(context, { direction: 'pay', amount: 210 })
    say(text)
    expect([context.store.read.settings().purse, purses()[0]]).toEqual([90, 500])
  })
})

test.each([
  ['got my scope back from Doc', 1],
  ['gave the doc my rope', 0],
])('“Doc” is the party’s doctor, and “the doc” is not: %s', (text, left) => {
  const characters = [
    { id: 'ilsa', name: 'Ilsa', items: left ? [] : [{ name: 'Rope' }] },
    { id: 'vale', name: 'Dr Suyin Vale', items: left ? [{ name: 'Scope' }] : [] },
  ]
  const { context, say } = party([], { characters })
  say(text)
  expect(['ilsa', 'vale'].map((id) => context.store.read.itemRows(id).length)).toEqual([left, 0])
})

test('a cut that was entered in two parts is not earned again', () => {
  const game = party()
  for (const amount of [60, 45]) op.payOrEarn(game.context, { purse: 'ilsa', direction: 'earn', amount })
  game.say('got my 105 cut from the pirates')
  expect(game.purses()[0]).toBe(605)
})

test('what was put in the van is not what is said to be sold', () => {
  const game = party([{ ...stims(4), id: 'stims' }], { vehicles: [{ id: 'van', name: 'Van', capacity: 9 }] })
  op.moveThings(game.context, { ids: ['stims'], to: 'van', quantity: 2 })
  game.say('sold 2 stims for 20')
  expect([game.purses()[0], game.gear().map(({ quantity }) => quantity)]).toEqual([520, [2]])
})

test('“clips” in a list are for the gun in it', () => {
  const game = party()
  game.say('light pistol\n2 clips')
  expect(game.counts()).toEqual({ 'Light pistol': 1, 'Pistol magazine': 2 })
})

test('what a list had borrowed, and has no more, goes back', () => {
  const game = party([{ name: 'Rope' }, { name: 'Torch' }, { name: 'Knife' }, { name: 'Winch', owner: 'bo' }])
  game.say('rope, torch, knife, winch')
  game.say('rope, torch, knife')
  expect(game.context.store.read.itemRows('bo').map(({ name }) => name)).toEqual(['Winch'])
})

test('a list’s one “carbine” is to decide where the board has three', () => {
  const game = party([{ name: 'Carbine', quantity: 3, tags: ['weapon'] }, { name: 'Rope' }])
  const [{ id, standing }] = game.say('carbine, rope').rows
  expect([standing, game.counts().Carbine]).toEqual(['decide', 3])
  tell(game.context.store, 'Ilsa', 'carbine, rope', { [id]: 'yes' })
  expect(game.counts().Carbine).toBe(1)
})

test('what a loadout sends to the hold is left there, and not struck off', () => {
  const { context } = party([{ name: 'Rope' }], { vehicles: [{ id: 'van', name: 'Van', capacity: 9 }] })
  const id = op.saveLoadout(context, { name: 'Light', characters: ['ilsa'] })
  op.addItem(context, { to: 'ilsa', item: { name: 'Winch' } })
  op.startSession(context, { number: 2 })
  op.applyLoadout(context, { id, store: 'van' })
  expect(toWriteDown(context.store, 'ilsa').lines).toEqual(['Left with Van: Winch'])
})
