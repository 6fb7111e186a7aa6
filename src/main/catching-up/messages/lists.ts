// Reads what a list says as a whole: the gear that it leaves out, and a purse that may lack the board's payments.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import type { Item } from '@shared/model'
import { formatMoney, formatNumber } from '@shared/words'
import { noteWhyPaid, OUTSIDE, pay, purseOf } from '../../actions/purses'
import { iconOf } from '../../icons/choose'
import { nameKey } from '../../matching/words'
import { isThing } from '../../rules/totals'
import { isCharacter } from '../../rules/tree'
import { secretWarning, takeAway } from '../gear-changes'
import { isImplied, totalOf } from '../holdings'
import { hidesUpkeep, lackOf, listPrice, type OwnDeals } from '../lacking'
import { recentPayments, savedPurse, sumsOf, totalPaid, withUpkeepMarked } from '../past-payments'
import { MONEY_ICON, moneyName } from '../review'
import { SKIP, type Step } from './context'
import { AS_STATED, MONEY } from './entered'
import { heldIn, stacksOf, type Held } from './gear-names'
import { purseAt } from './payments'

/** Fewer things than this are a remark on some gear, and not a list of it all. */
const FEWEST_LISTED = 3

/** What the actor owns and carries that their list does not name. `steps` are theirs. */
function leftOutBy(steps: readonly Step[]): Held[] {
  const [first] = steps
  const listing = steps.filter(({ statement: { kind, to } }) => kind === 'have' && !to)
  const isList = listing.length >= FEWEST_LISTED && listing.length > steps.length / 2
  if (!first || !isList || !isCharacter(first.actor)) return []
  const named = new Set(steps.flatMap(({ rows }) => rows.map(({ name }) => nameKey(name))))
  const own = stacksOf(first.actor).filter(
    (stack) =>
      stack.quantity > 0 && isThing(stack) && !isImplied(stack) && (stack.owner ?? first.actor.id) === first.actor.id,
  )
  return heldIn(own).filter(({ name }) => !named.has(nameKey(name)))
}

/** It stays, unless the GM says otherwise. */
export function offerLeftOut(steps: readonly Step[]): void {
  for (const { name, stacks } of leftOutBy(steps)) {
    const { context, actor } = steps[0] as Step
    const { review, card, work } = context
    const detail = [
      `The list leaves it out, and the board has ${formatNumber(totalOf(stacks))}.`,
      secretWarning(stacks),
    ]
    const { chosen } = review.ask(card, {
      ...{ id: `${card.id} ${actor.id} left out ${nameKey(name)}`, name, detail: detail.filter(Boolean).join(' ') },
      ...{ icon: iconOf(stacks[0] as Item), standing: 'unwritten', usual: 'no', idle: ['no'] },
      options: [
        { id: 'no', label: 'Keep' },
        { id: 'yes', label: 'Remove' },
      ],
    })
    if (chosen === 'yes') for (const stack of stacks) takeAway(work, stack, stack.quantity)
  }
}

function dealsIn({ context: { work, names }, actor }: Step, steps: readonly Step[]): OwnDeals {
  function worthOf({ name, stacks }: Held, count: number): number {
    const known = stacks.filter(({ face }) => !face)
    return count > 0 ? count * listPrice(name, known, () => names.matcher) : 0
  }
  const before = work.read.sharedScene([actor.id]).holders.find(({ id }) => id === actor.id)
  const had = new Map(heldIn(before ? stacksOf(before) : []).map(({ name, stacks }) => [name, totalOf(stacks)]))
  // A message that tells of events says itself what was bought and what was found.
  const listed = steps.length > 0 ? heldIn(stacksOf(actor)) : []
  const gained = listed.reduce((sum, held) => sum + worthOf(held, totalOf(held.stacks) - (had.get(held.name) ?? 0)), 0)
  const missing = leftOutBy(steps).reduce((sum, held) => sum + worthOf(held, totalOf(held.stacks)), 0)
  return {
    hasAny: gained > 0,
    gainsCost: () => gained,
    lossesWorth: () => missing,
    stowedWorth: () => 0,
    shoppingBeside: () => 0,
  }
}

/** The statement says what the purse holds. `steps` are the actor's others, against whose gear the money is read. */
export function applyPurse(step: Step, steps: readonly Step[]): void {
  const { work, store, entered } = step.context
  const [purse, stated] = [purseAt(step.actor), Math.min(LIMITS.money, step.statement.amount ?? 0)]
  const [board, row] = [purseOf(work, purse), { name: moneyName(work), icon: MONEY_ICON }]
  const recent = board === savedPurse(work.read, purse) ? recentPayments(work.read, purse, 1) : []
  const [payments, deals] = [withUpkeepMarked(store, recent, 1), dealsIn(step, steps)]
  if (stated === board && !hidesUpkeep(payments, deals))
    return step.remark({ ...row, detail: formatMoney(stated) }, 'agreed')
  const lack = lackOf({ sheet: stated, board }, payments, deals)
  const lacked = lack && (!lack.isOpen || stated > board) ? lack.payments : []
  const partly = Math.max(0, fromHundredths(toHundredths(stated) + totalPaid(lacked)))
  const isBehind = lacked.length > 0 && partly === board
  if (isBehind) step.doubts.push(`That is the board’s figure without ${sumsOf(lacked)}, so they may be behind.`)
  else if (lacked.length > 0)
    step.doubts.push(`The board has ${formatMoney(board)}, and their figure may lack ${sumsOf(lacked)}.`)
  const others =
    lacked.length > 0 && !isBehind ? [{ id: 'partly', label: 'With what it lacks', figure: formatMoney(partly) }] : []
  const evident = lack?.isOpen ? undefined : isBehind ? SKIP.id : others[0]?.id
  const usual = step.statement.doubt === 'unsigned' || step.statement.doubt === 'unsure' ? SKIP.id : (evident ?? 'yes')
  const detail = `${formatMoney(board)} → ${formatMoney(stated)}`
  const chosen = step.offer({ ...row, detail }, `Set to ${formatMoney(stated)}`, { usual, others })
  if (chosen === SKIP.id) return
  const change = fromHundredths(toHundredths(chosen === 'partly' ? partly : stated) - toHundredths(board))
  pay(work, OUTSIDE, purse, change)
  noteWhyPaid(work, purse, AS_STATED)
  entered.note(step.actor.id, MONEY, change, 'fresh')
}
