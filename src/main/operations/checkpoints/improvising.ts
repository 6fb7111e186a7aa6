// What the table does that no checkpoint was prepared for. None of it touches the checkpoint itself.
import { LIMITS } from '@shared/limits'
import { checkpointSchema, stageSchema, twistSchema, type RunEvent, type Stage } from '@shared/model'
import { idRef, money, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stageTitle } from '@shared/stages'
import { z } from 'zod'
import { staffed } from '../../rules/checkpoint/inspection'
import { isExit, type Passage } from '../../rules/checkpoint/passage'
import type { Play } from '../../rules/checkpoint/play'
import { whoTravels } from '../../rules/checkpoint/travellers'
import { addToPurse, purseName } from '../../store/purses'
import type { Workspace } from '../../store/workspace'
import { peopleAt } from '../../views/checkpoints'
import { eventWords, twistWords } from '../../views/run-words'
import { anyoneRef, passageOf, requireUnfinished, runChange, runRef, travellerRef, waitingPassage } from './run-state'

const reason = text(LIMITS.name).default('')
const stageIndex = whole(0, LIMITS.stages)

const named = ({ id, name }: Pick<Passage, 'id' | 'name'>) => ({ travellerId: id, name })

/** Everyone, or one who is still to face a stage. */
function forWhom(play: Play, travellerId: string | undefined) {
  requireUnfinished(play)
  return travellerId === undefined ? {} : named(waitingPassage(play, travellerId))
}

/** A run keeps its guard's figures, and not the guard. */
const kept = (play: Play, stage: Stage): Stage => ({ ...staffed(play.scene, stage), guard: undefined })

function record({ run }: Play, label: string, ...events: RunEvent[]) {
  run.events.push(...events)
  return { label, outcome: events.map((event) => eventWords(run, event)).join(' ') }
}

/** Changes the rolls still to be made at one stage or at all, for one traveller or for everyone. */
export const changeRun = runChange(
  anyoneRef.extend({
    stage: stageIndex.optional(),
    twist: twistSchema.default({}),
    figures: stageSchema.optional(),
    reason,
  }),
  (play, { travellerId, stage, twist, figures, reason }) => {
    const who = forWhom(play, travellerId)
    const prepared = play.run.stages[stage ?? -1]
    if (stage !== undefined && !prepared) throw new Refusal(`This run has no stage ${stage + 1}.`)
    if (figures && figures.kind !== prepared?.kind)
      throw new Refusal('New figures need a stage of their own kind. Skip this stage and add another instead.')
    if (!figures && twistWords(twist).length === 0) throw new Refusal('That changes nothing. Give a figure first.')
    const change = { kind: 'change', ...who, stage, twist, figures: figures && kept(play, figures), reason } as const
    const wording = record(play, `Change ${prepared ? stageTitle(prepared) : 'every stage'}`, change)
    play.followChanges()
    return wording
  },
  ({ figures }) => (figures ? peopleAt(figures) : []),
)

/** Whoever has already come to the stage that was `at` this place does not face the new one. */
export const addRunStage = runChange(
  anyoneRef.extend({ at: stageIndex, figures: stageSchema, reason }),
  (play, { travellerId, at, figures, reason }) => {
    const { run } = play
    const who = forWhom(play, travellerId)
    if (run.stages.length >= LIMITS.stages) throw new Refusal(`A run has at most ${LIMITS.stages} stages.`)
    const stage = Math.min(at, run.stages.length)
    run.stages.splice(stage, 0, kept(play, figures))
    if (stage < run.played.length) run.played.splice(stage, 0, [])
    for (const event of run.events) {
      if ('stage' in event && event.stage !== undefined && event.stage >= stage) event.stage++
    }
    return record(play, `Add ${stageTitle(figures)} to the run`, { kind: 'addedStage', ...who, stage, reason })
  },
  ({ figures }) => peopleAt(figures),
)

