import type { Check } from '@shared/model'
import { holderIcon } from '../icons/choose'
import { beatsOf, isFresh, shownTurnsOf, type Beat } from '../rules/checkpoint/beats'
import { approachesFor, whatCanBeHandedIn } from '../rules/checkpoint/choices'
import { partyOddsOf } from '../rules/checkpoint/odds'
import { isExit, type Passage } from '../rules/checkpoint/passage'
import { revealedIn } from '../rules/checkpoint/rolls'
import { RunState } from '../rules/checkpoint/run-state'
import type { Reader } from '../store/reader'
import { bansOf } from './checkpoints'
import { firstAndMore, gateOf, laneHeading, oddsMark, outcomeWords, SPARED, type Lane, type Mark } from './lanes'
import { stepsOf } from './odds-scene'
import { playedCheck, shownDice } from './played-check'
import { isStillHeld, loadRun, runsBefore, whyNotTaken } from './run-loading'
import { nowOf } from './run-now'
import { eventWords, fateOf, keyed, modifierWords, wordsOfBeat } from './run-words'
import { modifiersAt } from './stage-form'

const NOW: Mark = { kind: 'now', text: 'Now', tone: 'quiet' }
const GRAVITY = { quiet: 0, fine: 1, warning: 2, danger: 3 }

/** A stage's mark is the gravest thing that happened there. A talk between stages has no mark. */
function resultMark(beats: readonly Beat[], index: number, isTalkStage: boolean): Mark | undefined {
  const own = beats.filter(
    (beat) => beat.index === index && (beat.kind === 'stage' || (isTalkStage && beat.kind === 'talk')),
  )
  const words = own.map((beat) => wordsOfBeat(beat, beat.name))
  const shown = isTalkStage ? words.at(-1) : words.toSorted((one, other) => GRAVITY[other.tone] - GRAVITY[one.tone])[0]
  return shown && { kind: 'result', text: shown.mark, tone: shown.tone }
}

/** A find that the dice beside it had no part in would read as if it contradicted them. */
function needsNoRoll(beat: Beat): boolean {
  if (beat.kind !== 'stage' || !beat.check || beat.found.length === 0) return false
  const byTheDice = revealedIn([beat.check]).flatMap(({ needs, finds }) => (needs === undefined ? [] : finds))
  return !beat.found.some(({ id }) => byTheDice.some((find) => find.id === id))
}

function headingOf(state: RunState, { id, name }: Passage) {
  const traveller = state.travellerOf(id)
  const gone = { id, name, icon: holderIcon({ kind: 'character', name }), note: '', notableIds: [], contrabandIds: [] }
  const heading = traveller ? laneHeading([traveller]) : gone
  const held = state.run.confiscated.filter((record) => record.travellerId === id && !record.returned)
  // What they carry now says nothing of a run that is over.
  if (held.length === 0) return state.run.finished ? { ...heading, note: '' } : heading
  if (heading.contrabandIds.length > 0 && !state.run.finished) return heading
  return { ...heading, note: `${held.every(({ handedIn }) => handedIn) ? 'handed in' : 'lost'} ${firstAndMore(held)}` }
}

function laneOf(read: Reader, state: RunState, passage: Passage, beats: readonly Beat[]) {
  const { stages } = state.run
  const moment = passage === state.atTheGate() ? state.momentOf(passage) : undefined
  const isWaiting = state.isWaiting(passage)
  const standing = state.standingNow(passage)
  const turns = shownTurnsOf(state, passage)
  const { ahead, ...outcome } = state.remainingOddsOf(passage)
  const marks = stages.map((stage, index) => {
    if (moment?.index === index && moment.kind !== 'caught') return NOW
    const odds = ahead[index]
    const result = turns[index] && resultMark(beats, index, stage.kind === 'talk')
    return result || (odds ? oddsMark(odds, standing.verdict === 'caught') : SPARED)
  })
  const fate = fateOf(passage, standing)
  const traveller = state.travellerOf(passage.id)
  const lane: Lane = {
    ...headingOf(state, passage),
    marks,
    outcome: fate.tone === 'quiet' ? undefined : outcome,
    outcomeWords: isWaiting && standing.verdict !== 'caught' ? outcomeWords(outcome) : fate.words,
  }
  return {
    ...lane,
    caught: outcome.caught,
    clean: outcome.clean,
    verdict: standing.verdict,
    isWaiting,
    isPresent: state.isPresent(passage),
    canGoBack: state.isPresent(passage) && passage.turns.some((turn) => turn?.applies),
    canBribe: state.isPresent(passage) && (isWaiting || standing.verdict !== 'clean'),
    approaches: approachesFor(state, passage),
    canHandIn: (traveller && isWaiting ? whatCanBeHandedIn(traveller) : []).map(({ find }) => find),
    found: standing.found.map((find) => ({ ...find, whyNotTaken: whyNotTaken(read, state.run, find) })),
  }
}

