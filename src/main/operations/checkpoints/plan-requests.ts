import { LIMITS } from '@shared/limits'
import type { Checkpoint } from '@shared/model'
import { idRef, text, whole } from '@shared/model/fields'
import { z } from 'zod'
import type { AtGates, PlanJob } from '../../planner/jobs'
import { legsOf } from '../../rules/checkpoint/odds'
import type { Reader } from '../../store/reader'
import { sceneAt } from '../../views/checkpoints'

const ids = z.array(idRef).default(() => [])

/** The address of what is left behind is empty. */
export const stepsSchema = z.array(
  z.object({ itemId: idRef, quantity: whole(1, LIMITS.quantity), to: z.object({ id: text(LIMITS.name) }) }),
)

const vetoes = z.array(z.strictObject({ itemId: idRef, placeId: text(LIMITS.name) })).default(() => [])

export const smugglingSchema = z.strictObject({
  /** A checkpoint or a route. */
  subjectId: idRef,
  containersMove: z.boolean().default(false),
  keepOnOwner: ids,
  release: ids,
  mayLeave: ids,
  leaveIn: idRef.optional(),
  protect: idRef.optional(),
  vetoes,
  from: stepsSchema.optional(),
})

export const sharingSchema = z.strictObject({
  among: z.array(idRef).min(1, 'must name somebody'),
  containersMove: z.boolean().default(false),
  vetoes,
  /** The stash to share out. Without one, the load is balanced. */
  pileId: idRef.optional(),
})

export const tuningSchema = z.strictObject({ checkpointId: idRef, trouble: z.enum(['caught', 'stopped']) })

/** A checkpoint, or those of a route. */
export function checkpointsOf(read: Reader, subjectId: string): Checkpoint[] {
  const route = read.find('routes', subjectId)
  return route ? legsOf(route, read.list('checkpoints')) : [read.get('checkpoints', subjectId)]
}

/** The part of a job that is read from the file, so that the search itself needs no store. */
export function atGates(read: Reader, subjectId: string, leaveIn?: string): AtGates {
  const gates = checkpointsOf(read, subjectId)
  return { scene: sceneAt(read, gates, leaveIn === undefined ? [] : [leaveIn]), gates }
}

export function sharingJob(read: Reader, sharing: z.output<typeof sharingSchema>): PlanJob<'share'> {
  return {
    scene: read.scene([...sharing.among, ...(sharing.pileId === undefined ? [] : [sharing.pileId])]),
    ...sharing,
  }
}
