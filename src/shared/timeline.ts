export const CHARTS = ['load', 'holds', 'wealth'] as const
export type Chart = (typeof CHARTS)[number]

/** A load or a sum of money at one moment. */
export interface Reading {
  value: number
  /** The threshold or capacity. Money and kilograms have none. */
  limit?: number
  /** The member is carried by another, whose load has theirs in it. */
  carried?: true
  away?: true
}

/** A reading holds from its point to the next. A point without one begins a gap. */
export interface Point {
  /** The place across the chart, from 0 to 1. */
  x: number
  /** The change that led to it. The start of a game session has none. */
  change?: number
  reading?: Reading
}

export const isOver = (reading: Reading | undefined): boolean =>
  reading?.limit !== undefined && !reading.away && reading.value > reading.limit

export const pointAt = (points: readonly Point[], x: number): Point | undefined =>
  points.findLast((point) => point.x <= x)
