import { isOver, type LoadPoint } from '@shared/load-series'

/** Past this many game sessions the bars touch. */
const MOST_SPACED = 60
const HEADROOM = 1.08

/** SVG paths for one lane of the load chart, in a box one unit wide for each game session and 100 high. */
export interface LanePaths {
  /** The load up to the limit. */
  within: string
  /** The load past the limit. */
  over: string
  limit: string
}

export function lanePaths(points: readonly (LoadPoint | undefined)[]): LanePaths {
  const top = HEADROOM * points.reduce((most, point) => Math.max(most, point?.load ?? 0, point?.limit ?? 0), 1)
  const y = (value: number) => (100 - (100 * Math.max(0, value)) / top).toFixed(1)
  const gap = points.length > MOST_SPACED ? 0 : 0.08
  const paths = { within: '', over: '', limit: '' }
  points.forEach((point, x) => {
    if (!point) return
    const bar = (from: number, to: number) => `M${x + gap} ${y(from)}V${y(to)}h${1 - 2 * gap}V${y(from)}Z`
    paths.within += bar(0, isOver(point) ? point.limit : point.load)
    if (isOver(point)) paths.over += bar(point.limit, point.load)
    if (point.limit > 0) paths.limit += points[x - 1]?.limit ? `V${y(point.limit)}h1` : `M${x} ${y(point.limit)}h1`
  })
  return paths
}
