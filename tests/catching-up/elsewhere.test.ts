import { toWriteDown } from '@main/catching-up/to-write-down'
import * as op from '@main/operations'
import { hold } from '@main/operations/checkpoints/held-things'
import { expect, test } from 'vitest'
import { begin, gateWith } from '../support/gate'
import { payRent } from './party'
import { confiscate, table } from './tools'

const ADA = { credits: 500, Stimpack: 2, Carbine: 1, Winch: 1 }

/** A carbine costs 700, a winch 100 and a stimpack 25. */
async function withAboard(name) {
  const gate = gateWith([{ kind: 'search' }], { travellers: ['van'] })
  const game = table(undefined, { vehicles: [{ id: 'van', name: 'Van', capacity: 50 }], ...gate })
  await game.sheets({ Ada: ADA, Bo: { credits: 400 } })
  op.moveThings(game.context, { ids: [game.stacks('Ada', name)[0].id], to: 'van' })
  return game
}

test.each([
  ['no money', {}, 1, 'agreed'],
  ['too little for it', { credits: 560 }, 1, 'agreed'],
  ['the price of something else', { Winch: 0, credits: 600 }, 1, 'agreed'],
  ['half its price', { credits: 850 }, 0, 'decide'],
  ['half its price, less some shopping', { credits: 825, Stimpack: 3 }, 0, 'decide'],
  ['half the price of it and the winch', { Winch: 0, credits: 900 }, 0, 'decide'],
  ['a sum that may have been haggled', { credits: 800 }, 0, 'decide'],
  ['more than it is worth', { credits: 1300 }, 1, 'decide'],
])('a carbine in the van is struck off a sheet that gains %s', async (_sum, changed, left, standing) => {
  const game = await withAboard('Carbine')
  const sheet = { ...ADA, Carbine: 0, ...changed }
  const { row } = await game.sheet(sheet)
  expect([game.board('Van').Carbine ?? 0, row('Carbine').standing]).toEqual([left, standing])
  expect(game.board().credits).toBe(sheet.credits)
  expect((await game.sheet(sheet)).rows.filter((one) => one.standing !== 'agreed')).toEqual([])
})

test('a carbine in the van that another player has bought goes to them', async () => {
  const game = await withAboard('Carbine')
  await game.sheets({ Ada: { ...ADA, Carbine: 0, credits: 850 }, Bo: { credits: 50, Carbine: 1 } })
  expect(['Van', 'Ada', 'Bo'].map((who) => game.board(who).Carbine ?? 0)).toEqual([0, 0, 1])
})

test.each([
  [475, 1],
  [425, 3],
])('with 2 stimpacks elsewhere and 3 on the sheet, a purse of %i shows that %i are new', async (credits, carried) => {
  const game = await withAboard('Stimpack')
  await game.sheet({ ...ADA, Stimpack: 3, credits })
  expect([game.board().Stimpack, game.board('Van').Stimpack]).toEqual([carried, 2])
})

test('a lent thing that the GM makes the bearer’s is not taken back', async () => {
  const game = await withAboard('Winch')
  const [ids, owner] = [[game.stacks('Ada', 'Carbine')[0].id], game.holder('Bo').id]
  op.moveThings(game.context, { ids, to: owner })
  op.setOwner(game.context, { ids, owner })
  expect(op.awayFromOwners(game.context, null)).toEqual({ count: 1, lines: ['Winch, from Van'] })
})

test.each([
  [1000, 0, 'agreed'],
  [300, 1, 'decide'],
  [400, 0, 'decide'],
])(
  'a confiscated carbine stays on a sheet whose 1,000 become %i, so they carry %i',
  async (credits, count, standing) => {
    const game = table()
    await game.sheet({ ...ADA, credits: 1000 })
    confiscate(game, 'Carbine', (work, id) => hold(work, { confiscated: [] }, [id], 'locker'))
    const { row } = await game.sheet({ ...ADA, credits })
    expect([game.board().Carbine ?? 0, row('Carbine').standing]).toEqual([count, standing])
    await game.sheet({ ...ADA, credits })
    expect(game.board().Carbine ?? 0).toBe(count)
  },
)

test('a haggled sale from the van is not taken for missed upkeep', async () => {
  const game = await withAboard('Winch')
  payRent(game, 100)
  // A file's time is coarser than the log's, and this one is saved after the upkeep.
  await new Promise((resume) => setTimeout(resume, 20))
  await game.sheet({ ...ADA, Winch: 0, credits: 460 })
  expect([game.board().credits, game.board('Van').Winch]).toEqual([460, undefined])
})

test('a sheet that is a game session behind, and has restocked since, takes the later events too', async () => {
  const game = table()
  await game.sheet({ credits: 900, Stimpack: 1 })
  game.enter({ credits: -75, Winch: 1 })
  game.nextSession()
  game.enter({ credits: 106, Stimpack: -1 })
  await game.sheet({ credits: 775, Stimpack: 3, Winch: 1 })
  expect(game.board()).toEqual({ credits: 881, Stimpack: 2, Winch: 1 })
})

test('a player is told that a thing is borrowed, and from whom', async () => {
  const game = table()
  await game.sheets({ Ada: ADA, Bo: { credits: 400 } })
  const bo = game.holder('Bo').id
  op.moveThings(game.context, { ids: [game.stacks('Ada', 'Winch')[0].id], to: bo })
  expect(toWriteDown(game.store, bo).lines).toEqual(['Borrowed from Ada: Winch'])
})

