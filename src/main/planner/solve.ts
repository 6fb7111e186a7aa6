import type { Scene } from '@shared/model'
import type { Address, Move, Proof, Step } from '@shared/plans'
import { seededDice } from '../rules/random'
import { isPanel } from '../rules/tree'
import { Annealer } from './anneal'
import { compareScores, holds, type Brief, type Score } from './brief'
import { searchExactly, workOfExactSearch } from './exact'
import { fitIn } from './fit-in'
import { Judge } from './judge'
import { depthOf, holderAt, Layout, pickUp, type Placing, type Spot, type Stack } from './layout'
import { shareOutByPrices } from './market/rounds'
import { toldName } from './secrets'
import { Trial } from './trial'

export interface Effort {
  /** Multiplies the usual amount of searching. */
  effort?: number
  /** Earlier plans, of which the best is started from. One that breaks a limit, or does harm, is ignored. */
  from?: readonly (readonly Step[])[]
  /** Told how far the search has come, from 0 to 1. */
  progress?: (done: number) => void
}

export interface Solution {
  moves: Move[]
  proof: Proof
  /** A copy of the scene, repacked. */
  packed: Scene
}

/** In the judge's units: about a second. */
const USUAL_WORK = 3_200_000
/** Trying everything is worth as much. */
const EXACT_WORK = 3_200_000
const SHARES = { leadingAims: 0.82, containers: 0.35, annealing: 0.45, otherAims: 0.07, brevity: 0.11 }
const USUAL_BEARERS = 8
const USUAL_SPOTS = 40

/** The parts of stacks that are not where they began, in an order in which they can be moved. */
export function movedParts({ stacks }: Layout): Placing[] {
  // Containers go first, and from the outside in, so that none is ever asked to enter itself.
  const turnOf = ({ inside }: Stack) => (inside ? depthOf(inside) : Number.MAX_SAFE_INTEGER)
  return stacks
    .toSorted((one, other) => turnOf(one) - turnOf(other))
    .flatMap((stack) =>
      [...stack.lying]
        .filter(([spot]) => spot !== stack.home)
        .sort(([one], [other]) => one.index - other.index)
        .map(([spot, count]): Placing => [stack, spot, count]),
    )
}

export function addressOf(scene: Scene, spot: Spot): Address {
  const { place } = spot
  const holder = holderAt(spot)
  const outer = (isPanel(holder) && scene.holders.find(({ id }) => id === holder.parent)) || holder
  const name = outer.kind === 'stash' && outer.gmOnly ? 'the loot' : outer.name
  return { id: place.id, holder: name, container: place === outer ? undefined : toldName(place) }
}

function searchAll(judge: Judge, stacks: readonly Stack[], work: number, progress: Effort['progress']): void {
  let done = 0
  searchExactly(judge, stacks, () => {
    if (++done % 1000 === 0) progress?.(Math.min(1, judge.work / work))
  })
}

/** A larger party gets more searching, but far less than in proportion. */
const workFor = ({ bearers, spots }: Layout, effort: number) =>
  USUAL_WORK * effort * Math.max(1, bearers.length / USUAL_BEARERS, spots.length / USUAL_SPOTS) ** 0.6

/**
 * Ordinary gear only gets in the way. So what matters is packed first, with the rest lifted out, and the rest is then
 * fitted round it. Where that first packing is exact, it also bounds what any plan can do.
 */
function searchInStages(judge: Judge, { effort = 1, from = [], progress }: Effort): Proof {
  const { layout, brief } = judge
  const work = workFor(layout, effort)
  const trial = new Trial(judge, seededDice('packing'))
  const report = () => progress?.(Math.min(1, judge.work / work))
  const annealer = new Annealer(trial, report)
  annealer.tryPlans(from)
  const present = annealer.snapshot()
  const free = layout.stacks.filter(({ choices }) => choices.length > 1)
  const ordinary = free.filter(({ sort }) => sort === undefined)
  const vital = free.filter(({ sort }) => sort !== undefined)
  let floor: Score = { cost: [], ...(brief.fewest ?? { hands: 0, moves: 1 }) }

  function packWhatMatters(): void {
    const size = workOfExactSearch(layout, vital)
    if (size <= (EXACT_WORK / 3) * effort) {
      searchAll(judge, vital, size, progress)
      floor = annealer.snapshot().score
      return
    }
    const until = judge.work + work * SHARES.leadingAims
    // Only annealing moves containers, as the market's loads suppose that they stay.
    if (vital.some(({ inside }) => inside)) annealer.seekLeadingAims(vital, floor, work * SHARES.containers)
    shareOutByPrices(judge, trial.dice, vital, until, (best) => (report(), holds(brief, best, floor, 'leadingAims')))
    annealer.seekOtherAims(vital, floor, work * SHARES.otherAims)
  }

  /** Whether the ordinary gear then fits at no cost. */
  function packInTurn(): boolean {
    pickUp(layout, ordinary)
    packWhatMatters()
    const bare = annealer.snapshot().score
    const fitted = ordinary.length > 0 ? fitIn(trial, ordinary, bare) : bare
    if (!fitted || compareScores(brief, fitted, present.score) >= 0) annealer.resume(present)
    return fitted !== undefined && holds(brief, fitted, bare, 'result')
  }

  if (!brief.weigh || !packInTurn()) {
    annealer.seekLeadingAims(free, floor, work * SHARES.annealing)
    annealer.seekOtherAims(free, floor, work * SHARES.otherAims)
  }
  annealer.shorten(free, floor, Math.max((work - judge.work) / 2, work * SHARES.brevity))

  const { score } = annealer.snapshot()
  if (holds(brief, score, floor, 'plan')) return 'plan'
  return holds(brief, score, floor, 'result') ? 'result' : 'none'
}

/** `explain` gives the reason for a move, with the layout in its best arrangement. */
export function solve(
  brief: Brief,
  effort: Effort,
  explain?: (judge: Judge, part: Placing) => Move['reason'],
): Solution {
  const layout = new Layout(brief)
  const judge = new Judge(brief, layout)
  const free = layout.stacks.filter(({ choices }) => choices.length > 1)
  const size = workOfExactSearch(layout, free)
  const isExact = free.length === 0 || size <= EXACT_WORK * (effort.effort ?? 1)
  if (isExact) searchAll(judge, free, size, effort.progress)
  const proof = isExact ? 'plan' : searchInStages(judge, effort)
  const moves = movedParts(layout).map((part): Move => {
    const [{ item, home }, spot, quantity] = part
    const [from, to] = [addressOf(brief.scene, home), addressOf(brief.scene, spot)]
    return { itemId: item.id, name: toldName(item), quantity, from, to, reason: explain?.(judge, part) }
  })
  for (const bearer of layout.bearers) judge.realise(bearer)
  return { moves, proof, packed: brief.scene }
}
