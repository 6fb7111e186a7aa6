import { LIMITS } from '@shared/limits'
import { idRef, text, twoDecimals } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { capitalised } from '@shared/words'
import { z } from 'zod'
import { change } from '../define'
import { Loans } from '../../actions/loans'
import { coins, noteWhyPaid, OUTSIDE, pay, payOut, purseName } from '../../actions/purses'
import { idList } from '../selection'
import { worded } from '../wording'

const purse = idRef.optional()
const amount = twoDecimals(0.01, LIMITS.money)

const reason = text(LIMITS.name).optional()

const inBrackets = (words: string | undefined) => (words ? ` (${words})` : '')

/** Pays money into a purse from outside the campaign, or out of it. */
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

/** A repayment comes off what the giver owes the taker, as far as that goes. */
export const giveMoney = change(
  z.strictObject({ from: purse, to: purse, amount, reason, isRepayment: z.boolean().default(false) }),
  (work, input) => {
    const { from, to, isRepayment } = input
    if (from === to) throw new Refusal('Choose two different purses.')
    pay(work, from, to, input.amount)
    const loans = new Loans(work)
    const owed = isRepayment ? loans.owedBy({ isRepayment, name: '' }, from, to, -input.amount) : 0
    if (owed !== 0) loans.note('', from, to, owed)
    const sides = `from ${purseName(work, from)} to ${purseName(work, to)}${inBrackets(input.reason)}`
    return worded('Give', 'Gave', `${coins(work, input.amount)} ${sides}${owed === 0 ? '' : ', off the debt'}`)
  },
)

/** Shares out whole coins from the party's purse, or from a pile's. What does not divide is the party's. */
export const splitMoney = change(
  z.strictObject({ from: purse, among: idList, amount }),
  (work, { from, among, amount }) => {
    if (amount < new Set(among).size) throw new Refusal(`${coins(work, amount)} is less than one each.`)
    const paid = payOut(work, from, { among }, amount)
    for (const id of new Set(among))
      if (id !== from) noteWhyPaid(work, id, `A share of ${coins(work, amount)} from ${purseName(work, from)}.`)
    return {
      label: `Split ${coins(work, amount)}`,
      sentence: `Split ${coins(work, amount)} from ${purseName(work, from)}: ${paid}.`,
    }
  },
)
