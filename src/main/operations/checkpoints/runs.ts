import { MOST_SEARCH_DICE, runSchema, fateSchema, type Find, type Stage } from '@shared/model'
import { idRef, newId, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stageTitle } from '@shared/stages'
import { z } from 'zod'
import { isSwitchedOff, staffed } from '../../rules/checkpoint/inspection'
import { stageReached, withOwnPaces, type Passage } from '../../rules/checkpoint/passage'
import type { Play } from '../../rules/checkpoint/play'
import { checksThatCount, isSettled, rollWhatWaits, typedRoll } from '../../rules/checkpoint/roller'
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
import { anyoneRef, passageOf, playOf, requireUnfinished, runChange, runRef, travellerRef } from './run-state'
import { waitingPassage, whyKept } from './run-state'

const checkRef = travellerRef.extend({ check: whole(0, 1_000_000) })

function pickFrom<Thing>(things: Thing[], index: number): Thing {
  const thing = things[index]
  if (!thing) throw new Refusal('That roll is no longer part of this stage.')
  return thing
}

/** One traveller, or all who wait at the earliest stage. */
function whoseTurn(play: Play, travellerId: string | undefined): Passage[] {
  requireUnfinished(play)
  return travellerId === undefined ? play.hindmost() : [waitingPassage(play, travellerId)]
}

const told = (play: Play, passage: Passage) =>
  [`${passage.name}.`, ...guardLearns(play.run.stages[stageReached(passage)], play.turnAt(passage))].join(' ')

export const startRun = change(runRef, (work, { id }) => {
  const { notes: _, ...checkpoint } = work.read.get('checkpoints', id)
  const scene = sceneAt(work.read, checkpoint)
  const { name } = checkpoint
  const stages = checkpoint.stages
    .filter((stage) => !isSwitchedOff(scene.game, stage))
    .map((stage) => ({ ...staffed(scene, stage), guard: undefined }))
  if (stages.length === 0) throw new Refusal(`${name} has no stage to run yet.`)
  if (whoTravels(scene, checkpoint).length === 0) throw new Refusal(`Nobody travels through ${name} yet.`)
  const session = work.read.currentSession().id
  const run = runSchema.parse({ ...checkpoint, id: newId(), checkpoint: id, session, stages })
  putRun(work, run)
  return { label: `Run ${name}`, sentence: `The travellers reached ${name}.`, value: run.id }
})

/** The app rolls all that still waits. */
export const rollRun = runChange(
  anyoneRef.extend({ seed: text(100).default(newId) }),
  (play, { travellerId, seed }) => {
    const passages = whoseTurn(play, travellerId)
    const checks = passages.flatMap((passage) => checksThatCount(play.begin(passage)))
    rollWhatWaits(play.scene.game, checks, seededDice(seed))
    const one = travellerId === undefined ? undefined : passages[0]
    return { label: `Roll for ${one?.name ?? 'everyone'}`, outcome: one ? told(play, one) : 'rolled for everyone.' }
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
  (play, input) => {
    const passage = waitingPassage(play, input.travellerId)
    const check = pickFrom(play.begin(passage).checks, input.check)
    check.rolled = typedRoll(check, input.value ?? input.shown)
    return { label: `Enter the roll for ${passage.name}`, outcome: told(play, passage) }
  },
)

/** Without `revealed`, the dice decide again. */
export const overruleTarget = runChange(
  checkRef.extend({ target: whole(0, 1_000_000), revealed: z.boolean().optional() }),
  (play, input) => {
    const passage = waitingPassage(play, input.travellerId)
    pickFrom(pickFrom(play.begin(passage).checks, input.check).targets, input.target).overruled = input.revealed
    const outcome = `the GM overruled a result for ${told(play, passage)}`
    return { label: `Overrule a result for ${passage.name}`, outcome }
  },
)

export const overruleTraveller = runChange(travellerRef.extend({ verdict: fateSchema.optional() }), (play, input) => {
  const passage = waitingPassage(play, input.travellerId)
  Object.assign(play.begin(passage), { overruled: input.verdict, overruledAfter: undefined })
  const { name } = passage
  const outcome = `by the GM’s word, ${name} is ${play.standingNow(passage).verdict}.`
  return { label: `Overrule how ${name} stands`, outcome }
})

export const advanceRun = runChange(anyoneRef, (play, { travellerId }) => {
  const { run } = play
  const passages = whoseTurn(play, travellerId)
  const unsettled = passages.filter((passage) => !isSettled(play.turnAt(passage)))
  if (unsettled.length > 0) throw new Refusal(`Roll, type or overrule the result for ${namesOf(unsettled)} first.`)
  if (passages.length > 0) play.goOn(passages)
  run.finished = play.hindmost().length === 0
  if (run.finished) return { label: `Finish ${run.name}`, outcome: `${summaryOf(run)}.` }
  const next = passages[0] && run.stages[stageReached(passages[0])]
  const who = namesOf(passages)
  if (!next) return { label: `Let ${who} through`, outcome: `no stage is left for ${who}.` }
  const title = stageTitle(next)
  return { label: `Go on to ${title}`, outcome: `${travellerId === undefined ? '' : `${who} goes `}on to ${title}.` }
})

/** Reopens the stage before, for one traveller or for those furthest on. Their later rolls are dropped. */
export const rewindRun = runChange(anyoneRef, (play, { travellerId }) => {
  const { run, passages } = play
  const asked = travellerId === undefined ? [...passages.values()] : [passageOf(play, travellerId)]
  const lastFaced = ({ turns }: Passage) => turns.findLastIndex((turn) => turn?.passed && turn.applies)
  const present = asked.filter(play.isPresent)
  const stage = present.reduce((latest, passage) => Math.max(latest, lastFaced(passage)), -1)
  if (stage < 0) throw new Refusal('There is no earlier stage to go back to.')
  run.finished = false
  play.goBackTo(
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

const headsOf = (read: Reader) => read.list('runs').reverse()

/** Newest first. */
export const listRuns = query(z.null(), (read) =>
  read
    .derived(['runs'], headsOf)
    .map(({ id, checkpoint: checkpointId, name, finished }) => ({ id, checkpointId, name, finished })),
)

/** How these runs went. It reads their every roll, so a screen asks only for those that it shows. */
export const runSummaries = query(z.strictObject({ ids: z.array(idRef) }), (read, { ids }) =>
  ids
    .flatMap((id) => read.find('runs', id) ?? [])
    .map((head) => withOwnPaces(withParts(read, head)))
    .map((run) => ({
      id: run.id,
      name: run.name,
      session: read.find('sessions', run.session)?.number,
      summary: run.finished ? summaryOf(run) : 'under way',
      held: run.confiscated.filter(({ returned }) => !returned).length,
    })),
)

/** Nothing, for a run that has just been undone or deleted. */
export const runDetails = query(runRef, (read, { id }) => {
  if (!read.find('runs', id)) return undefined
  const play = playOf(read, id)
  const work = new Workspace(read)
  return runViewOf(play, (find: Find) => whyKept(work, play.run, find))
})
