// Corrects the catalogue's match for something that a character owns, where a wrong one would change the odds.
import type { Item, ItemFields } from '@shared/model'
import { isLooseRounds } from './bulk-guess'
import type { Match } from './matcher'
import { GRADE } from './name-index'
import { kindByName } from './name-patterns'
import { nameKey, withoutRemarks, wordsOf } from './words'

/** With one of these before it, a thing is not what its name says. */
export const UNLIKE = /\b(toy|fake|broken|replica|mock|miniature|model|empty|spent)\b/i

/** A gun that is known only by its make would pass for plain gear: "Zed Arms Avenger" is the catalogue's "Zed Avenger". */
function weaponWithin({ candidates }: Match<Item>, name: string): Item | undefined {
  const words = wordsOf(name)
  const isWithin = (own: string[]) =>
    own.length > 1 && own.at(-1) === words.at(-1) && own.every((word) => words.includes(word))
  const [only, rival] = candidates.filter((entry) => entry.weapon && isWithin(wordsOf(entry.name)))
  return !rival && kindByName(name.toLowerCase(), '') === 'gear' && !UNLIKE.test(name) ? only : undefined
}

/** A bare "comlink" is the cheapest of "Comlink (handheld)" and "Comlink (long range)". */
export const plainestSort = (name: string, entries: readonly Item[]): Item | undefined =>
  entries
    .filter((entry) => nameKey(withoutRemarks(entry.name)) === nameKey(name))
    .sort((one, other) => (one.price ?? Infinity) - (other.price ?? Infinity))[0]

type Counted = Pick<ItemFields, 'name' | 'quantity'>

/** "Pistol ammo ×40" is not forty magazines. */
export const isPackedByMistake = (match: Match<Item>, thing: Counted): boolean =>
  (match.best?.metalRounds ?? 0) > 1 && match.grade < GRADE.whole && isLooseRounds(thing)

export function refined(match: Match<Item>, thing: Counted): Match<Item> {
  if (isPackedByMistake(match, thing)) return { verdict: 'none', candidates: match.candidates, grade: GRADE.none }
  const best = match.verdict === 'none' ? weaponWithin(match, thing.name) : undefined
  if (!best) return match
  return { verdict: 'likely', best, candidates: [...new Set([best, ...match.candidates])], grade: GRADE.kind }
}
