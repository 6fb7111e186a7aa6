// This file gives the quick advice that stands beside the odds: what cannot get through, and then a few hints.
import type { Gate, Scene } from '@shared/model'
import type { Hint, Move, Obstacle } from '@shared/plans'
import { partyOddsOf, type Outcome } from '../rules/checkpoint/odds'
import { whoTravels } from '../rules/checkpoint/travellers'
import { MOST_IMPROVISED } from '../rules/concealment'
import { bestSplit, stealthDiceOf } from '../rules/improvise'
import { allItems, isCharacter } from '../rules/tree'
import { Budget, type SearchOptions } from './budget'
import { outcomeFrom } from './checkpoint-costs'
import { gainOf, LEAST_GAIN } from './gain'
import { HintSearch, worthOf, type Candidate } from './hint-search'
import { canLieIn, isLeftBehind, isWithin, Layout, type HolderSet, type Placement } from './layout'
import { plainMoveOf } from './moves'
import { isAbsolute, obstaclesIn } from './obstacles'
import { Scorer, workOfRating } from './scorer'
import { contrabandIdsOf, smugglingProblem } from './smuggle'

export interface Advice {
  /** Somebody has at least a point's chance of being stopped or caught. */
  isInTrouble: boolean
  /** No repacking gets these through. */
  obstacles: Obstacle[]
  /** These moves leave behind the obstacles that can be left. */
  leaving: Move[]
  hints: Hint[]
}

const MOST_HINTS = 3
/** The advice is made in the service's own thread after every change, so it gets about a twentieth of a second. */
const WORK_FOR_ADVICE = 100_000
const SHARE_FOR_OBSTACLES = 0.4
/** However many travellers are in trouble, each that is looked at gets at least this share of the work left. */
const LEAST_SHARE = 0.3

const PLACES_TO_ARRANGE = 3
const WORK_TO_START_ARRANGING = 3000
/** Arranging depends on a roll, so its gain is multiplied by this. */
const APPEAL_OF_ARRANGING = 0.5

/** Suggests a Stealth test, with as many Hits as the character can fairly hope for. */
function arrangingHint(scorer: Scorer, gates: readonly Gate[], traveller: HolderSet, before: Outcome): Candidate[] {
  const { scene } = scorer.problem
  const { head } = traveller
  scorer.writeToScene(traveller)
  if (scene.game.hiding !== 'bulk' || !isCharacter(head)) return []
  if (allItems(head.items).some(({ container }) => container?.improvised)) return []
  const { hitDie } = scene.game
  const usualHits = (stealthDiceOf(head) * hitDie.reduce((sum, hits) => sum + hits, 0)) / hitDie.length
  const hits = Math.max(1, Math.min(MOST_IMPROVISED, Math.ceil(usualHits)))
  const theirs = gates.filter((gate) => whoTravels(scene, gate).includes(head))
  const { outcome = before, tried } = bestSplit(scene, head, hits, theirs, PLACES_TO_ARRANGE)
  scorer.budget.spend(WORK_TO_START_ARRANGING + tried * workOfRating(traveller))
  const gain = gainOf([before], [outcome])
  if (!gain) return []
  const worth = APPEAL_OF_ARRANGING * worthOf(before, outcome)
  return [{ who: [head.name], gain, moves: [], involved: [traveller], arrange: { characterId: head.id, hits }, worth }]
}

/** A further hint for a traveller is worth saying only if it moves other items, or gains a point more. */
const addsTo = (earlier: Candidate, hint: Candidate) =>
  !hint.moves.some(({ itemId }) => earlier.moves.some((move) => move.itemId === itemId)) ||
  (hint.gain.of === earlier.gain.of && hint.gain.after <= earlier.gain.after - LEAST_GAIN)

