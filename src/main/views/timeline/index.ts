import type { Looks } from '@shared/board'
import { sessionFieldsSchema } from '@shared/model'
import { isOver, type Chart, type Point } from '@shared/timeline'
import { listed } from '@shared/words'
import { holderIcon } from '../../icons/choose'
import { isPartys } from '../../rules/ownership'
import { changeInForce, lastKnown, laterChangesTo } from '../../store/log'
import { keptSteps, replayedSteps, spanOf, type SessionSteps } from '../../store/replay'
import { holderFrom } from '../../store/rows'
import type { Store } from '../../store/store'
import { marksOf } from './causes'
import { closingReadings } from './closings'
import { heaviestOf, layOut, overloadsOf, thinned, TOTAL } from './lanes'

export interface Lane extends Partial<Looks> {
  id: string
  name: string
  points: Point[]
  /** It is of someone who has left, or of a vehicle that is not the party's and was not in the game sessions shown. */
  isFolded: boolean
}

const headingSchema = sessionFieldsSchema.pick({ number: true, title: true, date: true }).strip()

/** Some game sessions by their place in the campaign, without the cost of reading the rest. */
export function sessionsBetween({ read }: Store, first: number, end?: number) {
  return read
    .sessionRows()
    .slice(first, end)
    .map(({ id, body }) => ({ id, ...headingSchema.parse(JSON.parse(body)) }))
}

type Session = ReturnType<typeof sessionsBetween>[number]

/** A game session from a campaign JSON has no log, and is charted by its closing figures. */
export function stepsOf(store: Store, sessions: readonly Session[]) {
  const unlogged = new Set(sessions.map(({ id }) => id).filter((id) => !store.hasBoard(id)))
  const { readings, names } = closingReadings(store.read, unlogged)
  const steps = sessions.map(({ id }): SessionSteps =>
    unlogged.has(id)
      ? { opening: readings.get(id) ?? [], steps: [] }
      : (keptSteps(store, id) ?? replayedSteps(store, id)),
  )
  return { steps, names }
}

/** The total comes first, then the party in its order, and then those who are folded away. */
export function lanesOf(store: Store, chart: Chart, byId: Map<string, Point[]>, names: Map<string, string>): Lane[] {
  const ours = store.read.roster().flatMap(({ id, ours }) => (ours ? id : []))
  const order = [TOTAL, '', ...ours]
  return [...new Set([...order, ...byId.keys()])].flatMap((id) => {
    const points = byId.get(id)
    if (!points) return []
    if (id === TOTAL) return { id, name: chart === 'wealth' ? 'Wealth' : 'The party', points, isFolded: false }
    if (id === '') return { id, name: 'The party’s purse', points, isFolded: false }
    const row = lastKnown(store, 'holders', id)
    const holder = row && holderFrom(row)
    const looks = holder && { icon: holderIcon(holder), picture: holder.picture }
    return { id, name: holder?.name ?? names.get(id) ?? '', ...looks, points, isFolded: !order.includes(id) }
  })
}

/** Says whether a holder was the party's at any time in these game sessions, as far as the log goes back. */
function wasPartys(store: Store, id: string, sessions: readonly Session[]): boolean {
  const logged = sessions.filter((session) => store.hasBoard(session.id))
  const [first, last] = [logged[0], logged.at(-1)]
  if (!first || !last) return false
  // Each change holds the row as it found it, so the first change after the end has the row as it ended.
  const changes = laterChangesTo(store, 'holders', id, spanOf(store, first.id)[0])
  const end = store.endOf(last.id)
  return changes
    .slice(0, changes.findLastIndex((change) => change.id <= end) + 2)
    .some(({ image }) => image !== null && isPartys(holderFrom(JSON.parse(image))))
}

const times = (count: number) => ['once', 'twice'][count - 1] ?? `${count} times`

/** Says who is over their limit and since when, and how often the others were. */
function overloadWords(
  store: Store,
  chart: Chart,
  lanes: readonly Lane[],
  numberAt: (x: number) => number | undefined,
) {
  const over = chart === 'load' ? 'encumbered' : 'overloaded'
  const overloaded = lanes
    .filter(({ id, isFolded }) => id !== TOTAL && !isFolded)
    .map(({ name, points }) => ({ name, starts: overloadsOf(points), isStill: isOver(points.at(-1)?.reading) }))
    .filter(({ starts }) => starts.length > 0)
  const still = overloaded.flatMap(({ name, starts, isStill }) => {
    const { x = 0, change } = starts.at(-1) ?? {}
    const cause = change === undefined ? undefined : changeInForce(store, change)?.sentence
    if (!isStill) return []
    return x === 0
      ? `${name} was ${over} throughout.`
      : `${name} has been ${over} since game session ${numberAt(x)}${cause ? `, from “${cause}”` : '.'}`
  })
  const past = overloaded.filter(({ isStill }) => !isStill)
  const counts = past.map(
    ({ name, starts }, index) => `${name} ${index === 0 ? `was ${over} ` : ''}${times(starts.length)}`,
  )
  return past.length > 0 ? [...still, `${listed(counts)}.`] : still
}

/** Wealth leaves out whoever is away, which would otherwise look like money lost. */
function absenceWords(lanes: readonly Lane[]): string[] {
  const away = lanes.filter(({ points }) => points.some(({ reading }) => reading?.away)).map(({ name }) => name)
  return away.length > 0 ? [`Wealth leaves out the money of ${listed(away)} while they are away.`] : []
}

export function chartOf(store: Store, chart: Chart, sessions: readonly Session[], withFolded: boolean) {
  const { steps, names } = stepsOf(store, sessions)
  const { spans, lanes: byId } = layOut(chart, steps)
  const all = lanesOf(store, chart, byId, names).map((lane) =>
    chart === 'holds' && lane.isFolded && wasPartys(store, lane.id, sessions) ? { ...lane, isFolded: false } : lane,
  )
  const lanes = all.filter(({ isFolded }) => withFolded || !isFolded)
  const [top] = lanes
  const isInTop = (id: string) =>
    chart === 'load' ? byId.has(id) : id === top?.id || store.read.holderRow(id)?.parentId === top?.id
  const numberAt = (x: number) => sessions[spans.findLastIndex((span) => span.x <= x)]?.number
  return {
    sessions: sessions.map((session, index) => ({ ...session, x: 0, width: 0, ...spans[index] })),
    lanes: lanes.map((lane) => ({ ...lane, points: thinned(lane.points) })),
    folded: all.filter(({ isFolded }) => isFolded).length,
    /** The largest steps of the first lane, largest first. */
    marks: marksOf(store, chart, top?.points ?? [], isInTop),
    peak: heaviestOf(top?.points ?? [])?.x,
    notes: chart === 'wealth' ? absenceWords(all) : overloadWords(store, chart, all, numberAt),
  }
}
