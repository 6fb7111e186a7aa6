// A beat is one thing that happens to one traveller. The windows play a run's new beats one at a time.
import type { Approach, Check, Confiscation, Fate, Find, Run, Stage, Turn } from '@shared/model'
import { playedBefore, stageReached, type Exit, type Passage } from './passage'
import { isTalk, revealedIn, standingAfter } from './rolls'
import type { RunState } from './run-state'

export interface StageResult {
  kind: 'stage'
  stage: Stage
  /** The guard had not found this contraband before. */
  found: Find[]
  /** The guard had found something on this traveller already. */
  wasCaught: boolean
  stops: boolean
  /** The GM decided the turn. */
  ruled?: Fate
  /** This check was rolled for the beat. */
  check?: Check
}

export type Happening =
  | StageResult
  | { kind: 'talk'; approach: Approach; works: boolean; check: Check }
  | { kind: 'handedIn'; things: Confiscation[] }
  | { kind: Exit['kind'] }

/** `index` is the stage at which it happened. */
export type Beat = Happening & { travellerId: string; name: string; index: number }

export function stageResultOf(stage: Stage, checks: readonly Check[], foundBefore: readonly Find[]): StageResult {
  const known = new Set(foundBefore.map(({ id }) => id))
  const revealed = revealedIn(checks)
  return {
    kind: 'stage',
    stage,
    found: revealed.flatMap(({ finds }) => finds.filter(({ id, contraband }) => contraband && !known.has(id))),
    wasCaught: known.size > 0,
    stops: revealed.some(({ flags }) => flags),
    check: checks.find(({ rolled }) => rolled),
  }
}

const talkOf = (approach: Approach, check: Check): Happening => ({
  kind: 'talk',
  approach,
  check,
  works: revealedIn([check]).length > 0,
})

const wasMade = ({ rolled, targets }: Check) => !!rolled || targets.some(({ overruled }) => overruled !== undefined)

/** Each roll of a turn is a beat. What needed no roll goes with the first, or is a beat of its own. */
function happeningsIn(stage: Stage, turn: Turn, foundBefore: readonly Find[]): Happening[] {
  const searches = turn.checks.filter((check) => !isTalk(check))
  const approach = stage.kind === 'talk' ? stage.approach : 'lie'
  const talks = turn.checks.filter((check) => isTalk(check) && wasMade(check)).map((check) => talkOf(approach, check))
  if (turn.overruled) {
    const result = stageResultOf(stage, turn.overruled === 'caught' ? searches : [], foundBefore)
    return [{ ...result, ruled: turn.overruled }, ...talks]
  }
  if (!turn.applies || stage.kind === 'talk') return talks
  const [first, ...later] = searches.filter(wasMade)
  const groups = [searches.filter((check) => check === first || !wasMade(check)), ...later.map((check) => [check])]
  const found = [...foundBefore]
  const results = groups.map((checks) => {
    const result = stageResultOf(stage, checks, found)
    found.push(...result.found)
    return result
  })
  return [...results, ...talks]
}

/** Lists a traveller's turns that the scene has shown, by stage. */
export function shownTurnsOf(state: RunState, passage: Passage): (Turn | undefined)[] {
  if (passage !== state.atTheGate()) return passage.turns
  const moment = state.momentOf(passage)
  return moment.kind === 'caught' ? Object.assign([...passage.turns], { [moment.index]: moment.turn }) : passage.turns
}

export function beatsOf(state: RunState, passage: Passage): Beat[] {
  const { id: travellerId, name, talks, exit } = passage
  const beats: Beat[] = []
  const add = (index: number, happening: Happening) => beats.push({ ...happening, travellerId, name, index })
  const things = state.run.confiscated.filter((record) => record.handedIn && record.travellerId === travellerId)
  if (things.length > 0) add(stageReached(passage), { kind: 'handedIn', things })
  const turns = shownTurnsOf(state, passage)
  for (let index = 0; index <= turns.length; index++) {
    for (const { stage, approach, check } of talks) if (stage === index) add(index, talkOf(approach, check))
    const turn = turns[index]
    if (!turn) continue
    const { found } = standingAfter(playedBefore(passage, index))
    for (const happening of happeningsIn(state.stageFor(travellerId, index).stage, turn, found)) add(index, happening)
  }
  if (exit) add(turns.length, { kind: exit.kind })
  return beats
}

/** Says whether all of a run so far has played by itself, so that a window which comes to it should play it all. */
export const isFresh = ({ played, events, confiscated }: Run): boolean =>
  confiscated.length === 0 &&
  events.length === 0 &&
  played.flat().every(({ checks, overruled }) => !overruled && !checks.some(wasMade))
