import { isCertain, TIE } from '@shared/chance'
import type { Game } from '@shared/game'
import { DIE_KINDS } from '@shared/dice'
import type { Check, Fate, Find, Rolled, Target, Turn } from '@shared/model'
import { Refusal } from '@shared/refusal'
import { FACES, symbolsOn } from '../dice'
import { pick, type Dice } from '../random'

/** Rolls Hit dice. The Hits on the opponent's `against` dice are taken off, and their faces are listed last. */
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

/** Checks the figure that the GM took from the table's own dice: a d100, a count of Hits, or net successes. */
export function typedRoll({ roll }: Check, value: number): Rolled {
  if (roll.kind === 'd100' && (value < 1 || value > 100)) throw new Refusal('The d100 must be from 1 to 100.')
  return { value }
}

/** Says whether a check revealed a target, or gives undefined while that depends on a roll that is not made. */
export function isRevealed({ roll, rolled }: Check, { overruled, needs, chance, clears }: Target): boolean | undefined {
  if (overruled !== undefined) return overruled
  if (needs === undefined) return chance === 1
  // A talk has to be tried, however it must end.
  if (!rolled) return clears || (chance > TIE && !isCertain(chance)) ? undefined : isCertain(chance)
  if (roll.kind === 'd100') return rolled.value <= needs
  return rolled.value + (roll.kind === 'hits' ? roll.modifier : 0) >= needs
}

const isDecided = (check: Check): boolean => check.targets.every((target) => isRevealed(check, target) !== undefined)

export const isTalk = ({ targets }: Check): boolean => targets.some(({ clears }) => clears)

export const revealedIn = (checks: readonly Check[]): Target[] =>
  checks.flatMap((check) => check.targets.filter((target) => isRevealed(check, target)))

export interface Standing {
  verdict: Fate
  flagged: boolean
  /** The guard has identified this contraband so far. */
  found: Find[]
}

/** This is what a turn and a talk between turns have in common. */
export type Played = Pick<Turn, 'checks' | 'overruled' | 'overruledAfter'>

/** If the GM overruled a turn, only the checks made after that count. */
export const checksThatCount = ({ checks, overruled, overruledAfter = checks.length }: Played): Check[] =>
  overruled ? checks.slice(overruledAfter) : checks

/** Gives one traveller's standing after these turns and talks of theirs. */
export function standingAfter(turns: readonly (Played | undefined)[]): Standing {
  let flagged = false
  let caught = false
  const found = new Map<string, Find>()
  function count(check: Check): void {
    for (const target of check.targets) {
      const met = isRevealed(check, target)
      if (target.clears && met !== undefined) flagged = !met
      if (!met) continue
      flagged ||= target.flags
      for (const find of target.finds) {
        if (target.clears) found.delete(find.id)
        else if (find.contraband) found.set(find.id, find)
      }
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

export function rollUndecided(game: Game, checks: readonly Check[], dice: Dice): void {
  for (const check of checks) if (!isDecided(check)) check.rolled = rollCheck(game, check, dice)
}
