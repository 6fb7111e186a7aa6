/** One line of a figure's explanation. */
export interface Line {
  label: string
  value: number
  /** The arithmetic or ruling behind the value. */
  reason?: string
  /** The line is listed but is no part of the total, and `reason` says why. */
  ignored?: boolean
}

/** A number and the lines that make it up: `total` is always the sum of the lines that count. */
export interface Figure {
  total: number
  lines: Line[]
}

export function figureOf(lines: Line[]): Figure {
  let hundredths = 0
  for (const line of lines) if (!line.ignored) hundredths += Math.round(line.value * 100)
  return { total: hundredths / 100, lines }
}
