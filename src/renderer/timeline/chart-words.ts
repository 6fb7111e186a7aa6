import type { GameSession } from '@shared/model'
import type { Chart, Reading } from '@shared/timeline'
import { formatMoney, formatNumber } from '@shared/words'
import type { Output } from '../api'

export type Timeline = Output<'timeline'>

/** The place on the chart that the side panel tells of. */
export interface Chosen {
  x: number
  /** The first and the last of the changes that led there. */
  changes?: [number, number]
  when?: 'as it began' | 'at its end' | 'at its fullest' | 'at its richest'
}

export const sessionName = ({ number, title }: Pick<GameSession, 'number' | 'title'>): string =>
  title ? `${number}: ${title}` : String(number)

export const amountWords = (chart: Chart, amount: number): string =>
  chart === 'wealth' ? formatMoney(amount) : formatNumber(amount)

/** The unit is said where there is no limit to measure against. */
export function readingWords(chart: Chart, reading: Reading | undefined, unit: string): string {
  if (!reading || reading.away) return reading ? 'away' : ''
  const { value, limit } = reading
  return `${amountWords(chart, value)} ${limit === undefined ? unit : `/ ${formatNumber(limit)}`}`.trim()
}

/** Just inside a game session's right edge. */
export const endOf = ({ x, width }: { x: number; width: number }): number => x + width * (1 - 1e-9)
