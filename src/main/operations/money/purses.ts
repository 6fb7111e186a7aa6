import { LIMITS } from '@shared/limits'
import { idRef, text, twoDecimals } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { z } from 'zod'
import { change } from '../define'
import { coins, OUTSIDE, pay, payOut, purseName } from '../../actions/purses'
import { idList } from '../selection'
import { worded } from '../wording'

const purse = idRef.optional()
const amount = twoDecimals(0.01, LIMITS.money)

/** Pays money into a purse from outside the campaign, or out of it. */
const reason = text(LIMITS.name).optional()

const inBrackets = (words: string | undefined) => (words ? ` (${words})` : '')

export const payOrEarn = change(
  z.strictObject({ purse, direction: z.enum(['earn', 'pay']), amount, reason }),
  (work, input) => {
    pay(work, OUTSIDE, input.purse, input.direction === 'earn' ? input.amount : -input.amount)
    const [sum, who] = [coins(work, input.amount), purseName(work, input.purse)]
    const why = inBrackets(input.reason)
    const subject = input.purse === undefined ? capitalised(who) : who
    return input.direction === 'earn'
      ? { label: `Pay ${sum} to ${who}${why}`, sentence: `${subject} earned ${sum}${why}.` }
      : { label: `Take ${sum} from ${who}${why}`, sentence: `${subject} spent ${sum}${why}.` }
  },
)

export const giveMoney = change(z.strictObject({ from: purse, to: purse, amount, reason }), (work, input) => {
  const { from, to } = input
  if (from === to) throw new Refusal('Choose two different purses.')
  pay(work, from, to, input.amount)
  const sides = `from ${purseName(work, from)} to ${purseName(work, to)}`
  return worded('Give', 'Gave', `${coins(work, input.amount)} ${sides}${inBrackets(input.reason)}`)
})

/** Shares out whole coins from the party's purse, or from a pile's. What does not divide is the party's. */
export const splitMoney = change(
  z.strictObject({ from: purse, among: idList, amount }),
  (work, { from, among, amount }) => {
    if (amount < new Set(among).size) throw new Refusal(`${coins(work, amount)} is less than one each.`)
    const paid = payOut(work, from, { among }, amount)
    return {
      label: `Split ${coins(work, amount)}`,
      sentence: `Split ${coins(work, amount)} from ${purseName(work, from)}: ${paid}.`,
    }
  },
)
