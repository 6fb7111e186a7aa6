import { stageSchema, type Check, type Fate, type Find, type Stage, type Target, type Turn } from '@shared/model'
import { partyOddsOf } from '../rules/checkpoint/odds'
import { isExit, stageReached, standingOf, type Passage } from '../rules/checkpoint/passage'
import type { RunState } from '../rules/checkpoint/run-state'
import { isRevealed, isSettled, isTalk, standingAfter } from '../rules/checkpoint/rolls'
import { stageHeading } from './checkpoints'
import { eventWords, EXIT_WORDS, guardLearns, modifierWords } from './run-words'
import { modifiersAt } from './stage-form'

export interface PlayedCheck extends Check {
  targets: (Target & { revealed?: boolean })[]
}

export const playedCheck = (check: Check): PlayedCheck => ({
  ...check,
  targets: check.targets.map((target) => ({ ...target, revealed: isRevealed(check, target) })),
})

/** Gives the checkpoint's own talk or, if it has none, a talk with the nearest guard who is not a machine. */
function talkAt(stages: readonly Stage[], index: number): Stage {
  const isPerson = (stage: Stage) => 'perception' in stage
  const prepared = stages.find(({ kind }) => kind === 'talk')
  const { cunning, perception, dice } = stages.slice(0, index + 1).findLast(isPerson) ?? stages.find(isPerson) ?? {}
  return prepared ?? stageSchema.parse({ kind: 'talk', cunning, perception, dice })
}

function turnView(stage: Stage | undefined, turn: Turn, earlier: Passage['turns']) {
  const { travellerId, name, applies, overruled } = turn
  const [before, after] = [standingAfter(earlier), standingAfter([...earlier, turn])]
  return {
    travellerId,
    name,
    applies,
    overruled,
    checks: turn.checks.map(playedCheck),
    settled: isSettled(turn),
    learns: guardLearns(stage, turn),
    verdict: after.verdict,
    /** The result is this stage's alone, while the verdict counts the earlier stages too. */
    result: resultOf(turn, before.verdict, after.verdict),
  }
}

function resultOf(turn: Turn, before: Fate, after: Fate) {
  if (after === 'clean' && (before !== 'clean' || turn.checks.some(isTalk))) return 'cleared'
  const own = standingAfter([turn]).verdict
  return own === 'caught' ? 'caught' : own === 'stopped' ? 'flagged' : 'passed'
}

function travellerView(state: RunState, passage: Passage, whyNotTaken: (find: Find) => string | undefined) {
  const { id, name, exit } = passage
  const { stages } = state.run
  const [at, isWaiting] = [stageReached(passage), state.isWaiting(passage)]
  const { verdict, found } = state.standingNow(passage)
  const onRecord = standingOf(passage)
  const { ahead, ...outlook } = state.remainingOddsOf(passage)
  return {
    id,
    name,
    verdict,
    /** This verdict leaves out whatever the traveller's present stage finds without a roll. */
    verdictSoFar: onRecord.verdict,
    ...outlook,
    /** This is the index of the stage at which the traveller waits. */
    at: isWaiting ? at : undefined,
    left: exit && EXIT_WORDS[exit.kind],
    canGoBack: state.isPresent(passage) && passage.turns.some((turn) => turn?.passed && turn.applies),
    /** If the traveller could answer a flag now, the dialog starts from this talk. */
    talk: state.canAnswer(passage) ? talkAt(stages, passage.turns.length - 1) : undefined,
    found: found.map((find, order) => ({
      ...find,
      whyNotTaken: whyNotTaken(find),
      isOnRecord: order < onRecord.found.length,
    })),
    cells: stages.map((stage, index) => {
      const turn = isWaiting && index === at ? state.turnAt(passage) : passage.turns[index]
      return {
        turn: turn && turnView(stage, turn, passage.turns.slice(0, index)),
        odds: ahead[index],
        figures: state.stageFor(id, index).stage,
      }
    }),
  }
}

/** `whyNotTaken` says why a find cannot be confiscated, or gives nothing if it can be. */
export function runViewOf(state: RunState, whyNotTaken: (find: Find) => string | undefined) {
  const { run, scene } = state
  const { id, name, finished, confiscated, events, bans, bannedItems, permits, travellers: listed } = run
  const passages = [...state.passages.values()].filter(({ turns, exit }) => !finished || turns.length > 0 || exit)
  const travellers = passages.map((passage) => travellerView(state, passage, whyNotTaken))
  const gear = passages.flatMap((passage) => state.travellerOf(passage.id) ?? [])
  return {
    id,
    name,
    finished,
    confiscated,
    gate: { bans, bannedItems, permits, travellers: listed },
    ...partyOddsOf(travellers),
    stages: run.stages.map((_, index) => {
      const { stage, changes } = state.stageFor(undefined, index)
      const changed = changes.flatMap(({ twist }) => modifierWords(twist)).join(', ')
      return { ...stageHeading(scene, stage), stage, changed, modifiers: modifiersAt(scene.game, stage) }
    }),
    travellers,
    nextInLine: state.nextInLine().map((passage) => passage.id),
    events: events.map((event) => ({
      words: eventWords(run, event),
      canDrop: event.kind === 'change' || isExit(event),
    })),
    /** The screen shows the gear of these holders: the travellers and any stowaways. */
    holderIds: gear.flatMap(({ holder, stowaways }) => [holder.id, ...stowaways.map(({ find }) => find.id)]),
    contrabandIds: gear.flatMap(({ pieces }) => pieces.flatMap(({ find }) => (find.contraband ? find.id : []))),
  }
}

export type RunView = ReturnType<typeof runViewOf>
export type TurnView = ReturnType<typeof turnView>
