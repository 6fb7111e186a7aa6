// The table by which a sheet and the board are compared. docs/catching-up.md has it for users.
import { fromHundredths, toHundredths } from '@shared/hundredths'

export type Side = 'sheet' | 'board' | 'both'

export interface Figures {
  /** What the sheet said last time. It is missing for a first sheet. */
  then?: number
  sheet: number
  board: number
}

export type Finding = 'agreed' | 'unwritten' | 'late' | 'fromSheet' | 'conflict' | 'first'

/** `boardHad` says whether the board had a figure just after the last catch-up, or at a game session's end since. */
export function compare({ then, sheet, board }: Figures, boardHad: (figure: number) => boolean): Finding {
  if (sheet === board) return 'agreed'
  if (then === undefined) return 'first'
  if (sheet === then) return 'unwritten'
  if (boardHad(sheet)) return 'late'
  return board === then ? 'fromSheet' : 'conflict'
}

/** `prefers` is what the GM last chose in a conflict with this player. */
export function usualSide(finding: Finding, { sheet }: Figures, prefers: Side = 'sheet'): Side {
  if (finding === 'conflict') return prefers
  return finding === 'fromSheet' || (finding === 'first' && sheet > 0) ? 'sheet' : 'board'
}

/** Each side's change since last time, added up. */
export const bothChanges = ({ then = 0, sheet, board }: Figures): number =>
  Math.max(0, fromHundredths(toHundredths(board) + toHundredths(sheet) - toHundredths(then)))
