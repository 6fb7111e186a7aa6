import { toWriteDown } from '@main/catching-up/to-write-down'
import * as op from '@main/operations'
import { describe, expect, test } from 'vitest'
import { tell } from './judge'
import { party, payRent, STIMS } from './party'

describe('a plain list', () => {
  const GEAR = [{ ...STIMS, price: 15 }, { name: 'Torch' }, { name: 'Kevlar T-Shirt' }]

  test.each([
    ['538cr, 4 stimpacks, torch, kevlar tee', 438, 'decide'],
    ['2 stimpacks, torch, kevlar tee, a winch, 468cr', 368, 'decide'],
    ['found a winch, 468cr left', 468, 'agreed'],
    ['2 stimpacks, torch, kevlar tee, a winch, 543cr', 443, 'decide'],
    ['4 stimpacks, torch, kevlar tee, 438cr', 438, 'plain'],
    ['2 stimpacks, torch, kevlar tee, 568cr', 468, 'decide'],
    ['2 stimpacks, torch, kevlar tee, 900cr', 900, 'decide'],
  ])('“%s”, after 100 of rent and 68 of loot, leaves %i', (text, purse, standing) => {
    const game = party(GEAR, { catalogue: [{ name: 'Winch', price: 100 }] })
    payRent(game, 100)
    op.payOrEarn(game.context, { purse: 'ilsa', direction: 'earn', amount: 68 })
    const { rows } = game.say(text)
    expect([game.purses()[0], rows.at(-1).standing]).toEqual([purse, standing])
    game.say(text)
    expect(game.purses()[0]).toBe(purse)
  })

  test.each([
    [false, 600],
    [true, 700],
  ])(
    'that comes just after 100 of rent has paid it if the others have played (%s), and leaves %i',
    (hasPlayed, purse) => {
      const game = party(GEAR)
      payRent(game, 100)
      if (hasPlayed) op.payOrEarn(game.context, { purse: 'bo', direction: 'earn', amount: 300 })
      game.say('2 stimpacks, torch, kevlar tee, 700cr')
      expect(game.purses()[0]).toBe(purse)
    },
  )

  test('names what it leaves out, which stays unless the GM removes it', () => {
    const game = party([...GEAR, { name: 'Winch' }, { name: 'Bug', gmOnly: true }])
    const text = '2 stimpacks, torch, kevlar tee'
    const leftOut = game.say(text).rows.filter(({ standing }) => standing === 'unwritten')
    expect([leftOut.map(({ name }) => name), game.counts().Winch]).toEqual([['Winch'], 1])
    tell(game.context.store, 'Ilsa', text, { [leftOut[0].id]: 'yes' })
    expect(game.counts().Winch).toBeUndefined()
  })
})

test('“my knife” is got back from someone who has a knife of their own', () => {
  const game = party([{ id: 'knife', name: 'Combat knife', owner: 'ilsa' }])
  op.addItem(game.context, { to: 'bo', item: { name: 'Kitchen knife' } })
  op.moveThings(game.context, { ids: ['knife'], to: 'bo' })
  game.say('got my knife back from bo')
  expect(game.gear().map(({ name }) => name)).toEqual(['Combat knife', 'Kitchen knife'])
})

test('a name is known when it is run together, though a remark follows it', () => {
  const game = party([{ name: 'Zorb Sticks (dose)', quantity: 12 }])
  game.say('sold 6 zorbsticks for 60')
  expect([game.counts(), game.purses()[0]]).toEqual([{ 'Zorb Sticks (dose)': 6 }, 560])
})

test('a purchase is paid for, though the upkeep was the same sum', () => {
  const game = party([STIMS])
  payRent(game, 50)
  const { rows } = game.say('bought 2 stimpacks for 50')
  expect([game.purses()[0], rows[0].standing]).toEqual([400, 'plain'])
})

test.each([
  ['100 zorb ammo', 'decide'],
  ['got 60 zorb ammo', 'plain'],
])('“%s” adds to the 40 that lie in the van', (text, standing) => {
  const items = [{ name: 'Zorb ammo', quantity: 40, owner: 'ilsa', price: 2 }]
  const game = party([], { vehicles: [{ id: 'van', name: 'Van', capacity: 9, items }] })
  expect(game.say(text).rows[0].standing).toBe(standing)
  expect(game.gear().map(({ quantity, price }) => `${quantity} at ${price}`)).toEqual(['60 at 2', '40 at 2'])
})

describe('between two members', () => {
  function lent() {
    const game = party([{ id: 'picks', name: 'Lockpicks', bulk: 0.5, owner: 'ilsa' }], {
      catalogue: [{ id: 'gun', name: 'Zorbex', price: 50 }],
    })
    op.addItem(game.context, { to: 'bo', item: { name: 'Winch', owner: 'bo' } })
    const on = (id) =>
      game.context.store.read.scene([id]).holders[0].items.flatMap(({ name, container }) => (container ? [] : name))
    const drag = (name, to) =>
      op.moveThings(game.context, { ids: [game.gear().find((item) => item.name === name).id], to })
    return { ...game, on, drag }
  }

  test('“him” is the one who was just named', () => {
    const game = lent()
    game.drag('Lockpicks', 'bo')
    game.drag('Winch', 'ilsa')
    game.say('got my lockpicks back from Bo and gave him his winch back')
    expect([game.on('ilsa'), game.on('bo')]).toEqual([['Lockpicks'], ['Winch']])
  })

  test('taking a loan back is not the purchase of it', () => {
    const game = lent()
    game.say('bought a zorbex for 50')
    game.drag('Zorbex', 'bo')
    game.say('took my zorbex back from Bo')
    expect(game.on('bo')).toEqual(['Winch'])
  })

  test('a small thing that is lent is not to be struck off', () => {
    const game = lent()
    op.startSession(game.context, { number: 2 })
    game.drag('Lockpicks', 'bo')
    expect(toWriteDown(game.context.store, 'ilsa').lines).toEqual(['Lent out: Lockpicks'])
  })
})

test.each([
  ['put 100 in the party kitty', 300, 'plain'],
  ['paid rent', 400, 'agreed'],
  ['should be at 400 now', 400, 'agreed'],
  ['down to 333 i think', 400, 'decide'],
])('after 100 of rent, “%s” leaves %i', (text, purse, standing) => {
  const game = party()
  payRent(game, 100)
  const { rows } = game.say(text)
  expect([game.purses()[0], rows.map((row) => row.standing)]).toEqual([purse, [standing]])
})

test('of two guns in the van that fit a name, the GM is asked which was sold', () => {
  const items = ['Orn ASP', 'Orn Detective'].map((name) => ({ name, weapon: { class: 'J' }, owner: 'ilsa' }))
  const { rows } = party([], { vehicles: [{ name: 'Van', capacity: 9, items }] }).say('sold the orn for 40')
  expect(rows[0].options.map(({ label }) => label)).toEqual(['Orn ASP', 'Orn Detective', 'Skip'])
})
