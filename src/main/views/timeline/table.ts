import { isOver, type Point } from '@shared/timeline'
import { changeInForce } from '../../store/log'
import type { Store } from '../../store/store'
import { lanesOf, sessionsBetween, stepsOf } from '.'
import { layOut, TOTAL } from './lanes'

const HEADER = [
  ...['Game session', 'Title', 'Date', 'Name', 'Kind', 'Load', 'Threshold or capacity', 'Over', 'Checkpoints run'],
  ...['Moment', 'What happened'],
]

/** For each game session, a row for each load that a change altered, and then one for every load at its end. */
export function loadTable(store: Store): (string | number)[][] {
  const sessions = sessionsBetween(store, 0)
  const { steps, names } = stepsOf(store, sessions)
  const runs = Map.groupBy(store.read.list('runs'), ({ session }) => session)
  const lanes = (['load', 'holds'] as const).flatMap((chart) => {
    const { spans, lanes: byId } = layOut(chart, steps)
    return lanesOf(store, chart, byId, names).map(({ id, name, points }) => {
      const kind = id === TOTAL ? 'total' : chart === 'load' ? 'character' : 'vehicle'
      const bySession = Map.groupBy(points, (point) => spans.findLastIndex(({ x }) => x <= point.x))
      return { name, kind, bySession, last: undefined as Point | undefined }
    })
  })
  lanes.sort((one, other) => Number(one.kind === 'total') - Number(other.kind === 'total'))
  const rows = sessions.flatMap(({ id, number, title, date = '' }, index) => {
    const checkpoints = (runs.get(id) ?? []).map(({ name }) => name).join('; ')
    const rowOf = ({ name, kind }: (typeof lanes)[number], { reading }: Point = { x: 0 }, ...more: string[]) =>
      reading && !reading.away
        ? [
            [
              number,
              title,
              date,
              name,
              kind,
              reading.value,
              reading.limit ?? '',
              isOver(reading) ? 'yes' : 'no',
              checkpoints,
              ...more,
            ],
          ]
        : []
    const changes = lanes
      .flatMap((lane) => (lane.bySession.get(index) ?? []).map((point) => ({ lane, point, change: point.change ?? 0 })))
      .filter(({ change }) => change > 0)
      .sort((one, other) => one.change - other.change)
    for (const lane of lanes) lane.last = lane.bySession.get(index)?.at(-1) ?? lane.last
    return [
      ...changes.flatMap(({ lane, point, change }) =>
        rowOf(lane, point, 'change', changeInForce(store, change)?.sentence ?? ''),
      ),
      ...lanes.flatMap((lane) => rowOf(lane, lane.last, 'end', '')),
    ]
  })
  return [HEADER, ...rows]
}
