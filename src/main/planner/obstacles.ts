// This file finds the contraband that leaves a traveller no hope, and asks whether it could get through any other way.
import type { Gate, Holder, Item, Scene } from '@shared/model'
import type { Obstacle } from '@shared/plans'
import { bulkOf } from '../rules/bulk'
import { chanceFound, contrabandOddsOf, oddsOf, routeOddsOf } from '../rules/checkpoint/odds'
import { isBannedByName, type PieceOfGear } from '../rules/checkpoint/travellers'
import { hiddenLoadOf, MOST_IMPROVISED } from '../rules/concealment'
import { tagsOf } from '../rules/effects'
import type { Budget } from './budget'
import { outcomeFrom } from './checkpoint-costs'
import { isHopeless } from './gain'
import { canLieIn, holderSetAt, isLeftBehind, Layout, pickUp, type HolderSet, type Spot, type Stack } from './layout'
import type { Problem } from './problem'
import { Scorer, workOfRating, type Assessment } from './scorer'
import { holdsASecret } from './secrets'
import { contrabandIdsOf, smugglingProblem, stopItemIdsOf } from './smuggle'

interface Suspect {
  traveller: Holder
  id: string
  name: string
  quantity: number
  /** A stowaway has no piece. */
  piece?: PieceOfGear
}

/** Lists the contraband that is likeliest to be found on each traveller in trouble, the largest first. */
function suspectsIn(scene: Scene, gates: readonly Gate[], isInTrouble: (caught: number) => boolean): Suspect[] {
  const inTrouble = routeOddsOf(scene, gates).travellers.filter(({ caught }) => isInTrouble(caught))
  const suspects = inTrouble.flatMap(({ holder: traveller, legs }) => {
    const finds = gates.flatMap((gate, leg) => {
      const odds = legs[leg]
      const pieces = new Map(odds?.traveller.pieces.map((piece) => [piece.item.id, piece]))
      return odds
        ? contrabandOddsOf(gate, odds).map((find) => ({ ...find, traveller, piece: pieces.get(find.id) }))
        : []
    })
    const worst = finds.reduce((most, { found }) => Math.max(most, found), 0)
    const likeliest = finds.filter(({ found }) => isHopeless(found / worst))
    return [...new Map(likeliest.map((find) => [find.id, find])).values()]
  })
  const sizes = new Map(suspects.map((one) => [one, one.piece ? bulkOf(one.piece.item) : Number.MAX_SAFE_INTEGER]))
  return suspects.sort((one, other) => (sizes.get(other) ?? 0) - (sizes.get(one) ?? 0))
}

/** Rates every hiding place as though the best possible Stealth test had been spent on it. */
const withBestImprovising = (problem: Problem): Problem => ({
  ...problem,
  rate(holders) {
    const places = holders.filter(({ kind }) => kind === 'character').flatMap((one) => [...hiddenLoadOf(one).keys()])
    if (problem.scene.game.hiding === 'bulk')
      for (const { container } of places) if (container) container.improvised = MOST_IMPROVISED
    return problem.rate(holders)
  },
})

const isCaught = (assessment: Assessment) => !assessment.overfull && isHopeless(outcomeFrom(assessment.cost).caught)