export const changeRunBans = runChange(
  runRef.extend({ ...checkpointSchema.pick({ bans: true, bannedItems: true, permits: true }).shape, reason }),
  (play, { bans, bannedItems, permits, reason }) => {
    requireUnfinished(play)
    Object.assign(play.run, { bans, bannedItems, permits })
    play.followChanges()
    return record(play, 'Change the run’s bans', { kind: 'changedBans', reason })
  },
)

/** Takes back a change, for the rolls still to be made, or brings back someone who left. */
export const dropRunEvent = runChange(runRef.extend({ index: whole(0, 1_000_000) }), (play, { index }) => {
  const { run } = play
  const event = run.events[index]
  if (!event || (event.kind !== 'change' && !isExit(event))) throw new Refusal('Only Undo can take that back.')
  if (isExit(event)) run.finished = false
  run.events.splice(index, 1)
  play.followChanges()
  return { label: 'Take back a change to the run', outcome: `taken back: ${eventWords(run, event)}` }
})

/** They start at the first stage. */
export const joinRun = runChange(
  travellerRef.extend({ reason }),
  (play, { travellerId, reason }, work) => {
    const { run, scene } = play
    const newcomer = work.holder(travellerId)
    const known = play.passages.get(travellerId)
    if (known && play.isPresent(known) && (known.turns.length > 0 || !run.finished))
      throw new Refusal(`${newcomer.name} is part of this run already.`)
    if (whoTravels(scene, { travellers: [travellerId] }).length === 0)
      throw new Refusal(`${newcomer.name} cannot queue: only a vehicle can, or a character who is not stowed away.`)
    run.travellers = [...new Set([...run.travellers, travellerId])]
    run.events = run.events.filter((event) => !isExit(event) || event.travellerId !== travellerId)
    run.finished = false
    return record(play, `${newcomer.name} joins the run`, { kind: 'joined', ...named(newcomer), reason })
  },
  ({ travellerId }) => [travellerId],
)

/** Without a purse, the party pays. */
const bribeSchema = z.strictObject({ amount: money.refine(Boolean, 'must be more than 0'), purse: idRef.optional() })

function bribeFor(work: Workspace, passage: Passage, { amount, purse }: z.output<typeof bribeSchema>, reason = '') {
  addToPurse(work, purse, -amount)
  return { kind: 'bribe', ...named(passage), amount, payer: purseName(work, purse), reason } as const
}

export const payBribe = runChange(travellerRef.extend({ bribe: bribeSchema, reason }), (play, input, work) => {
  const passage = passageOf(play, input.travellerId)
  return record(play, `Pay a bribe for ${passage.name}`, bribeFor(work, passage, input.bribe, input.reason))
})

export const leaveRun = runChange(
  travellerRef.extend({ how: z.enum(['turnedBack', 'wavedThrough']), bribe: bribeSchema.optional(), reason }),
  (play, { travellerId, how, bribe, reason }, work) => {
    const passage = waitingPassage(play, travellerId)
    const exit = { kind: how, ...named(passage), reason }
    passage.exit = exit
    play.run.finished = play.hindmost().length === 0
    const label = how === 'turnedBack' ? `${passage.name} turns back` : `Wave ${passage.name} through`
    return record(play, label, ...(bribe ? [bribeFor(work, passage, bribe)] : []), exit)
  },
)

/** A flagged traveller answers for it, with a talk that is then rolled like any check. A bribe is paid as it is offered. */
export const answerFlag = runChange(
  travellerRef.extend({ talk: stageSchema, bribe: bribeSchema.optional() }),
  (play, { travellerId, talk, bribe }, work) => {
    const passage = passageOf(play, travellerId)
    const stage = kept(play, talk)
    if (stage.kind !== 'talk') throw new Refusal('Only a talk can answer a flag.')
    if (!play.canAnswer(passage))
      throw new Refusal(`${passage.name} has no flag to answer for, or a roll to make first.`)
    play.answer(passage, stage)
    const label = `${passage.name} talks to the guard`
    return bribe ? record(play, label, bribeFor(work, passage, bribe)) : { label, outcome: `${label}.` }
  },
  ({ talk }) => peopleAt(talk),
)
