import { addCopies } from '@main/actions/gear'
import * as op from '@main/operations'
import { expect, test, vi } from 'vitest'
import { tell } from './judge'
import { party, STIMS } from './party'
import { table } from './tools'

const nextSession = ({ context }) =>
  op.startSession(context, { number: context.store.read.currentSession().number + 1, days: 0 })

function withStims(quantity) {
  const game = party([{ ...STIMS, id: 'stims', quantity, price: 25 }, { name: 'Torch' }, { name: 'Rope' }])
  return { ...game, use: () => op.useUp(game.context, { id: 'stims' }), stims: () => game.counts().Stimpack }
}

test.each([
  ['another message', 'lost the torch, bought 2 stimpacks for 50', [6, 400]],
  ['the same message', 'bought 2 stimpacks for 50', [4, 450]],
])('last week’s purchase is told of in %s', (_which, text, truth) => {
  const game = withStims(2)
  game.say('bought 2 stimpacks for 50')
  nextSession(game)
  game.say(text)
  expect([game.stims(), game.purses()[0]]).toEqual(truth)
})

test('a use that one message has told of is not the one in next week’s', () => {
  const game = withStims(5)
  game.use()
  game.say('used a stimpack')
  nextSession(game)
  game.say('used one stimpack in the fight')
  expect(game.stims()).toBe(3)
})

test.each([5, 2])('of two uses, the one that was not entered is made, with %i at first', (had) => {
  const game = withStims(had)
  game.use()
  expect(game.say('used 2 stimpacks').rows[0].standing).toBe('decide')
  game.say('used 2 stimpacks')
  expect(game.stims()).toBe(had - 2)
})

test.each([
  ['3 stimpacks, torch, rope, 500cr', 2],
  ['3 stimpacks, torch, rope', 2],
  ['3 stimpacks, torch, rope, 475cr', 3],
])('after one of three is used at the table, “%s” leaves %i', (text, left) => {
  const game = withStims(3)
  game.use()
  game.say(text)
  expect(game.stims()).toBe(left)
})

test('a sale and a loan are not a share of money that comes to the same', () => {
  const game = withStims(2)
  op.payOrEarn(game.context, { purse: 'ilsa', direction: 'earn', amount: 50 })
  game.say('sold the torch for 150. also lent Bo 100')
  expect(game.purses()).toEqual([600, 100])
})

test.each(['Paid Bo back her 100 and gave her the winch back.', 'gave the winch back', 'returned the winch'])(
  '“%s” gives it to its owner',
  (text) => {
    const game = party([{ name: 'Winch', owner: 'bo' }])
    game.say(text)
    expect(game.context.store.read.scene(['bo']).holders[0].items.map(({ name }) => name)).toContain('Winch')
  },
)

test('“rounds of ammo” are more of the only ammunition that they have', () => {
  const game = party([{ name: 'medium pistol ammo', quantity: 26, tags: ['ammunition'] }])
  tell(game.context.store, 'Ilsa', 'picked up 20 rounds of ammo for 10')
  expect(game.counts()).toEqual({ 'medium pistol ammo': 46 })
})

const START = { credits: 500, Stimpack: 3, Lamp: 1 }
const upkeep = [{ id: 'rent', name: 'Rent', kind: 'money', every: 'session', amount: 40, purse: 'ada' }]

async function started() {
  const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }], upkeep })
  await game.sheet(START)
  return game
}

/** Runs a step as if it were this many minutes from now, so that it is before or after a file is saved. */
function inMinutes(minutes, step) {
  vi.setSystemTime(Date.now() + minutes * 60_000)
  step()
  vi.useRealTimers()
}

test('a sheet that has spent just what was earned pays for it, though it has forgotten a stim', async () => {
  const game = await started()
  game.enter({ credits: 100, Stimpack: -1 })
  await game.sheet({ ...START, Winch: 1 })
  expect(game.board()).toEqual({ credits: 500, Stimpack: 2, Lamp: 1, Winch: 1 })
})

