// Keeps the debts in step with loans and repayments.
import { LIMITS } from '@shared/limits'
import { debtSchema, type Debt } from '@shared/model'
import { nameKey } from '../matching/words'
import { sumOf } from '../rules/trade'
import type { Workspace } from '../store/workspace'
import { OUTSIDE, type Payer, type PurseId } from './purses'

/** A payment that makes or settles a debt. */
export interface Loan {
  isRepayment: boolean
  /** The other side's name, as it was written. */
  name: string
}

export class Loans {
  /** The debts that this change has made or altered so far. */
  readonly changed = new Set<Debt>()
  private debts: Debt[] | undefined

  constructor(private readonly work: Workspace) {}

  /** The debt between two sides. The sign is 1 where it is written from the purse's side, and else −1. */
  between(purse: PurseId, other: Payer, name: string): { debt: Debt; sign: number } | undefined {
    this.debts ??= this.work.read.list('debts').map((debt) => ({ ...debt }))
    const isFrom = (debt: Debt, one: Payer, two: Payer) =>
      debt.purse === one &&
      (typeof debt.other === 'string'
        ? two === OUTSIDE && nameKey(debt.other) === nameKey(name)
        : debt.other.purse === two)
    const debt = this.debts.find((one) => one.amount !== 0 && (isFrom(one, purse, other) || isFrom(one, other, purse)))
    return debt && { debt, sign: debt.purse === purse ? 1 : -1 }
  }

  /** What a purse owes the other side. It is negative where it is owed. */
  owing(purse: PurseId, other: Payer, name: string): number {
    const { debt, sign = 1 } = this.between(purse, other, name) ?? {}
    return (debt?.amount ?? 0) * sign
  }

  /** What a purse that gets `amount` comes to owe by it. A repayment settles no more than was owed. */
  owedBy({ isRepayment, name }: Loan, purse: PurseId, other: Payer, amount: number): number {
    if (!isRepayment) return amount
    const owed = this.owing(purse, other, name)
    return owed * amount < 0 ? Math.sign(amount) * Math.min(Math.abs(owed), Math.abs(amount)) : 0
  }

  note(name: string, purse: PurseId, other: Payer, owed: number): void {
    const side = other === OUTSIDE ? name.slice(0, LIMITS.name) || 'Someone' : { purse: other as PurseId }
    const known = this.between(purse, other, name)
    const { debt, sign } = known ?? { debt: debtSchema.parse({ purse, other: side, amount: 0 }), sign: 1 }
    if (!known) this.debts?.push(debt)
    this.changed.add(debt)
    debt.amount = sumOf([debt.amount, sign * owed])
    if (debt.amount === 0) this.work.remove('debts', debt.id)
    else this.work.put('debts', { ...debt })
  }
}
