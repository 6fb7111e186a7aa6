// This file rates a traveller's gear against one checkpoint, or against all those of a route.
import { TIE } from '@shared/chance'
import type { Gate, Holder, Scene } from '@shared/model'
import { inspectorsOf } from '../rules/checkpoint/inspection'
import { afterStage, CLEAN, stageOddsOf, type Outcome } from '../rules/checkpoint/odds'
import { travellerOf, whoTravels } from '../rules/checkpoint/travellers'
import { isCharacter, isVehicle } from '../rules/tree'
import type { Costs, Problem, Rating } from './problem'

/**
 * These are the aims, in order. A doomed traveller is certain to be caught, and a scapegoat is a doomed traveller who
 * was given contraband. The present packing has no scapegoat, so the first aim keeps them out of every plan.
 * Travellers are rolled for separately, so the last two costs are logarithms of chances, which add up.
 */
const [SCAPEGOATS, DOOMED, CAUGHT, STOPPED] = [0, 1, 2, 3]

/** Below this chance of getting through, the smoothed cost goes by the count of contraband. */
const LEAST_HOPE = 0.02
const COST_PER_CONTRABAND = 0.3
const COST_OF_A_SCAPEGOAT = 1

const tied: Problem['tied'] = (one, other, aim) => aim >= CAUGHT && Math.abs(Math.exp(-one) - Math.exp(-other)) <= TIE

const costOf = (chance: number) => (chance <= TIE ? Infinity : Math.max(0, -Math.log(chance)))

const smoothedCostOf = (chance: number, contraband: number) =>
  chance > LEAST_HOPE
    ? -Math.log(chance)
    : -Math.log(LEAST_HOPE) + LEAST_HOPE - chance + contraband * COST_PER_CONTRABAND

export const isScapegoat = (cost: Costs): boolean => cost[SCAPEGOATS] === 1

/** Reads one traveller's chances back from their costs. */
export function outcomeFrom(cost: Costs): Outcome {
  if (cost[DOOMED]) return { clean: 0, stopped: 0, caught: 1 }
  const [free, clean] = [Math.exp(-(cost[CAUGHT] ?? 0)), Math.exp(-(cost[STOPPED] ?? 0))]
  return { clean, stopped: Math.max(0, free - clean), caught: 1 - free }
}

/** `isDoomed` is asked of a traveller's chance of being caught. */
export function checkpointCosts(
  scene: Scene,
  gates: readonly Gate[],
  isDoomed: (caught: number) => boolean,
): Pick<Problem, 'rate' | 'leadingAims' | 'tied'> {
  const legs = gates.map((gate) => ({
    gate,
    inspectors: inspectorsOf(scene, gate),
    passing: new Set<Holder>(whoTravels(scene, gate)),
  }))
  const firstTravellerOf = new Map<string, Holder>()
  for (const { gate } of legs) {
    for (const holder of whoTravels(scene, gate))
      for (const { item } of travellerOf(scene, gate, holder).pieces) firstTravellerOf.set(item.id, holder)
  }

  function rate(holders: readonly Holder[]): Rating {
    let [free, clean, contraband, received] = [1, 1, 0, 0]
    for (const { gate, inspectors, passing } of legs) {
      const holder = holders.find((one) => passing.has(one))
      if (!holder || !(isCharacter(holder) || isVehicle(holder))) continue
      const traveller = travellerOf(scene, gate, holder)
      let outcome = CLEAN
      gate.stages.forEach(({ when }, index) => {
        // Most of a plan's time goes here, so a stage that can change nothing is skipped.
        if ((when === 'always' ? outcome.clean : 0) + outcome.stopped > 0)
          outcome = afterStage(outcome, when, stageOddsOf(inspectors[index]?.(traveller) ?? []))
      })
      free *= outcome.clean + outcome.stopped
      clean *= outcome.clean
      for (const { find } of traveller.pieces) {
        if (!find.contraband) continue
        contraband++
        if (firstTravellerOf.get(find.id) !== holder) received++
      }
    }
    const leading = smoothedCostOf(free, contraband)
    if (isDoomed(1 - free))
      return { cost: [Math.sign(received), 1, 0, 0], smoothed: [leading + received * COST_OF_A_SCAPEGOAT, 0] }
    return { cost: [0, 0, costOf(free), costOf(clean)], smoothed: [leading, smoothedCostOf(clean, contraband)] }
  }

  return { rate, leadingAims: STOPPED, tied }
}
