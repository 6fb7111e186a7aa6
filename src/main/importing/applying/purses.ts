// Puts the comparison of a purse to the GM as a row, and moves the money.
import type { CatchUpOption } from '@shared/catch-up'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import { formatMoney } from '@shared/words'
import { noteStated, OUTSIDE, pay } from '../../actions/purses'
import { sumsOf, totalPaid } from '../../catching-up/past-payments'
import { listPayments } from '../../catching-up/payment-ticks'
import { MONEY_ICON, moneyName } from '../../catching-up/review'
import { bothChanges, usualSide } from '../../catching-up/three-way'
import { purseRowId, stopsPartway, type PurseComparison } from './comparing'
import { updated, type ImportContext } from './context'
import { changeOf } from './reconcile'
import type { Sheet } from './sheet'
import type { Signs } from './signs'
import { detailOf, noteChoice, sidesOf, STANDINGS } from './sides'

function wordsFor(comparison: PurseComparison): string {
  const { figures, finding, lack, worth } = comparison
  const gist = finding === 'first' ? 'The first sheet differs from the board.' : detailOf(finding, figures, formatMoney)
  const lacked = lack && sumsOf(lack.payments)
  const how = stopsPartway(comparison) ? 'as the board did before' : 'which is the board’s figure without'
  const { spent, fetched } = lack?.deals ?? {}
  const isExact = spent === 0 && fetched === 0
  const said = (words: string, sum = 0) => (sum > 0 ? `${words} ${formatMoney(fromHundredths(sum))}.` : '')
  return [
    isExact ? `The sheet says ${formatMoney(figures.sheet)}, ${how} ${lacked}.` : gist,
    said('The sheet’s new gear costs', spent || worth?.gained),
    fetched
      ? said('The gear that it has lost would fetch', fetched)
      : said('The gear that it has lost is worth', worth?.lost),
    lacked && !isExact && !lack.isTicked && `The sheet seems to lack the board’s ${lacked}.`,
  ]
    .filter(Boolean)
    .join(' ')
}

/** The options of a purse's row, and what the purse holds after each. `evident` adds just what the sheet lacks. */
function optionsFor({ purseId, figures, finding, lack }: PurseComparison) {
  const held = (amount: number) => Math.max(0, Math.min(LIMITS.money, amount))
  const partly = held(fromHundredths(toHundredths(figures.sheet) + totalPaid(lack?.payments ?? [])))
  const amounts = { sheet: figures.sheet, board: figures.board, both: held(bothChanges(figures)), partly }
  const options: CatchUpOption[] = sidesOf(finding, figures, formatMoney)
  const isEvident = ({ id }: CatchUpOption) => amounts[id as keyof typeof amounts] === partly
  if (lack && !options.some(isEvident))
    options.push({ id: 'partly', label: 'With what it lacks', figure: formatMoney(partly) })
  if (finding === 'first' && figures.board > 0 && !purseId)
    options.push({ id: 'both', label: 'Add them up', figure: formatMoney(amounts.both) })
  if (finding === 'fromSheet') options[0] = { id: 'sheet', label: `Set to ${formatMoney(figures.sheet)}` }
  return { options, amounts, evident: lack && options.find(isEvident)?.id }
}

/** Brings the purse up to date, and returns what it then holds. */
export function settlePurse(context: ImportContext, sheet: Sheet, comparison: PurseComparison, signs: Signs): number {
  const { work, review, report } = context
  const { purseId, figures, finding, payments, lack } = comparison
  const [id, shopping] = [purseRowId(sheet), signs.shopping.get(comparison)]
  const { options, amounts, evident } = optionsFor(comparison)
  const isAsked = !((sheet.isNew && purseId) || (!sheet.holder && finding === 'first' && figures.board === 0))

  function usual(): string {
    const prefers = sheet.source?.prefers ?? (signs.missed.has(comparison) ? 'both' : undefined)
    if (evident && (lack?.isTicked || prefers !== 'board')) return evident
    const isGain = sheet.isOwnerless && STANDINGS[finding] === 'decide' && options.some((one) => one.id === 'both')
    if (isGain) return 'both'
    return finding === 'first' || shopping?.isExact ? 'sheet' : usualSide(finding, figures, prefers)
  }

  const words = wordsFor(comparison)
  const row =
    isAsked &&
    review.ask(sheet.card, {
      ...{ id, name: purseId ? moneyName(work) : 'The party’s purse', icon: MONEY_ICON },
      detail: shopping ? `${words}. ${shopping.why}.` : words,
      ...{ standing: shopping ? 'decide' : STANDINGS[finding], options, idle: ['board'], usual: usual() },
    })
  if (row) noteChoice(context, sheet, finding, row)
  const after = amounts[row ? (row.chosen as keyof typeof amounts) : 'sheet']
  const change = toHundredths(after) - toHundredths(figures.board)
  if (row) {
    const lacked = row.chosen === evident ? lack?.payments : row.chosen === 'both' ? payments : undefined
    listPayments(row, payments, lacked ?? [], change)
  }
  pay(work, OUTSIDE, purseId, fromHundredths(change))
  if (change !== 0 || (sheet.isNew && purseId))
    noteStated(work, purseId, `${sheet.isNew ? 'As on' : 'Caught up with'} ${sheet.card.source}.`)
  if (change !== 0)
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
