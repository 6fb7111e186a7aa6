import { LIMITS } from '@shared/limits'
import { idRef, money, text, twoDecimals, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stackName } from '@shared/words'
import { z } from 'zod'
import { change } from '../define'
import { addEntry } from '../adding'
import { catalogueEntry } from '../../catalogue/search'
import { addToPurse, coins, payOut, purseName } from '../../actions/purses'
import { idList } from '../selection'
import { placeName, worded } from '../wording'

const purse = idRef.optional()
const amount = twoDecimals(0.01, LIMITS.money)
const quantity = whole(1, LIMITS.quantity).default(1)

/** Money that comes from the world, or goes to it. */
export const payOrEarn = change(
  z.strictObject({ purse, direction: z.enum(['earn', 'pay']), amount, reason: text(LIMITS.name).optional() }),
  (work, input) => {
    addToPurse(work, input.purse, input.direction === 'earn' ? input.amount : -input.amount)
    const [sum, who] = [coins(work, input.amount), purseName(work, input.purse)]
    const reason = input.reason ? ` (${input.reason})` : ''
    return input.direction === 'earn'
      ? worded('Pay', 'Paid', `${sum} to ${who}${reason}`)
      : worded('Take', 'Took', `${sum} from ${who}${reason}`)
  },
)

export const giveMoney = change(z.strictObject({ from: purse, to: purse, amount }), (work, { from, to, amount }) => {
  if (from === to) throw new Refusal('Choose two different purses.')
  addToPurse(work, from, -amount)
  addToPurse(work, to, amount)
  return worded('Give', 'Gave', `${coins(work, amount)} from ${purseName(work, from)} to ${purseName(work, to)}`)
})

/** Shares out whole coins from the party's purse, or from a pile's. What does not divide is the party's. */
export const splitMoney = change(
  z.strictObject({ from: purse, among: idList, amount }),
  (work, { from, among, amount }) => {
    if (amount < new Set(among).size) throw new Refusal(`${coins(work, amount)} is less than one each.`)
    addToPurse(work, from, -amount)
    const paid = payOut(work, { among }, amount)
    return {
      label: `Split ${coins(work, amount)}`,
      sentence: `Split ${coins(work, amount)} from ${purseName(work, from)}: ${paid}.`,
    }
  },
)

export const buy = change(
  z.strictObject({ entryId: idRef, quantity, to: idRef, payer: purse, total: money }),
  (work, input) => {
    addToPurse(work, input.payer, -input.total)
    addEntry(work, input)
    const what = stackName(catalogueEntry(work.read, input.entryId).name, input.quantity)
    return {
      label: `Buy ${what}`,
      sentence: `Bought ${what} for ${placeName(work, input.to)}; ${purseName(work, input.payer)} paid ${coins(work, input.total)}.`,
    }
  },
)
