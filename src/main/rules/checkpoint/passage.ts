// These functions read from a run's record how far each traveller has come. They do not need the travellers' gear.
import type { Run, RunEvent, Turn } from '@shared/model'
import { standingAfter, type Played, type Standing } from './rolls'

export type Exit = Extract<RunEvent, { kind: 'turnedBack' | 'wavedThrough' }>

export type TalkEvent = Extract<RunEvent, { kind: 'talk' }>

/** A passage is one traveller's way through the stages of a run. */
export interface Passage {
  id: string
  name: string
  /** The turns are indexed by stage, and only those that have begun are here. */
  turns: (Turn | undefined)[]
  /** The traveller chose to talk or bribe between their turns. */
  talks: TalkEvent[]
  /** This event took the traveller out of the run. */
  exit?: Exit
}

export const isExit = (event: RunEvent): event is Exit => event.kind === 'turnedBack' || event.kind === 'wavedThrough'

/** Gives the passage of every traveller who has begun a turn, talked or left. */
export function passagesOf({ played, events }: Pick<Run, 'played' | 'events'>): Map<string, Passage> {
  const passages = new Map<string, Passage>()
  function passageOf({ travellerId: id, name }: Pick<Turn, 'travellerId' | 'name'>): Passage {
    const passage = passages.get(id) ?? { id, name, turns: [], talks: [] }
    passages.set(id, passage)
    return passage
  }
  played.forEach((turns, stage) => turns.forEach((turn) => (passageOf(turn).turns[stage] = turn)))
  for (const event of events) {
    if (isExit(event)) passageOf(event).exit = event
    if (event.kind === 'talk') passageOf(event).talks.push(event)
  }
  return passages
}

/** Gives the index of the traveller's present stage, or the number of stages once they are through. */
export const stageReached = ({ turns }: Passage): number => turns.length - (turns.at(-1)?.passed === false ? 1 : 0)

/** Lists in order all that a traveller did before their turn at the stage with this index. */
export function playedBefore({ turns, talks }: Passage, index: number): (Played | undefined)[] {
  const talksAt = (at: number) => talks.flatMap(({ stage, check }) => (stage === at ? { checks: [check] } : []))
  return [...turns.slice(0, index).entries()].flatMap(([at, turn]) => [...talksAt(at), turn]).concat(talksAt(index))
}

/** Whoever is waved through is clean, though what was found on them stays found. */
export function standingOf(passage: Passage): Standing {
  const standing = standingAfter(playedBefore(passage, passage.turns.length))
  return passage.exit?.kind === 'wavedThrough' ? { ...standing, verdict: 'clean', flagged: false } : standing
}
