import type { Gate, Scene } from '@shared/model'
import { QUALITIES } from '@shared/stages'
import { diceAt, isSwitchedOff } from '../rules/checkpoint/inspection'
import { oddsOf } from '../rules/checkpoint/odds'
import type { SearchOptions } from './budget'
import { planBudgetFor, searchPacking } from './smuggle'
import { GUARD_LEVELS, takesLevel, tuned, type Tuning } from '../rules/checkpoint/tuning'

export interface TuningRow extends Tuning {
  guards?: string
  /** These are the chances of trouble as the party is packed now, and as it is best packed. */
  asPacked: number
  bestPacked: number
}

export type Trouble = 'caught' | 'stopped'

/** All the settings together get the work of this many plans, and the first search gets this share of that. */
const PLANS_PER_TUNING = 2
const SHARE_FOR_FIRST = 0.25

/** Tries every quality of machine with every level of guard, mildest first. */
export function tuningsOf(
  scene: Scene,
  gate: Gate,
  trouble: Trouble,
  { effort = 1, progress }: SearchOptions = {},
): TuningRow[] {
  const budget = planBudgetFor(scene, [gate], { effort: effort * PLANS_PER_TUNING, progress })
  const active = gate.stages.filter((stage) => !isSwitchedOff(scene.game, stage))
  const qualities = active.some((stage) => 'quality' in stage) ? QUALITIES : [undefined]
  const levels = active.some((stage) => takesLevel(stage) && diceAt(scene.game, stage) !== 'none')
    ? [...GUARD_LEVELS.keys()]
    : [undefined]
  const tunings = qualities.flatMap((quality) => levels.map((level) => ({ quality, level })))
  const gates = tunings.map((tuning) => ({ ...gate, stages: tuned(gate.stages, tuning) }))
  // Neighbouring tunings mostly share a best packing, so each search starts from the one before.
  let last = searchPacking(scene, [gate], {}, budget.part(SHARE_FOR_FIRST))
  const packings = new Map([['[]', scene]])
  gates.forEach((changed, index) => {
    last = searchPacking(scene, [changed], {}, budget.part(1 / (gates.length - index)), last.moves)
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
