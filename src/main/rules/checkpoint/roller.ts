import type { Game } from '@shared/game'
import { DIE_KINDS } from '@shared/dice'
import type { Check, Find, Gate, Rolled, Run, Scene, Target, Turn, Fate } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { FACES, symbolsOn } from '../dice'
import { pick, type Dice } from '../random'
import { inspectionOf } from './inspection'
import { travellerOf, whoTravels } from './travellers'

export function rollHits(game: Game, count: number, dice: Dice): Rolled {
  const hits = Array.from({ length: count }, () => pick(dice, game.hitDie))
  return { value: hits.reduce((sum, hit) => sum + hit, 0), faces: hits.map(String) }
}

export function rollCheck(game: Game, { roll, targets }: Check, dice: Dice): Rolled | undefined {
  if (roll.kind === 'none') return undefined
  if (roll.kind === 'hits') return rollHits(game, roll.dice, dice)
  if (roll.kind === 'd100') {
    // A flat chance may have decimals, which a whole d100 would round away.
    const value = targets.every(({ needs }) => Number.isInteger(needs)) ? dice(100) : dice(10_000) / 100
    return { value, faces: [String(value)] }
  }
  const faces = DIE_KINDS.flatMap((kind) => Array.from({ length: roll.pool[kind] }, () => pick(dice, FACES[kind])))
  const { successes, ...others } = symbolsOn(faces)
  return { value: successes, ...others, faces }
}

/** How many of each symbol the real dice showed. A Triumph is not counted again among the successes. */
export type Shown = Record<'success' | 'failure' | 'advantage' | 'threat' | 'triumph' | 'despair', number>

/** Checks what the GM typed against the dice that were to be rolled. */
export function typedRoll({ roll }: Check, typed: number | Shown): Rolled {
  if (roll.kind === 'none') throw new Refusal('Nothing is rolled here.')
  if (typeof typed === 'number') {
    if (roll.kind === 'd100' && (typed < 1 || typed > 100)) throw new Refusal('The d100 must be from 1 to 100.')
    return { value: typed }
  }
  if (roll.kind !== 'pool') throw new Refusal('This roll is a single number.')
  const { success, failure, advantage, threat, triumph, despair } = typed
  return { value: success + triumph - failure - despair, advantage: advantage - threat, triumph, despair }
}

/** Whether a target came to light; undefined while it waits for the roll. */
export function cameToLight({ roll, rolled }: Check, { overruled, needs, chance }: Target): boolean | undefined {
  if (overruled !== undefined) return overruled
  if (needs === undefined) return chance === 1
  if (!rolled) return undefined
  if (roll.kind === 'd100') return rolled.value <= needs
  return rolled.value + (roll.kind === 'hits' ? roll.modifier : 0) >= needs
}

export const isDecided = (check: Check): boolean =>
  check.targets.every((target) => cameToLight(check, target) !== undefined)

export const revealedIn = (turn: Turn): Target[] =>
  turn.checks.flatMap((check) => check.targets.filter((target) => cameToLight(check, target)))

export interface Standing {
  verdict: Fate
  flagged: boolean
  /** The contraband identified so far. */
  found: Find[]
}

export function standingOf(played: readonly Turn[][], travellerId: string): Standing {
  let flagged = false
  let caught = false
  const found = new Map<string, Find>()
  for (const turn of played.flat().filter((one) => one.travellerId === travellerId)) {
    for (const target of revealedIn(turn)) {
      flagged ||= target.flags
      for (const find of target.finds) if (find.contraband) found.set(find.id, find)
    }
    if (turn.overruled) {
      caught = turn.overruled === 'caught'
      if (!caught) {
        flagged = turn.overruled === 'stopped'
        found.clear()
      }
    }
  }
  const verdict = caught || found.size > 0 ? 'caught' : flagged ? 'stopped' : 'clean'
  return { verdict, flagged, found: [...found.values()] }
}

/** The unrolled turns of the stage after those `played`, from the gear as it now lies. */
export function nextTurns(scene: Scene, gate: Gate, played: readonly Turn[][]): Turn[] {
  const stages = gate.stages.slice(played.length, played.length + 1)
  const inspect = inspectionOf(scene, { ...gate, stages })
  return whoTravels(scene, gate).map((holder) => {
    const applies = stages[0]?.when === 'always' || standingOf(played, holder.id).verdict !== 'clean'
    const checks = applies ? inspect(travellerOf(scene, gate, holder)).flat() : []
    return { travellerId: holder.id, name: holder.name, applies, checks, begun: false }
  })
}

/** Brings the turns of the stage in play up to date with gear that has moved since it began. */
export function refreshTurns(scene: Scene, run: Run): void {
  const current = run.played.at(-1)
  if (!current || run.finished) return
  const begun = new Map(current.filter((turn) => turn.begun).map((turn) => [turn.travellerId, turn]))
  const fresh = nextTurns(scene, run, run.played.slice(0, -1)).map((turn) => begun.get(turn.travellerId) ?? turn)
  run.played[run.played.length - 1] = [...new Set([...fresh, ...begun.values()])]
}

export function rollWhatWaits(game: Game, turns: readonly Turn[], dice: Dice): void {
  for (const turn of turns) {
    turn.begun = true
    for (const check of turn.checks) if (!isDecided(check)) check.rolled = rollCheck(game, check, dice)
  }
}
