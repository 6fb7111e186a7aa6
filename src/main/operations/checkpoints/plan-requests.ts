import { LIMITS } from '@shared/limits'
import type { Checkpoint } from '@shared/model'
import { idRef, text, whole } from '@shared/model/fields'
import { z } from 'zod'
import type { AtGates, SearchRequest } from '../../planner/searches'
import type { Reader } from '../../store/reader'
import { routeIn, sceneAt } from '../../views/checkpoints'

const ids = z.array(idRef).default(() => [])

/** The id of a step's place is empty for an item that is left behind. */
export const stepsSchema = z.array(
  z.object({ itemId: idRef, quantity: whole(1, LIMITS.quantity), to: z.object({ id: text(LIMITS.name) }) }),
)

const vetoes = z.array(z.strictObject({ itemId: idRef, placeId: text(LIMITS.name) })).default(() => [])

export const smugglingSchema = z.strictObject({
  /** The subject is a checkpoint or a route. */
  subjectId: idRef,
  ownGear: z.boolean().default(false),
  mayLeave: ids,
  vetoes,
})

export const sharingSchema = z.strictObject({
  among: z.array(idRef).min(1, 'must name somebody'),
  containersMove: z.boolean().default(false),
  vetoes,
  /** This stash is shared out. Without one, the party's own load is balanced. */
  pileId: idRef.optional(),
})

export const tuningSchema = z.strictObject({ checkpointId: idRef, trouble: z.enum(['caught', 'stopped']) })

/** Gives the checkpoint with this id, or the checkpoints of the route with this id. */
export function checkpointsOf(read: Reader, subjectId: string): Checkpoint[] {
  const route = read.find('routes', subjectId)
  return route
    ? route.checkpoints.flatMap((id) => read.find('checkpoints', id) ?? [])
    : [read.get('checkpoints', subjectId)]
}

/** Reads all that a search needs from the file, so that the search itself needs no store. */
export function atGates(read: Reader, subjectId: string): AtGates {
  const route = read.find('routes', subjectId)
  if (route) {
    const { scene, gates } = routeIn(read, route)
    return { scene, gates }
  }
  const gates = [read.get('checkpoints', subjectId)]
  return { scene: sceneAt(read, gates), gates }
}

export function sharingRequest(read: Reader, sharing: z.output<typeof sharingSchema>): SearchRequest<'share'> {
  return {
    scene: read.scene([...sharing.among, ...(sharing.pileId === undefined ? [] : [sharing.pileId])]),
    ...sharing,
  }
}
