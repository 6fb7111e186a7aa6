import { isOver, pointsOf, type LoadSeries, type LoadPoint } from '@shared/load-series'
import { toCsv } from './export'

interface Session {
  number: number
  title: string
  date?: string
  checkpoints?: string[]
}

const HEADER = [
  'Game session',
  'Title',
  'Date',
  'Name',
  'Kind',
  'Load',
  'Threshold or capacity',
  'Over',
  'Checkpoints run',
]

/** A row for each character, the party and each vehicle at each game session. */
export function loadCsv(sessions: readonly Session[], series: readonly LoadSeries[], party: LoadPoint[]): Buffer {
  const lanes: { name: string; kind: string; points: (LoadPoint | undefined)[] }[] = [
    ...series.map((one) => ({ ...one, points: pointsOf(one, sessions.length) })),
    { name: 'The party', kind: 'total', points: party },
  ]
  const rows = sessions.flatMap(({ number, title, date = '', checkpoints }, index) =>
    lanes.flatMap(({ name, kind, points }) => {
      const point = points[index]
      if (!point) return []
      return [
        [
          number,
          title,
          date,
          name,
          kind,
          point.load,
          point.limit || '',
          isOver(point) ? 'yes' : 'no',
          checkpoints?.join('; ') ?? '',
        ],
      ]
    }),
  )
  return toCsv([HEADER, ...rows])
}