/** Takes each traveller's best hint before anyone's second. */
function bestOf(byTraveller: Candidate[][]): Candidate[] {
  const byWorth = (one: Candidate, other: Candidate) => other.worth - one.worth
  const ranked = byTraveller.flatMap((candidates) => {
    const kept: Candidate[] = []
    for (const hint of candidates.toSorted(byWorth)) if (kept.every((earlier) => addsTo(earlier, hint))) kept.push(hint)
    return kept.map((hint, rank) => ({ hint, rank }))
  })
  const isMinor = ({ gain }: Candidate) => Number(gain.of === 'stopped')
  return ranked
    .sort(
      (one, other) => isMinor(one.hint) - isMinor(other.hint) || one.rank - other.rank || byWorth(one.hint, other.hint),
    )
    .slice(0, MOST_HINTS)
    .map(({ hint }) => hint)
}

/** Leaves behind whatever has no place anywhere, so that the hints start from there. */
function leaveObstacles(layout: Layout, obstacles: readonly Obstacle[]): Placement[] {
  const behind = layout.spots.find(isLeftBehind)
  const ids = new Set(obstacles.flatMap(({ cause, itemId }) => (cause === 'nowhere' ? itemId : [])))
  return layout.stacks
    .toReversed()
    .flatMap((stack): Placement[] => {
      // An item in a container that is already left behind goes with it.
      if (!behind || !ids.has(stack.item.id) || isWithin(stack.home, behind) || !canLieIn(stack, behind)) return []
      layout.put(stack, stack.home, -stack.quantity)
      layout.put(stack, behind, stack.quantity)
      return [[stack, behind, stack.quantity]]
    })
    .reverse()
}

export function adviceFor(scene: Scene, gates: readonly Gate[], search?: SearchOptions): Advice {
  const budget = Budget.of(WORK_FOR_ADVICE, search)
  const obstacles = obstaclesIn(scene, gates, budget.part(SHARE_FOR_OBSTACLES)).filter(isAbsolute)
  const contrabandIds = contrabandIdsOf(scene, gates)
  const problem = smugglingProblem(scene, gates, { mayLeave: [...contrabandIds], mayTakeOff: true })
  const layout = new Layout(problem)
  const scorer = new Scorer(problem, layout, budget)
  const left = leaveObstacles(layout, obstacles)
  const leftStacks = new Set(left.map(([stack]) => stack))
  const leavingBy = (travellers: readonly HolderSet[]) =>
    left.filter(([{ home }]) => travellers.includes(home.homeSet)).map((part) => plainMoveOf(problem.scene, part))

  const present = new Map<HolderSet, Outcome>()
  for (const holderSet of layout.holderSets.filter(({ head }) => head.kind !== 'stash')) {
    const assessment = scorer.assess(holderSet)
    if (!assessment.overfull) present.set(holderSet, outcomeFrom(assessment.cost))
  }
  // The smallest go first on a tie, so that a vast hold cannot use up everyone's share of the work.
  const troubled = [...present]
    .filter(([, { clean }]) => clean <= 1 - LEAST_GAIN)
    .sort(([a, one], [b, other]) => other.caught - one.caught || a.size - b.size)
  const movable = layout.stacks.filter((stack) => !stack.item.pinned && !leftStacks.has(stack))
  const stacksOf = Map.groupBy(movable, ({ home }) => home.homeSet)
  const candidates = troubled.map(([traveller, before], index) => {
    if (budget.isSpent) return []
    const share = budget.part(Math.max(LEAST_SHARE, 1 / (troubled.length - index)))
    const hintSearch = new HintSearch(scorer, traveller, present, contrabandIds, share)
    const moving = hintSearch.candidates(stacksOf.get(traveller) ?? [], before)
    return leavingBy([traveller]).length > 0 ? moving : [...moving, ...arrangingHint(scorer, gates, traveller, before)]
  })
  return {
    isInTrouble: partyOddsOf([...present.values()]).allClean <= 1 - LEAST_GAIN || obstacles.length > 0,
    obstacles,
    leaving: leavingBy(layout.holderSets),
    hints: bestOf(candidates).map(({ worth: _, involved, ...hint }) => ({
      ...hint,
      leavingFirst: leavingBy(involved),
    })),
  }
}
