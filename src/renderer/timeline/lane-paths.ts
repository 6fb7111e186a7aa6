import { isOver, type Point } from '@shared/timeline'

/** Draws one lane as SVG paths, in a box that is 1,000 wide and 100 high. */
export function lanePaths(points: readonly Point[]) {
  let [low, high] = [0, 1]
  for (const { reading } of points) {
    low = Math.min(low, reading?.value ?? 0)
    high = Math.max(high, reading?.value ?? 0, reading?.limit ?? 0)
  }
  const heightOf = (value: number) => (100 * (value - low)) / (high - low)
  const y = (value: number) => Math.round(1000 - 10 * heightOf(value)) / 10
  const paths = { within: '', over: '', limit: '' }
  let isLimitDrawn = false
  points.forEach(({ x, reading }, index) => {
    const [left, right] = [x, points[index + 1]?.x ?? 1].map((side) => Math.round(100_000 * side) / 100)
    const bar = (from: number, to: number) => `M${left} ${y(from)}V${y(to)}H${right}V${y(from)}Z`
    const { value = 0, limit } = reading?.away ? {} : (reading ?? {})
    if (value < 0) paths.over += bar(0, value)
    else if (value > 0) paths.within += bar(0, Math.min(value, limit ?? value))
    if (isOver(reading)) paths.over += bar(limit ?? 0, value)
    if (limit !== undefined) paths.limit += `${isLimitDrawn ? 'V' : `M${left} `}${y(limit)}H${right}`
    isLimitDrawn = limit !== undefined
  })
  return { ...paths, heightOf }
}
