// These operations play a run: each answers what the scene waits for, and the scene then plays on by itself.
import { LIMITS } from '@shared/limits'
import { fateSchema, type Check, type Rolled } from '@shared/model'
import { idRef, newId, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stageTitle } from '@shared/stages'
import { z } from 'zod'
import { OUTSIDE, pay, purseName } from '../../actions/purses'
import type { Passage } from '../../rules/checkpoint/passage'
import { rollCheck, typedRoll } from '../../rules/checkpoint/rolls'
import type { Moment, RunState } from '../../rules/checkpoint/run-state'
import { seededDice } from '../../rules/random'
import { removeRun, runIdsWith, runsByFirstId, wholeRun } from '../../store/runs'
import type { Workspace } from '../../store/workspace'
import { priceOfStage, purseToPay } from '../../views/run-now'
import { isStillHeld, loadRun, nextLegOf } from '../../views/run-loading'
import { latestBeatWords, summaryOf } from '../../views/run-words'
import { checksInRun, runViewOf } from '../../views/runs'
import { tableSceneOf } from '../../views/table-scene'
import { asQuery, change, playersTask, query, type Context } from '../define'
import { worded } from '../wording'
import { momentOf, presentPassage, runChange, runRef, travellerRef, waitingPassage } from './run-change'

function rollAwaited(state: RunState): Moment & { kind: 'roll' } {
  const moment = momentOf(state)
  if (moment.kind !== 'roll') throw new Refusal('Nothing is to be rolled now.')
  return moment
}

/** Records the roll that the scene waits for. A stage that is a bribe is paid for as it is rolled. */
function recordRoll(work: Workspace, state: RunState, rolledFor: (check: Check) => Rolled | undefined): Passage {
  const moment = rollAwaited(state)
  const { passage, index, turn, check } = moment
  const amount = priceOfStage(state, moment)
  if (amount) {
    const purse = purseToPay(work.holder(passage.id), amount)
    pay(work, purse, OUTSIDE, amount)
    const paid = { amount, payer: purseName(work, purse), stage: index, reason: '' }
    state.run.events.push({ kind: 'bribe', travellerId: passage.id, name: passage.name, ...paid })
  }
  Object.assign(state.begin(passage).checks[turn.checks.indexOf(check)] as Check, { rolled: rolledFor(check) })
  return passage
}

const afterRoll = (state: RunState, verb: string, passage: Passage) => ({
  label: `${verb} ${passage.name}`,
  outcome: latestBeatWords(state, passage),
})

/** Makes the roll that the scene waits for or, with `everyone`, every roll that is left at this checkpoint. */
export const rollRun = runChange(
  runRef.extend({ everyone: z.boolean().default(false), seed: text(100).default(newId) }),
  (state, { everyone, seed }, work) => {
    const dice = seededDice(seed)
    const roll = () => recordRoll(work, state, (check) => rollCheck(state.scene.game, check, dice))
    if (!everyone) return afterRoll(state, 'Roll for', roll())
    for (let moment: Moment | undefined = momentOf(state); moment; moment = state.moment()) {
      if (moment.kind === 'roll') roll()
      else state.pass(moment.passage)
    }
    // The status bar would give the ending away while the scene still plays.
    return { label: 'Roll for everyone', outcome: 'rolled for everyone.' }
  },
)

/** `value` is what the table's own dice showed: a d100, a count of Hits, or net successes. */
export const typeRoll = runChange(runRef.extend({ value: whole(-1000, 1000) }), (state, { value }, work) =>
  afterRoll(
    state,
    'Enter the roll for',
    recordRoll(work, state, (check) => typedRoll(check, value)),
  ),
)

/** Lets a stage that needs no roll happen, or sends a traveller who was caught on to the next. */
export const advanceRun = runChange(runRef, (state) => {
  const moment = state.moment()
  if (!moment && state.run.finished) throw new Refusal('Everyone is through already.')
  if (moment?.kind === 'roll') throw new Refusal(`Roll for ${moment.passage.name} first.`)
  if (moment?.kind === 'caught') state.pass(moment.passage)
  else if (moment) state.begin(moment.passage)
  const outcome = moment?.kind === 'goOn' ? latestBeatWords(state, moment.passage) : 'the queue moves on.'
  return { label: `Go on at ${state.run.name}`, outcome }
})

