import { MOST_SEARCH_DICE, runSchema, fateSchema, type Find, type Stage } from '@shared/model'
import { idRef, newId, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stageTitle } from '@shared/stages'
import { z } from 'zod'
import { isSwitchedOff, withGuardFigures } from '../../rules/checkpoint/inspection'
import { stageReached, type Passage } from '../../rules/checkpoint/passage'
import type { RunState } from '../../rules/checkpoint/run-state'
import { checksThatCount, isSettled, rollUndecided, typedRoll } from '../../rules/checkpoint/rolls'
import { whoTravels } from '../../rules/checkpoint/travellers'
import { seededDice } from '../../rules/random'
import type { Reader } from '../../store/reader'
import { putRun, removeRun, withParts } from '../../store/runs'
import { Workspace } from '../../store/workspace'
import { sceneAt } from '../../views/checkpoints'
import { guardLearns, namesOf, summaryOf } from '../../views/run-words'
import { runViewOf } from '../../views/runs'
import { change, query } from '../define'
import { worded } from '../wording'
import { anyoneRef, passageOf, loadRun, requireUnfinished, runChange, runRef, travellerRef } from './run-change'
import { waitingPassage, whyNotTaken } from './run-change'

const checkRef = travellerRef.extend({ check: whole(0, 1_000_000) })

function pickFrom<Thing>(things: Thing[], index: number): Thing {
  const thing = things[index]
  if (!thing) throw new Refusal('That roll is no longer part of this stage.')
  return thing
}

/** Gives the traveller named or, if none is named, everyone who waits at the earliest stage. */
function whoseTurn(state: RunState, travellerId: string | undefined): Passage[] {
  requireUnfinished(state)
  return travellerId === undefined ? state.nextInLine() : [waitingPassage(state, travellerId)]
}

const describeTurn = (state: RunState, passage: Passage) =>
  [`${passage.name}.`, ...guardLearns(state.run.stages[stageReached(passage)], state.turnAt(passage))].join(' ')

export const startRun = change(runRef, (work, { id }) => {
  const { notes: _, ...checkpoint } = work.read.get('checkpoints', id)
  const scene = sceneAt(work.read, checkpoint)
  const { name } = checkpoint
  const stages = checkpoint.stages
    .filter((stage) => !isSwitchedOff(scene.game, stage))
    .map((stage) => ({ ...withGuardFigures(scene, stage), guard: undefined }))
  if (stages.length === 0) throw new Refusal(`${name} has no stage to run yet.`)
  if (whoTravels(scene, checkpoint).length === 0) throw new Refusal(`Nobody travels through ${name} yet.`)
  const session = work.read.currentSession().id
  const run = runSchema.parse({ ...checkpoint, id: newId(), checkpoint: id, session, stages })
  putRun(work, run)
  return { label: `Run ${name}`, sentence: `The travellers reached ${name}.`, value: run.id }
})

/** Rolls every undecided check of the present stage, for one traveller or for everyone at it. */
export const rollRun = runChange(
  anyoneRef.extend({ seed: text(100).default(newId) }),
  (state, { travellerId, seed }) => {
    const passages = whoseTurn(state, travellerId)
    const checks = passages.flatMap((passage) => checksThatCount(state.begin(passage)))
    rollUndecided(state.scene.game, checks, seededDice(seed))
    const one = travellerId === undefined ? undefined : passages[0]
    return {
      label: `Roll for ${one?.name ?? 'everyone'}`,
      outcome: one ? describeTurn(state, one) : 'rolled for everyone.',
    }
  },
)

const symbols = whole(0, MOST_SEARCH_DICE).default(0)
const shownSchema = z.strictObject({
  success: symbols,
  failure: symbols,
  advantage: symbols,
  threat: symbols,
  triumph: symbols,
  despair: symbols,
})

/** `value` is a d100 or a count of Hits; narrative dice are `shown` symbol by symbol. */
export const typeRoll = runChange(
  checkRef.extend({ value: whole(-1000, 1000).optional(), shown: shownSchema.prefault({}) }),
  (state, input) => {
    const passage = waitingPassage(state, input.travellerId)
    const check = pickFrom(state.begin(passage).checks, input.check)
    check.rolled = typedRoll(check, input.value ?? input.shown)
    return { label: `Enter the roll for ${passage.name}`, outcome: describeTurn(state, passage) }
  },
)

