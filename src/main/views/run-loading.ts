import type { Confiscation, Find, Run } from '@shared/model'
import { RunState } from '../rules/checkpoint/run-state'
import type { Reader } from '../store/reader'
import { storedItem } from '../store/rows'
import { runIdsWith, wholeRun } from '../store/runs'
import { guardAndSpeakerOf, sceneAt } from './checkpoints'

/**
 * Loads a run with its travellers' present gear, and the holders in `others`. Given any run of a route, it loads the
 * latest.
 */
export function loadRun(read: Reader, id: string, others: readonly string[] = []): RunState {
  const run = wholeRun(read, runIdsWith(read, id).at(-1) ?? id)
  const speakers = run.events.flatMap((event) =>
    event.kind === 'change' && event.figures ? guardAndSpeakerOf(event.figures) : [],
  )
  return new RunState(sceneAt(read, run, [...speakers, ...others]), run)
}

/** Loads the runs of a route's earlier checkpoints. */
export const runsBefore = (read: Reader, run: Run): Run[] =>
  run.route ? runIdsWith(read, run.route.firstRun).flatMap((id) => (id === run.id ? [] : wholeRun(read, id))) : []

/** Lists a checkpoint's travellers, without those who have turned back anywhere on this run's route. */
export function whoGoesOnTo(read: Reader, run: Run, checkpointId: string): string[] {
  const events = runIdsWith(read, run.id).flatMap((id) => wholeRun(read, id).events)
  const turnedBack = new Set(events.flatMap((event) => (event.kind === 'turnedBack' ? event.travellerId : [])))
  return read.find('checkpoints', checkpointId)?.travellers.filter((id) => !turnedBack.has(id)) ?? []
}

/** Finds the next checkpoint of a run's route that is still in the campaign, and that somebody goes on to. */
export function nextLegOf(read: Reader, run: Run): number | undefined {
  const { legs = [], leg: present = 0 } = run.route ?? {}
  const next = legs.findIndex(({ checkpoint }, leg) => leg > present && whoGoesOnTo(read, run, checkpoint).length > 0)
  return next < 0 ? undefined : next
}

/** Says whether a thing is still held. One that the GM has taken back by hand no longer is. */
export function isStillHeld(read: Reader, { itemId, returned }: Confiscation): boolean {
  const row = returned ? undefined : read.rows.one('items', itemId)
  return !returned && (!row || storedItem(row).seizedAs !== undefined)
}

/** Says why a find cannot be confiscated, or gives nothing if it can be. */
export function whyNotTaken(read: Reader, run: Run, { id }: Find): string | undefined {
  const record = run.confiscated.findLast(({ itemId }) => itemId === id)
  if (record) return record.returned ? 'returned' : record.handedIn ? 'handed in' : 'confiscated'
  if (read.holderRow(id)) return 'a stowaway'
  const row = read.rows.one('items', id)
  const holder = row && read.holderRow(row.holderId)
  if (!holder) return 'gone'
  if (holder.kind === 'stash') return `in ${holder.name}`
  const { state, container } = storedItem(row)
  return state === 'implanted' || container?.fixed ? 'part of them' : undefined
}
