// Reads a sheet as a whole for what no single row shows.
// Someone who uses a stim and buys another has the same count as someone who has not written it down. Their money differs.
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { formatMoney, formatNumber } from '@shared/words'
import { LOWEST_PRICE, saleSums } from '../../catching-up/lacking'
import { paymentsSince, totalPaid } from '../../catching-up/past-payments'
import { nameKey } from '../../matching/words'
import { isMember } from '../../rules/ownership'
import { sum } from '../reading/values'
import { stopsPartway, type PurseComparison, type ThingComparison } from './comparing'
import { hasOwnChange, isNews, looksBehind, surplusOf, type Deals } from './deals'
import type { PastBoards } from './past-boards'
import type { Sheet } from './sheet'

/** The reason why a figure that looks unwritten may have come back by shopping. Its row is to decide. */
interface ShoppingSign {
  why: string
  /** The money fits exactly, so the sheet is taken by default. */
  isExact: boolean
}

type Comparison = ThingComparison | PurseComparison

type ShoppingSigns = ReadonlyMap<Comparison, ShoppingSign>

export interface Signs {
  shopping: ShoppingSigns
  /** In these conflicts the sheet has missed the board's change, so both changes count. */
  missed: ReadonlySet<Comparison>
  /** In these conflicts the sheet has only the first part of the board's change, so the board stays. */
  halfWritten: ReadonlySet<Comparison>
}

function shoppingSigns(
  sheet: Sheet,
  purse: PurseComparison | undefined,
  things: readonly ThingComparison[],
  past: PastBoards,
  deals: Deals,
): ShoppingSigns {
  // A GM who keeps the board in a conflict has said that this player does not write down what happens at the table.
  const writesDown = (sheet.source?.prefers ?? 'sheet') === 'sheet'
  if (!purse?.purseId || sheet.isPartial || sheet.exported || !writesDown) return new Map()
  const { purseId, figures, lack } = purse
  const behind = things.filter(looksBehind)
  const news = behind.filter(isNews)
  const { costOf } = deals
  const lacked = lack?.payments ?? []
  const gap = toHundredths(figures.board) - toHundredths(figures.sheet) - totalPaid(lacked)

  if (looksBehind(purse) && gap > 0 && gap === deals.gainsCost()) {
    const why = `What is new on it costs ${formatMoney(fromHundredths(gap))}, which is just the difference`
    return new Map([[purse, { why, isExact: true }]])
  }
  if (!hasOwnChange(purse) || behind.length === 0) return new Map()

  const gainsCost = deals.gainsCost()
  const before = fromHundredths(toHundredths(figures.sheet) + gainsCost)
  const isBehind = before === figures.then || past.hadInPurse(purseId, before)
  const isAccountedFor = gap === gainsCost || lack?.deals !== undefined || (isBehind && !lack?.isTicked)
  // Shopping moves gear and money opposite ways. Any other new difference shows that the player really is behind.
  const fitsGap = (one: ThingComparison) => Math.sign(surplusOf(one)) === Math.sign(gap)
  if (isAccountedFor || !news.every(fitsGap)) return new Map()

  const signsFor = (some: readonly ThingComparison[], isExact: boolean, whyOf: (one: ThingComparison) => string) =>
    new Map(some.map((one) => [one, { why: whyOf(one), isExact }]))
  // A count that the board had only during a loan is no sign of being behind, so the money tells of a deal.
  const isOwnDoing = (one: ThingComparison) =>
    lacked.length === 0 &&
    (one.figures.sheet - (one.figures.then ?? 0)) * gap > 0 &&
    past.hadByLoan(one.thing, one.figures.sheet)
  if (gap < 0) {
    if (things.some((one) => hasOwnChange(one) && surplusOf(one) < 0)) return new Map()
    const fetchesGap = (some: readonly ThingComparison[]) => saleSums(-costOf(some)).includes(-gap)
    const fitting = news.filter((one) => fetchesGap([one]))
    const sold = fetchesGap(news) ? news : ([fitting, news.filter(isOwnDoing)].find(({ length }) => length === 1) ?? [])
    const more = `It has ${formatMoney(fromHundredths(-gap))} more in money than the board`
    return sold.length > 0
      ? signsFor(sold, true, () => `${more}, which a sale could fetch`)
      : signsFor(news, false, () => `${more}, so they may have sold this`)
  }
  // What is new on the sheet may have been found, and not bought.
  const [least, most] = [gap - gainsCost, gap]
  const rebought = [news, behind.filter(fitsGap)]
    .map((some) => some.filter((one) => costOf([one]) > 0))
    .find((some) => some.length > 0 && [least, most].includes(costOf(some)))
  const unexplained = least > 0 ? least : most
  const affordable = news.filter(
    (one) => !rebought?.includes(one) && unexplained * surplusOf(one) >= LOWEST_PRICE * costOf([one]),
  )
  const spent = formatMoney(fromHundredths(unexplained))
  return new Map([
    ...signsFor(
      affordable,
      affordable.length === 1 && affordable.every(isOwnDoing),
      () => `They have spent ${spent} on something, so they may have bought more`,
    ),
    ...signsFor(rebought ?? [], true, (one) => {
      const cost = formatMoney(fromHundredths(costOf([one])))
      return `They have spent ${cost}, which is the price of ${formatNumber(surplusOf(one))} more`
    }),
  ])
}

