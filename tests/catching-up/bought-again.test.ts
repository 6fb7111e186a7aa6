import * as op from '@main/operations'
import { describe, expect, test, vi } from 'vitest'
import { party, payRent, STIMS } from './party'
import { confiscate, table } from './tools'

describe('a sheet whose winch was confiscated and bought anew, and which has forgotten the rent,', () => {
  const upkeep = [{ id: 'rent', name: 'Rent', kind: 'money', every: 'session', amount: 40, purse: 'ada' }]
  async function afterEvening() {
    const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }], upkeep })
    await game.sheet({ credits: 500, Winch: 1 })
    vi.setSystemTime(Date.now() - 60_000)
    op.startSession(game.context, { number: 2, days: 0 })
    vi.useRealTimers()
    game.enter({ credits: 300 })
    confiscate(game, 'Winch')
    return game
  }

  test('gets both', async () => {
    const game = await afterEvening()
    await game.sheet({ credits: 700, Winch: 1 })
    expect(game.board()).toEqual({ credits: 660, Winch: 1 })
  })

  test('lacks all of a game session that began after it was saved', async () => {
    const game = await afterEvening()
    vi.setSystemTime(Date.now() + 60_000)
    op.startSession(game.context, { number: 3, days: 0 })
    for (const credits of [-60, 200]) game.enter({ credits })
    vi.useRealTimers()
    await game.sheet({ credits: 700, Winch: 1 })
    expect(game.board()).toEqual({ credits: 760, Winch: 1 })
  })
})

test('a stim that was bought at the table counts once beside two more', async () => {
  const game = table()
  await game.sheet({ credits: 500, Lamp: 1 })
  game.enter({ credits: -5 })
  game.enter({ credits: -20, Stimpack: 1 })
  await game.sheet({ credits: 425, Lamp: 1, Stimpack: 3 })
  expect(game.board()).toEqual({ credits: 425, Lamp: 1, Stimpack: 3 })
})

test('a lamp that is struck off after a loan is to decide', async () => {
  const game = table()
  await game.sheets({ Ada: { credits: 500, Lamp: 1 }, Bo: { credits: 9 } })
  const ids = [game.stacks('Ada', 'Lamp')[0].id]
  op.moveThings(game.context, { ids, to: game.holder('Bo').id })
  game.nextSession()
  op.moveThings(game.context, { ids, to: game.holder('Ada').id })
  expect((await game.sheet({ credits: 500 })).row('Lamp').standing).toBe('decide')
})

test.each([
  ['3 zorb magazines, torch, rope, 446cr', [3, 3], 446],
  ['3 zorb magazines, torch, rope, 500cr', [3], 500],
  ['cops took my mags so I bought 3 new ones for 54', [3, 3], 446],
  ['bought 2 mags for 36', [2, 3], 464],
])('after three magazines are confiscated, “%s” leaves %j', (text, stacks, purse) => {
  const items = [{ id: 'mags', name: 'Zorb magazine', quantity: 3, price: 18 }, { name: 'Torch' }, { name: 'Rope' }]
  const game = party(items)
  game.context.store.change((work) => {
    Object.assign(work.move('mags', work.stashFor('locker').id), { seizedAs: 'mags', owner: 'ilsa' })
    return { label: 'Confiscate', sentence: 'Confiscated.' }
  })
  game.say(text)
  const counts = game.gear().flatMap(({ name, quantity }) => (name === 'Zorb magazine' ? quantity : []))
  expect([counts, game.purses()[0]]).toEqual([stacks, purse])
})

test.each(['shot twice', 'fired twice'])('“%s” takes two shots', (text) => {
  const game = party([{ name: 'Zorbex', weapon: { class: 'J' }, charges: { left: 7, max: 8 } }], {
    catalogue: [{ name: 'Orn One Shot', weapon: { class: 'P' } }],
  })
  game.say(text)
  expect(game.gear().map(({ charges }) => charges.left)).toEqual([5])
})

test('“took a stim” is the one that was marked as used', () => {
  const game = party([{ ...STIMS, id: 'stims', tags: ['drug'] }])
  op.useUp(game.context, { id: 'stims' })
  game.say('took a stimpack')
  expect(game.counts().Stimpack).toBe(1)
})

test.each([
  ['paid Bo the last 100', 0],
  ['paid Bo 100 for the ride', 1],
])('after a loan of 100, “%s” leaves %i debts', (text, debts) => {
  const game = party()
  game.say('I owe Bo 100')
  game.say(text)
  expect([game.context.store.read.list('debts').length, game.purses()]).toEqual([debts, [400, 100]])
})

test('“my last” stim was entered, though another has been bought since', () => {
  const game = party([{ ...STIMS, id: 'stims', quantity: 1 }])
  op.useUp(game.context, { id: 'stims' })
  op.addItem(game.context, { to: 'ilsa', item: { ...STIMS, quantity: 1 } })
  game.say('used my last stimpack')
  expect(game.gear().reduce((sum, { quantity }) => sum + quantity, 0)).toBe(1)
})

