// Puts the comparison of a purse to the GM as a row, and moves the money.
import type { CatchUpOption, CatchUpRow } from '@shared/catch-up'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import { formatMoney } from '@shared/words'
import { noteWhyPaid, OUTSIDE, pay } from '../../actions/purses'
import { lackOf, type Lack } from '../../catching-up/lacking'
import { signedSum, sumsOf, totalPaid, type Payment } from '../../catching-up/past-payments'
import { MONEY_ICON, moneyName } from '../../catching-up/review'
import { bothChanges, usualSide } from '../../catching-up/three-way'
import { stopsPartway, type PurseComparison } from './comparing'
import { updated, type ImportContext } from './context'
import { changeOf } from './reconcile'
import type { Sheet } from './sheet'
import type { Signs } from './signs'
import { detailOf, noteChoice, sidesOf, STANDINGS } from './sides'

function wordsFor(comparison: PurseComparison, lack: Lack | undefined): string {
  const { figures, finding, payments } = comparison
  const gist = finding === 'first' ? 'The first sheet differs from the board.' : detailOf(finding, figures, formatMoney)
  if (payments.length === 0) return gist
  const lacked = lack && sumsOf(lack.payments)
  const how = stopsPartway(comparison) ? 'as the board did before' : 'which is the board’s figure without'
  const { spent, fetched } = lack?.deals ?? {}
  if (spent === 0 && fetched === 0) return `The sheet says ${formatMoney(figures.sheet)}, ${how} ${lacked}.`
  const start = fromHundredths(toHundredths(figures.board) - totalPaid(payments))
  return [
    `${gist} The board went from ${formatMoney(start)} by ${sumsOf(payments)}.`,
    ...(spent ? [`The sheet’s new gear costs ${formatMoney(fromHundredths(spent))}.`] : []),
    ...(fetched ? [`What it has lost would fetch ${formatMoney(fromHundredths(fetched))}.`] : []),
    ...(lacked ? [`The sheet ${lack.isOpen ? 'may lack' : 'lacks'} ${lacked}.`] : []),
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
  const partly = held(fromHundredths(toHundredths(figures.sheet) + totalPaid(lacked)))
  const amounts = { sheet: figures.sheet, board: figures.board, both: held(bothChanges(figures)), partly }
  const isPart = lacked.length > 0 && lacked.length < payments.length
  // Where the sheet has some of the board's payments, adding both changes would count those twice.
  const options: CatchUpOption[] = sidesOf(finding, figures, formatMoney).filter(
    ({ id }) => !isPart || lack?.isOpen || id !== 'both',
  )
  if (isPart && partly !== figures.board)
    options.push({
      id: 'partly',
      label: `The sheet and what it ${lack?.isOpen ? 'may lack' : 'lacks'}`,
      figure: formatMoney(partly),
    })
  if (finding === 'first' && figures.board > 0 && !purseId)
    options.push({ id: 'both', label: 'Add them up', figure: formatMoney(amounts.both) })
  if (finding === 'fromSheet') options[0] = { id: 'sheet', label: `Set to ${formatMoney(figures.sheet)}` }
  const evident = lack && !lack.isOpen && options.find(({ id }) => amounts[id as keyof typeof amounts] === partly)?.id
  return { options, amounts, evident }
}

/** Brings the purse up to date, and returns what it then holds. */
export function settlePurse(context: ImportContext, sheet: Sheet, comparison: PurseComparison, signs: Signs): number {
  const { work, review, report } = context
  const { purseId, figures, finding, payments } = comparison
  const [id, shopping] = [`${sheet.key} purse`, signs.shopping.get(comparison)]
  const first = payments.findIndex((one) => paymentId(one) === review.answer(`${id} lacks`))
  const lack = first < 0 ? lackOf(figures, payments, signs.deals) : { payments: payments.slice(first) }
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