/** Few players strike off what they lend, so a sheet that drops to its count during a loan may not be behind. */
function loanSigns(things: readonly ThingComparison[], past: PastBoards): ShoppingSigns {
  const why = 'That was only during a loan, so they may have parted with it since'
  const dropped = things.filter(
    (one) => one.finding === 'late' && surplusOf(one) < 0 && past.hadByLoan(one.thing, one.figures.sheet),
  )
  return new Map(dropped.map((one) => [one, { why, isExact: false }]))
}

/** Someone who uses a stim and is handed another also has the count of someone who has not written it down. */
export function giftSigns(sheets: readonly { sheet: Sheet; things: readonly ThingComparison[] }[]): ShoppingSigns {
  const all = sheets
    .filter(({ sheet }) => sheet.holder && isMember(sheet.holder) && !sheet.exported && !sheet.isPartial)
    .flatMap(({ sheet, things }) => things.map((one) => ({ one, name: sheet.card.name })))
  const signs = [...Map.groupBy(all, ({ one }) => nameKey(one.thing.name)).values()].flatMap((alike) => {
    const own = alike.filter(({ one }) => one.finding === 'fromSheet')
    const giver = own.find(({ one }) => surplusOf(one) < 0)
    const lost = -sum(own.map(({ one }) => surplusOf(one)))
    const takers = alike.filter(({ one }) => one.finding === 'unwritten' && isNews(one) && surplusOf(one) === lost)
    const sign = { why: `${giver?.name} has struck off as many, and may have handed them over`, isExact: false }
    return giver && lost > 0 ? takers.map(({ one }) => [one, sign] as const) : []
  })
  return new Map(signs)
}

/** A sheet that has none of an evening's other changes lacks those in conflict too, unless it is nearer to the board. */
function missedConflicts(
  { purseRecords }: Sheet,
  purse: PurseComparison | undefined,
  things: readonly ThingComparison[],
  shopping: ShoppingSigns,
): Comparison[] {
  const wasInStep = (one: Comparison) =>
    ('thing' in one ? one.thing.records : purseRecords).every(({ board }) => board === undefined)
  const all = [...things, ...(purse ? [purse] : [])].filter(wasInStep)
  const hasWritten = all.some(
    ({ finding, figures }) => (finding === 'agreed' || finding === 'late') && figures.sheet !== figures.then,
  )
  // What the sheet has never listed may be a prop that the player does not care to write down.
  const lags = all.some((one) => one.finding === 'unwritten' && one.figures.then && !shopping.get(one)?.isExact)
  const isMissed = ({ finding, figures: { then = 0, sheet, board } }: Comparison) =>
    finding === 'conflict' && Math.abs(sheet - then) < Math.abs(sheet - board)
  return lags && !hasWritten ? all.filter(isMissed) : []
}

/** A sheet lacks the latest events if its money is what the board had before them, less just what it has gained. */
function hasOnlyShopped({ finding, figures, payments, lack }: PurseComparison, deals: Deals): boolean {
  const spent = finding === 'conflict' && lack?.payments.length !== 0 ? deals.shoppingBeside(payments) : 0
  const before = fromHundredths(toHundredths(figures.sheet) + spent)
  return spent > 0 && (before === figures.then || paymentsSince(before, figures.board, payments) !== undefined)
}

export function signsOf(
  sheet: Sheet,
  purse: PurseComparison | undefined,
  things: readonly ThingComparison[],
  past: PastBoards,
  deals: Deals,
  gifts: ShoppingSigns,
): Signs {
  const shopping = new Map([...gifts, ...loanSigns(things, past), ...shoppingSigns(sheet, purse, things, past, deals)])
  const missed = missedConflicts(sheet, purse, things, shopping)
  const conflicts = things.filter(({ finding }) => finding === 'conflict')
  const isBetween = ({ figures: { then = 0, sheet, board } }: ThingComparison) => (sheet - then) * (board - sheet) > 0
  const isPartway = purse !== undefined && stopsPartway(purse)
  // Over more than one game session, the player may have written down the earlier ones. A purse that has paid for just
  // what the sheet has over the board shows that its counts are right.
  const isPaidUp = purse?.lack?.payments.length === 0 && Boolean(purse.lack.deals?.spent)
  const lagging = past.sessionsEnded <= 1 && !isPaidUp ? missed : []
  return {
    shopping,
    missed: new Set(purse && !isPartway && hasOnlyShopped(purse, deals) ? [purse, ...conflicts] : lagging),
    halfWritten: new Set(isPartway ? conflicts.filter(isBetween) : []),
  }
}
