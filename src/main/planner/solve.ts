import type { Scene } from '@shared/model'
import type { Address, Move, Proof, Step } from '@shared/plans'
import { seededDice } from '../rules/random'
import { isPanel } from '../rules/tree'
import { Annealer } from './anneal'
import { compareScores, holds, type Brief, type Score } from './brief'
import { searchExactly, sizeOfExactSearch } from './exact'
import { fitIn } from './fit-in'
import { Judge } from './judge'
import { depthOf, holderAt, Layout, pickUp, type Spot, type Stack } from './layout'
import { Trial } from './trial'

export interface Effort {
  /** Multiplies the usual amount of searching. */
  effort?: number
  /** An earlier plan to start from. It is ignored if it breaks a limit, or is worse than doing nothing. */
  from?: readonly Step[]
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
const USUAL_WORK = 1_500_000
/** Trying everything is worth a few seconds. */
const MOST_EXACT_RATINGS = 60_000
/** The rest goes on finding a shorter way to the same result. */
const SHARE_FOR_RESULT = 0.85

function movesOf(scene: Scene, { stacks }: Layout): Move[] {
  function addressOf(spot: Spot): Address {
    const { place } = spot
    const holder = holderAt(spot)
    const outer = (isPanel(place) && scene.holders.find(({ id }) => id === place.parent)) || holder
    return { id: place.id, holder: outer.name, container: place === outer ? undefined : place.name }
  }
  // Containers go first, and from the outside in, so that none is ever asked to enter itself.
  const turnOf = ({ inside }: Stack) => (inside ? depthOf(inside) : Number.MAX_SAFE_INTEGER)
  return stacks
    .toSorted((one, other) => turnOf(one) - turnOf(other))
    .flatMap(({ item, home, lying }) =>
      [...lying]
        .filter(([spot]) => spot !== home)
        .sort(([one], [other]) => one.index - other.index)
        .map(([spot, quantity]) => ({
          itemId: item.id,
          name: item.name,
          quantity,
          from: addressOf(home),
          to: addressOf(spot),
        })),
    )
}

function searchAll(judge: Judge, stacks: readonly Stack[], size: number, progress: Effort['progress']): void {
  let done = 0
  searchExactly(judge, stacks, () => {
    if (++done % 1000 === 0) progress?.(Math.min(1, done / size))
  })
}

/**
 * Ordinary gear only gets in the way. So what matters is packed first, with the rest lifted out, and the rest is then
 * fitted round it. Where that first packing is exact, it also bounds what any plan can do.
 */
function searchInStages(judge: Judge, { effort = 1, from = [], progress }: Effort): Proof {
  const { layout, brief } = judge
  const work = USUAL_WORK * effort
  const trial = new Trial(judge, seededDice('packing'))
  const annealer = new Annealer(trial, () => progress?.(Math.min(1, judge.work / work)))
  annealer.tryPlan(from)
  const present = annealer.snapshot()
  const ordinary = layout.stacks.filter(({ sort }) => sort === undefined)
  const vital = layout.stacks.filter(({ sort }) => sort !== undefined)
  let floor: Score = { cost: [0, 0], moves: brief.fewestMoves ?? 1 }
  let reached = false

  if (ordinary.length > 0) {
    pickUp(layout, ordinary)
    const size = sizeOfExactSearch(layout, vital)
    const exact = size <= (MOST_EXACT_RATINGS / 3) * effort
    if (exact) searchAll(judge, vital, size, progress)
    else annealer.improveResult(vital, floor, work * SHARE_FOR_RESULT)
    const bare = annealer.snapshot().score
    if (exact) floor = bare
    const fitted = fitIn(trial, ordinary, bare)
    reached = fitted !== undefined && holds(brief, fitted, bare, 2)
    if (!fitted || compareScores(brief, fitted, present.score) >= 0) annealer.resume(present)
  }
  if (!reached) annealer.improveResult(layout.stacks, floor, work * SHARE_FOR_RESULT)
  annealer.shorten(layout.stacks, floor, Math.max(work - judge.work, work * (1 - SHARE_FOR_RESULT)))

  const { score } = annealer.snapshot()
  if (holds(brief, score, floor, 3)) return 'plan'
  return holds(brief, score, floor, 2) ? 'result' : 'none'
}

export function solve(brief: Brief, effort: Effort): Solution {
  const layout = new Layout(brief)
  const judge = new Judge(brief, layout)
  const free = layout.stacks.filter(({ choices }) => choices.size > 1)
  const size = sizeOfExactSearch(layout, free)
  let proof: Proof = 'plan'
  if (size <= MOST_EXACT_RATINGS * (effort.effort ?? 1)) searchAll(judge, free, size, effort.progress)
  else proof = searchInStages(judge, effort)
  for (const convoy of layout.convoys) judge.realise(convoy)
  return { moves: movesOf(brief.scene, layout), proof, packed: brief.scene }
}
