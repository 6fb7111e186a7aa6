import type { Check, Run, RunEvent, Scene, Stage, Target, Turn } from '@shared/model'
import { checksAt, isSwitchedOff, oddsContextOf } from './inspection'
import { afterStage, stageOddsOf, type Outcome, type StageOdds } from './odds'
import { passagesOf, playedBefore, stageReached, standingOf, type Passage } from './passage'
import { isRevealed, checksThatCount, isTalk, standingAfter, type Standing } from './rolls'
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

/**
 * The scene waits for one thing at a time. It is a roll; or the GM's word on a traveller who has just been caught; or
 * the word to go on, which it asks before it catches a stopped traveller with no roll, as they may yet talk.
 */
export type Moment = { passage: Passage; index: number; turn: Turn } & (
  { kind: 'roll'; check: Check } | { kind: 'caught' } | { kind: 'goOn'; willCatch: boolean }
)

const UNEXPLAINED = 'the GM’s change'

const isUntouched = (check: Check) => !check.rolled && check.targets.every(({ overruled }) => overruled === undefined)

/** Only a stage that can find something matters to a traveller who is caught. */
const canFind = ({ kind }: Stage) => kind !== 'talk' && kind !== 'detector'

/** A stage rolls at most once for each place, or once for the whole traveller. */
const isSameRoll = (one: Check, other: Check) => one.roll.kind !== 'none' && one.place === other.place

/** Joins a run's record to its travellers' present gear. The methods change the run in place. */
export class RunState {
  /** The present travellers come first, and then those who are only in the record. */
  readonly passages = new Map<string, Passage>()
  private holders: Map<string, Traveller['holder']>
  private readonly travellers = new Map<string, Traveller>()

  constructor(
    public scene: Scene,
    readonly run: Run,
    readonly context: OddsContext = oddsContextOf(scene),
  ) {
    const recorded = passagesOf(run)
    this.holders = new Map(whoTravels(scene, run).map((holder) => [holder.id, holder]))
    for (const { id, name } of this.holders.values())
      this.passages.set(id, { turns: [], talks: [], ...recorded.get(id), id, name })
    for (const [id, passage] of recorded) if (!this.passages.has(id)) this.passages.set(id, passage)
  }

  /** A traveller is present until they turn back, are waved through, or are deleted. */
  isPresent = ({ id, exit }: Passage): boolean => this.holders.has(id) && !exit

  /** A traveller is waiting while they still have a stage to face. */
  isWaiting = (passage: Passage): boolean =>
    !this.run.finished && this.isPresent(passage) && stageReached(passage) < this.run.stages.length

