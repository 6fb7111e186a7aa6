import { runSchema, type Checkpoint, type Run, type Stop } from '@shared/model'
import { idRef, newId } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { isSwitchedOff, withGuardFigures } from '../../rules/checkpoint/inspection'
import { RunState } from '../../rules/checkpoint/run-state'
import { whoTravels } from '../../rules/checkpoint/travellers'
import { putRun } from '../../store/runs'
import type { Workspace } from '../../store/workspace'
import { routeIn, sceneAt } from '../../views/checkpoints'
import { loadRun, nextLegOf, runsBefore, whoGoesOnTo } from '../../views/run-loading'
import { stopsAhead } from '../../views/run-now'
import { change } from '../define'
import { wayBack } from '../../actions/came-from'
import { things } from '../wording'
import { giveBackAll, sceneSoFar } from './held-things'
import { runRef } from './run-change'

function requireRunnable(work: Workspace, checkpoint: Checkpoint): void {
  const scene = sceneAt(work.read, checkpoint)
  if (checkpoint.stages.every((stage) => isSwitchedOff(scene.game, stage)))
    throw new Refusal(`${checkpoint.name} has no stage to run yet.`)
  if (whoTravels(scene, checkpoint).length === 0) throw new Refusal(`Nobody travels through ${checkpoint.name} yet.`)
}

/** Begins a run with its own copy of a checkpoint, and plays until the GM is needed. Returns the log's sentence. */
function arriveAt(work: Workspace, checkpointId: string, own: Pick<Run, 'id'> & Partial<Run>): string {
  const { notes: _, ...checkpoint } = work.read.get('checkpoints', checkpointId)
  const scene = sceneSoFar(work, checkpoint)
  const stages = checkpoint.stages
    .filter((stage) => !isSwitchedOff(scene.game, stage))
    .map((stage) => ({ ...withGuardFigures(scene, stage), guard: undefined }))
  const session = work.read.currentSession().id
  const state = new RunState(
    scene,
    runSchema.parse({ ...checkpoint, checkpoint: checkpointId, session, stages, ...own }),
  )
  state.playOn()
  putRun(work, state.run)
  return `The travellers reached ${checkpoint.name}.`
}

/** Runs a checkpoint, or a route from its first checkpoint. */
export const startRun = change(runRef, (work, { id }) => {
  const runId = newId()
  const route = work.read.find('routes', id)
  const way = route && routeIn(work.read, route)
  const checkpoints = way?.gates ?? [work.read.get('checkpoints', id)]
  const [first] = checkpoints
  if (!first) throw new Refusal(`${route?.name} has no checkpoint to run yet.`)
  for (const checkpoint of checkpoints) requireRunnable(work, checkpoint)
  const inPlay = route && {
    ...{ id, name: route.name, firstRun: runId, leg: 0 },
    legs: checkpoints.map(({ id: checkpoint, name }) => ({ checkpoint, name })),
    stops: way?.stops.flatMap(({ idle, ...stop }) => (idle ? [] : stop)) ?? [],
  }
  const sentence = arriveAt(work, first.id, { id: runId, route: inPlay })
  return { label: `Run ${route?.name ?? first.name}`, sentence, value: runId }
})

function makeStop(work: Workspace, { kind, item: itemId }: Stop, placeId: string | undefined): string {
  const located = work.locate(itemId)
  const to = placeId ?? work.stashFor('ground').id
  const what = things([located.item])
  const cameFrom = kind === 'putDown' ? wayBack(work, located, to) : undefined
  work.move(itemId, to, { cameFrom, inTheOpen: true })
  if (kind === 'putDown') return `${located.holder.name} put down ${what}.`
  const { holder, place } = work.place(to)
  return `${holder.name} picked up ${what}${place === holder ? '' : `, into ${place.name}`}.`
}

const onwardSchema = runRef.extend({
  /** These places, by the id of the thing, replace those that the route names. */
  places: z.record(idRef, idRef).default({}),
  withoutStops: z.boolean().default(false),
})

/** Makes the stops after a route's present checkpoint, and begins the next. Whoever turned back stays behind. */
export const goOnAlongRoute = change(onwardSchema, (work, { id, places, withoutStops }) => {
  const state = loadRun(work.read, id)
  const { run } = state
  const leg = nextLegOf(work.read, run)
  const next = run.route?.legs[leg ?? -1]
  if (!run.route || !next || leg === undefined) throw new Refusal('There is no further checkpoint.')
  if (!run.finished) throw new Refusal(`Not everyone is through ${run.name} yet.`)
  const said: string[] = []
  // To pass a checkpoint for the second time is to go out past its desk.
  for (const earlier of runsBefore(work.read, run).filter(({ checkpoint }) => checkpoint === run.checkpoint)) {
    const waiting = earlier.confiscated.filter(({ handedIn, returned }) => handedIn && !returned)
    if (waiting.length === 0) continue
    said.push(giveBackAll(work, waiting, earlier.name).sentence)
    putRun(work, earlier)
  }
  const chosen = new Map(Object.entries(places))
  for (const stop of withoutStops ? [] : stopsAhead(work.read, state, leg).stops)
    said.push(makeStop(work, stop, chosen.get(stop.item) ?? stop.place))
  const travellers = whoGoesOnTo(work.read, run, next.checkpoint)
  said.push(arriveAt(work, next.checkpoint, { id: newId(), route: { ...run.route, leg }, travellers }))
  return { label: `Go on to ${next.name}`, sentence: said.join(' ') }
})
