import * as op from '@main/operations'
import { describe, expect, test } from 'vitest'
import { tell } from './judge'
import { party, STIMS } from './party'

const pay = (context) => op.giveMoney(context, { from: 'ilsa', to: 'bo', amount: 40 })
const give = (context) => op.moveThings(context, { ids: ['stims'], to: 'bo', quantity: 1 })

const ofIlsa = {
  money: ['paid Bo 40', 'Bo got 40 from me'],
  gear: ['gave Bo a stimpack', 'Bo took a stimpack from me'],
}
const ofBo = {
  money: ['got 40 from Ilsa', 'Ilsa paid me 40'],
  gear: ['got a stimpack from Ilsa', 'Ilsa gave me a stimpack'],
}
const pairs = (what) => ofIlsa[what].flatMap((ilsa) => ofBo[what].map((bo) => [ilsa, bo]))

const WAYS = {
  'in one catch-up': (game, ilsa, bo) => game.bothSay(ilsa, bo),
  'one after the other': (game, ilsa, bo) => [tell(game.context.store, 'Bo', bo), game.say(ilsa)],
}

describe.each(Object.keys(WAYS).flatMap((way) => [false, true].map((isEntered) => [way, isEntered])))(
  'two players tell of one event %s (entered: %s)',
  (way, isEntered) => {
    test.each(pairs('money'))('%s / %s', (ilsa, bo) => {
      const game = party()
      if (isEntered) pay(game.context)
      WAYS[way](game, ilsa, bo)
      expect(game.purses()).toEqual([460, 40])
    })

    test.each(pairs('gear'))('%s / %s', (ilsa, bo) => {
      const game = party([{ ...STIMS, id: 'stims', quantity: 3 }])
      if (isEntered) give(game.context)
      WAYS[way](game, ilsa, bo)
      expect(game.gear().map(({ quantity }) => quantity)).toEqual([2, 1])
    })
  },
)

test.each(['Bo borrowed my lamp', 'Bo borrowed a lamp from me'])('“%s” is a loan, which he can give back', (text) => {
  const game = party([{ name: 'Lamp', owner: 'ilsa' }])
  const lampsOf = (id) => game.context.store.read.scene([id]).holders[0].items.filter(({ name }) => name === 'Lamp')
  game.say(text)
  expect(lampsOf('bo')).toMatchObject([{ owner: 'ilsa' }])
  game.say('Bo gave me my lamp back')
  expect([lampsOf('ilsa').length, lampsOf('bo').length]).toEqual([1, 0])
})
