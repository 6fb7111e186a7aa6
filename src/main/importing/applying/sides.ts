// What the rows of things and of purses have in common: their standing, their words and the sides to choose from.
import type { CatchUpOption, CatchUpRow, Standing } from '@shared/catch-up'
import { bothChanges, type Figures, type Finding, type Side } from '../../catching-up/three-way'
import type { ImportContext } from './context'
import type { Sheet } from './sheet'

export const STANDINGS: Record<Finding, Standing> = {
  ...{ agreed: 'agreed', unwritten: 'unwritten', late: 'unwritten' },
  ...{ fromSheet: 'plain', conflict: 'decide', first: 'decide' },
}

export function detailOf(
  finding: Finding,
  { then = 0, sheet, board }: Figures,
  format: (figure: number) => string,
): string {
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
export function sidesOf(finding: Finding, figures: Figures, format: (figure: number) => string): CatchUpOption[] {
  const { then, sheet, board } = figures
  const hasBoth = then !== undefined && sheet !== then && board !== then
  return [
    ...(finding === 'agreed' ? [] : [{ id: 'sheet', label: 'The sheet', figure: format(sheet) }]),
    { id: 'board', label: finding === 'agreed' ? 'Count it once' : 'The board', figure: format(board) },
    ...(hasBoth ? [{ id: 'both', label: 'Both changes', figure: format(bothChanges(figures)) }] : []),
  ]
}

/** The GM's choice in a conflict becomes the default for that player. */
export function noteChoice({ review }: ImportContext, sheet: Sheet, finding: Finding, row: CatchUpRow): void {
  if (finding === 'conflict' && review.answer(row.id) === row.chosen && /^(sheet|board|both)$/.test(row.chosen))
    sheet.prefers = row.chosen as Side
}