test.each(['Between games bought 2 stimpacks for 50', 'After the game bought 2 stimpacks for 50'])(
  '“%s” buys',
  (text) => {
    const game = party([STIMS])
    game.say(text)
    expect([game.counts().Stimpack, game.purses()[0]]).toEqual([4, 450])
  },
)

test('“her” is whoever has just paid', () => {
  const game = party([{ name: 'Winch', owner: 'ilsa' }])
  game.say('paid Bo 5. Gave her my winch.')
  expect(game.gear()[0].owner).toBe('bo')
})

test('a sale is not taken for a missed payment of the same sum', async () => {
  const game = table()
  await game.sheet({ credits: 500, Winch: 1, Lamp: 1 })
  game.enter({ credits: -100 })
  await game.sheet({ credits: 490, Winch: 1, Lamp: 2 })
  for (const credits of [250, -50]) game.enter({ credits })
  await game.sheet({ credits: 740, Lamp: 2 })
  expect(game.board().credits).toBe(640)
})

test('a row “(in van)” and a plain one are one thing under one name', async () => {
  const game = table()
  await game.bring({ 'Ada.csv': 'Owner,Item,Qty\nAda,Zorb grenade (in van),1' })
  await game.bring({ 'Ada.csv': 'Owner,Item,Qty\nAda,Zorb grenade (in van),1\nAda,Zorb grenade,1' })
  expect(game.board()).toEqual({ credits: 0, 'Zorb grenade': 2 })
})

test('a stim from a member without a sheet becomes its bearer’s once they list it', async () => {
  const items = [{ id: 'stim', name: 'Stimpack', consumable: true, owner: 'bo' }]
  const game = table(undefined, { characters: [{ id: 'bo', name: 'Bo', items }] })
  await game.sheet({ credits: 5, Lamp: 1 })
  op.moveThings(game.context, { ids: ['stim'], to: game.holder('Ada').id })
  await game.sheet({ credits: 5, Lamp: 1, Stimpack: 1 })
  expect(game.stacks('Ada', 'Stimpack').map(({ owner }) => owner)).toEqual([game.holder('Ada').id])
})

test('a sheet that has paid for two stims has them, though it has forgotten a cell', async () => {
  const game = table()
  await game.sheet({ credits: 900, Stimpack: 3, Cell: 4 })
  game.enter({ credits: 250, Stimpack: -1, Cell: -1 })
  await game.sheet({ credits: 1100, Stimpack: 4, Cell: 4 })
  expect(game.board()).toEqual({ credits: 1100, Stimpack: 4, Cell: 3 })
})

test('a sheet may lack one payment beside what it lacked last time', async () => {
  const game = table()
  await game.sheet({ credits: 500, Lamp: 1 })
  game.enter({ credits: -20 })
  await game.sheet({ credits: 490, Lamp: 2 })
  for (const credits of [-60, -50, 500]) game.enter({ credits })
  await game.sheet({ credits: 905, Lamp: 2, Stimpack: 1 })
  expect(game.board().credits).toBe(835)
})

test.each([
  ['540cr', undefined],
  ['513cr', 1],
])('a list that leaves out a winch of 80 and says %s leaves %s', (sum, left) => {
  const game = party([STIMS, { name: 'Torch' }, { name: 'Rope' }, { name: 'Winch', price: 80 }])
  game.say(`2 stimpacks, torch, rope, ${sum}`)
  expect(game.counts().Winch).toBe(left)
})

test.each(['Zorb arm (left)', 'Zorb pad (with maps)', 'Zorb (in boot)'])(
  'the row “%s” keeps its name',
  async (name) => {
    const game = table()
    await game.bring({ 'Ada.csv': `Owner,Item,Qty\nAda,${name},1` })
    expect(game.board()).toEqual({ credits: 0, [name]: 1 })
  },
)

test('a lent thing that is given “to keep” changes owner', () => {
  const game = party([{ name: 'Winch', owner: 'bo' }])
  game.say('Bo gave me the winch to keep')
  expect(game.gear()[0].owner).toBe('ilsa')
})

test('“paid my 40 upkeep” is the one that the board took', () => {
  const game = party()
  payRent(game, 40)
  expect([game.say('paid my 40 upkeep').rows[0].detail, game.purses()[0]]).toEqual([
    expect.stringContaining('entered already'),
    460,
  ])
})

test('“mags” are the magazines that the party carries', () => {
  const game = party([STIMS])
  const [{ id: entryId }] = op.findGear(game.context, { text: 'Pistol magazine' }).entries
  op.addFromCatalogue(game.context, { entryId, to: 'bo' })
  game.say('found 2 mags')
  expect(game.gear().map(({ name }) => name)).toEqual(['Stimpack', 'Pistol magazine', 'Pistol magazine'])
})
