import { isOver, type Reading } from '@shared/load-series'

/** Past this many game sessions the bars touch. */
const MOST_SPACED = 60
const HEADROOM = 1.08

/** SVG paths for one lane of the load chart, in a box one unit wide for each game session and 100 high. */
export interface LanePaths {
  /** The load up to the limit. */
  within: string
  /** The load past it. */
  over: string
  limit: string
}

export function lanePaths(readings: readonly (Reading | undefined)[]): LanePaths {
  const top = HEADROOM * readings.reduce((most, reading) => Math.max(most, reading?.load ?? 0, reading?.limit ?? 0), 1)
  const y = (value: number) => (100 - (100 * value) / top).toFixed(1)
  const gap = readings.length > MOST_SPACED ? 0 : 0.08
  const paths = { within: '', over: '', limit: '' }
  readings.forEach((reading, x) => {
    if (!reading) return
    const bar = (from: number, to: number) => `M${x + gap} ${y(from)}V${y(to)}h${1 - 2 * gap}V${y(from)}Z`
    paths.within += bar(0, isOver(reading) ? reading.limit : reading.load)
    if (isOver(reading)) paths.over += bar(reading.limit, reading.load)
    if (reading.limit > 0)
      paths.limit += readings[x - 1]?.limit ? `V${y(reading.limit)}h1` : `M${x} ${y(reading.limit)}h1`
  })
  return paths
}
