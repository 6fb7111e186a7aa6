// Moves the money that a message states.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import type { Holder } from '@shared/model'
import { formatMoney } from '@shared/words'
import { coins, noteWhyPaid, OUTSIDE, pay, purseName, purseOf, type Payer, type PurseId } from '../../actions/purses'
import { nameKey } from '../../matching/words'
import { isCharacter } from '../../rules/tree'
import { laterChangesTo, rowsOfChange } from '../../store/log'
import { MONEY, type Event } from '../events'
import type { Named, Statement } from '../grammar/statement'
import { statedTotal } from '../grammar/sums'
import { MONEY_ICON, moneyName, QUESTION_ICON } from '../review'
import type { Chosen } from './choosing'
import { DOUBTS, onSheetOf, SKIP, type MessageContext, type Step } from './context'

/** A vehicle has no purse, so its money is the party's. */
export const purseAt = (holder: Holder): PurseId => ('purse' in holder ? holder.id : undefined)

const ownPurse = ({ statement, actor }: Step): PurseId => (statement.isOnParty ? undefined : purseAt(actor))

const ONLY_DEBT = { id: 'debt', label: 'Only the debt' }

const rounded = (amount: number) => fromHundredths(toHundredths(amount))

/** "Paid rent" gives no sum, and needs none where the board takes the rent itself. */
export function namesUpkeep({ phrase, context: { work } }: Step): boolean {
  const [, paid, what = paid] = /^(?:(?:i )?paid (?:the |my |our )?(.+)|(.+?)(?:['’]s| is)? paid)$/i.exec(phrase) ?? []
  return (
    what !== undefined &&
    work.read.list('upkeep').some(({ kind, name }) => kind === 'money' && nameKey(name) === nameKey(what))
  )
}

export class Payments {
  /** These could not be afforded when they came, though a sale later in the message may pay for them. */
  private readonly waiting: { step: Step; from: PurseId; to: Payer; amount: number }[] = []
  private readonly wholeEntered = new Map<string, Event | undefined>()
  /** A player's sheet has their side of these payments already, so these purses stay as they are. */
  private readonly written = new Map<Step, Payer[]>()

  constructor(private readonly context: MessageContext) {}

  private get moneyRow() {
    return { name: moneyName(this.context.work), icon: MONEY_ICON }
  }

  /** The purse on the other side of a payment. Whoever the board does not know is outside. */
  otherSide(named: Named | undefined): Payer {
    const [id, another] = named?.ids ?? []
    if (id === undefined || another !== undefined) return OUTSIDE
    return id === '' ? undefined : purseAt(this.context.work.holder(id))
  }

  /** Finds this payment in the log, or one change that made all of the actor's payments in the message. */
  claim({ actor, statement }: Step, other: Payer, amount: number): Event | undefined {
    const { entered, work } = this.context
    if (statement.isOnParty) return entered.partysPayment(amount)
    if (!this.wholeEntered.has(actor.id)) {
      const own = this.context.statements.filter((one) => one.actor === actor.id)
      const total = statedTotal(own)
      this.wholeEntered.set(
        actor.id,
        total === amount || own.some((one) => statedTotal([one]) === total)
          ? undefined
          : entered.claimTotal(actor.id, total, {
              isMixed: own.some((one) => statedTotal([one]) * total < 0),
              mayBeUpkeep: own.every(({ price, to }) => !price && !to?.ids.length),
            }),
      )
    }
    const otherId = typeof other === 'string' && isCharacter(work.holder(other)) ? other : undefined
    const whole = this.wholeEntered.get(actor.id)
    if (whole) return { ...whole, goods: [] }
    const others = this.context.statements
      .filter((one) => one !== statement && one.actor === actor.id && one.amount === amount)
      .flatMap(({ to, from }) => (to ?? from)?.ids ?? [])
    return entered.claimPayment(actor.id, amount, {
      otherId,
      others,
      mayBeUpkeep: other === OUTSIDE && !statement.thing,
    })
  }

  /** Looks for either half of a payment between two characters on their sheets. Call it before the payment is offered. */
  noteIfWritten(step: Step, other: Payer, amount: number): void {
    const { work, entered } = this.context
    const { actor } = step
    if (step.statement.isOnParty || typeof other !== 'string' || other === actor.id || !isCharacter(work.holder(other)))
      return
    // A sheet with both a loan and its repayment seems to lack the loan, which has then been added to it.
    const mustShow = step.statement.loan?.isRepayment
    const written = [
      ...(entered.claimOnSheet(actor.id, MONEY, amount, { mayBeEarlier: true, mustShow }) ? [actor.id] : []),
      ...(entered.claimOnSheet(other, MONEY, -amount, { mayBeEarlier: step.isLate, mustShow }) ? [other] : []),
    ]
    if (written.length === 0) return
    this.written.set(step, written)
    const one = written[0] === other ? purseName(work, other) : actor.name
    step.doubts.push(
      written.length > 1 ? 'Both sheets seem to have this already, so neither purse changes.' : onSheetOf(one, 'money'),
    )
  }

  /** A purse that has its side of the payment already is stood in for by the outside. */
  private payerFor(step: Step, purse: Payer): Payer {
    return this.written.get(step)?.includes(purse) ? OUTSIDE : purse
  }

  /** What the rest of the message says will come into a purse. */
  private incomeAfter({ statement }: Step, purse: PurseId): number {
    const later = this.context.statements.slice(this.context.statements.indexOf(statement) + 1)
    const earned = later.filter(({ actor, verb, amount = 0 }) => actor === purse && (verb === 'sell' || amount > 0))
    const given = later.filter(({ kind, to }) => kind === 'payment' && to?.ids[0] === (purse ?? ''))
    return statedTotal(earned) - statedTotal(given)
  }

  private tooLittle(purse: PurseId, amount: number): string {
    const { work } = this.context
    return `The purse of ${purseName(work, purse)} holds only ${coins(work, purseOf(work, purse))}, not ${formatMoney(amount)}.`
  }

  /** Why a price cannot be paid, if it cannot. The amount is negative where the actor pays. */
  whyUnaffordable(step: Step, other: Payer, amount: number): string | undefined {
    const payer = this.payerFor(step, amount < 0 ? ownPurse(step) : other)
    if (payer === OUTSIDE || amount === 0) return undefined
    const purse = payer as PurseId
    const owed = this.waiting.reduce((sum, one) => sum + (one.from === purse ? one.amount : 0), Math.abs(amount))
    const isShort = rounded(purseOf(this.context.work, purse) + this.incomeAfter(step, purse) - owed) < 0
    return isShort ? this.tooLittle(purse, owed) : undefined
  }

  /** The amount is negative where the actor pays. */
  move(step: Step, other: Payer, amount: number): void {
    const { work, entered } = this.context
    const own = ownPurse(step)
    const [from, to] = amount < 0 ? [own, other] : [other, own]
    const size = Math.abs(rounded(amount))
    if (from === to) return
    for (const purse of [own, other] as Payer[]) noteWhyPaid(work, purse, `From a message: “${step.phrase}”.`)
    if (typeof other === 'string') entered.note(other, MONEY, -amount, step.actor.id)
    else if (!step.statement.isOnParty) entered.noteHearsay(step.actor.id, MONEY, amount)
    if (this.payerFor(step, from as Payer) !== OUTSIDE && purseOf(work, from as PurseId) < size)
      this.waiting.push({ step, from: from as PurseId, to: to as Payer, amount: size })
    else this.transfer(step, from as Payer, to as Payer, size)
  }

  /** Offers a payment as a row of its own. */
  offer(step: Step, other: Payer, amount: number, { isApplied = true, suffix = '' } = {}): void {
    const { work, loans, entered } = this.context
    if (Math.abs(amount) > LIMITS.money)
      return step.remark({ ...this.moneyRow, detail: 'No purse holds that much.' }, 'decide')
    const logged = this.claim(step, other, amount)
    if (logged) step.doubts.push(entered.doubtOver(logged))
    else this.noteIfWritten(step, other, amount)
    const before = purseOf(work, ownPurse(step))
    const whom = other === OUTSIDE ? '' : ` ${amount < 0 ? 'to' : 'from'} ${purseName(work, other)}`
    const label = `${step.statement.isOnParty ? 'The party pays' : amount < 0 ? 'Pay' : 'Receive'} ${formatMoney(Math.abs(amount))}${whom}`
    const { loan } = step.statement
    const owed = loan && other !== purseAt(step.actor) ? loans.owedBy(loan, purseAt(step.actor), other, amount) : 0
    const debt = owed === 0 ? '' : loan?.isRepayment ? ', off the debt' : ', as a debt'
    const detail = before + amount < 0 ? step.phrase : `${formatMoney(before)} → ${formatMoney(before + amount)}${debt}`
    const lacksDebt = owed !== 0 && logged !== undefined && this.leftDebtAlone(step, other, logged)
    if (lacksDebt) step.doubts.push(loan?.isRepayment ? 'That left the debt as it was.' : 'That made no debt.')
    const usual = lacksDebt ? 'debt' : logged || !isApplied ? 'no' : 'yes'
    const others = owed === 0 ? [] : [logged ? ONLY_DEBT : { id: 'money', label: 'Leave the debt alone' }]
    const chosen = step.offer({ ...this.moneyRow, detail }, label, { usual, suffix, others })
    if (chosen === 'money') step.statement.loan = undefined
    if (loan && chosen === ONLY_DEBT.id) loans.note(loan.name, purseAt(step.actor), other, owed)
    else if (chosen !== SKIP.id) this.move(step, other, amount)
  }

  /** Whether a logged payment was entered as money alone, with no change to the debt in its game session or since. */
  private leftDebtAlone({ actor, statement }: Step, other: Payer, { changeId, session }: Event): boolean {
    const { store, loans } = this.context
    if (changeId === undefined || session === undefined) return false
    const { debt } = loans.between(purseAt(actor), other, statement.loan?.name ?? '') ?? {}
    if (!debt) return !rowsOfChange(store, changeId).some(({ table }) => table === 'debts')
    if (loans.changed.has(debt)) return false
    const isOwnMaking = ({ image }: { image: unknown }) => image === null && statement.loan?.isRepayment === true
    return laterChangesTo(store, 'debts', debt.id, store.startOf(session)).every(isOwnMaking)
  }

  /** A debt follows only the money that has really moved. */
  private transfer(step: Step, from: Payer, to: Payer, amount: number): void {
    const { work, loans } = this.context
    const { loan } = step.statement
    pay(work, this.payerFor(step, from), this.payerFor(step, to), amount)
    const own = purseAt(step.actor)
    const [other, gained]: [Payer, number] = from === own ? [to, -amount] : [from, amount]
    const owed = loan ? loans.owedBy(loan, own, other, gained) : 0
    if (loan && owed !== 0) loans.note(loan.name, own, other, owed)
  }

  /** Works out the sum that "all my cash" or "paid her back" means. It returns whether there is one. */
  private sumUp(step: Step, { of, part }: NonNullable<Statement['share']>): boolean {
    const { statement, context } = step
    const [own, named] = [purseAt(step.actor), statement.to ?? statement.from]
    const sign = statement.from ? 1 : -1
    const whole =
      of === 'purse'
        ? purseOf(context.work, own)
        : -sign * context.loans.owing(own, this.otherSide(named), named?.name ?? '')
    statement.amount = rounded(sign * part * whole)
    if (whole <= 0)
      step.remark(
        { ...this.moneyRow, detail: `It gives no sum, and the board has no such ${of === 'purse' ? 'money' : of}.` },
        'decide',
      )
    else if (of === 'purse' || part < 1) step.doubts.push(`The ${of} is ${coins(context.work, whole)} on the board.`)
    return whole > 0
  }

  applyPayment(step: Step): void {
    if (step.statement.share && !this.sumUp(step, step.statement.share)) return
    const { amount = 0, to, from } = step.statement
    const named = amount < 0 ? to : from
    if (named && named.ids.length > 1) step.doubts.push(`It is not clear who “${named.name}” is.`)
    const other = this.otherSide(named)
    const isOwed = named && this.context.loans.owing(purseAt(step.actor), other, named.name) / -amount >= 1
    if (
      isOwed &&
      !step.statement.loan &&
      !step.statement.isOnParty &&
      !/\b(for|on|won|lost|stole)\b/i.test(step.phrase)
    ) {
      step.statement.loan = { isRepayment: true, name: named.name }
      step.doubts.push('It was taken for a repayment of the debt.')
    }
    this.offer(step, other, amount)
  }

  /** The GM can read what the grammar cannot, so the one sum in a phrase that was not understood is a click away. */
  offerEitherWay(step: Step, name: string, sum: number): void {
    const held = purseOf(this.context.work, purseAt(step.actor))
    const options = [
      ...(sum <= held ? [{ id: 'pay', label: `Pay ${formatMoney(sum)}` }] : []),
      ...(held + sum <= LIMITS.money ? [{ id: 'receive', label: `Receive ${formatMoney(sum)}` }] : []),
      SKIP,
    ]
    const detail = DOUBTS[step.statement.doubt ?? 'unclear']
    const { chosen } = step.ask({
      name,
      icon: QUESTION_ICON,
      detail,
      standing: 'decide',
      options,
      usual: 'no',
      idle: ['no'],
    })
    if (chosen !== SKIP.id) this.move(step, OUTSIDE, chosen === 'pay' ? -sum : sum)
  }

  /** The message says how much is owed, in all. */
  applyDebt(step: Step): void {
    const { work, loans } = this.context
    const { amount = 0, to } = step.statement
    const [own, name] = [purseAt(step.actor), to?.name ?? '']
    const other: Payer = this.otherSide(to)
    const row = { name: 'A debt', icon: MONEY_ICON }
    const before = loans.owing(own, other, name)
    if (before === amount) return step.remark({ ...row, detail: step.phrase }, 'agreed')
    if (other === own || Math.abs(amount) > LIMITS.money)
      return step.remark({ ...row, detail: DOUBTS.unclear }, 'decide')
    const whom = other === OUTSIDE ? name : purseName(work, other)
    const owing = (sum: number) =>
      `${(sum > 0 ? [step.actor.name, whom] : [whom, step.actor.name]).join(' owes ')} ${formatMoney(Math.abs(sum))}`
    if (before !== 0) step.doubts.push(`The board has it that ${owing(before)}.`)
    if (step.offer({ ...row, detail: owing(amount) }, amount === 0 ? 'Cancel the debt' : 'Note the debt') === 'yes')
      loans.note(name, own, other, rounded(amount - before))
  }

  /** Makes the payments that had to wait, and asks about any that the purse still cannot make. */
  settle(): void {
    const { work } = this.context
    for (const { step, from, to, amount } of this.waiting) {
      const held = purseOf(work, from)
      if (held < amount) {
        const detail = `“${step.phrase}”. ${this.tooLittle(from, amount)}`
        const options = [
          ...(held > 0 ? [{ id: 'all', label: 'Pay all that there is' }] : []),
          { id: 'no', label: 'Pay nothing' },
        ]
        // Gear that has changed hands is paid for as far as the purse goes.
        const usual = step.statement.thing && held > 0 ? 'all' : 'no'
        const question = { ...this.moneyRow, detail, standing: 'decide' as const, options, usual, idle: ['no'] }
        if (step.ask(question, ' short').chosen === 'no') continue
      }
      this.transfer(step, from, to, Math.min(held, amount))
    }
  }

  offerListPrice(step: Step, { name, entry, stacks, like }: Chosen, quantity: number, other: Payer): void {
    const each = entry?.price ?? (stacks.find(({ face }) => !face) ?? like)?.price
    const pays = each ? [{ id: 'list', label: `Pay ${formatMoney(each * quantity)}` }] : []
    const options = [...pays, { id: 'no', label: 'Pay nothing' }]
    const detail = `“${step.phrase}”. It gives no price${each ? `; the list price is ${formatMoney(each)}` : ''}.`
    const question = { name, icon: MONEY_ICON, detail, standing: 'decide' as const, options, usual: 'no', idle: ['no'] }
    if (step.ask(question, ' price').chosen === 'list') this.move(step, other, -(each ?? 0) * quantity)
  }
}
