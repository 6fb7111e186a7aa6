import { idRef, tag, whole } from '@shared/model/fields'
import { LEFT_BEHIND } from '@shared/plans'
import { Refusal } from '@shared/refusal'
import { QUALITIES, stageTitle } from '@shared/stages'
import { counted, listed } from '@shared/words'
import { z } from 'zod'
import { holdsASecret } from '../../planner/secrets'
import { isContrabandAt } from '../../planner/smuggle'
import { isSwitchedOff } from '../../rules/checkpoint/inspection'
import { travellerOf, whoTravels } from '../../rules/checkpoint/travellers'
import { GUARD_LEVELS, tuned } from '../../rules/checkpoint/tuning'
import { stageFigureWords } from '../../views/checkpoints'
import { change, query, requirePresent, task, type Context } from '../define'
import { wayBackFromPlan } from '../returning'
import { worded } from '../wording'
import { atGates, checkpointsOf, stepsSchema } from './plan-requests'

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
    /** The checkpoint, the route or the loot pile. */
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
        const [located, placeId] = [work.locate(itemId), to.id === LEFT_BEHIND ? behind : to.id]
        const cameFrom = wayBackFromPlan(work, located, placeId, quantity)
        // Something marked as worn, but lying in a pack, must not put itself on as it comes out.
        if (quantity === located.item.quantity) located.item.state = 'carried'
        work.move(itemId, placeId, { quantity, cameFrom, merge: true, inTheOpen: true })
      }
      const subject =
        work.read.find('checkpoints', subjectId) ??
        work.read.find('routes', subjectId) ??
        work.read.holderRow(subjectId)
      const [verb, pastVerb] = PURPOSES[purpose]
      const name = subject?.name ?? 'the load'
      return { label: `${verb} ${name}`, sentence: `${pastVerb} ${name}, in ${counted(moves.length, 'move')}.` }
    })
  },
)

/** The travellers' gear that a plan could move, contraband first, and the places that could take what is left. */
export const plannableGear = query(z.strictObject({ subjectId: idRef }), (read, { subjectId }) => {
  const { scene, gates } = atGates(read, subjectId)
  const travellers = new Map(gates.flatMap((gate) => whoTravels(scene, gate).map((holder) => [holder, gate] as const)))
  const gear = [...travellers]
    .flatMap(([holder, gate]) =>
      travellerOf(scene, gate, holder)
        .pieces.filter(({ item }) => item.state !== 'implanted' && !item.container?.fixed)
        .filter(({ item, around }) => !holdsASecret(item) && !around.some(({ gmOnly }) => gmOnly))
        .map(({ item, find }) => ({
          ...find,
          contraband: isContrabandAt(gates, item),
          holder: holder.name,
          pinned: item.pinned,
          worn: item.state === 'worn' && item.quantity === 1,
          container: !!item.container,
        })),
    )
    .sort((one, other) => Number(other.contraband) - Number(one.contraband))
  const going = new Set([...travellers.keys()].map(({ id }) => id))
  const lockers = read
    .roster()
    .filter(({ id, kind, gmOnly }) => (kind === 'stash' || kind === 'vehicle') && !gmOnly && !going.has(id))
    .filter(({ role, shop, prep }) => role !== 'leftBehind' && !shop && !prep)
    .map(({ id, name }) => ({ id, name }))
  return { gear, lockers }
})

/** Gives a traveller a permit for these tags, at a checkpoint or at each of a route's that bans them. */
export const grantPermit = change(
  z.strictObject({ subjectId: idRef, travellerId: idRef, tags: z.array(tag) }),
  (work, { subjectId, travellerId, tags }) => {
    const { name } = work.holder(travellerId)
    for (const checkpoint of checkpointsOf(work.read, subjectId)) {
      const permits = new Map(Object.entries(checkpoint.permits ?? {}))
      const banned = tags.filter((one) => checkpoint.bans.includes(one))
      permits.set(travellerId, [...new Set([...(permits.get(travellerId) ?? []), ...banned])])
      if (banned.length > 0) work.put('checkpoints', { ...checkpoint, permits: Object.fromEntries(permits) })
    }
    return worded('Give', 'Gave', `${name} a permit for ${listed(tags)}`)
  },
)

const tuningSchema = z.strictObject({
  checkpointId: idRef,
  quality: z.enum(QUALITIES).optional(),
  level: whole(0, GUARD_LEVELS.length - 1).optional(),
})

/** What a tuning would make of each stage, in the figures that this game uses. */
export const previewTuning = query(tuningSchema, (read, { checkpointId, ...tuning }) =>
  tuned(read.get('checkpoints', checkpointId).stages, tuning)
    .filter((stage) => !isSwitchedOff(read.game, stage))
    .map((stage) => ({
      title: stageTitle(stage),
      figures: stage.guard === undefined ? stageFigureWords(read.game, stage).join(', ') : 'keeps its guard',
    }))
    .filter(({ figures }) => figures !== ''),
)

export const applyTuning = change(tuningSchema, (work, { checkpointId, ...tuning }) => {
  const checkpoint = work.read.get('checkpoints', checkpointId)
  work.put('checkpoints', { ...checkpoint, stages: tuned(checkpoint.stages, tuning) })
  return worded('Tune', 'Tuned', checkpoint.name)
})