/** Gives a test of whether one unit of a stack has any hope anywhere, once all other movable gear is out of its way. */
function hopeTest(scorer: Scorer, gates: readonly Gate[]): (stack: Stack) => boolean {
  const { layout, budget } = scorer
  let lastHope: Spot | undefined

  function isFound({ item }: Stack, holderSet: HolderSet): boolean {
    scorer.writeToScene(holderSet)
    budget.spend(workOfRating(holderSet))
    const travellers = holderSet.holders.map(({ id }) => id)
    return gates.some((gate) => {
      const odds = oddsOf(scorer.problem.scene, { ...gate, travellers }).travellers[0]
      return odds !== undefined && isHopeless(chanceFound(gate, odds, item.id))
    })
  }

  return (stack) => {
    budget.spend(layout.spots.length)
    const hasHope = (spot: Spot) => {
      const holderSet = holderSetAt(spot)
      if (!holderSet || isLeftBehind(spot) || !canLieIn(stack, spot)) return false
      // An implant or a secret may doom the item's own traveller. Then only the item's own chance counts.
      const mayBeBlameless = holderSet === stack.home.homeSet && isCaught(scorer.assess(holderSet))
      layout.put(stack, spot, 1)
      const assessment = scorer.assess(holderSet)
      const passes = !assessment.overfull && (!isCaught(assessment) || (mayBeBlameless && !isFound(stack, holderSet)))
      layout.put(stack, spot, -1)
      return passes
    }
    // A place that suits one item mostly suits the next, smaller one.
    const hope = lastHope && hasHope(lastHope) ? lastHope : stack.choices.find(hasHope)
    lastHope = hope ?? lastHope
    return hope !== undefined
  }
}

const bannedTagsOf = (gates: readonly Gate[], item: Item) => [
  ...new Set(gates.flatMap(({ bans }) => bans.filter((tag) => tagsOf(item).includes(tag)))),
]

/**
 * Lists the obstacles of each traveller in trouble, which by default is each hopeless one. Items that the budget does
 * not reach are taken to have some hope.
 */
export function obstaclesIn(
  scene: Scene,
  gates: readonly Gate[],
  budget: Budget,
  isInTrouble = isHopeless,
): Obstacle[] {
  const suspects = suspectsIn(scene, gates, isInTrouble)
  if (suspects.length === 0) return []
  const problem = smugglingProblem(scene, gates, { mayLeave: [...contrabandIdsOf(scene, gates)], mayTakeOff: true })
  const layout = new Layout(problem)
  const scorer = new Scorer(withBestImprovising(problem), layout, budget)
  const stackById = new Map(layout.stacks.map((stack) => [stack.item.id, stack]))
  pickUp(layout, layout.stacks)
  for (const holderSet of layout.holderSets) scorer.writeToScene(holderSet)
  // What cannot be moved is an obstacle only if it is still found once everything else has gone.
  const immovableIds = new Set(suspectsIn(problem.scene, gates, isInTrouble).map(({ id }) => id))
  const hasHope = hopeTest(scorer, gates)
  const stopItemIds = stopItemIdsOf(gates)

  function causeOf({ id, piece }: Suspect): Obstacle['cause'] | undefined {
    const stack = stackById.get(id)
    if (stack) {
      if (budget.isSpent || hasHope(stack)) return stack.item.state === 'worn' ? 'worn' : 'noRoom'
      return stack.item.pinned ? 'pinned' : stopItemIds.has(id) ? 'onRoute' : 'nowhere'
    }
    if (!immovableIds.has(id)) return undefined
    if (!piece) return 'stowaway'
    const { item, around } = piece
    if (holdsASecret(item) || around.some(({ gmOnly }) => gmOnly)) return 'secret'
    if ([item, ...around].some((one) => stopItemIds.has(one.id)) && !item.pinned) return 'onRoute'
    return item.state === 'implanted' || item.container?.fixed ? 'implanted' : 'pinned'
  }

  return suspects.flatMap((suspect): Obstacle | [] => {
    const { traveller, id: itemId, name, quantity, piece } = suspect
    const cause = causeOf(suspect)
    if (!cause) return []
    const takesPermit = cause === 'implanted' && piece && !gates.some((gate) => isBannedByName(gate, piece.item))
    const permit = takesPermit ? bannedTagsOf(gates, piece.item) : undefined
    return { travellerId: traveller.id, traveller: traveller.name, itemId, name, quantity, cause, permit }
  })
}

/** No repacking removes an obstacle of this kind. */
export const isAbsolute = ({ cause }: Obstacle): boolean => cause !== 'noRoom' && cause !== 'worn'
