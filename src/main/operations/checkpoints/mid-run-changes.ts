// These operations change a run in ways that its checkpoint did not foresee. None of them changes the checkpoint.
import { LIMITS } from '@shared/limits'
import { checkpointSchema, stageSchema, rollModifiersSchema, type RunEvent, type Stage } from '@shared/model'
import { idRef, money, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stageTitle } from '@shared/stages'
import { z } from 'zod'
import { withGuardFigures } from '../../rules/checkpoint/inspection'
import { isExit, type Passage } from '../../rules/checkpoint/passage'
import type { RunState } from '../../rules/checkpoint/run-state'
import { whoTravels } from '../../rules/checkpoint/travellers'
import { OUTSIDE, pay, purseName } from '../../actions/purses'
import type { Workspace } from '../../store/workspace'
import { guardAndSpeakerOf } from '../../views/checkpoints'
import { eventWords, modifierWords } from '../../views/run-words'
import { anyoneRef, passageOf, requireUnfinished, runChange, runRef, travellerRef, waitingPassage } from './run-change'

const reason = text(LIMITS.name).default('')
const stageIndex = whole(0, LIMITS.stages)

const travellerFields = ({ id, name }: Pick<Passage, 'id' | 'name'>) => ({ travellerId: id, name })

/** Names the traveller that an event is for, who must still have a stage to face. An event for everyone names nobody. */
function forWhom(state: RunState, travellerId: string | undefined) {
  requireUnfinished(state)
  return travellerId === undefined ? {} : travellerFields(waitingPassage(state, travellerId))
}

/** A run copies its guard's figures, so that later edits to the guard do not change the run. */
const withGuardCopied = (state: RunState, stage: Stage): Stage => ({
  ...withGuardFigures(state.scene, stage),
  guard: undefined,
})

function logEvents({ run }: RunState, label: string, ...events: RunEvent[]) {
  run.events.push(...events)
  return { label, outcome: events.map((event) => eventWords(run, event)).join(' ') }
}

/** Changes the rolls still to be made at one stage or at all, for one traveller or for everyone. */
export const changeRun = runChange(
  anyoneRef.extend({
    stage: stageIndex.optional(),
    modifiers: rollModifiersSchema.default({}),
    figures: stageSchema.optional(),
    reason,
  }),
  (state, { travellerId, stage, modifiers, figures, reason }) => {
    const who = forWhom(state, travellerId)
    const prepared = state.run.stages[stage ?? -1]
    if (stage !== undefined && !prepared) throw new Refusal(`This run has no stage ${stage + 1}.`)
    if (figures && figures.kind !== prepared?.kind)
      throw new Refusal('New figures need a stage of their own kind. Skip this stage and add another instead.')
    if (!figures && modifierWords(modifiers).length === 0)
      throw new Refusal('That changes nothing. Give a figure first.')
    const change = {
      kind: 'change',
      ...who,
      stage,
      twist: modifiers,
      figures: figures && withGuardCopied(state, figures),
      reason,
    } as const
    const wording = logEvents(state, `Change ${prepared ? stageTitle(prepared) : 'every stage'}`, change)
    state.followChanges()
    return wording
  },
  ({ figures }) => (figures ? guardAndSpeakerOf(figures) : []),
)

/** Inserts a stage at the index `at`. A traveller who has already begun the stage at that index does not face it. */
export const addRunStage = runChange(
  anyoneRef.extend({ at: stageIndex, figures: stageSchema, reason }),
  (state, { travellerId, at, figures, reason }) => {
    const { run } = state
    const who = forWhom(state, travellerId)
    if (run.stages.length >= LIMITS.stages) throw new Refusal(`A run has at most ${LIMITS.stages} stages.`)
    const stage = Math.min(at, run.stages.length)
    run.stages.splice(stage, 0, withGuardCopied(state, figures))
    if (stage < run.played.length) run.played.splice(stage, 0, [])
    for (const event of run.events) {
      if ('stage' in event && event.stage !== undefined && event.stage >= stage) event.stage++
    }
    return logEvents(state, `Add ${stageTitle(figures)} to the run`, { kind: 'addedStage', ...who, stage, reason })
  },
  ({ figures }) => guardAndSpeakerOf(figures),
)

