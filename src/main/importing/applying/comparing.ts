// Finds the three figures of each thing and each purse, and what they come to.
import { LIMITS } from '@shared/limits'
import { purseOf } from '../../actions/purses'
import { totalOf } from '../../catching-up/holdings'
import { hidesUpkeep, lackOf, type Lack, type OwnDeals } from '../../catching-up/lacking'
import { paymentsSince, totalPaid, type Payment } from '../../catching-up/past-payments'
import { tickedLack } from '../../catching-up/payment-ticks'
import { boardTotal, sheetTotal, thenTotal, type Thing } from '../../catching-up/things'
import { bothChanges, compare, type Figures, type Finding } from '../../catching-up/three-way'
import { isThing } from '../../rules/totals'
import type { ImportContext } from './context'
import type { PastBoards } from './past-boards'
import { thenPurse, type Sheet, type SheetLine } from './sheet'

export interface ThingComparison {
  thing: Thing<SheetLine>
  figures: Figures
  finding: Finding
  /** How many more the character has after each of a row's options. */
  changes: Record<string, number>
}

export interface PurseComparison {
  /** It is missing for the party's purse. */
  purseId?: string
  figures: Figures
  finding: Finding
  /** These are the board's payments that the sheet may lack. */
  payments: Payment[]
  lack?: Lack
  /** These are the list prices of what the sheet alone has gained and lost, in hundredths. */
  worth?: { gained: number; lost: number }
}

/** A sheet takes away only what is on the character. A figure below that has struck off whatever is elsewhere. */
function changesFor({ here }: Thing, figures: Figures): Record<string, number> {
  const [had, removable] = [totalOf(here), totalOf(here.filter(isThing))]
  const towards = (figure: number) =>
    Math.max(-removable, Math.min(LIMITS.quantity, figure - (figure <= had ? had : figures.board)))
  const both = Math.max(-removable, bothChanges(figures) - figures.board)
  return { sheet: towards(figures.sheet), board: 0, both, carried: figures.sheet - had }
}

export function compareThing(sheet: Sheet, thing: Thing<SheetLine>, past: PastBoards): ThingComparison {
  const [then, onSheet] = [sheet.hasThen ? thenTotal(thing) : undefined, sheetTotal(thing)]
  const figures = { then, sheet: onSheet, board: boardTotal(thing, onSheet, then) }
  const changes = changesFor(thing, figures)
  const isMoot = changes.sheet === 0 || thing.isSecret
  // A new row that says 0 has been written down, and tells that the thing has come and gone.
  const isSpent =
    then === 0 && onSheet === 0 && thing.lines.length > 0 && thing.lines.every(({ previous }) => !previous)
  const finding = isMoot ? 'agreed' : isSpent ? 'conflict' : compare(figures, (figure) => past.had(thing, figure))
  return { thing, figures, finding, changes }
}

/** Whether a sheet's purse is what the board's was between two of its payments. */
export const stopsPartway = ({ figures, payments }: PurseComparison): boolean =>
  paymentsSince(figures.sheet, figures.board, payments) !== undefined

export const purseRowId = ({ key }: Sheet): string => `${key} purse`

/** The board's payments since the last catch-up, where the sheet's purse has changed too. */
function paymentsBeside({ purseId, figures, finding }: PurseComparison, past: PastBoards, deals: OwnDeals): Payment[] {
  if (finding === 'conflict') return past.paymentsOf(purseId, figures.board)
  // An evening's payments can cancel out, so that the board only looks unchanged to a sheet that has some of them.
  if (finding === 'fromSheet') return past.paymentsThatCancel(purseId)
  const hasMoved = finding === 'agreed' && figures.then !== undefined && figures.then !== figures.sheet && deals.hasAny
  const since = hasMoved ? past.paymentsOf(purseId, figures.board) : []
  return hidesUpkeep(since, deals) ? since : []
}

/** A sheet without a purse of its own has the party's. It returns nothing for a sheet that states no money. */
export function comparePurse(
  { work, review }: ImportContext,
  sheet: Sheet,
  past: PastBoards,
  deals: OwnDeals,
): PurseComparison | undefined {
  if (sheet.purse === undefined) return undefined
  const purseId = sheet.holder && 'purse' in sheet.holder && !sheet.hasPartyPurse ? sheet.holder.id : undefined
  const then = sheet.isOwnerless && sheet.isPartial ? undefined : thenPurse(sheet)
  const figures = { then, sheet: Math.min(LIMITS.money, sheet.purse), board: purseOf(work, purseId) }
  const purse = { purseId, figures, finding: compare(figures, (one) => past.hadInPurse(purseId, one)), payments: [] }
  const payments = paymentsBeside(purse, past, deals)
  if (payments.length === 0) return purse
  const lack = tickedLack(review.answer(purseRowId(sheet)), payments) ?? lackOf(figures, payments, deals)
  const isSure = lack && (lack.isTicked || (lack.deals && totalPaid(lack.payments) !== 0))
  return purse.finding === 'fromSheet' && !isSure
    ? { ...purse, payments }
    : { ...purse, finding: 'conflict', payments, lack, worth: { gained: deals.gainsCost(), lost: deals.lossesWorth() } }
}
