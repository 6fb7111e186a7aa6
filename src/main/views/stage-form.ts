// This file says which of a stage's figures count in a game, so that no editor offers the others.
import type { Game } from '@shared/game'
import type { Stage, RollModifiers } from '@shared/model'
import { diceAt } from '../rules/checkpoint/inspection'

type DiceKind = ReturnType<typeof diceAt>

export type StageFigure = 'cunning' | 'perception' | 'boost' | 'setback' | 'dice' | 'modifier' | 'chance'

const FIGURES: Record<DiceKind, StageFigure[]> = {
  narrative: ['cunning', 'perception', 'boost', 'setback', 'chance'],
  hits: ['dice', 'modifier', 'chance'],
  flat: ['perception', 'chance'],
  sensor: [],
  none: [],
}

const MODIFIERS: Record<DiceKind, (keyof RollModifiers)[]> = {
  narrative: ['boost', 'setback', 'upgrade', 'upgradeAgainst', 'chance'],
  hits: ['hits', 'chance'],
  flat: ['percent', 'chance'],
  sensor: ['percent', 'chance'],
  none: [],
}

/** Lists the roll modifiers that have any effect at a stage. */
export const modifiersAt = (game: Game, stage: Stage): (keyof RollModifiers)[] => MODIFIERS[diceAt(game, stage)]

const EFFECTS: Record<Stage['kind'], string> = {
  look: 'Catches contraband in view, and stops anyone whose hiding places are noticed.',
  patDown: 'Catches contraband in view or stowed, and rolls for what is hidden. It passes over secure places.',
  search: 'Catches all contraband, except that each secure place or panel gets a roll.',
  detector: 'An alarm stops the traveller. It names nothing, and legal things set it off too.',
  scanner: 'Catches any contraband that it recognises.',
  talk: 'The traveller rolls. If it works they are no longer stopped, and if it fails they are. It cannot help the caught.',
}

export function stageFormOf(game: Game, kind: Stage['kind'], isFlat: boolean) {
  const own = diceAt(game, { kind })
  const takesChance = diceAt(game, { kind, chance: 0 }) === 'flat'
  const figures = takesChance && isFlat ? ['chance' as const] : FIGURES[own]
  return {
    effect: EFFECTS[kind],
    figures: figures.filter((figure) => figure !== 'chance' || takesChance),
    /** A guard's own figures would change the stage's odds. */
    takesGuard: kind === 'scanner' || figures.some((figure) => figure !== 'chance'),
    /** A stated chance would replace dice, and not merely the flat chance that Perception gives. */
    hasDice: own !== 'flat',
  }
}
