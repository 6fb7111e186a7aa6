// How a traveller's load is rated against one checkpoint, or against all those of a route.
import { isCertain, TIE } from '@shared/chance'
import type { Check, Gate, Holder, Scene } from '@shared/model'
import { inspectorsOf } from '../rules/checkpoint/inspection'
import { afterStage, chanceFound, stageOddsOf, CLEAN } from '../rules/checkpoint/odds'
import { travellerOf, whoTravels } from '../rules/checkpoint/travellers'
import type { Brief, Costs, Rating } from './brief'

/** The aims, in order. Travellers are rolled for separately, so their chances multiply and the logarithms add. */
export const [PROTECTED, DOOMED, CAUGHT, STOPPED] = [0, 1, 2, 3]

/** A chance of getting by below this counts as hopeless, and annealing is steered by the count of contraband. */
const HOPELESS = 0.02
const SLOPE_PER_CONTRABAND = 0.3

const WEIGHTS = { protected: 100, doomed: 25, stopped: 0.001 }

/** Finite, and all but flat where there is next to no hope. */
const softened = (cost: number) => Math.min(cost, 6 + Math.min(cost, 30) / 30)

const weigh = ([found = 0, doomed = 0, caught = 0, stopped = 0]: Costs): number =>
  WEIGHTS.protected * softened(found) + WEIGHTS.doomed * doomed + softened(caught) + WEIGHTS.stopped * softened(stopped)

const tied: Brief['tied'] = (one, other, aim) => aim !== DOOMED && Math.abs(Math.exp(-one) - Math.exp(-other)) <= TIE

const costOf = (chance: number) => (chance <= TIE ? Infinity : Math.max(0, -Math.log(chance)))

/** `protect` is the id of an item that must not be found, above all. */
export function crossingAims(
  scene: Scene,
  gates: readonly Gate[],
  protect?: string,
): Pick<Brief, 'rate' | 'leadingAims' | 'weigh' | 'tied'> {
  const legs = gates.map((gate) => ({
    gate,
    inspectors: inspectorsOf(scene, gate),
    passing: new Set<Holder>(whoTravels(scene, gate)),
  }))

  function rate(holders: readonly Holder[]): Rating {
    let [unfound, free, clean, contraband] = [1, 1, 1, 0]
    for (const { gate, inspectors, passing } of legs) {
      const holder = holders.find((one) => passing.has(one))
      if (holder?.kind !== 'character' && holder?.kind !== 'vehicle') continue
      const traveller = travellerOf(scene, gate, holder)
      let outcome = CLEAN
      const checks: Check[][] = []
      const stages = gate.stages.map(({ when }, index) => {
        // Most of a plan's time goes here, so a stage that can change nothing is passed over.
        const canMatter =
          (when === 'always' ? outcome.clean : 0) + outcome.stopped > 0 || (protect !== undefined && outcome.caught > 0)
        const odds = stageOddsOf((checks[index] = (canMatter && inspectors[index]?.(traveller)) || []))
        outcome = afterStage(outcome, when, odds)
        return odds
      })
      free *= outcome.clean + outcome.stopped
      clean *= outcome.clean
      for (const { find } of traveller.pieces) if (find.contraband) contraband++
      if (protect !== undefined) unfound *= 1 - chanceFound(gate, { checks, stages }, protect)
    }
    const slopeOf = (chance: number) =>
      chance > HOPELESS
        ? -Math.log(chance)
        : -Math.log(HOPELESS) + HOPELESS - chance + contraband * SLOPE_PER_CONTRABAND
    const isDoomed = isCertain(1 - free)
    const cost = [costOf(unfound), Number(isDoomed), isDoomed ? 0 : costOf(free), isDoomed ? 0 : costOf(clean)]
    return { cost, slope: [10 * slopeOf(unfound) + slopeOf(free), isDoomed ? 0 : slopeOf(clean)] }
  }

  return { rate, leadingAims: STOPPED, weigh, tied }
}
