import { LIMITS } from '@shared/limits'
import { idRef, text, whole } from '@shared/model/fields'
import { z } from 'zod'
import type { PlanJob } from '../../planner/jobs'
import type { Reader } from '../../store/reader'
import { sceneAt } from '../../views/checkpoints'

const ids = z.array(idRef).default(() => [])

/** The address of what is left behind is empty. */
export const stepsSchema = z.array(
  z.object({ itemId: idRef, quantity: whole(1, LIMITS.quantity), to: z.object({ id: text(LIMITS.name) }) }),
)

export const smugglingSchema = z.strictObject({
  checkpointId: idRef,
  containersMove: z.boolean().default(false),
  keepOnOwner: ids,
  mayLeave: ids,
  from: stepsSchema.optional(),
})

export const sharingSchema = z.strictObject({
  among: z.array(idRef).min(1, 'must name somebody'),
  containersMove: z.boolean().default(false),
  /** The stash to share out. Without one, the load is balanced. */
  pileId: idRef.optional(),
})

export const tuningSchema = z.strictObject({ checkpointId: idRef, trouble: z.enum(['caught', 'stopped']) })

/** The part of a job that is read from the file, so that the search itself needs no store. */
export function atCheckpoint(read: Reader, checkpointId: string): Pick<PlanJob<'smuggle'>, 'scene' | 'gate'> {
  const gate = read.get('checkpoints', checkpointId)
  return { scene: sceneAt(read, gate), gate }
}

export function sharingJob(read: Reader, sharing: z.output<typeof sharingSchema>): PlanJob<'share'> {
  return {
    scene: read.scene([...sharing.among, ...(sharing.pileId === undefined ? [] : [sharing.pileId])]),
    ...sharing,
  }
}
