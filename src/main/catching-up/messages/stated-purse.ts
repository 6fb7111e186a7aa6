// Reads the purse that a message states, which may lack some of the board's payments.
import type { CatchUpRow } from '@shared/catch-up'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import { formatMoney } from '@shared/words'
import { noteStated, OUTSIDE, pay, purseOf } from '../../actions/purses'
import { nameKey } from '../../matching/words'
import { partyIn } from '../../store/lookups'
import { loggedEvents, MONEY } from '../events'
import { totalOf } from '../holdings'
import { hidesUpkeep, lackOf, type OwnDeals } from '../lacking'
import { paymentsOfSession, sumsOf, totalPaid, type Payment } from '../past-payments'
import { tickedLack, listPayments } from '../payment-ticks'
import { MONEY_ICON, moneyName } from '../review'
import { SKIP, type Step } from './context'
import { heldIn, stacksOf } from './gear-names'
import { leftOutBy } from './left-out'
import { purseAt } from './payments'

const SHORTEST_GAME = 60 * 60 * 1000

/** A list that is read as a game session begins was written before its upkeep. It has no time of its own, as a file has. */
function writtenAt({ context: { store }, actor }: Step): number | undefined {
  const { id } = store.read.currentSession()
  const hasPlayed = [actor.id, ...partyIn(store.read)].some((member) =>
    loggedEvents(store, member).some((one) => one.session === id && !one.isUpkeep && !one.isCatchUp),
  )
  return hasPlayed ? undefined : Date.now() - SHORTEST_GAME
}

function dealsIn({ context: { work, names }, actor }: Step, steps: readonly Step[]): OwnDeals {
  const before = work.read.sharedScene([actor.id]).holders.find(({ id }) => id === actor.id)
  const had = new Map(heldIn(before ? stacksOf(before) : []).map(({ name, stacks }) => [name, totalOf(stacks)]))
  // A message that tells of events says itself what was bought and what was found.
  const listed = steps.length > 0 ? heldIn(stacksOf(actor)) : []
  const gained = listed.reduce(
    (sum, held) => sum + names.worthOf(held, totalOf(held.stacks) - (had.get(held.name) ?? 0)),
    0,
  )
  const leftOut = leftOutBy(steps)
  const missing = leftOut.reduce((sum, held) => sum + names.worthOf(held), 0)
  return {
    hasAny: gained > 0,
    gainsCost: () => gained,
    lossesWorth: () => missing,
    stowedWorth: () => 0,
    isUnwritten: (key) => leftOut.some(({ name }) => nameKey(name) === key),
    restockCosts: () => [],
    shoppingBeside: () => 0,
  }
}

/** The statement says what the purse holds. `steps` are the actor's others, against whose gear the money is read. */
export function applyPurse(step: Step, steps: readonly Step[]): void {
  const { work, store, entered, review } = step.context
  const [purse, stated] = [purseAt(step.actor), Math.min(LIMITS.money, step.statement.amount ?? 0)]
  const [board, row] = [purseOf(work, purse), { name: moneyName(work), icon: MONEY_ICON }]
  const [all, deals] = [paymentsOfSession(store, purse, writtenAt(step)), dealsIn(step, steps)]
  if (stated === board && !hidesUpkeep(all, deals))
    return step.remark({ ...row, detail: formatMoney(stated) }, 'agreed')
  const withLack = (some: readonly Payment[]) => Math.max(0, fromHundredths(toHundredths(stated) + totalPaid(some)))
  const guess = lackOf({ sheet: stated, board }, all, deals)
  const guessed = guess?.payments ?? []
  // They have all that came before their last figure, unless this one is older.
  const since = all.slice(all.findLastIndex(({ isStated }) => isStated) + 1)
  const payments = guessed.every((one) => since.includes(one)) ? since : all
  const ticked = tickedLack(review.answer(step.id), payments)?.payments
  const isBehind = guessed.length > 0 && withLack(guessed) === board
  if (isBehind) step.doubts.push(`That is the board’s figure without ${sumsOf(guessed)}, so they may be behind.`)
  else if (guessed.length > 0)
    step.doubts.push(`The board has ${formatMoney(board)}, and their figure seems to lack its ${sumsOf(guessed)}.`)
  else if (!guess && stated > board && payments.some(({ isUpkeep }) => isUpkeep))
    step.doubts.push(`The board has only ${formatMoney(board)}, after the upkeep.`)
  const added = ticked ?? (isBehind ? [] : guessed)
  const figure = withLack(added)
  const isUnsure = step.statement.doubt === 'unsigned' || step.statement.doubt === 'unsure'
  const usual = !ticked && (isUnsure || isBehind) ? SKIP.id : 'yes'
  const detail = `${formatMoney(board)} → ${formatMoney(figure)}`
  const isSet = step.offer({ ...row, detail }, `Set to ${formatMoney(figure)}`, { usual }) !== SKIP.id
  const change = isSet ? toHundredths(figure) - toHundredths(board) : 0
  listPayments(step.rows.at(-1) as CatchUpRow, payments, isSet ? added : guessed, change)
  if (!isSet) return
  pay(work, OUTSIDE, purse, fromHundredths(change))
  noteStated(work, purse, 'Set to their own figure.')
  entered.noteOneSided(step.actor.id, MONEY, fromHundredths(change))
}
