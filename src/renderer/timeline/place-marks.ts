/** About the width of a letter in a chart's labels, in pixels. */
export const LETTER = 6.8

const ROWS = 3
const GAP = 6

/** Gives each label a row above the chart where it crosses no other label or line. One with no such row is left out. */
export function placeMarks<Mark extends { words: string; middle: number }>(marks: readonly Mark[], chartWidth: number) {
  const placed: (Mark & { left: number; right: number; row: number })[] = []
  for (const mark of marks) {
    const [width, line] = [mark.words.length * LETTER, mark.middle * chartWidth]
    const covers = ({ left, right }: { left: number; right: number }, at: number) => left - GAP < at && at < right + GAP
    const places = Array.from({ length: ROWS }, (_, row) =>
      [0.5, 0.05, 0.95].map((share) => {
        const left = Math.max(0, Math.min(chartWidth - width, line - width * share))
        return { row, left, right: left + width }
      }),
    )
    const free = places.flat().find((place) =>
      placed.every((other) => {
        if (other.row === place.row) return place.right + GAP < other.left || other.right + GAP < place.left
        return other.row < place.row ? !covers(other, line) : !covers(place, other.middle * chartWidth)
      }),
    )
    if (free && width < chartWidth) placed.push({ ...mark, ...free })
  }
  return placed
}
