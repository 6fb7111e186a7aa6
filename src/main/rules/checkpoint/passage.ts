// These functions read from a run's record how far each traveller has come. They do not need the travellers' gear.
import type { Run, RunEvent, Turn } from '@shared/model'
import { standingAfter, type Standing } from './rolls'

export type Exit = Extract<RunEvent, { kind: 'turnedBack' | 'wavedThrough' }>

/** A passage is one traveller's way through the stages of a run. */
export interface Passage {
  id: string
  name: string
  /** The turns are indexed by stage, and only those that have begun are here. */
  turns: (Turn | undefined)[]
  /** This event took the traveller out of the run before the last stage. */
  exit?: Exit
}

export const isExit = (event: RunEvent): event is Exit => event.kind === 'turnedBack' || event.kind === 'wavedThrough'

/** Gives the passage of every traveller who has begun a turn or has left. */
export function passagesOf({ played, events }: Pick<Run, 'played' | 'events'>): Map<string, Passage> {
  const passages = new Map<string, Passage>()
  function passageOf({ travellerId: id, name }: Pick<Turn, 'travellerId' | 'name'>): Passage {
    const passage = passages.get(id) ?? { id, name, turns: [] }
    passages.set(id, passage)
    return passage
  }
  played.forEach((turns, stage) => turns.forEach((turn) => (passageOf(turn).turns[stage] = turn)))
  for (const exit of events.filter(isExit)) passageOf(exit).exit = exit
  return passages
}

/** Gives the index of the traveller's present stage, or the number of stages once they are through. */
export const stageReached = ({ turns }: Passage): number => turns.length - (turns.at(-1)?.passed === false ? 1 : 0)

/** Being waved through clears a traveller's flag, but what was found on them stays found. */
export function standingOf({ turns, exit }: Passage): Standing {
  const standing = standingAfter(turns)
  const isCleared = exit?.kind === 'wavedThrough' && standing.verdict === 'stopped'
  return isCleared ? { ...standing, verdict: 'clean', flagged: false } : standing
}
