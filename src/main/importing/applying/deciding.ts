// Puts the comparison of each thing and each purse to the GM as a row.
import type { CatchUpOption, CatchUpRow, Standing } from '@shared/catch-up'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { itemOf } from '@shared/model/compact'
import { LIMITS } from '@shared/limits'
import { firstFew, formatMoney, formatNumber, listed, signed } from '@shared/words'
import { OUTSIDE, pay } from '../../actions/purses'
import { secretWarning } from '../../catching-up/gear-changes'
import { totalOf } from '../../catching-up/holdings'
import { MONEY_ICON, moneyName } from '../../catching-up/review'
import { listableOf, type Thing } from '../../catching-up/things'
import { bothChanges, usualSide, type Figures, type Finding, type Side } from '../../catching-up/three-way'
import { iconOf } from '../../icons/choose'
import type { PurseComparison, ThingComparison } from './comparing'
import { updated, type ImportContext } from './context'
import { changeOf } from './reconcile'
import type { Pairing } from './same-things'
import type { Sheet, SheetLine } from './sheet'
import type { ShoppingSign } from './shopping'
import { pressingNotices } from '../reading/notices'
import { sum } from '../reading/values'

export interface Decision {
  sheet: Sheet
  thing: Thing<SheetLine>
  finding: Finding
  row?: CatchUpRow
  /** The character is to have this many more or, if it is negative, fewer. */
  change: number
  /** This many of those elsewhere were still listed when the catch-up began. */
  listable: number
}

const MOST_PAYMENTS = 5

const STANDINGS: Record<Finding, Standing> = {
  ...{ agreed: 'agreed', unwritten: 'unwritten', late: 'unwritten' },
  ...{ fromSheet: 'plain', conflict: 'decide', first: 'decide' },
}

function detailOf(finding: Finding, { then = 0, sheet, board }: Figures, format: (figure: number) => string): string {
  const words: Record<Finding, string> = {
    agreed: then === sheet ? format(sheet) : `Both have gone from ${format(then)} to ${format(sheet)}`,
    unwritten: sheet === 0 ? 'Not on the sheet' : `The sheet still says ${format(sheet)}`,
    late: `The sheet says ${format(sheet)}, as the board did earlier`,
    fromSheet: `${format(board)} → ${format(sheet)}`,
    conflict: `Both have changed from ${format(then)}.`,
    first:
      sheet === 0
        ? 'Only the board has it.'
        : board === 0
          ? 'Only the sheet has it.'
          : 'The first sheet differs from the board.',
  }
  return words[finding]
}

/** The options of a row, with the figure that each comes to. The sheet is first, so that it is what a tick means. */
function sidesOf(finding: Finding, figures: Figures, format: (figure: number) => string): CatchUpOption[] {
  const { then, sheet, board } = figures
  const hasBoth = then !== undefined && sheet !== then && board !== then
  return [
    ...(finding === 'agreed' ? [] : [{ id: 'sheet', label: 'The sheet', figure: format(sheet) }]),
    { id: 'board', label: finding === 'agreed' ? 'Count it once' : 'The board', figure: format(board) },
    ...(hasBoth ? [{ id: 'both', label: 'Both changes', figure: format(bothChanges(figures)) }] : []),
  ]
}

/** The GM's choice in a conflict becomes the default for that player. */
function noteChoice({ review }: ImportContext, sheet: Sheet, finding: Finding, row: CatchUpRow): void {
  if (finding === 'conflict' && review.answer(row.id) === row.chosen && /^(sheet|board|both)$/.test(row.chosen))
    sheet.prefers = row.chosen as Side
}

