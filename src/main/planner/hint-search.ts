// This file looks for one move or a few that help one traveller. It lifts out the items that cause the trouble, and sets
// each down where it does least harm.
import type { Gain, Hint } from '@shared/plans'
import { bulkOf } from '../rules/bulk'
import type { Outcome } from '../rules/checkpoint/odds'
import { isHidingPlace, isItem, isPanel } from '../rules/tree'
import type { Budget } from './budget'
import { isScapegoat, outcomeFrom } from './checkpoint-costs'
import { gainOf, isHopeless, LEAST_GAIN } from './gain'
import { canLieIn, depthOf, holderSetAt, isLeftBehind, type HolderSet, type Spot, type Stack } from './layout'
import { movedParts, plainMoveOf } from './moves'
import type { Rating } from './problem'
import type { Scorer } from './scorer'

export interface Candidate extends Omit<Hint, 'leavingFirst'> {
  /** These travellers give or take something. */
  involved: HolderSet[]
  /** Hints are ranked by this, which is the gain less something for the trouble. */
  worth: number
}

const MOST_MOVES = 4
const MOST_TRIED_ALONE = 8
const MOST_TURNED_OUT = 2
/** A traveller's own places, and everyone else's, are each cut down to this many containers and this many holders. */
const MOST_SPOTS = { enclosed: 16, open: 10 }

/** Being stopped counts for this share of being caught. */
const WEIGHT_OF_STOPPED = 0.2
/** A hint's gain is multiplied by these. Players would rather keep their gear, and keep it themselves. */
const APPEAL = { eachMove: 0.95, eachHelper: 0.9, leaving: 0.1 }
/** In choosing a place, each move costs about as much as half a point of risk. */
const COST_PER_MOVE = 0.005

export const worthOf = (before: Outcome, after: Outcome): number =>
  before.caught - after.caught + WEIGHT_OF_STOPPED * (after.clean - before.clean)

const weightOf = ({ smoothed: [caught, stopped] }: Rating) => caught + (WEIGHT_OF_STOPPED / 2) * stopped

/** Guesses how well a place hides things, to choose which places to try when there are many. */
function promiseOf({ place }: Spot): number {
  const figures = isItem(place) ? place.container : isPanel(place) ? { ...place, concealment: 0 } : undefined
  const { concealment = 0, difficulty, shielding = 0, airtight = 0 } = figures ?? {}
  return concealment + (difficulty === undefined ? 0 : 10 + difficulty) + (shielding + airtight) / 5
}

function mostPromising(spots: readonly Spot[]): Spot[] {
  const isOpen = ({ place }: Spot) => !isItem(place) && !isPanel(place)
  const enclosed = spots.filter((spot) => !isOpen(spot)).sort((one, other) => promiseOf(other) - promiseOf(one))
  return [...enclosed.slice(0, MOST_SPOTS.enclosed), ...spots.filter(isOpen).slice(0, MOST_SPOTS.open)]
}

export class HintSearch {
  private readonly behind: Spot | undefined
  /** These stacks are not where they began. */
  private readonly touched = new Set<Stack>()

  /** `present` has each traveller's chances before any hint. */
  constructor(
    private readonly scorer: Scorer,
    private readonly traveller: HolderSet,
    private readonly present: ReadonlyMap<HolderSet, Outcome>,
    private readonly contrabandIds: ReadonlySet<string>,
    private readonly budget: Budget,
  ) {
    this.behind = scorer.layout.spots.find(isLeftBehind)
  }

  /** Moves the whole of a stack to a spot or, without one, lifts it out. */
  private set(stack: Stack, to?: Spot): void {
    const { layout } = this.scorer
    for (const [spot, count] of [...stack.counts]) layout.put(stack, spot, -count)
    if (to) layout.put(stack, to, stack.quantity)
    if (to === stack.home) this.touched.delete(stack)
    else this.touched.add(stack)
    this.budget.spend(1)
  }

  private sendHome(stacks: Iterable<Stack>): void {
    for (const stack of [...stacks]) this.set(stack, stack.home)
  }

