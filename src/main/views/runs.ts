import { stageSchema, type Check, type Fate, type Find, type Stage, type Target, type Turn } from '@shared/model'
import { partyOddsOf } from '../rules/checkpoint/odds'
import { isExit, stageReached, standingOf, type Passage } from '../rules/checkpoint/passage'
import type { Play } from '../rules/checkpoint/play'
import { cameToLight, isSettled, isTalk, standingAfter } from '../rules/checkpoint/roller'
import { stageHeading } from './checkpoints'
import { eventWords, EXIT_WORDS, guardLearns, twistWords } from './run-words'
import { twistsAt } from './stage-form'

export interface PlayedCheck extends Check {
  targets: (Target & { revealed?: boolean })[]
}

export const playedCheck = (check: Check): PlayedCheck => ({
  ...check,
  targets: check.targets.map((target) => ({ ...target, revealed: cameToLight(check, target) })),
})

/** A talk with the nearest guard who is a person. */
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
    /** What this stage did, as against how they stand after it. */
    result: resultOf(turn, before.verdict, after.verdict),
  }
}

function resultOf(turn: Turn, before: Fate, after: Fate) {
  if (after === 'clean' && (before !== 'clean' || turn.checks.some(isTalk))) return 'cleared'
  const own = standingAfter([turn]).verdict
  return own === 'caught' ? 'caught' : own === 'stopped' ? 'flagged' : 'passed'
}

function travellerView(play: Play, passage: Passage, whyKept: (find: Find) => string | undefined) {
  const { id, name, exit } = passage
  const { stages } = play.run
  const [at, isWaiting] = [stageReached(passage), play.isWaiting(passage)]
  const { verdict, found } = play.standingNow(passage)
  const onRecord = standingOf(passage)
  const { ahead, ...outlook } = play.outlookOf(passage)
  return {
    id,
    name,
    verdict,
    /** Without what the stage that they wait at would find at once. */
    verdictSoFar: onRecord.verdict,
    ...outlook,
    /** The stage that they wait at. */
    at: isWaiting ? at : undefined,
    left: exit && EXIT_WORDS[exit.kind],
    canGoBack: play.isPresent(passage) && passage.turns.some((turn) => turn?.passed && turn.applies),
    /** Where they could answer a flag, the talk to begin from. */
    talk: play.canAnswer(passage) ? talkAt(stages, passage.turns.length - 1) : undefined,
    found: found.map((find, order) => ({ ...find, whyKept: whyKept(find), isOnRecord: order < onRecord.found.length })),
    cells: stages.map((stage, index) => {
      const turn = isWaiting && index === at ? play.turnAt(passage) : passage.turns[index]
      return {
        turn: turn && turnView(stage, turn, passage.turns.slice(0, index)),
        odds: ahead[index],
        figures: play.meeting(id, index).stage,
      }
    }),
  }
}

/** `whyKept` says why something that was found cannot be taken, if it cannot. */
export function runViewOf(play: Play, whyKept: (find: Find) => string | undefined) {
  const { run, scene } = play
  const { id, name, finished, confiscated, events, bans, bannedItems, permits, travellers: listed } = run
  const passages = [...play.passages.values()].filter(({ turns, exit }) => !finished || turns.length > 0 || exit)
  const travellers = passages.map((passage) => travellerView(play, passage, whyKept))
  const gear = passages.flatMap((passage) => play.travellerOf(passage.id) ?? [])
  return {
    id,
    name,
    finished,
    confiscated,
    gate: { bans, bannedItems, permits, travellers: listed },
    ...partyOddsOf(travellers),
    stages: run.stages.map((_, index) => {
      const { stage, changes } = play.meeting(undefined, index)
      const changed = changes.flatMap(({ twist }) => twistWords(twist)).join(', ')
      return { ...stageHeading(scene, stage), stage, changed, twists: twistsAt(scene.game, stage) }
    }),
    travellers,
    hindmost: play.hindmost().map((passage) => passage.id),
    events: events.map((event) => ({
      words: eventWords(run, event),
      canDrop: event.kind === 'change' || isExit(event),
    })),
    /** Those whose gear is at hand, stowaways among them. */
    holderIds: gear.flatMap(({ holder, stowaways }) => [holder.id, ...stowaways.map(({ find }) => find.id)]),
    contrabandIds: gear.flatMap(({ pieces }) => pieces.flatMap(({ find }) => (find.contraband ? find.id : []))),
  }
}

export type RunView = ReturnType<typeof runViewOf>
export type TurnView = ReturnType<typeof turnView>