  /** Travellers go through one at a time, in the order of the queue. */
  atTheGate(): Passage | undefined {
    for (const passage of this.passages.values()) if (this.isWaiting(passage)) return passage
    return undefined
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

  checksFor(id: string, { stage, changes }: ModifiedStage): Check[] {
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
    const isDue = verdict === 'caught' ? canFind(stage) : verdict === 'stopped' || stage.when === 'always'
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

  /** Gives a waiting traveller's standing with whatever this, their present turn, has shown or shows with no roll. */
  standingWith(passage: Passage, turn: Turn): Standing {
    return turn.begun ? standingOf(passage) : standingAfter([...playedBefore(passage, stageReached(passage)), turn])
  }

  /** Lists the targets of a check that hang on its roll, and could change how the traveller ends or what is found. */
  targetsAtStake(check: Check, { verdict, found }: Standing): Target[] {
    const foundIds = new Set(found.map(({ id }) => id))
    const matters = ({ flags, clears, finds }: Target) =>
      ((flags || clears) && verdict !== 'caught') || finds.some(({ id, contraband }) => contraband && !foundIds.has(id))
    return check.targets.filter((target) => isRevealed(check, target) === undefined && matters(target))
  }

  /** Says what a waiting traveller's present turn waits for. */
  momentOf(passage: Passage): Moment {
    const [index, turn] = [stageReached(passage), this.turnAt(passage)]
    const [before, after] = [standingAfter(playedBefore(passage, index)), this.standingWith(passage, turn)]
    const check = checksThatCount(turn).find((one) => this.targetsAtStake(one, after).length > 0)
    if (check) return { kind: 'roll', passage, index, turn, check }
    const catches =
      after.verdict === 'caught' && (before.verdict !== 'caught' || after.found.length > before.found.length)
    if (catches && (turn.begun || before.verdict !== 'stopped')) return { kind: 'caught', passage, index, turn }
    return { kind: 'goOn', passage, index, turn, willCatch: catches }
  }

  /** Says what the scene waits for, or gives nothing once everyone is through. */
  moment(): Moment | undefined {
    const passage = this.atTheGate()
    return passage && this.momentOf(passage)
  }

  /** Gives a traveller's standing as far as the scene has come. */
  standingNow(passage: Passage): Standing {
    const moment = passage === this.atTheGate() ? this.momentOf(passage) : undefined
    return moment?.kind === 'caught' ? this.standingWith(passage, moment.turn) : standingOf(passage)
  }

  /** A catch with no roll follows the gear, so that the thing can still be handed in. This makes it final. */
  keepCatch(): void {
    const moment = this.moment()
    if (moment?.kind === 'caught') this.begin(moment.passage)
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

  /** Sends a traveller on from their present stage. */
  pass(passage: Passage): void {
    this.begin(passage).passed = true
  }

  /** Plays every turn that needs nothing of the GM, until one does or the run is over. */
  playOn(): void {
    let moment = this.moment()
    for (; moment?.kind === 'goOn' && !moment.willCatch; moment = this.moment()) this.pass(moment.passage)
    this.run.finished = moment === undefined
  }

  /** Puts a traveller at the head of those who are waiting. */
  callForward({ id }: Passage): void {
    const order = [...this.passages.values()].filter((passage) => passage.id !== id)
    const place = order.findIndex(this.isWaiting)
    order.splice(place < 0 ? order.length : place, 0, this.passages.get(id) as Passage)
    this.passages.clear()
    for (const passage of order) this.passages.set(passage.id, passage)
    // Passengers are listed too, as they would otherwise follow their carrier.
    const listed = new Set([...this.run.travellers, ...this.holders.keys()])
    this.run.travellers = [...new Set([...this.passages.keys(), ...listed])].filter((one) => listed.has(one))
  }

  /** Forgets a traveller's turns from this stage on, and the talks that came after it. What they paid stays paid. */
  goBackTo(index: number, passage: Passage): void {
    const { run } = this
    const isKept = (stage: number, turn: Turn) => turn.travellerId !== passage.id || stage < index
    const later = new Set<RunEvent>(passage.talks.filter(({ stage }) => stage > index))
    run.played = run.played.map((turns, stage) => turns.filter((turn) => isKept(stage, turn)))
    run.events = run.events.filter((event) => !later.has(event))
    run.finished = false
    passage.turns.length = index
    passage.talks = passage.talks.filter((talk) => !later.has(talk))
  }

  /** Adds a stage before the one with this index. Whoever has begun that one, or is through, does not face it. */
  insertStage(index: number, stage: Stage): void {
    const { run } = this
    const past = [...this.passages.values()].filter((one) => one.turns.length > index || !this.isWaiting(one))
    const spared = past.filter(({ turns }) => turns.length >= index)
    run.stages.splice(index, 0, stage)
    while (run.played.length < index) run.played.push([])
    run.played.splice(index, 0, [])
    for (const { id: travellerId, name, turns } of spared) {
      const turn = { travellerId, name, applies: false, checks: [], begun: true, passed: true }
      turns.splice(index, 0, turn)
      run.played[index]?.push(turn)
    }
    for (const event of run.events) {
      if (!('stage' in event) || event.stage === undefined) continue
      if (event.kind === 'talk' ? event.stage > index : event.stage >= index) event.stage++
    }
  }

  /** Forgets what was worked out from the travellers' gear and permits, as those have changed. */
  rereadGear(scene = this.scene): void {
    this.scene = scene
    this.holders = new Map(whoTravels(scene, this.run).map((holder) => [holder.id, holder]))
    for (const { id, name } of this.holders.values())
      if (!this.passages.has(id)) this.passages.set(id, { id, name, turns: [], talks: [] })
    this.travellers.clear()
    this.followChanges()
  }

  /** Applies the GM's changes to the checks of begun turns. A check that is already rolled or overruled stands. */
  followChanges(): void {
    for (const passage of [...this.passages.values()].filter(this.isWaiting)) {
      const index = stageReached(passage)
      const turn = passage.turns[index]
      if (!turn) continue
      const modified = this.stageFor(passage.id, index)
      const checks = this.checksFor(passage.id, modified)
      const follow = (check: Check) =>
        modified.skipped ? [] : (checks.find((fresh) => isSameRoll(fresh, check)) ?? check)
      const stands = (check: Check) =>
        check.roll.kind === 'none' || !isUntouched(check) || isTalk(check) !== (modified.stage.kind === 'talk')
      turn.checks = turn.checks.flatMap((check) => (stands(check) ? check : follow(check)))
    }
  }

  /** Gives a traveller's chances from their present standing, and the odds of each stage that is still to come. */
  remainingOddsOf(passage: Passage): Outcome & { ahead: (StageOdds | undefined)[] } {
    const ahead: (StageOdds | undefined)[] = []
    let now: Outcome = { clean: 0, stopped: 0, caught: 0, [standingOf(passage).verdict]: 1 }
    if (!this.isWaiting(passage)) return { ...now, ahead }
    const [index, turn] = [stageReached(passage), this.turnAt(passage)]
    const isToCome = (check: Check, target: Target) => !turn.begun || isRevealed(check, target) === undefined
    const open = checksThatCount(turn)
      .map((check) => ({ ...check, targets: check.targets.filter((target) => isToCome(check, target)) }))
      .filter(({ targets }) => targets.length > 0)
    if (open.length > 0 || (turn.applies && !turn.begun))
      now = afterStage(now, 'always', (ahead[index] = stageOddsOf(open)))
    const foundIds = new Set(this.standingNow(passage).found.map(({ id }) => id))
    const withoutWhatIsFound = (check: Check): Check => ({
      ...check,
      targets: check.targets.map((target) => ({
        ...target,
        finds: target.finds.filter(({ id }) => !foundIds.has(id)),
      })),
    })
    for (let later = index + 1; later < this.run.stages.length; later++) {
      const modified = this.stageFor(passage.id, later)
      const { stage, skipped } = modified
      const canApply = stage.when === 'always' || now.stopped > 0 || now.caught > 0
      if (skipped || !canApply || (now.caught === 1 && !canFind(stage))) continue
      const checks = this.checksFor(passage.id, modified).map(withoutWhatIsFound)
      now = afterStage(now, stage.when, (ahead[later] = stageOddsOf(checks)))
    }
    return { ...now, ahead }
  }
}
