import type { Stage } from '@shared/model'
import type { QUALITIES } from '@shared/stages'

/** Each level of guard skill has a figure for each kind of stage. */
export const GUARD_LEVELS = [
  { name: 'Untrained', perception: 0, dice: 2, operator: 0, chance: 30 },
  { name: 'Green', perception: 1, dice: 4, operator: 6, chance: 45 },
  { name: 'Trained', perception: 2, dice: 6, operator: 9, chance: 60 },
  { name: 'Veteran', perception: 3, dice: 8, operator: 12, chance: 75 },
  { name: 'Expert', perception: 4, dice: 10, operator: 15, chance: 85 },
  { name: 'Elite', perception: 5, dice: 12, operator: 18, chance: 90 },
] as const

/** The flat chance is about what a searcher with these ranks in Perception would manage with narrative dice. */
export const flatChanceFor = (ranks = 0): number =>
  (GUARD_LEVELS.findLast(({ perception }) => perception <= ranks) ?? GUARD_LEVELS[0]).chance

/** `quality` is absent where the checkpoint has no machine, and `level` where it has no guard. */
export interface Tuning {
  quality?: (typeof QUALITIES)[number]
  level?: number
}

/** A stage whose guard is one of the campaign's characters keeps that character's figures. */
export const takesLevel = (stage: Stage) => stage.kind !== 'detector' && stage.guard === undefined

export function tuned(stages: readonly Stage[], { quality, level = -1 }: Tuning): Stage[] {
  return stages.map((stage): Stage => {
    const guards = takesLevel(stage) ? GUARD_LEVELS[level] : undefined
    if (stage.kind === 'detector') return { ...stage, quality: quality ?? stage.quality }
    if (stage.kind === 'scanner') {
      return { ...stage, quality: quality ?? stage.quality, operator: guards?.operator ?? stage.operator }
    }
    if (!guards) return stage
    const chance = stage.kind === 'talk' ? 100 - guards.chance : guards.chance
    const searcher = { perception: guards.perception, ...(stage.chance !== undefined && { chance }) }
    return { ...stage, ...searcher, dice: guards.dice }
  })
}