export function decideThing(
  context: ImportContext,
  sheet: Sheet,
  { thing, figures, finding, changes }: ThingComparison,
  pairing: Pairing,
  shopping?: ShoppingSign,
): Decision {
  const { work, review, restore } = context
  const [had, listable, onSheet] = [totalOf(thing.here), listableOf(thing), figures.sheet]
  const { then } = figures
  const decision = { sheet, thing, finding, listable, change: 0 }
  const model =
    thing.here.find(({ face }) => !face) ??
    (thing.lines[0] && itemOf('', thing.lines[0].fields)) ??
    thing.here[0] ??
    thing.elsewhere[0]
  if (sheet.isNew || (!sheet.hasThen && !sheet.holder && had === 0))
    return { ...decision, change: Math.max(0, changes.sheet ?? 0) }
  // A vehicle's hold has everybody's gear in it, which its own sheet is not expected to list.
  const isIrrelevant =
    onSheet === 0 && !then && (had === 0 || sheet.holder?.kind !== 'character' || sheet.exported !== undefined)
  if (!model || isIrrelevant || (onSheet === 0 && had + listable === 0 && !then)) return decision

  const [away] = listable > 0 ? thing.elsewhere.filter(({ quantity }) => quantity > 0) : []
  const where = away && `${formatNumber(listable)} with ${work.locate(away.id).holder.name}`
  const isUnlisted = finding === 'agreed' && then === 0 && onSheet > had && had === 0
  const isBetween =
    (finding === 'fromSheet' || (finding === 'agreed' && onSheet !== (then ?? onSheet))) &&
    onSheet > had &&
    onSheet < figures.board
  // Nobody can use up what is confiscated, so a new count is of things that they have got since.
  const isReplaced = isBetween && had === 0 && !sheet.exported && thing.elsewhere.every(({ seizedAs }) => seizedAs)
  const isLeftOut = sheet.isPartial === true && finding !== 'agreed' && finding !== 'unwritten'
  const isTaken = finding === 'fromSheet' || finding === 'conflict' || finding === 'first'
  const warning =
    isTaken && (changes.sheet ?? 0) < 0 && (onSheet > 0 || sheet.hasThen) ? secretWarning(thing.here) : undefined
  const standing = isUnlisted || isBetween || isLeftOut || warning || shopping ? 'decide' : STANDINGS[finding]
  const options = sidesOf(finding, figures, formatNumber).filter(({ id }) => !isBetween || id !== 'both')
  if (isBetween && finding === 'agreed') options[0] = { id: 'board', label: 'The board', figure: formatNumber(had) }
  if (away && onSheet > had && !sheet.exported)
    options.push({ id: 'carried', label: 'All carried', figure: formatNumber(onSheet) })
  const isBrandNew = figures.board === 0 && finding === 'fromSheet'
  if (standing === 'plain' && options[0]) {
    const count = Math.abs(changes.sheet ?? 0)
    const verb = (changes.sheet ?? 0) > 0 ? 'Add' : 'Remove'
    options[0] = {
      id: 'sheet',
      label: count === 1 && (isBrandNew || onSheet === 0) ? verb : `${verb} ${formatNumber(count)}`,
    }
  }
  const notices =
    figures.board === 0 && isTaken
      ? thing.lines.flatMap(({ parsed }) => pressingNotices(parsed.notices, work.scene.game))
      : []
  const gist = isBrandNew
    ? 'New on the sheet'
    : onSheet === 0 && then && (finding === 'fromSheet' || finding === 'agreed')
      ? 'No longer on the sheet'
      : isBetween
        ? `The sheet has gone from ${formatNumber(then ?? 0)} to ${formatNumber(onSheet)}, and they carry ${formatNumber(had)}`
        : detailOf(finding, figures, formatNumber)
  const sentences = [
    gist,
    where,
    shopping?.why,
    isLeftOut && 'This may be another list than last time',
    warning,
    ...notices,
  ].flatMap((one) => one || [])
  const isRestored = restore && figures.board === 0 && onSheet > 0
  const row = review.ask(sheet.card, {
    id: `${sheet.key} ${thing.id}`,
    name: thing.name,
    icon: iconOf(model),
    detail: sentences.length === 1 ? gist : sentences.map((sentence) => sentence.replace(/\.?$/, '.')).join(' '),
    ...{ standing, options, idle: options.flatMap(({ id }) => (changes[id] === 0 ? id : [])) },
    usual:
      isRestored || shopping?.isExact
        ? 'sheet'
        : isReplaced
          ? 'carried'
          : isLeftOut && onSheet === 0
            ? 'board'
            : usualSide(finding, figures, sheet.source?.prefers),
    sameAs: onSheet > figures.board && isTaken ? pairing.sameAs(thing) : undefined,
  })
  noteChoice(context, sheet, finding, row)
  return { ...decision, row, change: changes[row.chosen] ?? 0 }
}

/** Says what the board has paid and earned, where that helps the GM to settle a conflict. */
function withPayments(gist: string, { figures, payments, isPartWritten }: PurseComparison): string {
  if (payments.length === 0) return gist
  const amounts = payments.map((amount) => signed(fromHundredths(amount), formatMoney))
  const sums = listed(firstFew(amounts, MOST_PAYMENTS))
  if (isPartWritten) return `The sheet says ${formatMoney(figures.sheet)}, as the board did before ${sums}.`
  const start = fromHundredths(toHundredths(figures.board) - sum(payments))
  return `${gist} The board went from ${formatMoney(start)} by ${sums}.`
}

/** Brings the purse up to date, and returns what it then holds. */
export function settlePurse(
  context: ImportContext,
  sheet: Sheet,
  comparison: PurseComparison,
  shopping?: ShoppingSign,
): number {
  const { work, review, report } = context
  const { purseId, figures, finding, isPartWritten, upkeep } = comparison
  const onSheet = Math.max(0, fromHundredths(toHundredths(figures.sheet) + upkeep))
  const amounts = { sheet: onSheet, board: figures.board, both: Math.min(LIMITS.money, bothChanges(figures)) }
  const isAsked = !((sheet.isNew && purseId) || (!sheet.holder && finding === 'first' && figures.board === 0))
  // The sheet's change is one that the board has too, so adding both would count it twice.
  const options = sidesOf(finding, figures, formatMoney).filter(({ id }) => !isPartWritten || id !== 'both')
  if (finding === 'first' && figures.board > 0 && !purseId)
    options.push({ id: 'both', label: 'Add them up', figure: formatMoney(amounts.both) })
  if (upkeep !== 0) options[0] = { id: 'sheet', label: 'The sheet, with upkeep', figure: formatMoney(onSheet) }
  if (finding === 'fromSheet') options[0] = { id: 'sheet', label: `Set to ${formatMoney(figures.sheet)}` }
  const gist = finding === 'first' ? 'The first sheet differs from the board.' : detailOf(finding, figures, formatMoney)
  const isGain = sheet.isOwnerless && STANDINGS[finding] === 'decide' && options.some(({ id }) => id === 'both')
  const side = finding === 'first' || shopping?.isExact ? 'sheet' : usualSide(finding, figures, sheet.source?.prefers)
  const row =
    isAsked &&
    review.ask(sheet.card, {
      id: `${sheet.key} purse`,
      name: purseId ? moneyName(work) : 'The party’s purse',
      icon: MONEY_ICON,
      detail: shopping ? `${gist}. ${shopping.why}.` : withPayments(gist, comparison),
      ...{ standing: shopping ? 'decide' : STANDINGS[finding], options, idle: ['board'] },
      usual: isPartWritten ? 'board' : isGain ? 'both' : side,
    })
  if (row) noteChoice(context, sheet, finding, row)
  const after = amounts[row ? (row.chosen as Side) : 'sheet']
  pay(work, OUTSIDE, purseId, fromHundredths(toHundredths(after) - toHundredths(figures.board)))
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
