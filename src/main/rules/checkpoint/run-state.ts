import type { Check, Run, RunEvent, Scene, Stage, StageOf, Turn } from '@shared/model'
import { checksAt, isSwitchedOff, oddsContextOf } from './inspection'
import { afterStage, stageOddsOf, type Outcome, type StageOdds } from './odds'
import { passagesOf, stageReached, standingOf, type Passage } from './passage'
import { isRevealed, checksThatCount, isDecided, isSettled, isTalk, standingAfter, type Standing } from './rolls'
import type { OddsContext } from './searcher'
import { travellerOf, whoTravels, type Traveller } from './travellers'
import { withModifiers } from './roll-modifiers'

export type RunChange = Extract<RunEvent, { kind: 'change' }>

/** This is a stage as one traveller faces it, after the GM's changes in mid-run. */
export interface ModifiedStage {
  stage: Stage
  changes: RunChange[]
  skipped: boolean
}

const UNEXPLAINED = 'the GM’s change'

const isUntouched = (check: Check) => !check.rolled && check.targets.every(({ overruled }) => overruled === undefined)

/** A stage rolls at most once for each place, or once for the whole traveller. */
const isSameRoll = (one: Check, other: Check) => one.roll.kind !== 'none' && one.place === other.place

/** Joins a run's record to its travellers' present gear. The methods change the run in place. */
export class RunState {
  /** The present travellers come first, and then those who are only in the record. */
  readonly passages = new Map<string, Passage>()
  private readonly holders: Map<string, Traveller['holder']>
  private readonly travellers = new Map<string, Traveller>()

  constructor(
    readonly scene: Scene,
    readonly run: Run,
    private readonly context: OddsContext = oddsContextOf(scene),
  ) {
    const recorded = passagesOf(run)
    this.holders = new Map(whoTravels(scene, run).map((holder) => [holder.id, holder]))
    for (const { id, name } of this.holders.values())
      this.passages.set(id, { turns: [], ...recorded.get(id), id, name })
    for (const [id, passage] of recorded) if (!this.passages.has(id)) this.passages.set(id, passage)
  }

  /** A traveller is present until they turn back, are waved through, or are deleted. */
  isPresent = ({ id, exit }: Passage): boolean => this.holders.has(id) && !exit

  /** A traveller is waiting while they still have a stage to face. */
  isWaiting = (passage: Passage): boolean =>
    !this.run.finished && this.isPresent(passage) && stageReached(passage) < this.run.stages.length

  /** Lists the waiting travellers who are at the earliest stage. */
  nextInLine(): Passage[] {
    const waiting = [...this.passages.values()].filter(this.isWaiting)
    const stage = waiting.reduce((least, passage) => Math.min(least, stageReached(passage)), Infinity)
    return waiting.filter((passage) => stageReached(passage) === stage)
  }

  travellerOf(id: string): Traveller | undefined {
    const holder = this.holders.get(id)
    if (holder && !this.travellers.has(id)) this.travellers.set(id, travellerOf(this.scene, this.run, holder))
    return this.travellers.get(id)
  }