/** Gives the rolls that a traveller made at a stage, or would make there. */
export function checksInRun(read: Reader, id: string, travellerId: string, index: number) {
  const state = loadRun(read, id)
  const passage = state.passages.get(travellerId)
  if (!passage || !state.run.stages[index]) return { figures: undefined, checks: [] }
  const modified = state.stageFor(travellerId, index)
  const checks: Check[] = passage.turns[index]?.checks ?? state.checksFor(travellerId, modified)
  return { figures: modified.stage, checks: checks.map(playedCheck) }
}

function openingOf({ scene, run, context }: RunState) {
  const state = new RunState(scene, { ...run, played: [], finished: false }, context)
  const lanes = [...state.passages.values()].map((passage) => {
    const { ahead, ...outcome } = state.remainingOddsOf(passage)
    const marks = run.stages.map((_, index) => (ahead[index] ? oddsMark(ahead[index]) : SPARED))
    return { ...headingOf(state, passage), marks, outcome, outcomeWords: outcomeWords(outcome) }
  })
  return { lanes, ...partyOddsOf(lanes.map(({ outcome }) => outcome)) }
}

export function runViewOf(read: Reader, state: RunState) {
  const { run, scene } = state
  const { route, events, bans, bannedItems, permits, ignoresPermits, travellers } = run
  const passages = [...state.passages.values()].filter(({ turns, exit }) => !run.finished || turns.length > 0 || exit)
  const beats = passages.map((passage) => keyed(beatsOf(state, passage)))
  const lanes = passages.map((passage, at) => laneOf(read, state, passage, beats[at] ?? []))
  const held = [...runsBefore(read, run), run].flatMap(({ confiscated }) => confiscated)
  return {
    id: run.id,
    name: route?.name ?? run.name,
    steps: route && stepsOf(route.legs, route.stops),
    leg: route?.leg,
    bans: bansOf(run),
    gate: { bans, bannedItems, permits, ignoresPermits, travellers },
    ...partyOddsOf(lanes.map(({ caught, clean }) => ({ caught, clean, stopped: 0 }))),
    gates: run.stages.map((_, index) => {
      const { stage, changes } = state.stageFor(undefined, index)
      const changed = changes.flatMap(({ twist }) => modifierWords(twist)).join(', ')
      return { ...gateOf(scene, stage), stage, changed, modifiers: modifiersAt(scene.game, stage) }
    }),
    lanes,
    beats: beats.flat().map((beat) => {
      const { key, travellerId, name, index } = beat
      const { headline: said, tone } = wordsOfBeat(beat, name)
      const headline = needsNoRoll(beat) ? `${said}, whatever the roll` : said
      const check = 'check' in beat ? beat.check : undefined
      const pool =
        check?.roll.kind === 'pool' && check.rolled?.faces
          ? { pool: check.roll.pool, faces: check.rolled.faces }
          : undefined
      return { key, travellerId, name, index, headline, tone, dice: check && shownDice(check), pool }
    }),
    /** A run that has only played by itself so far is shown from here, before its first beat. */
    opening: isFresh(run) ? openingOf(state) : undefined,
    atTheGateId: state.atTheGate()?.id,
    now: nowOf(read, state),
    held: held
      .filter((record) => isStillHeld(read, record))
      .map(({ itemId, name, quantity, travellerId, handedIn }) => ({ itemId, name, quantity, travellerId, handedIn })),
    events: events.map((event) => ({
      words: eventWords(run, event),
      canDrop: event.kind === 'change' || isExit(event),
    })),
  }
}

export type RunView = ReturnType<typeof runViewOf>
