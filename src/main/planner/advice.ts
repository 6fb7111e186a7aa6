import { TIE } from '@shared/chance'
import type { Gate, Scene } from '@shared/model'
import { LEFT_BEHIND, type Move, type Step } from '@shared/plans'
import { partyOddsOf, routeOddsOf, type Outcome, type PartyOdds } from '../rules/checkpoint/odds'
import { MOST_IMPROVISED } from '../rules/concealment'
import { bestSplit } from '../rules/improvise'
import { allItems, isCharacter } from '../rules/tree'
import { isContrabandAt, planSmuggling, smugglingBrief } from './smuggle'
import type { Prospects, SmugglingOptions, SmugglingPlan } from './smuggle'
import { Layout } from './layout'
import type { Effort } from './solve'

export interface HitsAdvice {
  id: string
  name: string
  now: Outcome
  /** For 1 to 4 Hits. */
  steps: { hits: number; outcome: Outcome; party: PartyOdds; spend: { place: string; points: number }[] }[]
}

/** What Hits on Stealth would buy each travelling character. Those whom they would not help are left out. */
export function adviseOnHits(scene: Scene, gates: readonly Gate[]): HitsAdvice[] {
  if (scene.game.hiding !== 'bulk') return []
  const { travellers } = routeOddsOf(scene, gates)
  return travellers.flatMap((odds) => {
    const { holder } = odds
    if (!isCharacter(holder) || odds.clean >= 1) return []
    const theirs = gates.filter((_, leg) => odds.legs[leg])
    const now = { clean: odds.clean, stopped: odds.stopped, caught: odds.caught }
    const steps = Array.from({ length: MOST_IMPROVISED }, (_, index) => {
      const { split, outcome = now } = bestSplit(scene, holder, index + 1, theirs)
      const spend = allItems(holder.items).flatMap(({ id, name }) =>
        Object.hasOwn(split, id) ? { place: name, points: split[id] ?? 0 } : [],
      )
      const party = partyOddsOf(travellers.map((other) => (other === odds ? outcome : other)))
      return { hits: index + 1, outcome, party, spend }
    })
    const helps = steps.some(({ outcome }) => outcome.caught < now.caught - TIE || outcome.clean > now.clean + TIE)
    return helps ? { id: holder.id, name: holder.name, now, steps } : []
  })
}

export interface TradeOff extends Prospects {
  itemId: string
  name: string
  quantity: number
  /** The plan that gains it, for a fuller search to start from. */
  moves: Move[]
}

/** Negative when `one` is the better. */
function compareProspects(one: Prospects, other: Prospects): number {
  const gaps = [
    (one.protectedFound ?? 0) - (other.protectedFound ?? 0),
    one.doomed.length - other.doomed.length,
    one.anyCaught - other.anyCaught,
    other.allClean - one.allClean,
  ]
  return gaps.find((gap) => Math.abs(gap) > TIE) ?? 0
}

/** The share of a plan's effort that all its trade-offs get between them, and the least that one gets. */
const EFFORT_FOR_ALL = 2
const LEAST_EFFORT = 0.05
const MOST_TRADE_OFFS = 40

/** What leaving each further stack of contraband would gain over a plan, greatest gain first. */
export function tradeOffsOf(
  plan: Pick<SmugglingPlan, 'after'> & { moves: Step[] },
  scene: Scene,
  gates: readonly Gate[],
  options: SmugglingOptions,
  effort: Effort = {},
): TradeOff[] {
  const behind = options.leaveIn ?? LEFT_BEHIND
  const left = plan.moves.filter(({ to }) => to.id === behind).map(({ itemId }) => itemId)
  const candidates = new Layout(smugglingBrief(scene, gates, options)).stacks
    .filter(({ item }) => isContrabandAt(gates, item) && !left.includes(item.id))
    .sort((one, other) => (other.sort ?? 0) - (one.sort ?? 0))
    .slice(0, MOST_TRADE_OFFS)
  const share = Math.min(1, Math.max(LEAST_EFFORT, EFFORT_FOR_ALL / candidates.length))
  return candidates
    .map(({ item, quantity }, index) => {
      effort.progress?.(index / candidates.length)
      const mayLeave = [...(options.mayLeave ?? []), item.id]
      const leave = { itemId: item.id, quantity, to: { id: behind } }
      const { after, moves } = planSmuggling(
        scene,
        gates,
        { ...options, mayLeave },
        { effort: share * (effort.effort ?? 1), from: [[leave, ...plan.moves]] },
      )
      return { itemId: item.id, name: item.name, quantity, moves, ...after }
    })
    .filter((offer) => compareProspects(offer, plan.after) < 0)
    .sort(compareProspects)
}
