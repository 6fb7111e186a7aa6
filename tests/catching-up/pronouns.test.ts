import * as op from '@main/operations'
import { expect, test } from 'vitest'
import { party } from './party'

const GUN = { weapon: { class: 'J' }, category: 'Pistols', tags: ['weapon'], charges: { left: 10, max: 10 } }

/** Bo has 300 and a knife, and owes Ilsa 100. */
function pair() {
  const game = party([{ name: 'Scope' }])
  op.payOrEarn(game.context, { purse: 'bo', direction: 'earn', amount: 300 })
  op.addItem(game.context, { to: 'bo', item: { name: 'Knife' } })
  op.addDebt(game.context, { debt: { purse: 'bo', other: { purse: 'ilsa' }, amount: 100 }, cash: false })
  for (const number of [2, 3]) op.startSession(game.context, { number })
  const on = (id) =>
    game.context.store.read.scene([id]).holders[0].items.flatMap(({ name, container }) => (container ? [] : name))
  return { ...game, on, owed: () => op.accounts(game.context, null).debts[0]?.amount ?? 0 }
}

test.each([
  ['Bo paid the last 100 he owed me. I sold him my scope for 50', 'nothing new', [650, 150], ['Knife', 'Scope']],
  ['Bo paid me 100. I sold her my scope for 50', 'paid Ilsa 50 for the scope', [650, 150], ['Knife', 'Scope']],
  ['Bought Bo’s knife for 20. He paid me the last 100', 'nothing new', [580, 220], []],
  ['nothing new', 'sold my knife to Ilsa for 20 and paid her back the other 100', [580, 220], []],
  ['nothing new', 'paid Ilsa 100 of what I owe her', [600, 200], ['Knife']],
])('“%s” and “%s” settle the debt', (ilsa, bo, purses, gear) => {
  const game = pair()
  game.bothSay(ilsa, bo)
  expect([game.purses(), game.on('bo'), game.owed()]).toEqual([purses, gear, 0])
})

test('a new payment is not taken for part of an earlier message’s', () => {
  const game = pair()
  game.say('Bo paid me 40. Bo paid me 50')
  game.say('Bo paid me 2')
  expect(game.purses()).toEqual([592, 208])
})

test.each([
  ['nothing new', 'gave Ilsa her pistol back'],
  ['nothing new', 'gave Ilsa the Orn Vega back'],
  ['got my gun back from him', 'nothing new'],
])('“%s” and “%s” return the gun that was lent, though its name ends like a magazine’s', (ilsa, bo) => {
  const game = pair()
  op.addItem(game.context, { to: 'bo', item: { ...GUN, name: 'Zed Pistol', owner: 'bo' } })
  op.addItem(game.context, { to: 'bo', item: { ...GUN, name: 'Orn Vega Cybermag 15', owner: 'ilsa' } })
  game.bothSay(ilsa, bo)
  expect([game.on('ilsa'), game.on('bo')]).toEqual([
    ['Scope', 'Orn Vega Cybermag 15'],
    ['Knife', 'Zed Pistol'],
  ])
})
