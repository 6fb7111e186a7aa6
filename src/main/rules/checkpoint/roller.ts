import type { Game } from '@shared/game'
import { DIE_KINDS } from '@shared/dice'
import type { Check, Fate, Find, Rolled, Target, Turn } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { FACES, symbolsOn } from '../dice'
import { pick, type Dice } from '../random'

/** The faces of the dice `against` come last. */
export function rollHits(game: Game, count: number, dice: Dice, against = 0): Rolled {
  const hits = Array.from({ length: count + against }, () => pick(dice, game.hitDie))
  return { value: hits.reduce((sum, hit, at) => (at < count ? sum + hit : sum - hit), 0), faces: hits.map(String) }
}

export function rollCheck(game: Game, { roll, targets }: Check, dice: Dice): Rolled | undefined {
  if (roll.kind === 'none') return undefined
  if (roll.kind === 'hits') return rollHits(game, roll.dice, dice, roll.against)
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

export const isTalk = ({ targets }: Check): boolean => targets.some(({ clears }) => clears)

export const revealedIn = (checks: readonly Check[]): Target[] =>
  checks.flatMap((check) => check.targets.filter((target) => cameToLight(check, target)))

export interface Standing {
  verdict: Fate
  flagged: boolean
  /** The contraband identified so far. */
  found: Find[]
}

/** The checks that came after the GM's word, or all of them where there was none. */
export const checksThatCount = ({ checks, overruled, overruledAfter = checks.length }: Turn): Check[] =>
  overruled ? checks.slice(overruledAfter) : checks

export const isSettled = (turn: Turn): boolean => checksThatCount(turn).every(isDecided)

/** How one traveller stands after these turns of theirs. */
export function standingAfter(turns: readonly (Turn | undefined)[]): Standing {
  let flagged = false
  let caught = false
  const found = new Map<string, Find>()
  function count(check: Check): void {
    for (const target of check.targets) {
      const met = cameToLight(check, target)
      if (target.clears && met !== undefined) flagged = !met
      if (!met) continue
      flagged ||= target.flags
      for (const find of target.finds) if (find.contraband) found.set(find.id, find)
    }
  }
  for (const turn of turns) {
    turn?.checks.forEach(count)
    if (!turn?.overruled) continue
    caught = turn.overruled === 'caught'
    if (caught) continue
    flagged = turn.overruled === 'stopped'
    found.clear()
    checksThatCount(turn).forEach(count)
  }
  const verdict = caught || found.size > 0 ? 'caught' : flagged ? 'stopped' : 'clean'
  return { verdict, flagged, found: [...found.values()] }
}

export function rollWhatWaits(game: Game, checks: readonly Check[], dice: Dice): void {
  for (const check of checks) if (!isDecided(check)) check.rolled = rollCheck(game, check, dice)
}
