import type { Gate, Scene } from '@shared/model'
import { QUALITIES } from '@shared/stages'
import { diceAt, isSwitchedOff } from '../rules/checkpoint/inspection'
import { oddsOf } from '../rules/checkpoint/odds'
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

const EFFORT_PER_TUNING = 0.1

/** Tries every quality with every level of guard, mildest first. */
export function tuningsOf(
  scene: Scene,
  gate: Gate,
  trouble: Trouble,
  { effort = 1, progress }: Effort = {},
): TuningRow[] {
  const active = gate.stages.filter((stage) => !isSwitchedOff(scene.game, stage))
  const qualities = active.some((stage) => 'quality' in stage) ? QUALITIES : [undefined]
  const levels = active.some((stage) => takesLevel(stage) && diceAt(scene.game, stage) !== 'none')
    ? [...GUARD_LEVELS.keys()]
    : [undefined]
  const tunings = qualities.flatMap((quality) => levels.map((level) => ({ quality, level })))
  const gates = tunings.map((tuning) => ({ ...gate, stages: tuned(gate.stages, tuning) }))
  // Neighbouring tunings mostly share a best packing, so each search starts from the one before.
  let last = planSmuggling(scene, [gate], {}, { effort })
  const packings = new Map([['[]', scene]])
  gates.forEach((changed, index) => {
    progress?.(index / gates.length)
    last = planSmuggling(scene, [changed], {}, { effort: effort * EFFORT_PER_TUNING, from: [last.moves] })
    packings.set(JSON.stringify(last.moves.map(({ itemId, quantity, to }) => [itemId, quantity, to.id])), last.packed)
  })
  // Each search is short, so every packing is rated against every tuning: better guards then never look easier.
  return tunings.map((tuning, index) => {
    const chances = [...packings.values()].map((packed) => {
      const { anyCaught, allClean } = oddsOf(packed, gates[index] ?? gate)
      return trouble === 'caught' ? anyCaught : 1 - allClean
    })
    const guards = GUARD_LEVELS[tuning.level ?? -1]?.name
    return { ...tuning, guards, asPacked: chances[0] ?? 0, bestPacked: Math.min(...chances) }
  })
}
