import type { Find, Run } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import type { Passage } from '../../rules/checkpoint/passage'
import { RunState } from '../../rules/checkpoint/run-state'
import type { Reader } from '../../store/reader'
import { putRun, wholeRun } from '../../store/runs'
import type { Workspace } from '../../store/workspace'
import { guardAndSpeakerOf, sceneAt } from '../../views/checkpoints'
import { change } from '../define'

export const runRef = z.strictObject({ id: idRef })
export const travellerRef = runRef.extend({ travellerId: idRef })
/** An input that names no traveller is for every traveller. */
export const anyoneRef = runRef.extend({ travellerId: idRef.optional() })

/** Loads a run with its travellers' present gear. The holders in `others` are loaded into its scene too. */
export function loadRun(read: Reader, id: string, others: readonly string[] = []): RunState {
  const run = wholeRun(read, id)
  const speakers = run.events.flatMap((event) =>
    event.kind === 'change' && event.figures ? guardAndSpeakerOf(event.figures) : [],
  )
  return new RunState(sceneAt(read, run, [...speakers, ...others]), run)
}

export function passageOf(state: RunState, travellerId: string): Passage {
  const passage = state.passages.get(travellerId)
  if (!passage) throw new Refusal('That traveller is not part of this run.')
  return passage
}

export function requireUnfinished({ run }: RunState): void {
  if (run.finished) throw new Refusal('This run is over. Reopen it to change it.')
}

export function waitingPassage(state: RunState, travellerId: string): Passage {
  const passage = passageOf(state, travellerId)
  requireUnfinished(state)
  if (!state.isWaiting(passage)) throw new Refusal(`${passage.name} has no stage left to face.`)
  return passage
}

/** Defines an operation that edits a run and saves it. `peopleIn` names any further holders that `edit` needs. */
export const runChange = <Schema extends z.ZodType<{ id: string }>>(
  schema: Schema,
  edit: (state: RunState, input: z.output<Schema>, work: Workspace) => { label: string; outcome: string },
  peopleIn?: (input: z.output<Schema>) => string[],
) =>
  change(schema, (work, input) => {
    const state = loadRun(work.read, input.id, peopleIn?.(input))
    const { label, outcome } = edit(state, input, work)
    putRun(work, state.run)
    return { label, sentence: `${state.run.name}: ${outcome}` }
  })

/** Says why a find cannot be confiscated, or gives nothing if it can be. */
export function whyNotTaken(work: Workspace, run: Run, { id }: Find): string | undefined {
  const record = run.confiscated.findLast(({ itemId }) => itemId === id)
  if (record) return record.returned ? 'returned' : 'confiscated'
  if (work.read.holderRow(id)) return 'a stowaway'
  if (!work.isTaken(id)) return 'gone'
  const { item, holder } = work.locate(id)
  if (holder.kind === 'stash') return `in ${holder.name}`
  return item.state === 'implanted' || item.container?.fixed ? 'part of them' : undefined
}
