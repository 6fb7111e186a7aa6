import { idRef, whole } from '@shared/model/fields'
import { LEFT_BEHIND } from '@shared/plans'
import { Refusal } from '@shared/refusal'
import { QUALITIES } from '@shared/stages'
import { counted } from '@shared/words'
import { z } from 'zod'
import { travellerOf, whoTravels } from '../../rules/checkpoint/travellers'
import { GUARD_LEVELS, tuned } from '../../rules/checkpoint/tuning'
import { isCharacter } from '../../rules/tree'
import { change, query, requirePresent, task, type Context } from '../define'
import { worded } from '../wording'
import { atCheckpoint, stepsSchema } from './plan-jobs'

const PURPOSES = {
  smuggle: ['Repack for', 'Repacked for'],
  balance: ['Balance', 'Balanced'],
  loot: ['Share out', 'Shared out'],
} as const

/** Makes all of a plan's moves as one step, unless the campaign has changed since `revision`. */
export const applyPlan = task(
  z.strictObject({
    revision: z.int(),
    purpose: z.enum(['smuggle', 'balance', 'loot']),
    /** The checkpoint or the loot pile. */
    subjectId: idRef.optional(),
    moves: stepsSchema,
  }),
  (context: Context, { revision, purpose, subjectId = '', moves }) => {
    requirePresent(context)
    context.store.change((work) => {
      if (context.store.revision !== revision) {
        throw new Refusal('The campaign has changed since this plan was made, so it was not applied. Plan again.')
      }
      const behind = moves.some(({ to }) => to.id === LEFT_BEHIND) ? work.stashFor('leftBehind').id : LEFT_BEHIND
      for (const { itemId, quantity, to } of moves) {
        const { item, holder } = work.locate(itemId)
        // Something marked as worn, but lying in a pack, must not put itself on as it comes out.
        if (quantity === item.quantity) item.state = 'carried'
        if (to.id === LEFT_BEHIND && isCharacter(holder)) item.owner ??= holder.id
        work.move(itemId, to.id === LEFT_BEHIND ? behind : to.id, { quantity, merge: true })
      }
      const subject = work.read.find('checkpoints', subjectId) ?? work.read.holderRow(subjectId)
      const [verb, pastVerb] = PURPOSES[purpose]
      const name = subject?.name ?? 'the load'
      return { label: `${verb} ${name}`, sentence: `${pastVerb} ${name}, in ${counted(moves.length, 'move')}.` }
    })
  },
)

/** The travellers' gear that a plan could move, contraband first, for the GM to set terms on. */
export const plannableGear = query(z.strictObject({ checkpointId: idRef }), (read, { checkpointId }) => {
  const { scene, gate } = atCheckpoint(read, checkpointId)
  return whoTravels(scene, gate)
    .flatMap((holder) =>
      travellerOf(scene, gate, holder)
        .pieces.filter(({ item }) => item.state === 'carried' || (item.state === 'worn' && item.quantity > 1))
        .filter(({ item, around }) => ![item, ...around].some(({ gmOnly }) => gmOnly))
        .map(({ item, find }) => ({ ...find, holder: holder.name, pinned: item.pinned, container: !!item.container })),
    )
    .sort((one, other) => Number(other.contraband) - Number(one.contraband))
})

export const applyTuning = change(
  z.strictObject({
    checkpointId: idRef,
    quality: z.enum(QUALITIES).optional(),
    level: whole(0, GUARD_LEVELS.length - 1).optional(),
  }),
  (work, { checkpointId, ...tuning }) => {
    const checkpoint = work.read.get('checkpoints', checkpointId)
    work.put('checkpoints', { ...checkpoint, stages: tuned(checkpoint.stages, tuning) })
    return worded('Tune', 'Tuned', checkpoint.name)
  },
)
