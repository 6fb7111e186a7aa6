import { LIMITS } from '@shared/limits'
import { idRef, tag, whole } from '@shared/model/fields'
import { LEFT_BEHIND } from '@shared/plans'
import { Refusal } from '@shared/refusal'
import { QUALITIES, stageTitle } from '@shared/stages'
import { counted, listed } from '@shared/words'
import { z } from 'zod'
import { removeIfEmptyPile } from '../../actions/gear'
import { payOut } from '../../actions/purses'
import { adviceFor } from '../../planner/hints'
import { isSwitchedOff } from '../../rules/checkpoint/inspection'
import { GUARD_LEVELS, tuned } from '../../rules/checkpoint/tuning'
import { stageFigureWords } from '../../views/checkpoints'
import { change, query, requirePresent, task, type Context } from '../define'
import { claimBeforeLending, wayBack } from '../../actions/came-from'
import { worded } from '../wording'
import { leaverFor } from './leaving-behind'
import { PlannedStops } from './planned-stops'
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
    /** The subject is the checkpoint, the route or the loot pile. */
    subjectId: idRef.optional(),
    moves: stepsSchema,
    /** The members who split the pile's money. Without any, it goes to the party's purse. */
    among: z.array(idRef).max(LIMITS.group).default([]),
  }),
  (context: Context, { revision, purpose, subjectId = '', moves, among }) => {
    requirePresent(context)
    context.store.change((work) => {
      if (context.store.revision !== revision) {
        throw new Refusal('The campaign has changed since this plan was made, so it was not applied. Plan again.')
      }
      const behind = moves.some(({ to }) => to.id === LEFT_BEHIND) ? work.stashFor('leftBehind').id : LEFT_BEHIND
      const stops = new PlannedStops(work, subjectId)
      for (const { itemId, quantity, to } of moves) {
        const [located, placeId] = [work.locate(itemId), to.id === LEFT_BEHIND ? behind : to.id]
        if (stops.isStillToBePickedUp(itemId)) {
          stops.redirect(located.item, quantity, placeId)
          continue
        }
        claimBeforeLending(work, located, placeId)
        const cameFrom = wayBack(work, located, placeId, quantity)
        // A plan never puts anything on, even if it was marked as worn where it lay.
        if (quantity === located.item.quantity) located.item.state = 'carried'
        const moved = work.move(itemId, placeId, { quantity, cameFrom, merge: !stops.hasAny, inTheOpen: true })
        stops.follow(itemId, moved.id)
      }
      stops.save()
      const subject =
        work.read.find('checkpoints', subjectId) ??
        work.read.find('routes', subjectId) ??
        work.read.holderRow(subjectId)
      const [verb, pastVerb] = PURPOSES[purpose]
      const name = subject?.name ?? 'the load'
      const pile = purpose === 'loot' && subjectId ? work.holder(subjectId) : undefined
      const money = pile && 'purse' in pile ? pile.purse : 0
      const paid = money > 0 && payOut(work, subjectId, among.length > 0 ? { among } : {}, money)
      if (pile?.kind === 'stash' && pile.isLoot) removeIfEmptyPile(work, subjectId)
      const inMoves = moves.length > 0 ? `, in ${counted(moves.length, 'move')}` : ''
      const sentence = `${pastVerb} ${name}${inMoves}${paid ? `; ${paid}` : ''}.`
      return { label: `${verb} ${name}`, sentence }
    })
  },
)

/** Says what cannot get through a checkpoint or route, and gives up to three hints. It is quick enough to follow every change. */
export const packingHints = query(z.strictObject({ subjectId: idRef }), (read, { subjectId }, { revision }) => {
  if (!read.find('routes', subjectId) && !read.find('checkpoints', subjectId)) return undefined
  const request = atGates(read, subjectId)
  const { isInTrouble, obstacles, leaving, hints } = adviceFor(request.scene, request.gates)
  const leave = leaverFor(read, request)
  return {
    subjectId,
    revision,
    isInTrouble,
    obstacles,
    leaving: leave(leaving),
    hints: hints.map((hint) => {
      const moves = leave([...hint.leavingFirst, ...hint.moves])
      return { ...hint, leavingFirst: moves.splice(0, hint.leavingFirst.length), moves }
    }),
  }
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

/** Shows what a tuning would make of each stage, in the figures that this game uses. */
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
