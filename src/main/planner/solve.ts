import type { Scene } from '@shared/model'
import type { Move, Proof, Step } from '@shared/plans'
import { seededDice } from '../rules/random'
import { Annealer } from './anneal'
import type { Budget } from './budget'
import { searchExactly } from './exact'
import { fitIn } from './fit-in'
import { Layout, pickUp, type Placement, type Stack } from './layout'
import { movedParts, plainMoveOf } from './moves'
import { adjustLargeStacks, takeBackNeedlessMoves } from './polish'
import { compareScores, isAsGood, type Problem, type Score } from './problem'
import { Scorer } from './scorer'
import { Trial } from './trial'

export interface Solution {
  moves: Move[]
  proof: Proof
  /** This copy of the scene has the moves made. */
  packed: Scene
}

export interface SolveOptions {
  /** The search starts from this earlier plan, unless it breaks a limit or does no good. */
  from?: readonly Step[]
  /** Gives the reason for a move. It is called with the layout in its best arrangement. */
  explain?: (scorer: Scorer, part: Placement) => Move['reason']
}

/** Each step may spend this share of the work that is left when it begins. */
const SHARES = {
  exact: 0.5,
  leadingAims: 0.82,
  leadingAimsWithAll: 0.5,
  laterAims: 0.3,
  fitting: 0.5,
  polishing: 0.3,
  fewerMoves: 0.85,
}

/**
 * Ordinary gear only gets in the way. So the gear that matters is packed first, with the ordinary gear lifted out, and
 * that is then fitted round it. Where the first packing is exact, no plan can do better than it.
 */
function searchInSteps(scorer: Scorer, stacks: readonly Stack[], from: readonly Step[]): Proof {
  const { layout, problem, budget } = scorer
  const trial = new Trial(scorer, seededDice('packing'))
  const annealer = new Annealer(trial)
  annealer.startFrom(from)
  const ordinary = stacks.filter(({ priority }) => priority === undefined)
  let bound: Score = { cost: [], ...(problem.fewest ?? { handOvers: 0, moves: 1 }) }

  function anneal(some: readonly Stack[], share: number): void {
    annealer.seekLeadingAims(some, bound, budget.part(share))
    annealer.seekLaterAims(some, bound, budget.part(SHARES.laterAims))
  }

  /** Returns whether the ordinary gear then fits at no cost. */
  function packOrdinaryGearLast(): boolean {
    const start = annealer.snapshot()
    const relevant = stacks.filter(({ priority }) => priority !== undefined)
    pickUp(layout, ordinary)
    if (searchExactly(scorer, relevant, budget.part(SHARES.exact))) bound = scorer.validScore()
    else anneal(relevant, SHARES.leadingAims)
    const withoutOrdinary = scorer.validScore()
    const fitted = fitIn(trial, ordinary, withoutOrdinary, budget.part(SHARES.fitting))
    if (!fitted || compareScores(problem, fitted, start.score) >= 0) annealer.restore(start)
    return fitted !== undefined && isAsGood(problem, fitted, withoutOrdinary, 'result')
  }

  // Annealing all the gear makes many needless moves, so it leaves more of the work for taking them back.
  if (ordinary.length === 0 || !packOrdinaryGearLast()) anneal(stacks, SHARES.leadingAimsWithAll)
  adjustLargeStacks(trial, stacks, budget.part(SHARES.polishing))
  takeBackNeedlessMoves(trial, stacks, budget.part(SHARES.polishing))
  annealer.seekFewerMoves(stacks, bound, budget.part(SHARES.fewerMoves))
  takeBackNeedlessMoves(trial, stacks, budget)

  const score = scorer.validScore()
  if (isAsGood(problem, score, bound, 'plan')) return 'plan'
  return isAsGood(problem, score, bound, 'result') ? 'result' : 'none'
}

/** Tries every packing if the budget allows that, and otherwise searches. */
export function solve(problem: Problem, budget: Budget, { from = [], explain }: SolveOptions = {}): Solution {
  const layout = new Layout(problem)
  const scorer = new Scorer(problem, layout, budget)
  const stacks = layout.stacks.filter(({ choices }) => choices.length > 1)
  const isExact = stacks.length === 0 || searchExactly(scorer, stacks, budget.part(SHARES.exact))
  const proof = isExact ? 'plan' : searchInSteps(scorer, stacks, from)
  const moves = movedParts(stacks).map((part) => ({
    ...plainMoveOf(problem.scene, part),
    reason: explain?.(scorer, part),
  }))
  for (const holderSet of layout.holderSets) scorer.writeToScene(holderSet)
  return { moves, proof, packed: problem.scene }
}
