import type { Gate, Scene } from '@shared/model'
import { QUALITIES } from '@shared/stages'
import { isSwitchedOff } from '../rules/checkpoint/inspection'
import type { PartyOdds } from '../rules/checkpoint/odds'
import { planSmuggling } from './smuggle'
import type { Effort } from './solve'
import { GUARD_LEVELS, takesLevel, tuned, type Tuning } from '../rules/checkpoint/tuning'

export interface TuningRow extends Tuning {
  guards?: string
  /** The chances of trouble. */
  asPacked: number
  bestPacked: number
}

export type Trouble = 'caught' | 'stopped'

const EFFORT_PER_TUNING = 0.2

/** Tries every quality with every level of guard, mildest first. */
export function tuningsOf(
  scene: Scene,
  gate: Gate,
  trouble: Trouble,
  { effort = 1, progress }: Effort = {},
): TuningRow[] {
  const active = gate.stages.filter((stage) => !isSwitchedOff(scene.game, stage))
  const qualities = active.some((stage) => 'quality' in stage) ? QUALITIES : [undefined]
  const levels = active.some(takesLevel) ? [...GUARD_LEVELS.keys()] : [undefined]
  const tunings = qualities.flatMap((quality) => levels.map((level) => ({ quality, level })))
  const chanceOf = ({ anyCaught, allClean }: PartyOdds) => (trouble === 'caught' ? anyCaught : 1 - allClean)
  // Neighbouring tunings mostly share a best packing, so each search starts from the one before.
  let from = planSmuggling(scene, gate, {}, { effort }).moves
  return tunings.map((tuning, index) => {
    progress?.(index / tunings.length)
    const changed = { ...gate, stages: tuned(gate.stages, tuning) }
    const plan = planSmuggling(scene, changed, {}, { effort: effort * EFFORT_PER_TUNING, from })
    from = plan.moves
    const guards = GUARD_LEVELS[tuning.level ?? -1]?.name
    return { ...tuning, guards, asPacked: chanceOf(plan.before), bestPacked: chanceOf(plan.after) }
  })
}
