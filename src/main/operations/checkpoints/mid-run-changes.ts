// These operations change a run in ways that its checkpoint did not foresee. None of them changes the checkpoint.
import { LIMITS } from '@shared/limits'
import { checkpointSchema, stageSchema, rollModifiersSchema, type RunEvent, type Stage } from '@shared/model'
import { idRef, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stageTitle } from '@shared/stages'
import { withGuardFigures } from '../../rules/checkpoint/inspection'
import { isExit, type Passage } from '../../rules/checkpoint/passage'
import type { RunState } from '../../rules/checkpoint/run-state'
import { whoTravels } from '../../rules/checkpoint/travellers'
import { guardAndSpeakerOf } from '../../views/checkpoints'
import { eventWords, modifierWords } from '../../views/run-words'
import { momentOf, runChange, runRef, travellerRef, waitingPassage } from './run-change'

/** An input that names no traveller is for every traveller. */
const anyoneRef = runRef.extend({ travellerId: idRef.optional() })
const reason = text(LIMITS.name).default('')
const stageIndex = whole(0, LIMITS.stages)

const travellerFields = ({ id, name }: Pick<Passage, 'id' | 'name'>) => ({ travellerId: id, name })

/** Names the traveller that an event is for, who must still have a stage to face. An event for everyone names nobody. */
function forWhom(state: RunState, travellerId: string | undefined) {
  momentOf(state)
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

/** Adds a stage where the scene has come to, or after the stage that it has shown. Whoever is past there is spared. */
export const addRunStage = runChange(
  anyoneRef.extend({ figures: stageSchema, reason }),
  (state, { travellerId, figures, reason }) => {
    const { run } = state
    const who = forWhom(state, travellerId)
    if (run.stages.length >= LIMITS.stages) throw new Refusal(`A run has at most ${LIMITS.stages} stages.`)
    state.keepCatch()
    const passage = travellerId === undefined ? momentOf(state).passage : waitingPassage(state, travellerId)
    const stage = passage.turns.length
    state.insertStage(stage, withGuardCopied(state, figures))
    return logEvents(state, `Add ${stageTitle(figures)} to the run`, { kind: 'addedStage', ...who, stage, reason })
  },
  ({ figures }) => guardAndSpeakerOf(figures),
)

export const changeRunBans = runChange(
  runRef.extend({
    ...checkpointSchema.pick({ bans: true, bannedItems: true, permits: true, ignoresPermits: true }).shape,
    reason,
  }),
  (state, { bans, bannedItems, permits, ignoresPermits, reason }) => {
    momentOf(state)
    Object.assign(state.run, { bans, bannedItems, permits, ignoresPermits })
    state.rereadGear()
    return logEvents(state, 'Change the run’s bans', { kind: 'changedBans', reason })
  },
)

/** Takes back a change, for the rolls still to be made, or brings back someone who left. */
export const dropRunEvent = runChange(runRef.extend({ index: whole(0, 1_000_000) }), (state, { index }) => {
  const { run } = state
  const event = run.events[index]
  if (!event || (event.kind !== 'change' && !isExit(event))) throw new Refusal('Only Undo can take that back.')
  if (isExit(event)) {
    state.keepCatch()
    run.finished = false
    delete state.passages.get(event.travellerId)?.exit
  }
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
    delete known?.exit
    state.rereadGear()
    return logEvents(state, `${newcomer.name} joins the run`, { kind: 'joined', ...travellerFields(newcomer), reason })
  },
  ({ travellerId }) => [travellerId],
)
