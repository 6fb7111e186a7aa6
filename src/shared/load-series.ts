/** A load that holds from one game session, by index, until the next step. Without figures: no longer in the party or fleet. */
export type Step = [session: number, load: number, limit: number] | [session: number]

export interface LoadSeries {
  id: string
  kind: 'character' | 'vehicle'
  name: string
  steps: Step[]
}

export interface Reading {
  load: number
  /** The threshold or capacity; 0 in a game without Encumbrance. */
  limit: number
}

/** A series' figures at each of `count` game sessions. */
export function readingsOf({ steps }: LoadSeries, count: number): (Reading | undefined)[] {
  const readings = new Array<Reading | undefined>(count).fill(undefined)
  steps.forEach(([session, load, limit], index) => {
    if (load !== undefined && limit !== undefined) readings.fill({ load, limit }, session, steps[index + 1]?.[0])
  })
  return readings
}

export const isOver = ({ load, limit }: Reading): boolean => limit > 0 && load > limit

export function partyTotal(series: readonly LoadSeries[], count: number): Reading[] {
  const totals = Array.from({ length: count }, () => ({ load: 0, limit: 0 }))
  for (const member of series.filter(({ kind }) => kind === 'character')) {
    const readings = readingsOf(member, count)
    totals.forEach((total, index) => {
      total.load = Math.round((total.load + (readings[index]?.load ?? 0)) * 100) / 100
      total.limit += readings[index]?.limit ?? 0
    })
  }
  return totals
}