test('a file that was saved before the rent lacks that, whatever else would fit', async () => {
  const game = await started()
  game.enter({ credits: -33 })
  inMinutes(1, () => nextSession(game))
  await game.sheet({ ...START, credits: 460, Cell: 2 })
  expect(game.board().credits).toBe(420)
})

test('a sheet may have one of two rents', async () => {
  const game = await started()
  inMinutes(-1, () => [nextSession(game), nextSession(game), game.enter({ credits: 77 })])
  const { payments } = (await game.sheet({ ...START, credits: 437, Winch: 1 })).row('Credits')
  expect(game.board().credits).toBe(397)
  expect(payments.ticks.map(({ label }) => label).slice(0, 2)).toEqual(
    [2, 3].map((n) => `Rent (upkeep), game session ${n}`),
  )
})

test('a sheet that lacks a purchase lacks its price too', async () => {
  const game = await started()
  const { store } = game
  store.change((work) => {
    work.holder('ada').purse -= 110
    work.totals.bringInMoney(-110)
    addCopies(work, store.read.get('catalogue', 'Winch'), 'ada', 1)
    return { label: 'Buy', sentence: 'Bought a winch.' }
  })
  game.enter({ credits: 400 })
  await game.sheet({ ...START, credits: 870, Cell: 4 })
  expect(game.board()).toMatchObject({ credits: 760, Winch: 1 })
})

test('a remark on where a thing is does not rename it', async () => {
  const game = table()
  for (const name of ['Zorb grenade', 'Zorb grenade (in van)'])
    await game.bring({ 'Ada.csv': `Owner,Item,Qty,Enc\nAda,${name},2,1` })
  expect(game.board()).toEqual({ credits: 0, 'Zorb grenade': 2 })
})

test('the GM says that a word means something that the player has', () => {
  const game = party([{ id: 'fizz', name: 'Fizz', quantity: 2 }])
  const [{ entryQuestion }] = game.say('found 3 stims').rows
  op.undo(game.context, null)
  tell(game.context.store, 'Ilsa', 'found 3 stims', { [entryQuestion]: 'fizz' })
  expect(game.counts()).toEqual({ Fizz: 5 })
})

test('rent that a sheet lacks is kept, though the board’s payments cancel out', async () => {
  const game = await started()
  inMinutes(-1, () => [nextSession(game), game.enter({ credits: 100 }), game.enter({ credits: -60 })])
  await game.sheet({ ...START, credits: 490, Stimpack: 5 })
  expect(game.board().credits).toBe(450)
})

test('a sale, a purchase and one forgotten rent are not taken for a sheet that has missed everything', async () => {
  const game = table(undefined, { characters: [{ id: 'ada', name: 'Ada' }], upkeep })
  await game.sheet({ ...START, Carbine: 1 })
  inMinutes(-1, () => [nextSession(game), game.enter({ credits: 490 }), nextSession(game)])
  await game.sheet({ ...START, Winch: 1, credits: 1200 })
  expect(game.board().credits).toBe(1160)
})

test('a list that has forgotten the drinks and bought the stim again gets both', () => {
  const game = withStims(3)
  game.use()
  op.payOrEarn(game.context, { purse: 'ilsa', direction: 'pay', amount: 40 })
  game.say('3 stimpacks, torch, rope, 475cr')
  expect([game.stims(), game.purses()[0]]).toEqual([3, 435])
})

test('“my last” one is not the one before it, which was entered', () => {
  const game = withStims(2)
  game.use()
  game.say('used my last stimpack')
  expect(game.stims()).toBe(0)
})

test('the gear that a character was made with is no purchase', () => {
  const { context, counts } = party()
  const to = op.createHolder(context, { holder: { kind: 'character', fields: { name: 'Cy', purse: 500 } } })
  for (const item of [STIMS, { name: 'Torch' }, { name: 'Rope' }]) op.addItem(context, { to, item })
  tell(context.store, 'Cy', 'bought 2 stimpacks for 50')
  expect(counts().Stimpack).toBe(4)
})

