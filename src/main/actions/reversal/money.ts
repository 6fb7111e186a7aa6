// Takes a past change's money back, by ordinary payments. All sums here are in hundredths.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { debtSchema, type Character } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { headsOf } from '../../rules/groups'
import { isPartys } from '../../rules/ownership'
import { linePrice, listPrice, sharesOfSum, sumOf } from '../../rules/trade'
import { SETTINGS_ID } from '../../store/rows'
import type { Workspace } from '../../store/workspace'
import { coins, OUTSIDE, pay, purseName, purseOf, type Payer, type PurseId } from '../purses'
import type { Tracer } from './tracing'
import type { Flow, Happening } from './what-happened'

/** What the party paid for some flows' goods, and from which purse if each paid for their own. */
interface Price {
  flows: Flow[]
  amount: number
  purseId?: string | null
}

const holderIn = (past: Happening, id: string) => past.before.get(id) ?? past.after.get(id)

const isOurPurse = (past: Happening, purse: PurseId) => purse === undefined || isPartys(holderIn(past, purse) ?? {})

const total = (amounts: Iterable<number>) => [...amounts].reduce((sum, amount) => sum + amount, 0)

/** A deal records its prices. Other exchanges of goods for money, such as a delivery, are priced by list worth. */
function pricesIn(past: Happening): Price[] {
  const { flows } = past
  if (past.prices.length > 0) {
    return past.prices.map(({ fromId, amount, purseId }) => ({
      flows: flows.filter((flow) => ((amount ?? 0) < 0 ? flow.from : flow.to)?.stackIds.includes(fromId)),
      amount: amount ?? 0,
      purseId,
    }))
  }
  const paid = -total([...past.purses].map(([purse, gain]) => (isOurPurse(past, purse) ? gain : 0)))
  const traded = flows.filter(({ from, to }) => (Number(!!to?.isOurs) - Number(!!from?.isOurs)) * paid > 0)
  const worthOf = ({ from, to = from, quantity }: Flow) => ((to && listPrice(to.item)) ?? 0) * quantity
  return sharesOfSum(paid, traded.map(worthOf), 1).map((amount, at) => ({ flows: traded.slice(at, at + 1), amount }))
}

/** Goods that cannot go back stay paid for, so their price comes off what each side gained. */
function gainsToTakeBack(work: Workspace, past: Happening, prices: Price[], taken: Map<Flow, number>) {
  const gains = new Map<PurseId, number>(past.purses)
  const add = (purse: PurseId, amount: number) => gains.set(purse, (gains.get(purse) ?? 0) + amount)
  const ours = [...past.purses].filter(([purse]) => isOurPurse(past, purse))
  const [shop] = [...past.purses.keys()].filter(
    (id) => id !== undefined && 'shop' in (holderIn(past, id) ?? {}) && !isOurPurse(past, id),
  )
  const coin = work.settings.rules.smallestCoin
  for (const { flows, amount, purseId } of prices) {
    const units = total(flows.map(({ quantity }) => quantity))
    const keptUnits = units - total(flows.map((flow) => taken.get(flow) ?? 0))
    if (keptUnits === 0) continue
    const share = linePrice(coin, fromHundredths(Math.abs(amount) * (keptUnits / units)), 1)
    const kept = keptUnits === units ? amount : Math.sign(amount) * Math.min(Math.abs(amount), toHundredths(share))
    const payers: [PurseId, number][] = purseId ? [[purseId === SETTINGS_ID ? undefined : purseId, 1]] : ours
    const shares = sharesOfSum(
      kept,
      payers.map(([, gain]) => Math.abs(gain)),
      1,
    )
    payers.forEach(([purse], at) => add(purse, shares[at] ?? 0))
    if (shop !== undefined) add(shop, -kept)
  }
  return gains
}

function takeBackDebts(work: Workspace, { rows }: Happening): boolean {
  const changed = rows.flatMap((row) => (row.table === 'debts' ? row : []))
  for (const { id, before, after } of changed) {
    const [was, became] = [before, after].map((row) => row && debtSchema.parse(JSON.parse(row.body)))
    const amount = sumOf([work.read.find('debts', id)?.amount ?? 0, was?.amount ?? 0, -(became?.amount ?? 0)])
    const debt = was ?? became
    if (amount === 0 || !debt) work.remove('debts', id)
    else work.put('debts', { ...debt, amount })
  }
  return changed.length > 0
}

/** `raised` are groups that have come back, each with the purse that one of its heads had. It returns the sum paid. */
export function takeBackMoney(
  { work, shortfalls }: Tracer,
  past: Happening,
  taken: Map<Flow, number>,
  raised: readonly { group: Character; purse: number }[],
): number {
  const prices = pricesIn(past)
  const gains = new Map<Payer, number>(gainsToTakeBack(work, past, prices, taken))
  for (const { group, purse } of raised) gains.set(group.id, -toHundredths(purse) * headsOf(group))
  const outside = -total(gains.values())
  // Something comes back for the money, so what cannot be paid now is owed.
  const isOwed = takeBackDebts(work, past) || prices.length > 0

  const payers = [...gains, [OUTSIDE, outside] as const].flatMap(([purse, gain]) => {
    if (gain <= 0) return []
    if (purse === OUTSIDE) return { purse: purse as Payer, has: gain }
    const isThere = purse === undefined || work.has(purse)
    const has = isThere ? Math.min(gain, toHundredths(purseOf(work, purse))) : 0
    const short = fromHundredths(gain - has)
    if (short === 0) return { purse, has }
    const name = isThere ? purseName(work, purse) : holderIn(past, purse)?.name
    shortfalls.push(
      `${name} has spent or passed on ${coins(work, short)}${isOwed && isThere ? ', and will owe that' : ''}`,
    )
    const [payee = OUTSIDE] = [...gains].flatMap(([other, lost]) => (lost < 0 ? [other ?? SETTINGS_ID] : []))
    const other = payee === OUTSIDE ? 'the other side' : { purse: payee === SETTINGS_ID ? undefined : payee }
    if (isOwed && isThere)
      work.put('debts', debtSchema.parse({ purse, other, amount: short, reason: 'a reversed change' }))
    return { purse, has }
  })

  let pot = total(payers.map(({ has }) => has))
  let paid = 0
  for (const [purse, gain] of [...gains, [OUTSIDE, outside] as const]) {
    if (gain >= 0) continue
    if (typeof purse === 'string' && !work.has(purse))
      throw new Refusal(`That cannot be reversed, as ${holderIn(past, purse)?.name} has left the campaign.`)
    const { group } = raised.find((one) => one.group.id === purse) ?? {}
    const heads = group ? headsOf(group) : 1
    const each = Math.floor(Math.min(pot, -gain) / heads)
    if (group) work.totals.restate(group, () => (group.purse = fromHundredths(each)))
    else pay(work, OUTSIDE, purse, fromHundredths(each))
    pot -= each * heads
    paid += each * heads
  }
  let left = paid
  for (const { purse, has } of payers) {
    pay(work, purse, OUTSIDE, fromHundredths(Math.min(left, has)))
    left -= Math.min(left, has)
  }
  return fromHundredths(paid)
}
