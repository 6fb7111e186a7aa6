import type { Check, Run, RunEvent, Scene, Stage, StageOf, Turn } from '@shared/model'
import { checksAt, isSwitchedOff, tableFor } from './inspection'
import { afterStage, stageOddsOf, type Outcome, type StageOdds } from './odds'
import { passagesOf, stageReached, standingOf, type Passage } from './passage'
import { cameToLight, checksThatCount, isDecided, isSettled, isTalk, standingAfter, type Standing } from './roller'
import type { Table } from './searcher'
import { travellerOf, whoTravels, type Traveller } from './travellers'
import { twisted } from './twists'

export type Change = Extract<RunEvent, { kind: 'change' }>

/** A stage as one traveller meets it, after the GM's changes. */
export interface Meeting {
  stage: Stage
  changes: Change[]
  skipped: boolean
}

const UNEXPLAINED = 'the GM’s change'

const isUntouched = (check: Check) => !check.rolled && check.targets.every(({ overruled }) => overruled === undefined)

const isSameRoll = (one: Check, other: Check) =>
  one.label === other.label && one.targets[0]?.label === other.targets[0]?.label

/** A run with the travellers as they now are. Its methods change the run in place. */
export class Play {
  /** Those who travel, then those who did. */
  readonly passages = new Map<string, Passage>()
  private readonly holders: Map<string, Traveller['holder']>
  private readonly travellers = new Map<string, Traveller>()

  constructor(
    readonly scene: Scene,
    readonly run: Run,
    private readonly table: Table = tableFor(scene),
  ) {
    const recorded = passagesOf(run)
    this.holders = new Map(whoTravels(scene, run).map((holder) => [holder.id, holder]))
    for (const { id, name } of this.holders.values())
      this.passages.set(id, { turns: [], ...recorded.get(id), id, name })
    for (const [id, passage] of recorded) if (!this.passages.has(id)) this.passages.set(id, passage)
  }

  /** Whether they still travel, and have neither turned back nor been waved through. */
  isPresent = ({ id, exit }: Passage): boolean => this.holders.has(id) && !exit

  /** Whether they still have a stage to face. */
  isWaiting = (passage: Passage): boolean =>
    !this.run.finished && this.isPresent(passage) && stageReached(passage) < this.run.stages.length

  /** Those who wait at the earliest stage that anyone does. */
  hindmost(): Passage[] {
    const waiting = [...this.passages.values()].filter(this.isWaiting)
    const stage = waiting.reduce((least, passage) => Math.min(least, stageReached(passage)), Infinity)
    return waiting.filter((passage) => stageReached(passage) === stage)
  }

  travellerOf(id: string): Traveller | undefined {
    const holder = this.holders.get(id)
    if (holder && !this.travellers.has(id)) this.travellers.set(id, travellerOf(this.scene, this.run, holder))
    return this.travellers.get(id)
  }

  /** Without an id, as everyone meets it who has no change of their own. */
  meeting(id: string | undefined, index: number): Meeting {
    const { stages, events } = this.run
    const prepared = stages[index] as Stage
    const isTheirs = ({ travellerId = id }: { travellerId?: string }) => travellerId === id
    const changes = events
      .filter((event) => event.kind === 'change')
      .filter((change) => isTheirs(change) && (change.stage ?? (prepared.kind === 'talk' ? -1 : index)) === index)
    const stage = changes.findLast(({ figures }) => figures)?.figures ?? prepared
    const skipped =
      isSwitchedOff(this.scene.game, stage) ||
      changes.some(({ twist }) => twist.skip) ||
      events.some((event) => event.kind === 'addedStage' && event.stage === index && !isTheirs(event))
    return { stage, changes, skipped }
  }

  private checksFor(id: string, { stage, changes }: Meeting): Check[] {
    const traveller = this.travellerOf(id)
    const withChanges = (check: Check) =>
      changes.reduce((now, { twist, reason }) => twisted(this.table, now, twist, reason || UNEXPLAINED), check)
    return traveller ? checksAt(this.table, stage, traveller).map(withChanges) : []
  }

  /** The turn that a waiting traveller is at. Until it has begun, it follows the gear. */
  turnAt(passage: Passage): Turn {
    const index = stageReached(passage)
    const begun = passage.turns[index]
    if (begun) return begun
    const meeting = this.meeting(passage.id, index)
    const { stage, skipped } = meeting
    const { verdict } = standingOf(passage)
    const isDue = verdict === 'caught' ? stage.kind !== 'talk' : verdict === 'stopped' || stage.when === 'always'
    const applies = isDue && !skipped
    const { id: travellerId, name } = passage
    return {
      travellerId,
      name,
      applies,
      checks: applies ? this.checksFor(travellerId, meeting) : [],
      begun: false,
      passed: false,
    }
  }

