// A run is stored in parts, so that the log grows with its rolls and not with their square.
import { confiscationSchema, runEventSchema, turnSchema, type Run } from '@shared/model'
import { isSame } from '@shared/model/compact'
import { whole } from '@shared/model/fields'
import { LIMITS } from '@shared/limits'
import { dropDangling } from '@shared/model/references'
import { z } from 'zod'
import { byPosition } from './kept-rows'
import type { Reader } from './reader'
import { parseStored } from './rows'
import type { Row } from './tables'
import type { Workspace } from './workspace'

const partSchema = z.discriminatedUnion('list', [
  z.strictObject({ list: z.literal('played'), stage: whole(0, LIMITS.stages), turn: turnSchema }),
  z.strictObject({ list: z.literal('events'), event: runEventSchema }),
  z.strictObject({ list: z.literal('confiscated'), record: confiscationSchema }),
])

type Part = z.output<typeof partSchema>

/** The id is quoted, so that no run's prefix begins another's. */
const prefixOf = (runId: string) => JSON.stringify(runId)

function rowsOf({ rows }: Reader, runId: string): Row<'runParts'>[] {
  const prefix = prefixOf(runId)
  const found =
    rows.runPartsBetween?.(`${prefix} `, `${prefix}!`) ?? rows.all('runParts').filter(({ id }) => id.startsWith(prefix))
  return found.sort(byPosition)
}

/** Adds the turns, events and confiscations that are stored as rows of their own. */
export function withParts(read: Reader, run: Run): Run {
  for (const { body } of rowsOf(read, run.id)) {
    const part = parseStored(partSchema, body)
    dropDangling(partSchema, part, read.exists)
    if (part.list === 'events') run.events.push(part.event)
    else if (part.list === 'confiscated') run.confiscated.push(part.record)
    else {
      while (run.played.length <= part.stage) run.played.push([])
      run.played[part.stage]?.push(part.turn)
    }
  }
  return run
}

export const wholeRun = (read: Reader, id: string): Run => withParts(read, read.get('runs', id))

export const wholeRuns = (read: Reader): Run[] => read.list('runs').map((run) => withParts(read, run))

/** An event's or a confiscation's position is its place in its list. Turns keep the order in which they began. */
function partsOf({ played, events, confiscated }: Run): { key: string; part: Part; position?: number }[] {
  return [
    ...played.flatMap((turns, stage) =>
      turns.map((turn) => ({ key: `${stage} ${turn.travellerId}`, part: { list: 'played' as const, stage, turn } })),
    ),
    ...events.map((event, at) => ({ key: `event ${at}`, part: { list: 'events' as const, event }, position: at })),
    ...confiscated.map((record, at) => ({
      key: `taken ${at}`,
      part: { list: 'confiscated' as const, record },
      position: at,
    })),
  ]
}

/** Writes only the parts that differ from those stored. */
export function putRun(work: Workspace, run: Run): void {
  const stored = new Map(rowsOf(work.read, run.id).map((row) => [row.id, row]))
  let last = [...stored.values()].at(-1)?.position ?? 0
  for (const { key, part, position } of partsOf(run)) {
    const id = `${prefixOf(run.id)} ${key}`
    const old = stored.get(id)
    stored.delete(id)
    if (old && isSame(part, JSON.parse(old.body))) continue
    work.write({
      table: 'runParts',
      id,
      row: { id, position: position ?? old?.position ?? ++last, body: JSON.stringify(part) },
    })
  }
  for (const id of stored.keys()) work.write({ table: 'runParts', id, row: null })
  const own = { ...run, played: [], events: [], confiscated: [] }
  if (!isSame(own, work.read.find('runs', run.id))) work.put('runs', own)
}

export function removeRun(work: Workspace, runId: string): void {
  for (const { id } of rowsOf(work.read, runId)) work.write({ table: 'runParts', id, row: null })
  work.remove('runs', runId)
}

export const firstRunIdOf = ({ id, route }: Run): string => route?.firstRun ?? id

/** Groups the runs without their parts, so that the runs of one route stand together in order under the first's id. */
const groupRuns = (read: Reader) => Map.groupBy(read.list('runs'), firstRunIdOf)

/** The runs are shared, and must not be changed. */
export const runsByFirstId = (read: Reader): ReadonlyMap<string, readonly Run[]> => read.derived(['runs'], groupRuns)

/** Lists the ids of the runs of one route so far, given any of them. A run of one checkpoint stands alone. */
export function runIdsWith(read: Reader, id: string): string[] {
  const { route } = read.get('runs', id)
  return (
    (route &&
      runsByFirstId(read)
        .get(route.firstRun)
        ?.map((run) => run.id)) ?? [id]
  )
}