test('a thing that was once lent, and is then sold to another player for an odd sum, is not doubled', async () => {
  const game = table()
  await game.sheets({ Ada: ADA, Bo: { credits: 400 } })
  const move = (from, to) =>
    op.moveThings(game.context, { ids: [game.stacks(from, 'Winch')[0].id], to: game.holder(to).id })
  move('Ada', 'Bo')
  await game.sheet(ADA)
  game.nextSession()
  move('Bo', 'Ada')
  await game.sheets({ Ada: { ...ADA, Winch: 0, credits: 560 }, Bo: { credits: 340, Winch: 1 } })
  expect([game.board().Winch, game.board('Bo').Winch]).toEqual([undefined, 1])
})

test('a player is told how many were confiscated, where the rest were used', () => {
  const items = [{ id: 'flares', name: 'Flare', quantity: 24, consumable: true }]
  const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada', items }] })
  game.nextSession()
  game.enter({ Flare: -5 })
  confiscate(game, 'Flare', (work, id) => hold(work, { confiscated: [] }, [id], 'locker'))
  expect(toWriteDown(game.store, 'ada').lines).toEqual(['Strike off: Flare (confiscated: 19)'])
})

test.each([
  ['has bought two stimpacks and missed it', { credits: 450, Stimpack: 4 }, 400],
  ['has it, and has sold the winch at its list price', { credits: 550, Winch: 0 }, 550],
  ['has it, and has found a carbine', { credits: 450, Carbine: 2 }, 450],
])('after an upkeep of 50, a sheet that %s', async (_what, changed, credits) => {
  const game = table()
  await game.sheet(ADA)
  payRent(game, 50)
  for (let time = 0; time < 2; time++) {
    await game.sheet({ ...ADA, ...changed })
    expect(game.board().credits).toBe(credits)
  }
})

test('a player is told of what was confiscated from the van, where it had lain since last week', async () => {
  const game = await withAboard('Carbine')
  game.nextSession()
  op.editItem(game.context, { id: game.stacks('Van', 'Carbine')[0].id, item: { tags: ['weapon'] } })
  const run = begin(game.context)
  run.act('rollRun', { everyone: true, seed: 'any' })
  run.act('confiscate', { itemIds: [game.stacks('Van', 'Carbine')[0].id] })
  expect(toWriteDown(game.store, game.holder('Ada').id).lines).toEqual(['Confiscated: Carbine'])
})

test('upkeep that a sheet lacked last week is still missed, beside a purchase of its own', async () => {
  const game = table()
  await game.sheet(ADA)
  payRent(game, 100)
  await game.sheet({ ...ADA, credits: 475, Stimpack: 3 })
  game.enter({ credits: 67 })
  await game.sheet({ ...ADA, credits: 512, Stimpack: 3, Lamp: 1 })
  expect(game.board().credits).toBe(412)
})

test('a remark on the row of a lent thing adds no second one', async () => {
  const game = table(undefined, { characters: [{ id: 'bo', name: 'Bo' }] })
  const sheet = (name) => game.bring({ 'Ada.csv': `Owner,Item,Qty\nAda,Lamp,1\nAda,${name},1` })
  await sheet('Winch')
  op.moveThings(game.context, { ids: [game.stacks('Ada', 'Winch')[0].id], to: 'bo' })
  for (const name of ['Winch (Bo has it)', 'Winch (Bo has it)', 'Winch']) {
    await sheet(name)
    expect([game.board(), Object.values(game.board('Bo'))]).toEqual([{ credits: 0, Lamp: 1 }, [0, 1]])
  }
})

test('a gun is known by its maker’s initials, and a holster hides only what fits', async () => {
  const gun = { name: 'Orn & Zed MPK-9', weapon: { class: 'L' }, tags: ['weapon'], bulk: 6 }
  const game = table(undefined, { catalogue: [gun] })
  await game.bring({ 'Ada.csv': 'Owner,Item,Qty\nAda,O&Z MPK-9,1\nAda,Holster,1' })
  expect(game.stacks('Ada', 'O&Z MPK-9')).toMatchObject([{ weapon: { class: 'L' }, bulk: 6 }])
  expect(game.stacks('Ada', 'Holster')).toMatchObject([{ state: 'worn', container: { concealment: 3 } }])
})

test('a new row that says 0 strikes off loot that was never listed, and asks', async () => {
  const game = table()
  const sheet = (rows) => game.bring({ 'Ada.csv': `Owner,Item,Qty\nAda,Lamp,1${rows}` })
  await sheet('')
  game.enter({ Winch: 2 })
  const { row } = await sheet('\nAda,Winch,0')
  expect([game.board().Winch, row('Winch').standing]).toEqual([undefined, 'decide'])
})

test('a player is told of what was confiscated until they send their next sheet', async () => {
  const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }] })
  await game.sheet(ADA)
  confiscate(game, 'Winch')
  game.nextSession()
  game.nextSession()
  expect(toWriteDown(game.store, 'ada').lines).toEqual(['Confiscated: Winch'])
  await game.sheet({ ...ADA, Winch: 0 })
  expect(toWriteDown(game.store, 'ada')).toBeUndefined()
})

test('a winch in the van is sold with other gear at half price, though that alone could fetch the sum', async () => {
  const game = table(undefined, { vehicles: [{ id: 'van', name: 'Van', capacity: 50 }] })
  await game.sheet({ credits: 500, Winch: 1, Lamp: 20, Cell: 1 })
  op.moveThings(game.context, { ids: [game.stacks('Ada', 'Winch')[0].id], to: 'van' })
  await game.sheet({ credits: 650, Cell: 1 })
  expect(game.board('Van').Winch).toBeUndefined()
})