  /** Gives nothing for a packing that breaks a limit or makes a scapegoat. */
  private outcomeOf(holderSet: HolderSet): Outcome | undefined {
    const assessment = this.scorer.assessWithCarriers(holderSet)
    return assessment.overfull || isScapegoat(assessment.cost) ? undefined : outcomeFrom(assessment.cost)
  }

  private ownGain(before: Outcome): Gain | undefined {
    const after = this.outcomeOf(this.traveller)
    return after && gainOf([before], [after])
  }

  /** Finds a few of these stacks whose absence is enough, by lifting all and putting back as many as it can. */
  private fewestToLift(stacks: readonly Stack[], isEnough: () => boolean): Stack[] {
    const narrow = (some: readonly Stack[]): Stack[] => {
      if (this.budget.isSpent) return [...some]
      this.sendHome(some)
      if (isEnough()) return []
      for (const stack of some) this.set(stack)
      if (some.length === 1) return [...some]
      const half = some.length >> 1
      const later = narrow(some.slice(half))
      return [...narrow(some.slice(0, half)), ...later]
    }
    for (const stack of stacks) this.set(stack)
    const needed = narrow(stacks)
    this.sendHome(stacks)
    return needed
  }

  /** Lists groups of stacks whose absence would help: the fewest that help at all, all that matter, and single ones. */
  private troublemakers(suspects: readonly Stack[], before: Outcome): Stack[][] {
    for (const stack of suspects) this.set(stack)
    const most = this.ownGain(before)
    this.sendHome(suspects)
    if (!most) return []
    const isWithin = (margin: number) => () => {
      const gain = this.ownGain(before)
      return gain?.of === most.of && gain.after < most.after + margin
    }
    const fewest = this.fewestToLift(suspects, isWithin(Infinity))
    const all = this.fewestToLift(suspects, isWithin(LEAST_GAIN))
    const singles = isHopeless(before.caught) && fewest.length > 1 ? [] : suspects.slice(0, MOST_TRIED_ALONE)
    const groups = [fewest, all, ...singles.map((stack) => [stack])]
    return [...new Map(groups.map((group) => [group.map(({ index }) => index).join(), group])).values()]
  }

  /** A hiding place can be used as it is, or after turning out the few legal things in it. */
  private waysToUse(spot: Spot): Stack[][] {
    const legal = [...spot.parts.keys()].filter((one) => !this.contrabandIds.has(one.item.id) && !this.touched.has(one))
    const canTurnOut = isItem(spot.place) && isHidingPlace(spot.place) && legal.length <= MOST_TURNED_OUT
    return canTurnOut && legal.length > 0 ? [[], legal] : [[]]
  }

  /** Sets a lifted stack down where it does least harm. Returns false if it leaves no hope wherever it goes. */
  private place(stack: Stack, spots: readonly Spot[]): boolean {
    const { scorer } = this
    let best: { harm: number; put?: () => void } = { harm: Infinity }
    for (const spot of [stack.home, ...spots]) {
      const holderSet = holderSetAt(spot)
      if (this.budget.isSpent || best.harm <= COST_PER_MOVE) break
      if (!holderSet || !canLieIn(stack, spot)) continue
      const before = scorer.assess(holderSet)
      const outside = scorer.layout.spotsOf(holderSet).find(({ place }) => place === spot.at.holder) as Spot
      for (const turnedOut of this.waysToUse(spot)) {
        if (before.overfull || !turnedOut.every((other) => canLieIn(other, outside))) continue
        const put = () => {
          for (const other of turnedOut) this.set(other, outside)
          this.set(stack, spot)
        }
        put()
        const after = scorer.assessWithCarriers(holderSet)
        this.set(stack)
        this.sendHome(turnedOut)
        if (after.overfull || isHopeless(outcomeFrom(after.cost).caught)) continue
        const moves = turnedOut.length + Number(spot !== stack.home)
        const harm = weightOf(after) - weightOf(before) + moves * COST_PER_MOVE
        if (harm < best.harm - COST_PER_MOVE / 2) best = { harm, put }
      }
    }
    best.put?.()
    return best.put !== undefined
  }