export const changeRunBans = runChange(
  runRef.extend({ ...checkpointSchema.pick({ bans: true, bannedItems: true, permits: true }).shape, reason }),
  (state, { bans, bannedItems, permits, reason }) => {
    requireUnfinished(state)
    Object.assign(state.run, { bans, bannedItems, permits })
    state.followChanges()
    return logEvents(state, 'Change the run’s bans', { kind: 'changedBans', reason })
  },
)

/** Takes back a change, for the rolls still to be made, or brings back someone who left. */
export const dropRunEvent = runChange(runRef.extend({ index: whole(0, 1_000_000) }), (state, { index }) => {
  const { run } = state
  const event = run.events[index]
  if (!event || (event.kind !== 'change' && !isExit(event))) throw new Refusal('Only Undo can take that back.')
  if (isExit(event)) run.finished = false
  run.events.splice(index, 1)
  state.followChanges()
  return { label: 'Take back a change to the run', outcome: `taken back: ${eventWords(run, event)}` }
})

/** Adds a traveller to the run, who starts at the first stage. */
export const joinRun = runChange(
  travellerRef.extend({ reason }),
  (state, { travellerId, reason }, work) => {
    const { run, scene } = state
    const newcomer = work.holder(travellerId)
    const known = state.passages.get(travellerId)
    if (known && state.isPresent(known) && (known.turns.length > 0 || !run.finished))
      throw new Refusal(`${newcomer.name} is part of this run already.`)
    if (whoTravels(scene, { travellers: [travellerId] }).length === 0)
      throw new Refusal(`${newcomer.name} cannot queue: only a vehicle can, or a character who is not stowed away.`)
    run.travellers = [...new Set([...run.travellers, travellerId])]
    run.events = run.events.filter((event) => !isExit(event) || event.travellerId !== travellerId)
    run.finished = false
    return logEvents(state, `${newcomer.name} joins the run`, { kind: 'joined', ...travellerFields(newcomer), reason })
  },
  ({ travellerId }) => [travellerId],
)

/** The party's purse pays a bribe that names no purse. */
const bribeSchema = z.strictObject({ amount: money.refine(Boolean, 'must be more than 0'), purse: idRef.optional() })

function bribeFor(work: Workspace, passage: Passage, { amount, purse }: z.output<typeof bribeSchema>, reason = '') {
  pay(work, purse, OUTSIDE, amount)
  return { kind: 'bribe', ...travellerFields(passage), amount, payer: purseName(work, purse), reason } as const
}

export const payBribe = runChange(travellerRef.extend({ bribe: bribeSchema, reason }), (state, input, work) => {
  const passage = passageOf(state, input.travellerId)
  return logEvents(state, `Pay a bribe for ${passage.name}`, bribeFor(work, passage, input.bribe, input.reason))
})

export const leaveRun = runChange(
  travellerRef.extend({ how: z.enum(['turnedBack', 'wavedThrough']), bribe: bribeSchema.optional(), reason }),
  (state, { travellerId, how, bribe, reason }, work) => {
    const passage = waitingPassage(state, travellerId)
    const exit = { kind: how, ...travellerFields(passage), reason }
    passage.exit = exit
    state.run.finished = state.nextInLine().length === 0
    const label = how === 'turnedBack' ? `${passage.name} turns back` : `Wave ${passage.name} through`
    return logEvents(state, label, ...(bribe ? [bribeFor(work, passage, bribe)] : []), exit)
  },
)

/** A flagged traveller talks to the guard, and the talk is then rolled like any check. A bribe is paid when offered. */
export const answerFlag = runChange(
  travellerRef.extend({ talk: stageSchema, bribe: bribeSchema.optional() }),
  (state, { travellerId, talk, bribe }, work) => {
    const passage = passageOf(state, travellerId)
    const stage = withGuardCopied(state, talk)
    if (stage.kind !== 'talk') throw new Refusal('Only a talk can answer a flag.')
    if (!state.canAnswer(passage))
      throw new Refusal(`${passage.name} has no flag to answer for, or a roll to make first.`)
    state.answer(passage, stage)
    const label = `${passage.name} talks to the guard`
    return bribe ? logEvents(state, label, bribeFor(work, passage, bribe)) : { label, outcome: `${label}.` }
  },
  ({ talk }) => guardAndSpeakerOf(talk),
)
