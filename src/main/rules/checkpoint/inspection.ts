import type { Game } from '@shared/game'
import type { Pool } from '@shared/dice'
import type { Check, Gate, Scene, Stage } from '@shared/model'
import { successChance, totalsOf } from '../dice'
import { ratingOf } from '../effects'
import { characterIn } from '../tree'
import { searchDice, type OddsContext } from './searcher'
import { lookChecks, patDownChecks, searchChecks } from './searches'
import { detectorChecks, scannerChecks } from './sensors'
import { talkCheck } from './talk'
import type { Traveller } from './travellers'

export const isSwitchedOff = (game: Game, stage: Stage): boolean => 'sensor' in stage && !game.sensors

/** Names the kind of dice that a stage rolls. Where only a weapon's class decides what shows, a look rolls nothing. */
export function diceAt(game: Game, stage: { kind: Stage['kind']; chance?: number }) {
  if (stage.kind === 'detector' || stage.kind === 'scanner') return 'sensor'
  if (stage.kind !== 'look' || game.hiding === 'encumbrance') return searchDice(game, stage)
  return game.hiding === 'bulk' ? 'hits' : 'none'
}

/** If a stage's guard is one of the campaign's characters, that character's figures replace the stage's. */
export function withGuardFigures(scene: Scene, stage: Stage): Stage {
  const guard = characterIn(scene, stage.guard)
  if (!guard || stage.kind === 'detector') return stage
  if (stage.kind === 'scanner') return { ...stage, operator: guard.operator ?? stage.operator }
  const dice = guard.perceptionDice ?? stage.dice
  return { ...stage, cunning: ratingOf(guard, 'cunning'), perception: ratingOf(guard, 'perception'), dice }
}

function memoized<Key, Input, Output>(keyOf: (input: Input) => Key, compute: (input: Input) => Output) {
  const known = new Map<Key, Output>()
  return (input: Input): Output => {
    const key = keyOf(input)
    const output = known.get(key) ?? compute(input)
    known.set(key, output)
    return output
  }
}

const poolKey = (pool: Pool) =>
  `${pool.proficiency} ${pool.ability} ${pool.boost} ${pool.challenge} ${pool.difficulty} ${pool.setback}`

export function oddsContextOf(scene: Scene): OddsContext {
  const faces = scene.game.hitDie
  const lowest = Math.min(...faces)
  const die = Array.from(
    { length: Math.max(...faces) - lowest + 1 },
    (_, above) => faces.filter((face) => face === lowest + above).length / faces.length,
  )
  const totals = memoized(Number, (dice: number) => totalsOf(new Array<number[]>(dice).fill(die)))
  function chanceOfHits(dice: number, atLeast: number, against = 0): number {
    if (against > 0) {
      const beats = (chance: number, at: number) => chance * chanceOfHits(dice, atLeast + at + against * lowest)
      return Math.min(
        1,
        totals(against).reduce((sum, chance, at) => sum + beats(chance, at), 0),
      )
    }
    const from = atLeast - dice * lowest
    return from <= 0
      ? 1
      : Math.min(
          1,
          totals(dice).reduce((sum, chance, at) => (at < from ? sum : sum + chance), 0),
        )
  }
  return { scene, successChance: memoized(poolKey, successChance), chanceOfHits }
}

export function checksAt(context: OddsContext, stage: Stage, traveller: Traveller): Check[] {
  const { game } = context.scene
  if (isSwitchedOff(game, stage)) return []
  switch (stage.kind) {
    case 'look':
      return lookChecks(context, stage, traveller)
    case 'patDown':
      return patDownChecks(context, stage, traveller)
    case 'search':
      return searchChecks(context, stage, traveller)
    case 'detector':
      return detectorChecks(game, stage, traveller)
    case 'scanner':
      return scannerChecks(game, stage, traveller)
    case 'talk':
      return [talkCheck(context, stage, traveller)]
  }
}

/** An inspection lists the checks that a traveller faces at each stage. The odds, runs and plans all use it. */
export type Inspection = (traveller: Traveller) => Check[][]

/** Gives a function for each stage, which lists the checks that a traveller faces there. */
export function inspectorsOf(scene: Scene, gate: Gate): ((traveller: Traveller) => Check[])[] {
  const context = oddsContextOf(scene)
  return gate.stages
    .map((stage) => withGuardFigures(scene, stage))
    .map((stage) => (traveller) => checksAt(context, stage, traveller))
}

export function inspectionOf(scene: Scene, gate: Gate): Inspection {
  const inspectors = inspectorsOf(scene, gate)
  return (traveller) => inspectors.map((inspect) => inspect(traveller))
}
