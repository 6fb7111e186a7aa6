import { fromHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import { debtSchema } from '@shared/model'
import { idRef, text, twoDecimals, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { folded } from '@shared/words'
import { z } from 'zod'
import { sumOf } from '../../rules/trade'
import { changeThatMade } from '../../store/log'
import { coins, OUTSIDE, pay, purseName } from '../../actions/purses'
import { reversalState } from '../../actions/reversal/offer'
import { partyIn } from '../../store/lookups'
import type { Reader } from '../../store/reader'
import type { Workspace } from '../../store/workspace'
import { allSessions } from '../../views/timeline/closings'
import { presentWealth } from '../../store/wealth'
import { change, query } from '../define'
import { worded } from '../wording'

const linesIn = (read: Reader) => read.list('ledger').reverse()

/** Lists the lines of one purse, or of all the party's, newest first. Balances are counted back from today's purse. */
export const ledger = query(
  z.strictObject({
    of: z.strictObject({ purse: idRef.optional() }).optional(),
    text: text(200).default(''),
    limit: whole(1, 100_000).default(200),
  }),
  (read, { of, limit, ...input }, store) => {
    const purses = of ? [of.purse] : [undefined, ...partyIn(read)]
    const balances = new Map(
      purses.map((id) => [id, id ? fromHundredths(read.holderRow(id)?.purse ?? 0) : read.settings().purse]),
    )
    const numbers = new Map(allSessions(read).map(({ id, number }) => [id, number]))
    const words = folded(input.text).split(/\s+/)
    const lines = []
    for (const line of read.derived(['ledger'], linesIn)) {
      const balance = balances.get(line.purse)
      if (balance === undefined) continue
      if (lines.length === limit) return { lines, opening: undefined }
      balances.set(line.purse, sumOf([balance, -line.amount]))
      if (!words.every((word) => folded(line.words).includes(word))) continue
      const who = line.purse ? read.holderRow(line.purse)?.name : 'The party'
      const changeId = changeThatMade(store, 'ledger', line.id)
      lines.push({
        ...line,
        balance,
        who,
        changeId,
        number: numbers.get(line.session),
        reversal: changeId === undefined ? undefined : reversalState(store, changeId),
      })
    }
    return { lines, opening: sumOf([...balances.values()]) }
  },
)

const nameOf = (read: Reader, purse: string | undefined) =>
  purse ? (read.holderRow(purse)?.name ?? 'someone who has left') : 'the party'

export const accounts = query(z.null(), (read) => ({
  wealth: presentWealth(read),
  purses: read.roster().flatMap(({ id, name, party, prep, count }) => {
    const balance = fromHundredths(read.holderRow(id)?.purse ?? 0)
    return party || (balance > 0 && !prep && !count) ? { id, name, party, balance } : []
  }),
  debts: read.list('debts').map(({ id, purse, other, amount, reason }) => {
    const sides = [nameOf(read, purse), typeof other === 'string' ? other : nameOf(read, other.purse)]
    const [debtor, creditor] = amount > 0 ? sides : sides.toReversed()
    const purses = typeof other === 'string' ? undefined : amount > 0 ? [purse, other.purse] : [other.purse, purse]
    return { id, debtor, creditor, purses, reason, amount: Math.abs(amount) }
  }),
}))

/** Pays from the other side to the purse or, if negative, back. A side that has been deleted counts as the outside. */
function pass(work: Workspace, { purse, other }: z.output<typeof debtSchema>, amount: number): void {
  const side = (id: string | undefined) => (id === undefined || work.read.holderRow(id) ? id : OUTSIDE)
  pay(work, typeof other === 'string' ? OUTSIDE : side(other.purse), side(purse), amount)
}

/** With `cash` the debt is a loan, and the money changes hands now. */
export const addDebt = change(
  z.strictObject({ debt: debtSchema.omit({ id: true }), cash: z.boolean() }),
  (work, input) => {
    const debt = debtSchema.parse(input.debt)
    const { purse, other, amount, reason } = debt
    if (amount === 0) throw new Refusal('A debt must be for more than 0.')
    if (typeof other !== 'string' && other.purse === purse) throw new Refusal('Choose two different purses.')
    const sides = [purseName(work, purse), typeof other === 'string' ? other : purseName(work, other.purse)]
    const [debtor, creditor] = amount > 0 ? sides : sides.toReversed()
    if (input.cash) pass(work, debt, amount)
    work.put('debts', debt)
    const what = `${coins(work, Math.abs(amount))}${reason ? ` (${reason})` : ''}`
    return input.cash
      ? worded('Lend', 'Lent', `${what} from ${creditor} to ${debtor}`)
      : worded('Note', 'Noted', `that ${debtor} owes ${creditor} ${what}`)
  },
)

/** Without `cash`, the amount is forgiven and no money moves. */
export const repayDebt = change(
  z.strictObject({ id: idRef, amount: twoDecimals(0.01, LIMITS.money), cash: z.boolean() }),
  (work, { id, amount, cash }) => {
    const debt = work.read.get('debts', id)
    if (amount > Math.abs(debt.amount)) throw new Refusal(`Only ${coins(work, Math.abs(debt.amount))} is owed.`)
    const part = amount * Math.sign(debt.amount)
    const left = sumOf([debt.amount, -part])
    if (cash) pass(work, debt, -part)
    if (left === 0) work.remove('debts', id)
    else work.put('debts', { ...debt, amount: left })
    const other = typeof debt.other === 'string' ? debt.other : nameOf(work.read, debt.other.purse)
    const rest = `${coins(work, amount)} of the debt between ${nameOf(work.read, debt.purse)} and ${other}`
    return cash ? worded('Repay', 'Repaid', rest) : worded('Forgive', 'Forgave', rest)
  },
)
