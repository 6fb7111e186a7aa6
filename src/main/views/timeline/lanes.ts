// Lays the readings of some game sessions out across a chart.
import { isOver, type Chart, type Point, type Reading } from '@shared/timeline'
import { partyTotalOf } from '../../rules/encumbrance'
import type { Gauged } from '../../store/readings'
import type { SessionSteps } from '../../store/replay'

/** The id of the lane that sums the others up. */
export const TOTAL = ' total'

const KINDS: Record<Chart, Gauged[0][]> = { load: ['load'], holds: ['hold'], wealth: ['wealth', 'purse'] }
/** A chart is about this many pixels wide. */
const COLUMNS = 1000

const isSame = (one: Reading | undefined, other: Reading | undefined) =>
  one?.value === other?.value &&
  one?.limit === other?.limit &&
  one?.away === other?.away &&
  one?.carried === other?.carried

function totalOf(state: Map<string, Reading>): Reading | undefined {
  const members = [...state].flatMap(([id, reading]) => (id === TOTAL || reading.away ? [] : reading))
  const { load, limit } = partyTotalOf(
    members.map(({ value, limit = 0, carried }) => ({ name: '', load: value, limit, carried })),
  )
  const hasLimit = members.every((member) => member.limit !== undefined)
  return members.length > 0 ? { value: load.total, limit: hasLimit ? limit.total : undefined } : undefined
}

/** Each change that altered something on the chart, with the new readings. The first entry is the opening. */
function alterations(chart: Chart, state: Map<string, Reading>, { opening, steps }: SessionSteps) {
  const byLane = (gauged: Gauged[]) =>
    gauged
      .filter(([kind]) => KINDS[chart].includes(kind))
      .map(([kind, id, reading]) => [kind === 'wealth' ? TOTAL : id, reading ?? undefined] as const)
  const set = (readings: Iterable<readonly [string, Reading | undefined]>) =>
    [...readings].filter(([id, reading]) => {
      if (isSame(state.get(id), reading)) return false
      return reading ? state.set(id, reading) : state.delete(id)
    })
  const apply = (readings: Iterable<readonly [string, Reading | undefined]>) => {
    const altered = set(readings)
    return chart === 'load' && altered.length > 0 ? [...altered, ...set([[TOTAL, totalOf(state)]])] : altered
  }
  const cleared = [...state.keys()]
    .filter((id) => id !== TOTAL || chart !== 'load')
    .map((id) => [id, undefined] as const)
  return [
    { change: undefined, altered: apply(new Map([...cleared, ...byLane(opening)])) },
    ...steps
      .map(({ change, after }) => ({ change, altered: apply(byLane(after)) }))
      .filter(({ altered }) => altered.length > 0),
  ]
}

/** A busy game session is wider than a quiet one, and its steps are evenly spaced. */
export function layOut(chart: Chart, sessions: readonly SessionSteps[]) {
  const state = new Map<string, Reading>()
  const moments = sessions.map((session) => alterations(chart, state, session))
  const weights = moments.map(({ length }) => 2 + Math.sqrt(length))
  const whole = weights.reduce((sum, weight) => sum + weight, 0)
  const lanes = new Map<string, Point[]>()
  let left = 0
  const spans = moments.map((steps, index) => {
    const span = { x: left, width: (weights[index] ?? 0) / whole }
    left += span.width
    steps.forEach(({ change, altered }, step) => {
      const x = span.x + (span.width * step) / steps.length
      for (const [id, reading] of altered) {
        if (!lanes.has(id)) lanes.set(id, [])
        lanes.get(id)?.push({ x, change, reading })
      }
    })
    return span
  })
  return { spans, lanes }
}

const excessOf = ({ reading }: Point) => (reading ? reading.value - (reading.limit ?? 0) : -Infinity)

export const heaviestOf = (points: readonly Point[]): Point | undefined =>
  points.reduce<Point | undefined>(
    (most, point) => (most && excessOf(most) >= excessOf(point) ? most : point),
    undefined,
  )

/** Keeps only the heaviest and the last point of each column of pixels, so no overload is lost. */
export function thinned(points: Point[]): Point[] {
  if (points.length <= COLUMNS) return points
  return [...Map.groupBy(points, ({ x }) => Math.floor(x * COLUMNS)).values()].flatMap((column) =>
    [...new Set([heaviestOf(column), column.at(-1)])].filter((point) => point !== undefined),
  )
}

/** The points at which a lane went over its limit. */
export const overloadsOf = (points: readonly Point[]): Point[] =>
  points
    .filter(({ reading }) => !reading?.away)
    .filter(({ reading }, index, present) => isOver(reading) && !isOver(present[index - 1]?.reading))
