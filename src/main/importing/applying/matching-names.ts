import type { Item } from '@shared/model'
import type { Match, Matcher } from '../../matching/matcher'
import { GRADE } from '../../matching/name-index'
import { plainestSort, refined, UNLIKE } from '../../matching/refining'
import { withoutRemarks } from '../../matching/words'
import type { Hints, StatedFields } from '../reading/parsed'

const MOST_ADJECTIVES = 2

/** The entry of this very name or, of those that only add a remark to it, the cheapest: "Comlink (handheld)". */
function plainestCalled(matcher: Matcher, name: string): Match<Item> | undefined {
  const match = matcher.entryFor(name)
  if (match.verdict === 'sure' && match.grade === GRADE.exact) return match
  const best = plainestSort(name, match.candidates)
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

/** The catalogue entry for an owned thing. One with no figures may be known by its name without the remarks on it. */
export function matchFor(
  matcher: Matcher,
  { name, quantity = 1, stats = [] }: StatedFields,
  hasFigures: boolean,
  hints: Hints,
) {
  const match = matcher.entryFor(name)
  if (hasFigures || (match.verdict === 'sure' && match.grade === GRADE.exact)) return match
  const bare = withoutRemarks(name) || name
  const plain = match.verdict === 'sure' || bare === name ? match : matcher.entryFor(bare)
  if (!hints.isInStatBlock) {
    // A sheet is not asked about, so its preview names the entry that was taken.
    const better = refined(plain, { name: bare, quantity })
    return better !== plain && better.best ? { ...better, verdict: 'sure' as const } : better
  }
  // A weapon with statistics of its own is no copy of some maker's model.
  const isOwnDesign = hints.kind === 'weapon' && stats.length > 0
  return plain.verdict === 'sure' && !isOwnDesign ? plain : matchInStatBlock(matcher, bare, hints)
}
