// Puts the comparison of a purse to the GM as a row, and moves the money.
import type { CatchUpOption, CatchUpRow } from '@shared/catch-up'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import { formatMoney } from '@shared/words'
import { noteWhyPaid, OUTSIDE, pay } from '../../actions/purses'
import { paymentsSince, signedSum, sumsOf, type Payment } from '../../catching-up/past-payments'
import { MONEY_ICON, moneyName } from '../../catching-up/review'
import { bothChanges, usualSide } from '../../catching-up/three-way'
import { sum } from '../reading/values'
import { stopsPartway, type PurseComparison } from './comparing'
import { updated, type ImportContext } from './context'
import { changeOf } from './reconcile'
import type { Sheet } from './sheet'
import type { Signs } from './signs'
import { detailOf, noteChoice, sidesOf, STANDINGS } from './sides'

const MOST_COMBINED = 6

const totalOf = (payments: readonly Payment[]) => sum(payments.map(({ amount }) => amount))

/** The board's payments that a sheet has not got. `spent` is what its new gear cost, where that makes the sum exact. */
interface Lack {
  payments: readonly Payment[]
  spent?: number
}

/** Players write down what they bought themselves, and miss the rest. Among many payments, some would fit by chance. */
function unwrittenAmong(payments: readonly Payment[], figures: PurseComparison['figures']): Lack | undefined {
  const gap = toHundredths(figures.board) - toHundredths(figures.sheet)
  const choices = payments.length > MOST_COMBINED ? [] : [...Array(2 ** payments.length).keys()]
  const lacking = choices
    .map((bits) => payments.filter((_, at) => (bits >> at) & 1))
    .filter((some) => totalOf(some) === gap)
  return lacking[0] && { payments: lacking[0] }
}

/** Players stop writing partway through an evening, or never hear of the upkeep. It returns nothing if nothing shows. */
function evidentLack({ figures, payments }: PurseComparison, { gainsCost, hasOwnDeals }: Signs): Lack | undefined {
  const upkeep = payments.filter(({ isUpkeep }) => isUpkeep)
  for (const spent of payments.length > 0 ? [gainsCost, 0] : []) {
    const before = toHundredths(figures.sheet) + spent
    const gap = toHundredths(figures.board) - before
    const lacking =
      gap === 0
        ? []
        : (paymentsSince(fromHundredths(before), figures.board, payments) ?? (gap === totalOf(upkeep) && upkeep))
    if (lacking) return { payments: lacking, spent }
  }
  const later = upkeep.filter(({ isAfterSaving }) => isAfterSaving)
  const picked = hasOwnDeals ? undefined : unwrittenAmong(payments, figures)
  return picked ?? (later.length > 0 ? { payments: later } : undefined)
}

function wordsFor(comparison: PurseComparison, lack: Lack | undefined): string {
  const { figures, finding, payments } = comparison
  const gist = finding === 'first' ? 'The first sheet differs from the board.' : detailOf(finding, figures, formatMoney)
  if (payments.length === 0) return gist
  const lacked = lack && sumsOf(lack.payments)
  const how = stopsPartway(comparison) ? 'as the board did before' : 'which is the board’s figure without'
  if (lack?.spent === 0) return `The sheet says ${formatMoney(figures.sheet)}, ${how} ${lacked}.`
  const start = fromHundredths(toHundredths(figures.board) - totalOf(payments))
  return [
    `${gist} The board went from ${formatMoney(start)} by ${sumsOf(payments)}.`,
    ...(lack?.spent ? [`The sheet’s new gear costs ${formatMoney(fromHundredths(lack.spent))}.`] : []),
    ...(lacked ? [`The sheet lacks ${lacked}.`] : []),
  ].join(' ')
}

const paymentId = ({ id = 'unsaved' }: Payment) => id

function paymentChoice(question: string, payments: readonly Payment[]): CatchUpRow['pick'] {
  if (payments.length < 2) return undefined
  const options = payments.map((one) => ({ id: paymentId(one), label: one.words, figure: signedSum(one) }))
  return { question, link: 'Partly written…', title: 'The first payment that the sheet lacks', options }
}