test('a reload after tonight’s shots is not last week’s', () => {
  const charges = { left: 3, max: 12, unit: 'shots', free: true }
  const game = party([{ id: 'gun', name: 'Zorbex', weapon: { class: 'J' }, charges }])
  op.reload(game.context, { id: 'gun' })
  op.spendCharges(game.context, { id: 'gun', count: 4 })
  game.say('fired 4 shots, reloaded after.')
  expect(game.gear()[0].charges.left).toBe(12)
})

test.each([
  ['left the carbine on the ship', ['agreed'], 500],
  ['gave Bo her winch back', ['agreed'], 500],
  ['paid 40 berth fees', ['plain'], 460],
])('“%s” asks nothing', (text, standings, purse) => {
  const vehicles = [
    { name: 'Gull', capacity: 9, items: [{ name: 'Carbine', owner: 'ilsa' }] },
    { name: 'Tern', capacity: 9 },
  ]
  const game = party([], { vehicles })
  op.addItem(game.context, { to: 'bo', item: { name: 'Winch', owner: 'bo' } })
  expect([game.say(text).rows.map(({ standing }) => standing), game.purses()[0]]).toEqual([standings, purse])
})

test.each([
  ['sold both colts for 400', { Knife: 1 }, 900],
  ['sold the knife for 20 and bought a better one for 60', { 'Colt 45': 1, 'Colt Python': 1, Knife: 1 }, 460],
  ['no changes, 480cr', { 'Colt 45': 1, 'Colt Python': 1, Knife: 1 }, 480],
])('“%s” leaves %j', (text, counts, purse) => {
  const game = party(['Colt 45', 'Colt Python', 'Knife'].map((name) => ({ name })))
  game.say(text)
  expect([game.counts(), game.purses()[0]]).toEqual([counts, purse])
})

test('what a message has done can be reversed', () => {
  const game = withStims(2)
  game.say('bought 2 stimpacks for 50')
  op.reverseChange(game.context, { id: game.context.store.history.head })
  expect([game.stims(), game.purses()[0]]).toEqual([2, 500])
})

test('stims that a character began with, and has used, are not those that they have bought', () => {
  const { context, counts } = party()
  const to = op.createHolder(context, { holder: { kind: 'character', fields: { name: 'Cy', purse: 500 } } })
  op.addItem(context, { to, item: STIMS })
  op.useUp(context, { id: context.store.read.scene([to]).holders[0].items.find(({ consumable }) => consumable).id })
  tell(context.store, 'Cy', 'bought 2 stimpacks for 50')
  expect(counts().Stimpack).toBe(3)
})

test.each([
  ['got the backpack', 1],
  ['found a backpack', 2],
])('after a pack is entered at the table, “%s” leaves %i', (text, packs) => {
  const game = party([STIMS])
  op.addItem(game.context, { to: 'ilsa', item: { name: 'Zorb Sack', container: {} } })
  game.say(text)
  expect(game.gear().filter(({ container }) => container)).toHaveLength(packs)
})

test('payments that bring the purse back to the sheet’s old figure are still listed', async () => {
  const game = await started()
  for (const credits of [-50, 250, -200, 500]) game.enter({ credits })
  const { payments } = (await game.sheet({ ...START, credits: 1000 - 100 + 50, Winch: 1 })).row('Credits')
  expect([payments.ticks.length, game.board().credits]).toEqual([4, 900])
})

test('a sheet with new gear and more money than the board lacks the rent', async () => {
  const game = await started()
  inMinutes(-1, () => [nextSession(game), game.enter({ credits: 300 })])
  await game.sheet({ ...START, credits: 777, Winch: 1 })
  expect(game.board().credits).toBe(737)
})
