import * as op from '@main/operations'
import { expect, test } from 'vitest'
import { party } from './party'

const owed = ({ context }) => op.accounts(context, null).debts.map(({ debtor, amount }) => `${debtor} ${amount}`)

/** Bo has borrowed 100 from Ilsa. */
function indebted() {
  const game = party()
  op.addDebt(game.context, { debt: { purse: 'bo', other: { purse: 'ilsa' }, amount: 100 }, cash: true })
  return game
}

test.each([
  [{ from: 'bo', to: 'ilsa', amount: 40, isRepayment: true }, ['Bo 60']],
  [{ from: 'bo', to: 'ilsa', amount: 100, isRepayment: true }, []],
  [{ from: 'bo', to: 'ilsa', amount: 40 }, ['Bo 100']],
  [{ from: 'ilsa', to: 'bo', amount: 40, isRepayment: true }, ['Bo 100']],
])('money that is given comes off a debt only as a repayment: %j', (gift, debts) => {
  const game = indebted()
  op.giveMoney(game.context, gift)
  expect(owed(game)).toEqual(debts)
})

test.each([false, true])('a repayment that was entered, off the debt or not (%s), counts once', (isRepayment) => {
  const game = indebted()
  op.giveMoney(game.context, { from: 'bo', to: 'ilsa', amount: 40, isRepayment })
  game.bothSay('Bo paid me back 40', 'paid Ilsa back 40')
  game.say('Bo paid me back 40')
  expect([game.purses(), owed(game)]).toEqual([[440, 60], ['Bo 60']])
})

test('a loan that was entered as a gift becomes one debt, though both tell of it', () => {
  const game = party()
  op.giveMoney(game.context, { from: 'ilsa', to: 'bo', amount: 100 })
  game.bothSay('lent Bo 100', 'borrowed 100 from Ilsa')
  expect([game.purses(), owed(game)]).toEqual([[400, 100], ['Bo 100']])
})

test('a loan that was entered as one is not noted again', () => {
  const game = indebted()
  game.say('lent Bo 100')
  expect([game.purses(), owed(game)]).toEqual([[400, 100], ['Bo 100']])
})