/** The GM says how the traveller at the gate stands after their present stage. */
export const overruleTraveller = runChange(travellerRef.extend({ verdict: fateSchema }), (state, input) => {
  const passage = waitingPassage(state, input.travellerId)
  Object.assign(state.begin(passage), { overruled: input.verdict, overruledAfter: undefined })
  return {
    label: `Rule ${passage.name} ${input.verdict}`,
    outcome: `by the GM’s word, ${passage.name} is ${input.verdict}.`,
  }
})

export const callForward = runChange(travellerRef, (state, { travellerId }) => {
  const passage = waitingPassage(state, travellerId)
  state.keepCatch()
  state.callForward(passage)
  return { label: `Call ${passage.name} forward`, outcome: `${passage.name} goes next.` }
})

/** Plays a traveller's last stage again, from before its roll. */
export const rewindRun = runChange(travellerRef, (state, { travellerId }) => {
  const passage = presentPassage(state, travellerId)
  const index = passage.turns.findLastIndex((turn) => turn?.applies)
  const stage = state.run.stages[index]
  if (!stage) throw new Refusal(`${passage.name} has faced no stage yet.`)
  if (passage !== state.atTheGate()) state.keepCatch()
  state.goBackTo(index, passage)
  state.callForward(passage)
  const outcome = `${passage.name} is back at ${stageTitle(stage)}.`
  return { label: `Take ${passage.name} back a stage`, outcome, pauses: true }
})

export const deleteRun = change(runRef, (work, { id }) => {
  const { name, route } = work.read.get('runs', id)
  for (const runId of runIdsWith(work.read, id)) removeRun(work, runId)
  return worded('Delete', 'Deleted', `a run of ${route?.name ?? name}`)
})

/** Lists the runs, newest first. A route's runs count as one, and `subjectId` is its id or else the checkpoint's. */
export const listRuns = query(z.null(), (read) =>
  [...runsByFirstId(read).values()].reverse().flatMap((runs) => {
    const [first, last] = [runs[0], runs.at(-1)]
    if (!first || !last) return []
    const finished = last.finished && nextLegOf(read, last) === undefined
    return { id: first.id, subjectId: first.route?.id ?? first.checkpoint, finished }
  }),
)

/** Sums up how these runs went. That reads every roll, so a screen asks only for the runs that it shows. */
export const runSummaries = query(z.strictObject({ ids: z.array(idRef) }), (read, { ids }) =>
  ids.flatMap((id) => {
    const first = read.find('runs', id)
    if (!first) return []
    const runs = runIdsWith(read, id).map((runId) => wholeRun(read, runId))
    const isOver = runs.every(({ finished }) => finished) && nextLegOf(read, runs.at(-1) ?? first) === undefined
    const summaries = runs.map((run) => (first.route ? `${run.name}: ${summaryOf(run)}` : summaryOf(run)))
    return {
      id,
      name: first.route?.name ?? first.name,
      session: read.find('sessions', first.session)?.number,
      summary: isOver ? summaries.join('. ') : 'under way',
      held: runs.flatMap(({ confiscated }) => confiscated).filter((record) => isStillHeld(read, record)).length,
    }
  }),
)

/** Gives all that the run's screen draws, or nothing if the run has just been undone or deleted. */
export const runDetails = query(runRef, (read, { id }) =>
  read.find('runs', id) ? runViewOf(read, loadRun(read, id)) : undefined,
)

/** Gives the rolls behind one mark of a run's lanes. */
export const runCell = query(travellerRef.extend({ stage: whole(0, LIMITS.stages) }), (read, input) =>
  checksInRun(read, input.id, input.travellerId, input.stage),
)

/** Gives the players' scene of the run that the GM is showing. They cannot ask for any other. */
export const tableScene = asQuery(
  playersTask(z.null(), ({ store, viewpoint }: Context) =>
    store.reading(() => {
      const shown = viewpoint?.showing
      if (shown?.kind !== 'run' || !store.read.find('runs', shown.id)) return undefined
      return tableSceneOf(loadRun(store.read, shown.id), store.reader({ players: { crew: true } }))
    }),
  ),
)
