// How far each traveller of a run has come, from its record alone.
import type { Run, RunEvent, Turn } from '@shared/model'
import { standingAfter, type Standing } from './roller'

export type Exit = Extract<RunEvent, { kind: 'turnedBack' | 'wavedThrough' }>

export interface Passage {
  id: string
  name: string
  /** By stage. Only those that have begun. */
  turns: (Turn | undefined)[]
  /** How they left before the last stage, if they did. */
  exit?: Exit
}

export const isExit = (event: RunEvent): event is Exit => event.kind === 'turnedBack' || event.kind === 'wavedThrough'

/** Everyone who has a turn, or who has left. */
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

/** The stage that they are at; past the last, once they are through. */
export const stageReached = ({ turns }: Passage): number => turns.length - (turns.at(-1)?.passed === false ? 1 : 0)

/** Being waved through ends a suspicion, and takes back nothing that was found. */
export function standingOf({ turns, exit }: Passage): Standing {
  const standing = standingAfter(turns)
  const isCleared = exit?.kind === 'wavedThrough' && standing.verdict === 'stopped'
  return isCleared ? { ...standing, verdict: 'clean', flagged: false } : standing
}

/** Format 1 took everyone through each stage together, and stored turns that had not begun. */
export function withOwnPaces(run: Run): Run {
  const played = run.played
    .slice(0, run.stages.length)
    .map((turns, stage) =>
      turns
        .map((turn) => ({ ...turn, passed: turn.passed ?? (run.finished || stage < run.played.length - 1) }))
        .flatMap((turn) => (turn.begun || turn.passed ? { ...turn, begun: true } : [])),
    )
  return { ...run, played }
}
