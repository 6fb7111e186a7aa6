import { MOST_SEARCH_DICE, runSchema, fateSchema, type Find, type Run, type Scene, type Turn } from '@shared/model'
import { idRef, newId, text, whole } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { stageTitle } from '@shared/stages'
import { listed } from '@shared/words'
import { z } from 'zod'
import { isSwitchedOff, staffed } from '../../rules/checkpoint/inspection'
import { isDecided, nextTurns, rollWhatWaits, standingOf, typedRoll } from '../../rules/checkpoint/roller'
import { seededDice } from '../../rules/random'
import { Workspace } from '../../store/workspace'
import type { Reader } from '../../store/reader'
import { sceneAt } from '../../views/checkpoints'
import { guardLearns, runViewOf } from '../../views/runs'
import { change, query } from '../define'
import { worded } from '../wording'
import { liveRun, whyKept } from './run-state'

const byId = z.strictObject({ id: idRef })
const turnRef = byId.extend({ travellerId: idRef })
const checkRef = turnRef.extend({ check: whole(0, 1_000_000) })

const stageInPlay = (run: Run) => run.stages[run.played.length - 1]

function turnsInPlay(run: Run): Turn[] {
  if (run.finished) throw new Refusal('This run is over. Go back a stage to change it.')
  return run.played.at(-1) ?? []
}

function turnOf(run: Run, travellerId: string): Turn {
  const turn = turnsInPlay(run).find((one) => one.travellerId === travellerId)
  if (!turn) throw new Refusal('That traveller is not at this stage.')
  turn.begun = true
  return turn
}

function pickFrom<Thing>(things: Thing[], index: number): Thing {
  const thing = things[index]
  if (!thing) throw new Refusal('That roll is no longer part of this stage.')
  return thing
}

/** A change to a run: `edit` returns what was done, and what came of it. */
const runChange = <Schema extends z.ZodType<{ id: string }>>(
  schema: Schema,
  edit: (run: Run, input: z.output<Schema>, scene: Scene) => { label: string; outcome: string },
) =>
  change(schema, (work, input) => {
    const { run, scene } = liveRun(work.read, input.id)
    const { label, outcome } = edit(run, input, scene)
    work.put('runs', run)
    return { label, sentence: `${run.name}: ${outcome}` }
  })

const told = (run: Run, turn: Turn) => `${turn.name}. ${guardLearns(stageInPlay(run), turn).join(' ')}`.trim()

export const startRun = change(byId, (work, { id }) => {
  const checkpoint = work.read.get('checkpoints', id)
  const scene = sceneAt(work.read, checkpoint)
  const { name, bans, travellers, permits } = checkpoint
  const stages = checkpoint.stages
    .filter((stage) => !isSwitchedOff(scene.game, stage))
    .map((stage) => ({ ...staffed(scene, stage), guard: undefined }))
  const session = work.read.currentSession().id
  const run = runSchema.parse({ id: newId(), checkpoint: id, name, session, bans, travellers, permits, stages })
  if (stages.length === 0) throw new Refusal(`${name} has no stage to run yet.`)
  run.played.push(nextTurns(scene, run, []))
  if (run.played[0]?.length === 0) throw new Refusal(`Nobody travels through ${name} yet.`)
  work.put('runs', run)
  return { label: `Run ${name}`, sentence: `The travellers reached ${name}.`, value: run.id }
})

