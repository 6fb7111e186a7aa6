import { LIMITS } from '@shared/limits'
import { idRef, money, text, twoDecimals, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { listed, stackName } from '@shared/words'
import { z } from 'zod'
import type { Workspace } from '../store/workspace'
import { change } from './define'
import { addEntry } from './adding'
import { catalogueEntry } from '../catalogue/search'
import { addToPurse, coins, purseName } from '../store/purses'
import { idList } from './selection'
import { placeName, worded } from './wording'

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

/** Shares out whole coins from the party's purse. What does not divide stays in it. */
export const splitMoney = change(z.strictObject({ among: idList, amount }), (work, input) => {
  const among = [...new Set(input.among)]
  const share = Math.floor(input.amount / among.length)
  if (share === 0) throw new Refusal(`${coins(work, input.amount)} is less than one each.`)
  addToPurse(work, undefined, -input.amount)
  addToPurse(work, undefined, input.amount - share * among.length)
  for (const id of among) addToPurse(work, id, share)
  const names = listed(among.map((id) => purseName(work, id)))
  return {
    label: `Split ${coins(work, input.amount)}`,
    sentence: `Gave ${coins(work, share)} each to ${names}, leaving ${coins(work, work.settings.purse)} in the party’s purse.`,
  }
})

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

function takeUnits(work: Workspace, id: string, count: number, kind: 'use' | 'sale') {
  const located = work.locate(id)
  const { item } = located
  if (item.container?.fixed) throw new Refusal(`${item.name} is part of ${located.holder.name}.`)
  if (item.contents.length > 0) throw new Refusal(`Empty ${item.name} first.`)
  if (count > item.quantity) throw new Refusal(`${item.name}: only ${item.quantity} left.`)
  item.quantity -= count
  work.descents.push({ kind, fromId: id, toId: id, quantity: count })
  return located
}

export const sell = change(z.strictObject({ id: idRef, quantity, payee: purse, total: money }), (work, input) => {
  const { item, holder } = takeUnits(work, input.id, input.quantity, 'sale')
  if (item.quantity === 0) work.removeItem(item.id)
  addToPurse(work, input.payee, input.total)
  const what = stackName(item.name, input.quantity)
  return {
    label: `Sell ${what}`,
    sentence: `Sold ${what} from ${holder.name}; ${purseName(work, input.payee)} got ${coins(work, input.total)}.`,
  }
})

/** The last one leaves a stack of 0, as a reminder to restock. */
export const useUp = change(z.strictObject({ id: idRef, quantity }), (work, input) => {
  const { item, holder } = takeUnits(work, input.id, input.quantity, 'use')
  const what = stackName(item.name, input.quantity)
  return { label: `Use ${what}`, sentence: `Used ${what} from ${holder.name}, leaving ${item.quantity}.` }
})
