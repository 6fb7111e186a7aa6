import { TIE } from '@shared/chance'
import type { Gain } from '@shared/plans'
import { partyOddsOf, type Outcome } from '../rules/checkpoint/odds'

/** A gain of less than one percentage point is no advice. */
export const LEAST_GAIN = 0.01

/** A chance of being caught or found is hopeless when it is less than a point short of certain. */
export const isHopeless = (chance: number): boolean => chance > 1 - LEAST_GAIN + TIE

const hopelessIn = (all: readonly Outcome[]) => all.filter(({ caught }) => isHopeless(caught)).length

/**
 * Compares the same travellers before and after some moves, and gives nothing if the moves gain less than a point.
 * Anyone whose case is hopeless both times is left out, as they would hide what the others gain.
 */
export function gainOf(before: readonly Outcome[], after: readonly Outcome[]): Gain | undefined {
  const counts = (_: Outcome, at: number) => ![before, after].every((all) => isHopeless(all[at]?.caught ?? 1))
  const [was, now] = [partyOddsOf(before.filter(counts)), partyOddsOf(after.filter(counts))]
  // Where several run long odds, someone is all but sure to be caught even after a plan that gives each of them hope.
  const givesHope =
    hopelessIn(after) < hopelessIn(before) &&
    before.some(({ caught }, at) => isHopeless(caught) && caught - (after[at]?.caught ?? 1) >= LEAST_GAIN - TIE)
  if (givesHope || was.anyCaught - now.anyCaught >= LEAST_GAIN - TIE)
    return { of: 'caught', before: was.anyCaught, after: now.anyCaught }
  if (now.anyCaught <= was.anyCaught + TIE && now.allClean - was.allClean >= LEAST_GAIN - TIE)
    return { of: 'stopped', before: 1 - was.allClean, after: 1 - now.allClean }
  return undefined
}