  private leave(stack: Stack): boolean {
    const canLeave = this.behind !== undefined && canLieIn(stack, this.behind)
    if (canLeave) this.set(stack, this.behind)
    return canLeave
  }

  /** Makes a hint of the layout as it now lies, if that gains enough. */
  private candidate(): Candidate | undefined {
    const parts = movedParts([...this.touched])
    const left = parts.filter(([, spot]) => isLeftBehind(spot))
    // What is taken out of a place is said before what goes into it.
    const kept = parts
      .filter(([, spot]) => !isLeftBehind(spot))
      .sort(([, one], [, other]) => depthOf(one) - depthOf(other))
    const involved = [...new Set([this.traveller, ...kept.flatMap(([, spot]) => holderSetAt(spot) ?? [])])]
    const changes = involved.flatMap((holderSet) => {
      const [before, after] = [this.present.get(holderSet), this.outcomeOf(holderSet)]
      return before && after ? { holderSet, before, after } : []
    })
    if (changes.length < involved.length || kept.length > MOST_MOVES) return undefined
    const changed = changes.filter(
      ({ before, after }) => before.caught !== after.caught || before.clean !== after.clean,
    )
    const gain = gainOf(
      changed.map(({ before }) => before),
      changed.map(({ after }) => after),
    )
    if (!gain) return undefined
    const appeal =
      APPEAL.eachMove ** kept.length *
      APPEAL.eachHelper ** (involved.length - 1) *
      (left.length > 0 ? APPEAL.leaving / Math.sqrt(left.length) : 1)
    return {
      who: changed.map(({ holderSet }) => holderSet.head.name),
      gain,
      moves: [...left, ...kept].map((part) => plainMoveOf(this.scorer.problem.scene, part)),
      involved,
      worth: appeal * changed.reduce((sum, { before, after }) => sum + worthOf(before, after), 0),
    }
  }

  /** `stacks` are the traveller's own that may move. The layout ends as it began. */
  candidates(stacks: readonly Stack[], before: Outcome): Candidate[] {
    const { layout } = this.scorer
    const isContraband = ({ item }: Stack) => this.contrabandIds.has(item.id)
    const matters = ({ priority, home }: Stack) => priority !== undefined || home.at.around.some(isHidingPlace)
    const suspects = stacks
      .filter((stack) => matters(stack) && holderSetAt(stack.home) === this.traveller)
      .map((stack) => ({ stack, size: bulkOf(stack.item) }))
      .sort(
        (one, other) => Number(isContraband(other.stack)) - Number(isContraband(one.stack)) || other.size - one.size,
      )
      .map(({ stack }) => stack)
    const own = mostPromising(layout.spotsOf(this.traveller))
    const isHelper = ({ homeSet }: Spot) =>
      homeSet !== this.traveller && !isHopeless(this.present.get(homeSet)?.caught ?? 1)
    const anyones = [...own, ...mostPromising(layout.spots.filter(isHelper))]

    const found: Candidate[] = []
    // Each stack that is set down has its possible spots listed first.
    this.budget.spend(layout.spots.length * Math.min(suspects.length, MOST_TRIED_ALONE))
    const attempt = (group: readonly Stack[], setDown: (stack: Stack) => boolean) => {
      for (const stack of group) this.set(stack)
      const hint = this.ownGain(before) && group.every(setDown) && this.candidate()
      if (hint) found.push(hint)
      this.sendHome(this.touched)
    }
    for (const [index, group] of this.troublemakers(suspects, before).entries()) {
      // Leaving the first group behind is tried even past the budget, so that a vast hold still gets a hint.
      if (index > 0 && this.budget.isSpent) break
      attempt(group.filter(isContraband), (stack) => this.leave(stack))
      for (const spots of group.length <= MOST_MOVES ? [own, anyones] : [])
        attempt(group, (stack) => this.place(stack, spots) || this.leave(stack))
    }
    return found
  }
}
