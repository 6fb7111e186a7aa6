import { isOver, partyTotal, readingsOf, type LoadSeries, type Reading } from '@shared/load-series'
import { toCsv } from './spreadsheet/export'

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
export function loadCsv(sessions: readonly Session[], series: readonly LoadSeries[]): Buffer {
  const lanes: { name: string; kind: string; readings: (Reading | undefined)[] }[] = [
    ...series.map((one) => ({ ...one, readings: readingsOf(one, sessions.length) })),
    { name: 'The party', kind: 'total', readings: partyTotal(series, sessions.length) },
  ]
  const rows = sessions.flatMap(({ number, title, date = '', checkpoints }, index) =>
    lanes.flatMap(({ name, kind, readings }) => {
      const reading = readings[index]
      if (!reading) return []
      return [
        [
          number,
          title,
          date,
          name,
          kind,
          reading.load,
          reading.limit || '',
          isOver(reading) ? 'yes' : 'no',
          checkpoints?.join('; ') ?? '',
        ],
      ]
    }),
  )
  return toCsv([HEADER, ...rows])
}