  /** With whatever the stage that they are at finds without a roll. */
  standingNow(passage: Passage): Standing {
    if (!this.isWaiting(passage)) return standingOf(passage)
    return standingAfter([...passage.turns.slice(0, stageReached(passage)), this.turnAt(passage)])
  }

  /** Fixes the turn that they are at, so that it no longer follows the gear. */
  begin(passage: Passage): Turn {
    const [index, turn] = [stageReached(passage), this.turnAt(passage)]
    if (turn.begun) return turn
    const { played } = this.run
    while (played.length <= index) played.push([])
    played[index]?.push(turn)
    passage.turns[index] = turn
    return Object.assign(turn, { begun: true })
  }

  /** Sends these on, and past any stage that applies to none of them. */
  goOn(passages: readonly Passage[]): void {
    do for (const passage of passages) this.begin(passage).passed = true
    while (passages.every((passage) => this.isWaiting(passage) && !this.turnAt(passage).applies))
  }

  /** Drops their turns after a stage, and reopens that one. */
  goBackTo(index: number, passages: readonly Passage[]): void {
    const ids = new Set(passages.map(({ id }) => id))
    const isKept = (stage: number, turn: Turn) => !ids.has(turn.travellerId) || stage < index + Number(turn.applies)
    this.run.played = this.run.played.map((turns, stage) => turns.filter((turn) => isKept(stage, turn)))
    for (const { turns } of passages) {
      turns.length = Math.min(turns.length, index + Number(turns[index]?.applies === true))
      const reopened = turns[index]
      if (reopened) reopened.passed = false
    }
  }

  /** Whether they are flagged, and no roll of theirs is half made. */
  canAnswer(passage: Passage): boolean {
    const latest = passage.turns.at(-1)
    return this.isPresent(passage) && standingOf(passage).verdict === 'stopped' && !!latest && isSettled(latest)
  }

  /** Their answer joins their latest turn as one more roll, and brings them back to it. */
  answer(passage: Passage, talk: StageOf<'talk'>): void {
    const [turn, traveller] = [passage.turns.at(-1), this.travellerOf(passage.id)]
    if (!turn || !traveller) return
    if (turn.overruled) turn.overruledAfter ??= turn.checks.length
    turn.checks.push(...checksAt(this.table, talk, traveller))
    turn.passed = this.run.finished = false
  }

  /** Brings a change to the rolls of a begun turn that have not been made. Those that have, stand. */
  followChanges(): void {
    this.travellers.clear()
    for (const passage of [...this.passages.values()].filter(this.isWaiting)) {
      const index = stageReached(passage)
      const turn = passage.turns[index]
      if (!turn) continue
      const meeting = this.meeting(passage.id, index)
      const checks = this.checksFor(passage.id, meeting)
      const follow = (check: Check) =>
        meeting.skipped ? [] : (checks.find((fresh) => isSameRoll(fresh, check)) ?? check)
      const stands = (check: Check) =>
        isDecided(check) || !isUntouched(check) || isTalk(check) !== (meeting.stage.kind === 'talk')
      turn.checks = turn.checks.flatMap((check) => (stands(check) ? check : follow(check)))
    }
  }

  /** A traveller's chances from where they stand, with those of each stage that is still to come. */
  outlookOf(passage: Passage): Outcome & { ahead: (StageOdds | undefined)[] } {
    const ahead: (StageOdds | undefined)[] = []
    let now: Outcome = { clean: 0, stopped: 0, caught: 0, [this.standingNow(passage).verdict]: 1 }
    if (!this.isWaiting(passage)) return { ...now, ahead }
    const [index, turn] = [stageReached(passage), this.turnAt(passage)]
    const open = checksThatCount(turn)
      .filter((check) => !isDecided(check))
      .map((check) => ({ ...check, targets: check.targets.filter((one) => cameToLight(check, one) === undefined) }))
    if (open.length > 0) now = afterStage(now, 'always', (ahead[index] = stageOddsOf(open)))
    for (let later = index + 1; later < this.run.stages.length; later++) {
      const meeting = this.meeting(passage.id, later)
      const { stage, skipped } = meeting
      const canApply = stage.when === 'always' || now.stopped > 0 || (now.caught > 0 && stage.kind !== 'talk')
      if (skipped || !canApply) continue
      now = afterStage(now, stage.when, (ahead[later] = stageOddsOf(this.checksFor(passage.id, meeting))))
    }
    return { ...now, ahead }
  }
}
