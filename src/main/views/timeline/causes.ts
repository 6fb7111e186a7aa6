// Names the largest steps of a lane, and says what happened at one.
import { figureOf, type Line } from '@shared/figure'
import type { Chart, Point } from '@shared/timeline'
import { formatMoney, formatNumber } from '@shared/words'
import { holderLoad, weightOf } from '../../rules/encumbrance'
import { isPresent } from '../../rules/ownership'
import { isCharacter } from '../../rules/tree'
import { changeInForce, lastKnown, readingsBetween, rowCountOf, rowsOfChange } from '../../store/log'
import type { Reader } from '../../store/reader'
import type { KeptReadings } from '../../store/readings'
import type { Store } from '../../store/store'
import { presentWealth } from '../../store/wealth'

const MOST_MARKS = 5
/** A larger change, such as an import, is named by its label. */
const MOST_ROWS = 200
/** Several like steps in a row, such as things taken one by one from a wreck, are named together. */
const LONGEST_RUN = 12

export interface Mark {
  x: number
  words: string
  /** The first and the last of the changes that it names. */
  changes: [number, number]
}

/** The one thing that a change moved, and the one other place that it involved, where there is just one. */
function causeOf(store: Store, change: number, isInLane: (holderId: string) => boolean) {
  const rows = rowCountOf(store, change) > MOST_ROWS ? [] : rowsOfChange(store, change)
  const stacks = rows.flatMap((row) => (row.table === 'items' ? [row.before ?? [], row.after ?? []].flat() : []))
  const ids = new Set(stacks.map(({ id }) => id))
  const outermost = stacks.filter(({ containerId }) => !ids.has(containerId ?? ''))
  const onlyOf = (values: string[]) => (new Set(values).size === 1 ? values[0] : undefined)
  const isAboutPeople = rows.some(
    (row) => row.table === 'holders' && row.before?.fields !== row.after?.fields && isInLane(row.id),
  )
  const otherId = onlyOf(stacks.map(({ holderId }) => holderId).filter((id) => !isInLane(id)))
  return isAboutPeople
    ? {}
    : { thing: onlyOf(outermost.map(({ name }) => name)), place: otherId && lastKnown(store, 'holders', otherId)?.name }
}

const valueOf = (point: Point | undefined) => (point?.reading?.away ? 0 : (point?.reading?.value ?? 0))

export function marksOf(store: Store, chart: Chart, points: readonly Point[], isInLane: (holderId: string) => boolean) {
  const steps = points.map((point, index) => ({ ...point, index, rise: valueOf(point) - valueOf(points[index - 1]) }))
  const unit = chart !== 'wealth' && store.read.game.measure === 'weight' ? ' kg' : ''
  const named = new Set<number>()
  const marks: (Mark & { size: number })[] = []
  const causeAt = (change: number) => (chart === 'wealth' ? {} : causeOf(store, change, isInLane))
  const sessionOf = (change: number) => changeInForce(store, change)?.sessionId
  const largestFirst = steps
    .filter(({ rise }) => rise !== 0)
    .sort((one, other) => Math.abs(other.rise) - Math.abs(one.rise))
  for (const { change, index, rise } of largestFirst) {
    if (marks.length === MOST_MARKS) break
    if (change === undefined || named.has(index)) continue
    const { thing, place } = causeAt(change)
    const run = [index]
    for (const way of place ? [-1, 1] : []) {
      for (let next = steps[index + way]; next && run.length < LONGEST_RUN; next = steps[next.index + way]) {
        const isAlike =
          next.change !== undefined &&
          next.rise * rise > 0 &&
          sessionOf(next.change) === sessionOf(change) &&
          causeAt(next.change).place === place
        if (!isAlike || named.has(next.index)) break
        run.push(next.index)
      }
    }
    for (const one of run) named.add(one)
    const [first, last] = [Math.min(...run), Math.max(...run)]
    const size = figureOf(steps.slice(first, last + 1).map((step) => ({ label: '', value: step.rise }))).total
    const whence = place && `${rise > 0 ? 'from' : 'to'} ${place}`
    const cause = (run.length === 1 && thing) || whence || changeInForce(store, change)?.label
    marks.push({
      x: steps[last]?.x ?? 0,
      words: `${size > 0 ? '+' : '−'}${(chart === 'wealth' ? formatMoney : formatNumber)(Math.abs(size))}${unit} ${cause}`,
      changes: [steps[first]?.change ?? change, steps[last]?.change ?? change],
      size: Math.abs(size),
    })
  }
  return marks.sort((one, other) => other.size - one.size).map(({ size: _size, ...mark }): Mark => mark)
}

function linesOf(read: Reader, id: string): Line[] | undefined {
  const holder = read.sharedScene([id]).holders.find((one) => one.id === id)
  if (!holder || (isCharacter(holder) && !isPresent(holder))) return undefined
  const { lines } = read.game.measure === 'weight' ? weightOf(holder) : holderLoad(read.game, holder)
  // Their label has their count, which would make two lines of one that changes.
  return lines.map((line) => ('kind' in line && line.kind === 'incidentals' ? { ...line, label: 'Incidentals' } : line))
}

/** A stack that grew or shrank is one line, whatever its count was. */
function differences(before: readonly Line[], after: readonly Line[]): Line[] {
  const lines = [...before.map((line) => ({ ...line, value: -line.value })), ...after]
  return [...Map.groupBy(lines, ({ label }) => label.replace(/ ×[\d,]+$/, ''))]
    .map(([label, like]) => ({ label, value: figureOf(like).total }))
    .filter(({ value }) => value !== 0)
}

/** The lines by which a chart's figures differ between two moments, largest first, each with whose it is. */
export function linesBetween(store: Store, chart: Chart, earlier: number, later: number): Line[] {
  const [before, after] = [store.readerAt(earlier), store.readerAt(later)]
  if (chart === 'wealth') return differences(presentWealth(before).lines, presentWealth(after).lines)
  const ids = readingsBetween(store, earlier, later)
    .flatMap(({ readings }) => (readings ? (JSON.parse(readings) as KeptReadings).after : []))
    .flatMap(([kind, id]) => (kind === (chart === 'load' ? 'load' : 'hold') ? id : []))
  return [...new Set(ids)]
    .flatMap((id) => {
      const row = after.holderRow(id) ?? before.holderRow(id)
      if (row?.kind !== (chart === 'load' ? 'character' : 'vehicle')) return []
      const [was, is] = [linesOf(before, id), linesOf(after, id)]
      const lines = differences(was ?? [], is ?? [])
      if (was && is) return lines.map((line) => ({ ...line, reason: row.name }))
      return lines.length > 0 ? { label: row.name, value: figureOf(lines).total } : []
    })
    .sort((one, other) => Math.abs(other.value) - Math.abs(one.value))
}
