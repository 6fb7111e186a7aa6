import type { Item } from '@shared/model'
import type { Match, Matcher } from '../../matching/matcher'
import { GRADE } from '../../matching/name-index'
import { kindByName } from '../../matching/name-patterns'
import { nameKey, wordsOf } from '../../matching/words'
import { withoutRemarks } from '../reading/not-gear'
import type { Hints, StatedFields } from '../reading/parsed'

const MOST_ADJECTIVES = 2
/** With one of these before it, a thing is not what its name says. */
const UNLIKE = /\b(toy|fake|broken|replica|mock|miniature|model|empty|spent)\b/i

/** The entry of this very name or, of those that only add a remark to it, the cheapest: "Comlink (handheld)". */
function plainestCalled(matcher: Matcher, name: string): Match<Item> | undefined {
  const match = matcher.entryFor(name)
  if (match.verdict === 'sure' && match.grade === GRADE.exact) return match
  const [best] = match.candidates
    .filter((entry) => nameKey(withoutRemarks(entry.name)) === nameKey(name))
    .sort((one, other) => (one.price ?? 0) - (other.price ?? 0))
  return best && { ...match, verdict: 'sure', best }
}

/** A stat block colours its gear: a "Scoped blaster rifle" weighs what a blaster rifle does. */
function matchInStatBlock(matcher: Matcher, name: string, hints: Hints): Match<Item> | undefined {
  const words = name.replace(/ and helmet$/i, '').split(' ')
  for (let start = 0; start <= Math.min(MOST_ADJECTIVES, words.length - 1) && !UNLIKE.test(name); start++) {
    const match = plainestCalled(matcher, words.slice(start).join(' '))
    const isSameKind = (hints.kind === 'weapon') === Boolean(match?.best?.weapon)
    if (match && (start === 0 || isSameKind)) return { ...match, grade: GRADE.kind }
  }
  return undefined
}

/** A gun that is known only by its make would pass for plain gear: "Zed Arms Avenger" is the catalogue's "Zed Avenger". */
function weaponWithin(match: Match<Item>, name: string): Match<Item> | undefined {
  const words = wordsOf(name)
  const isWithin = (own: string[]) =>
    own.length > 1 && own.at(-1) === words.at(-1) && own.every((word) => words.includes(word))
  const [best, rival] = match.candidates.filter((entry) => entry.weapon && isWithin(wordsOf(entry.name)))
  const isPlainGear = kindByName(name.toLowerCase(), '') === 'gear' && !UNLIKE.test(name)
  return best && !rival && isPlainGear ? { ...match, verdict: 'sure', best, grade: GRADE.kind } : undefined
}

/** The catalogue entry for an owned thing. One with no figures may be known by its name without the remarks on it. */
export function matchFor(matcher: Matcher, { name, stats = [] }: StatedFields, hasFigures: boolean, hints: Hints) {
  const match = matcher.entryFor(name)
  if (hasFigures || (match.verdict === 'sure' && match.grade === GRADE.exact)) return match
  const bare = withoutRemarks(name) || name
  const plain = match.verdict === 'sure' || bare === name ? match : matcher.entryFor(bare)
  if (!hints.isInStatBlock) return plain.verdict === 'none' ? (weaponWithin(plain, bare) ?? plain) : plain
  // A weapon with statistics of its own is no copy of some maker's model.
  const isOwnDesign = hints.kind === 'weapon' && stats.length > 0
  return plain.verdict === 'sure' && !isOwnDesign ? plain : matchInStatBlock(matcher, bare, hints)
}
