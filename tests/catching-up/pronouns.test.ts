import * as op from '@main/operations'
import { expect, test } from 'vitest'
import { tell } from './judge'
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

test.each([
  [
    'sold my scope to Bo for 80, and he lent me 20',
    'bought Ilsa’s scope for 80. she was broke so I lent her 20 too',
    600,
  ],
  ['paid Bo 10, we’re square. He bought my scope for 80', 'got 10 from Ilsa. Bought her scope for 80', 570],
  ['gave Bo my scope, Bo gave me 20', 'nothing new', 520],
  ['tossed Bo 30 for drinks. gave him my scope', 'nothing new', 470],
])('“%s” and “%s” count once', (ilsa, bo, purse) => {
  const game = pair()
  game.bothSay(ilsa, bo)
  expect([game.purses(), game.on('ilsa'), game.on('bo')]).toEqual([[purse, 800 - purse], [], ['Knife', 'Scope']])
})

test('a loan to “her”, where nobody was named, is to decide', () => {
  expect(pair().say('lent her 20').rows).toMatchObject([{ standing: 'decide' }])
})

test.each([
  ['Bo paid me back 60. sold him my scope for 40', 'paid Ilsa 60 of what I owe her and bought her scope for 40'],
  ['Bo paid me back 60. sold him my scope for 40', 'paid Ilsa back 60'],
  ['Bo squared up, he gave me 60 back, he’ll pay the rest. sold Bo my scope for 40', 'paid Ilsa back 60'],
])('after “%s”, a later “%s” changes nothing', (ilsa, bo) => {
  const game = pair()
  game.say(ilsa)
  tell(game.context.store, 'Bo', bo)
  expect([game.purses(), game.on('bo'), game.owed()]).toEqual([[600, 200], ['Knife', 'Scope'], 40])
})

test.each([
  ['Bo let me off, legend. got 5 back from him. sold him my scope for 35', 540, 95],
  ['sold my scope to Bo for 40, he paid me back 60 of the loan too', 600, 40],
  ['Bo spotted me 40 for drinks. gave him my scope', 540, 60],
])('in “%s”, he is Bo throughout', (text, purse, owed) => {
  const game = pair()
  game.say(text)
  expect([game.purses(), game.on('bo'), game.owed()]).toEqual([[purse, 800 - purse], ['Knife', 'Scope'], owed])
})

test('“he” is no longer the member once a stranger is named', () => {
  const game = pair()
  game.say('paid Bo 10. bought a lamp from the dealer for 5. he gave me 30')
  expect(game.purses()).toEqual([515, 310])
})