/** The app rolls all that still waits, for one traveller or for everyone. */
export const rollRun = runChange(
  byId.extend({ travellerId: idRef.optional(), seed: text(100).default(newId) }),
  (run, { travellerId, seed }, { game }) => {
    const turn = travellerId === undefined ? undefined : turnOf(run, travellerId)
    rollWhatWaits(game, turn ? [turn] : turnsInPlay(run), seededDice(seed))
    return { label: `Roll for ${turn?.name ?? 'everyone'}`, outcome: turn ? told(run, turn) : 'rolled for everyone.' }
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
  (run, input) => {
    const turn = turnOf(run, input.travellerId)
    const check = pickFrom(turn.checks, input.check)
    check.rolled = typedRoll(check, input.value ?? input.shown)
    return { label: `Enter the roll for ${turn.name}`, outcome: told(run, turn) }
  },
)

/** Without `revealed`, the dice decide again. */
export const overruleTarget = runChange(
  checkRef.extend({ target: whole(0, 1_000_000), revealed: z.boolean().optional() }),
  (run, input) => {
    const turn = turnOf(run, input.travellerId)
    pickFrom(pickFrom(turn.checks, input.check).targets, input.target).overruled = input.revealed
    return { label: `Overrule a result for ${turn.name}`, outcome: `the GM overruled a result for ${told(run, turn)}` }
  },
)

export const overruleTraveller = runChange(turnRef.extend({ verdict: fateSchema.optional() }), (run, input) => {
  const turn = turnOf(run, input.travellerId)
  turn.overruled = input.verdict
  const { verdict } = standingOf(run.played, turn.travellerId)
  return { label: `Overrule how ${turn.name} stands`, outcome: `by the GM’s word, ${turn.name} is ${verdict}.` }
})

function summaryOf({ played }: Pick<Run, 'played'>): string {
  const names = new Map(played.flat().map(({ travellerId, name }) => [travellerId, name]))
  const verdicts = Map.groupBy(names, ([id]) => standingOf(played, id).verdict)
  const parts = (['caught', 'stopped'] as const).flatMap((verdict) => {
    const who = verdicts.get(verdict)
    return who ? `${listed(who.map(([, name]) => name))} ${verdict}` : []
  })
  return parts.join('; ') || 'everyone clean'
}

export const advanceRun = runChange(byId, (run, _input, scene) => {
  const turns = turnsInPlay(run)
  const waiting = turns.filter((turn) => !turn.overruled && !turn.checks.every(isDecided)).map(({ name }) => name)
  if (waiting.length > 0) throw new Refusal(`Roll, type or overrule the result for ${listed(waiting)} first.`)
  for (const turn of turns) turn.begun = true
  const next = run.stages[run.played.length]
  if (!next) {
    run.finished = true
    return { label: `Finish ${run.name}`, outcome: `${summaryOf(run)}.` }
  }
  run.played.push(nextTurns(scene, run, run.played))
  return { label: `Go on to ${stageTitle(next)}`, outcome: `on to ${stageTitle(next)}.` }
})

/** Reopens the stage before; the rolls of the one in play are dropped. */
export const rewindRun = runChange(byId, (run) => {
  if (run.finished) run.finished = false
  else if (run.played.length > 1) run.played.pop()
  else throw new Refusal('This is the first stage.')
  return { label: 'Go back a stage', outcome: 'back a stage.' }
})

export const deleteRun = change(byId, (work, { id }) => {
  const { name } = work.read.get('runs', id)
  work.remove('runs', id)
  return worded('Delete', 'Deleted', `a run of ${name}`)
})

const summariesOf = (read: Reader) =>
  read.list('runs').map((run) => ({
    id: run.id,
    checkpointId: run.checkpoint,
    name: run.name,
    session: read.find('sessions', run.session)?.number,
    summary: run.finished ? summaryOf(run) : `at stage ${run.played.length} of ${run.stages.length}`,
    finished: run.finished,
    held: run.confiscated.filter(({ returned }) => !returned).length,
  }))

/** Newest first. */
export const listRuns = query(z.null(), (read) => {
  return read.derived(['runs', 'sessions'], summariesOf).toReversed()
})

/** Nothing, for a run that has just been undone or deleted. */
export const runDetails = query(byId, (read, { id }) => {
  if (!read.find('runs', id)) return undefined
  const { run, scene } = liveRun(read, id)
  const work = new Workspace(read)
  return runViewOf(scene, run, (find: Find) => whyKept(work, run, find))
})
