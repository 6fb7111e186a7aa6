import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import type { Passage } from '../../rules/checkpoint/passage'
import type { Moment, RunState } from '../../rules/checkpoint/run-state'
import { putRun } from '../../store/runs'
import type { Workspace } from '../../store/workspace'
import { loadRun } from '../../views/run-loading'
import { change } from '../define'

export const runRef = z.strictObject({ id: idRef })
export const travellerRef = runRef.extend({ travellerId: idRef })

export function passageOf(state: RunState, travellerId: string): Passage {
  const passage = state.passages.get(travellerId)
  if (!passage) throw new Refusal('That traveller is not part of this run.')
  return passage
}

export function presentPassage(state: RunState, travellerId: string): Passage {
  const passage = passageOf(state, travellerId)
  if (!state.isPresent(passage)) throw new Refusal(`${passage.name} has left the checkpoint.`)
  return passage
}

export function momentOf(state: RunState): Moment {
  const moment = state.moment()
  if (!moment) throw new Refusal('Everyone is through already.')
  return moment
}

export function waitingPassage(state: RunState, travellerId: string): Passage {
  const passage = passageOf(state, travellerId)
  if (!state.isWaiting(passage)) throw new Refusal(`${passage.name} has no stage left to face.`)
  return passage
}

export interface RunWording {
  label: string
  /** The log says this. Without it, it repeats the label. */
  outcome?: string
  /** The scene stays where the change left it. */
  pauses?: boolean
}

/**
 * Defines an operation that edits a run, plays on through whatever needs no roll, and saves it all as one change.
 * `peopleIn` names any further holders that `edit` needs.
 */
export const runChange = <Schema extends z.ZodType<{ id: string }>>(
  schema: Schema,
  edit: (state: RunState, input: z.output<Schema>, work: Workspace) => RunWording,
  peopleIn?: (input: z.output<Schema>) => string[],
) =>
  change(schema, (work, input) => {
    const state = loadRun(work.read, input.id, peopleIn?.(input))
    const { label, outcome, pauses } = edit(state, input, work)
    if (!pauses) state.playOn()
    putRun(work, state.run)
    return { label, sentence: `${state.run.name}: ${outcome || `${label}.`}` }
  })