/** The options of a purse's row, and what the purse holds after each. */
function optionsFor({ purseId, figures, finding, payments }: PurseComparison, lack: Lack | undefined) {
  const held = (amount: number) => Math.max(0, Math.min(LIMITS.money, amount))
  const lacked = lack?.payments ?? []
  const partly = held(fromHundredths(toHundredths(figures.sheet) + totalOf(lacked)))
  const amounts = { sheet: figures.sheet, board: figures.board, both: held(bothChanges(figures)), partly }
  const isPart = lacked.length > 0 && lacked.length < payments.length
  // Where the sheet has some of the board's payments, adding both changes would count those twice.
  const options: CatchUpOption[] = sidesOf(finding, figures, formatMoney).filter(({ id }) => !isPart || id !== 'both')
  if (isPart && partly !== figures.board)
    options.push({ id: 'partly', label: 'The sheet and what it lacks', figure: formatMoney(partly) })
  if (finding === 'first' && figures.board > 0 && !purseId)
    options.push({ id: 'both', label: 'Add them up', figure: formatMoney(amounts.both) })
  if (finding === 'fromSheet') options[0] = { id: 'sheet', label: `Set to ${formatMoney(figures.sheet)}` }
  const evident = lack && options.find(({ id }) => amounts[id as keyof typeof amounts] === partly)?.id
  return { options, amounts, evident }
}

/** Brings the purse up to date, and returns what it then holds. */
export function settlePurse(context: ImportContext, sheet: Sheet, comparison: PurseComparison, signs: Signs): number {
  const { work, review, report } = context
  const { purseId, figures, finding, payments } = comparison
  const [id, shopping] = [`${sheet.key} purse`, signs.shopping.get(comparison)]
  const first = payments.findIndex((one) => paymentId(one) === review.answer(`${id} lacks`))
  const lack = first < 0 ? evidentLack(comparison, signs) : { payments: payments.slice(first) }
  const { options, amounts, evident } = optionsFor(comparison, lack)
  const isAsked = !((sheet.isNew && purseId) || (!sheet.holder && finding === 'first' && figures.board === 0))

  function usual(): string {
    const prefers = sheet.source?.prefers ?? (signs.missed.has(comparison) ? 'both' : undefined)
    if (evident && (first >= 0 || prefers !== 'board')) return evident
    const isGain = sheet.isOwnerless && STANDINGS[finding] === 'decide' && options.some((one) => one.id === 'both')
    if (isGain) return 'both'
    return finding === 'first' || shopping?.isExact ? 'sheet' : usualSide(finding, figures, prefers)
  }

  const words = wordsFor(comparison, lack)
  const row =
    isAsked &&
    review.ask(sheet.card, {
      ...{ id, name: purseId ? moneyName(work) : 'The party’s purse', icon: MONEY_ICON },
      detail: shopping ? `${words}. ${shopping.why}.` : words,
      ...{ standing: shopping ? 'decide' : STANDINGS[finding], options, idle: ['board'], usual: usual() },
      pick: paymentChoice(`${id} lacks`, payments),
    })
  if (row) noteChoice(context, sheet, finding, row)
  const after = amounts[row ? (row.chosen as keyof typeof amounts) : 'sheet']
  pay(work, OUTSIDE, purseId, fromHundredths(toHundredths(after) - toHundredths(figures.board)))
  if (after !== figures.board && !sheet.isNew) noteWhyPaid(work, purseId, `Caught up with ${sheet.card.source}.`)
  if (after !== figures.board)
    report.add(
      { place: sheet.place, notices: [] },
      'purse',
      { name: moneyName(work) },
      {
        ...updated([changeOf('purse', figures.board, after)]),
        ...{ holder: purseId ? sheet.card.name : 'the party', isOnCard: isAsked },
      },
    )
  return after
}
