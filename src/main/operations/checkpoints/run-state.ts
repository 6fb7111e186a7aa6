import type { Find, Run } from '@shared/model'
import { idRef } from '@shared/model/fields'
import { Refusal } from '@shared/refusal'
import { z } from 'zod'
import { withOwnPaces, type Passage } from '../../rules/checkpoint/passage'
import { Play } from '../../rules/checkpoint/play'
import type { Reader } from '../../store/reader'
import { putRun, wholeRun } from '../../store/runs'
import type { Workspace } from '../../store/workspace'
import { peopleAt, sceneAt } from '../../views/checkpoints'
import { change } from '../define'

export const runRef = z.strictObject({ id: idRef })
export const travellerRef = runRef.extend({ travellerId: idRef })
/** Without a traveller, it means everyone. */
export const anyoneRef = runRef.extend({ travellerId: idRef.optional() })

/** `others` are brought into the scene too. */
export function playOf(read: Reader, id: string, others: readonly string[] = []): Play {
  const run = withOwnPaces(wholeRun(read, id))
  const speakers = run.events.flatMap((event) =>
    event.kind === 'change' && event.figures ? peopleAt(event.figures) : [],
  )
  return new Play(sceneAt(read, run, [...speakers, ...others]), run)
}

export function passageOf(play: Play, travellerId: string): Passage {
  const passage = play.passages.get(travellerId)
  if (!passage) throw new Refusal('That traveller is not part of this run.')
  return passage
}

export function requireUnfinished({ run }: Play): void {
  if (run.finished) throw new Refusal('This run is over. Reopen it to change it.')
}

export function waitingPassage(play: Play, travellerId: string): Passage {
  const passage = passageOf(play, travellerId)
  requireUnfinished(play)
  if (!play.isWaiting(passage)) throw new Refusal(`${passage.name} has no stage left to face.`)
  return passage
}

/** A change to a run: `edit` returns what was done, and what came of it. `peopleIn` names any whom it brings in. */
export const runChange = <Schema extends z.ZodType<{ id: string }>>(
  schema: Schema,
  edit: (play: Play, input: z.output<Schema>, work: Workspace) => { label: string; outcome: string },
  peopleIn?: (input: z.output<Schema>) => string[],
) =>
  change(schema, (work, input) => {
    const play = playOf(work.read, input.id, peopleIn?.(input))
    const { label, outcome } = edit(play, input, work)
    putRun(work, play.run)
    return { label, sentence: `${play.run.name}: ${outcome}` }
  })

/** Why something that was found cannot be taken to a locker, if it cannot. */
export function whyKept(work: Workspace, run: Run, { id }: Find): string | undefined {
  const record = run.confiscated.findLast(({ itemId }) => itemId === id)
  if (record) return record.returned ? 'returned' : 'confiscated'
  if (work.read.holderRow(id)) return 'a stowaway'
  if (!work.isTaken(id)) return 'gone'
  const { item, holder } = work.locate(id)
  if (holder.kind === 'stash') return `in ${holder.name}`
  return item.state === 'implanted' || item.container?.fixed ? 'part of them' : undefined
}