  /** Gives a stage as one traveller faces it. Without an id, only the changes for everyone are applied. */
  stageFor(id: string | undefined, index: number): ModifiedStage {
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

  private checksFor(id: string, { stage, changes }: ModifiedStage): Check[] {
    const traveller = this.travellerOf(id)
    const withChanges = (check: Check) =>
      changes.reduce((now, { twist, reason }) => withModifiers(this.context, now, twist, reason || UNEXPLAINED), check)
    return traveller ? checksAt(this.context, stage, traveller).map(withChanges) : []
  }

  /** Gives a waiting traveller's present turn. Until the turn has begun, its checks are made from the present gear. */
  turnAt(passage: Passage): Turn {
    const index = stageReached(passage)
    const begun = passage.turns[index]
    if (begun) return begun
    const modified = this.stageFor(passage.id, index)
    const { stage, skipped } = modified
    const { verdict } = standingOf(passage)
    const isDue = verdict === 'caught' ? stage.kind !== 'talk' : verdict === 'stopped' || stage.when === 'always'
    const applies = isDue && !skipped
    const { id: travellerId, name } = passage
    return {
      travellerId,
      name,
      applies,
      checks: applies ? this.checksFor(travellerId, modified) : [],
      begun: false,
      passed: false,
    }
  }

  /** Gives a traveller's standing, counting whatever their present stage finds without a roll. */
  standingNow(passage: Passage): Standing {
    if (!this.isWaiting(passage)) return standingOf(passage)
    return standingAfter([...passage.turns.slice(0, stageReached(passage)), this.turnAt(passage)])
  }

  /** Records a traveller's present turn, so that moving gear no longer changes its checks. */
  begin(passage: Passage): Turn {
    const [index, turn] = [stageReached(passage), this.turnAt(passage)]
    if (turn.begun) return turn
    const { played } = this.run
    while (played.length <= index) played.push([])
    played[index]?.push(turn)
    passage.turns[index] = turn
    return Object.assign(turn, { begun: true })
  }

  /** Sends these travellers to their next stage, skipping any stage that applies to none of them. */
  goOn(passages: readonly Passage[]): void {
    do for (const passage of passages) this.begin(passage).passed = true
    while (passages.every((passage) => this.isWaiting(passage) && !this.turnAt(passage).applies))
  }

  /** Reopens a stage for these travellers, and drops their later turns. */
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

  /** A traveller can answer a flag when they are flagged and their latest turn is fully rolled. */
  canAnswer(passage: Passage): boolean {
    const latest = passage.turns.at(-1)
    return this.isPresent(passage) && standingOf(passage).verdict === 'stopped' && !!latest && isSettled(latest)
  }

  /** Adds the talk to the traveller's latest turn as one more check, and reopens that turn. */
  answer(passage: Passage, talk: StageOf<'talk'>): void {
    const [turn, traveller] = [passage.turns.at(-1), this.travellerOf(passage.id)]
    if (!turn || !traveller) return
    if (turn.overruled) turn.overruledAfter ??= turn.checks.length
    turn.checks.push(...checksAt(this.context, talk, traveller))
    turn.passed = this.run.finished = false
  }

  /** Applies the GM's changes to the checks of begun turns. A check that is already rolled or overruled stands. */
  followChanges(): void {
    this.travellers.clear()
    for (const passage of [...this.passages.values()].filter(this.isWaiting)) {
      const index = stageReached(passage)
      const turn = passage.turns[index]
      if (!turn) continue
      const modified = this.stageFor(passage.id, index)
      const checks = this.checksFor(passage.id, modified)
      const follow = (check: Check) =>
        modified.skipped ? [] : (checks.find((fresh) => isSameRoll(fresh, check)) ?? check)
      const stands = (check: Check) =>
        isDecided(check) || !isUntouched(check) || isTalk(check) !== (modified.stage.kind === 'talk')
      turn.checks = turn.checks.flatMap((check) => (stands(check) ? check : follow(check)))
    }
  }

  /** Gives a traveller's chances from their present standing, and the odds of each stage that is still to come. */
  remainingOddsOf(passage: Passage): Outcome & { ahead: (StageOdds | undefined)[] } {
    const ahead: (StageOdds | undefined)[] = []
    let now: Outcome = { clean: 0, stopped: 0, caught: 0, [this.standingNow(passage).verdict]: 1 }
    if (!this.isWaiting(passage)) return { ...now, ahead }
    const [index, turn] = [stageReached(passage), this.turnAt(passage)]
    const open = checksThatCount(turn)
      .filter((check) => !isDecided(check))
      .map((check) => ({ ...check, targets: check.targets.filter((one) => isRevealed(check, one) === undefined) }))
    if (open.length > 0) now = afterStage(now, 'always', (ahead[index] = stageOddsOf(open)))
    for (let later = index + 1; later < this.run.stages.length; later++) {
      const modified = this.stageFor(passage.id, later)
      const { stage, skipped } = modified
      const canApply = stage.when === 'always' || now.stopped > 0 || (now.caught > 0 && stage.kind !== 'talk')
      if (skipped || !canApply) continue
      now = afterStage(now, stage.when, (ahead[later] = stageOddsOf(this.checksFor(passage.id, modified))))
    }
    return { ...now, ahead }
  }
}