/** The GM decides whether one target is revealed. Without `revealed`, the dice decide again. */
export const overruleTarget = runChange(
  checkRef.extend({ target: whole(0, 1_000_000), revealed: z.boolean().optional() }),
  (state, input) => {
    const passage = waitingPassage(state, input.travellerId)
    pickFrom(pickFrom(state.begin(passage).checks, input.check).targets, input.target).overruled = input.revealed
    const outcome = `the GM overruled a result for ${describeTurn(state, passage)}`
    return { label: `Overrule a result for ${passage.name}`, outcome }
  },
)

export const overruleTraveller = runChange(travellerRef.extend({ verdict: fateSchema.optional() }), (state, input) => {
  const passage = waitingPassage(state, input.travellerId)
  Object.assign(state.begin(passage), { overruled: input.verdict, overruledAfter: undefined })
  const { name } = passage
  const outcome = `by the GM’s word, ${name} is ${state.standingNow(passage).verdict}.`
  return { label: `Overrule how ${name} stands`, outcome }
})

export const advanceRun = runChange(anyoneRef, (state, { travellerId }) => {
  const { run } = state
  const passages = whoseTurn(state, travellerId)
  const unsettled = passages.filter((passage) => !isSettled(state.turnAt(passage)))
  if (unsettled.length > 0) throw new Refusal(`Roll, type or overrule the result for ${namesOf(unsettled)} first.`)
  if (passages.length > 0) state.goOn(passages)
  run.finished = state.nextInLine().length === 0
  if (run.finished) return { label: `Finish ${run.name}`, outcome: `${summaryOf(run)}.` }
  const next = passages[0] && run.stages[stageReached(passages[0])]
  const who = namesOf(passages)
  if (!next) return { label: `Let ${who} through`, outcome: `no stage is left for ${who}.` }
  const title = stageTitle(next)
  return { label: `Go on to ${title}`, outcome: `${travellerId === undefined ? '' : `${who} goes `}on to ${title}.` }
})

/** Reopens the stage before, for one traveller or for those furthest on. Their later rolls are dropped. */
export const rewindRun = runChange(anyoneRef, (state, { travellerId }) => {
  const { run, passages } = state
  const asked = travellerId === undefined ? [...passages.values()] : [passageOf(state, travellerId)]
  const lastFaced = ({ turns }: Passage) => turns.findLastIndex((turn) => turn?.passed && turn.applies)
  const present = asked.filter(state.isPresent)
  const stage = present.reduce((latest, passage) => Math.max(latest, lastFaced(passage)), -1)
  if (stage < 0) throw new Refusal('There is no earlier stage to go back to.')
  run.finished = false
  state.goBackTo(
    stage,
    present.filter((passage) => stageReached(passage) > stage),
  )
  return { label: 'Go back a stage', outcome: `back to ${stageTitle(run.stages[stage] as Stage)}.` }
})

export const deleteRun = change(runRef, (work, { id }) => {
  const { name } = work.read.get('runs', id)
  removeRun(work, id)
  return worded('Delete', 'Deleted', `a run of ${name}`)
})

const newestRunsFirst = (read: Reader) => read.list('runs').reverse()

/** Lists the runs, newest first. */
export const listRuns = query(z.null(), (read) =>
  read
    .derived(['runs'], newestRunsFirst)
    .map(({ id, checkpoint: checkpointId, name, finished }) => ({ id, checkpointId, name, finished })),
)

/** Sums up how these runs went. That reads every roll, so a screen asks only for the runs that it shows. */
export const runSummaries = query(z.strictObject({ ids: z.array(idRef) }), (read, { ids }) =>
  ids
    .flatMap((id) => read.find('runs', id) ?? [])
    .map((head) => withParts(read, head))
    .map((run) => ({
      id: run.id,
      name: run.name,
      session: read.find('sessions', run.session)?.number,
      summary: run.finished ? summaryOf(run) : 'under way',
      held: run.confiscated.filter(({ returned }) => !returned).length,
    })),
)

/** Gives all that the run's screen draws, or nothing if the run has just been undone or deleted. */
export const runDetails = query(runRef, (read, { id }) => {
  if (!read.find('runs', id)) return undefined
  const state = loadRun(read, id)
  const work = new Workspace(read)
  return runViewOf(state, (find: Find) => whyNotTaken(work, state.run, find))
})
