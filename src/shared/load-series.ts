/** A load that holds from one game session, by index, until the next step. Without figures: no longer in the party or fleet. */
export type LoadStep = [session: number, load: number, limit: number, carried?: true] | [session: number]

export interface LoadSeries {
  id: string
  kind: 'character' | 'vehicle'
  name: string
  steps: LoadStep[]
}

export interface LoadPoint {
  load: number
  /** The threshold or capacity; 0 in a game without Encumbrance. */
  limit: number
  /** By another member, whose load has theirs in it. */
  carried?: true
}

/** A series' figures at each of `count` game sessions. */
export function pointsOf({ steps }: LoadSeries, count: number): (LoadPoint | undefined)[] {
  const points = new Array<LoadPoint | undefined>(count).fill(undefined)
  steps.forEach(([session, load, limit, carried], index) => {
    if (load !== undefined && limit !== undefined) points.fill({ load, limit, carried }, session, steps[index + 1]?.[0])
  })
  return points
}

export const isOver = ({ load, limit }: LoadPoint): boolean => limit > 0 && load > limit
