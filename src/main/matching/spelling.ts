// Guesses which known word a mistyped or cut-off one stands for.

export interface Correction {
  word: string
  /** It is so near that nobody would mean another word by it. */
  isSure: boolean
}

const MOST_CORRECTIONS = 4

/** The fewest letters added, dropped, changed or swapped between two words, or `most + 1` if that is more. */
function distance(one: string, other: string, most: number): number {
  let start = 0
  while (start < one.length && one[start] === other[start]) start++
  const [left, right] = [one.slice(start), other.slice(start)]
  if (!left || !right) return Math.min(left.length + right.length, most + 1)
  if (most === 0 || Math.abs(left.length - right.length) > most) return most + 1
  const after = (fromLeft: number, fromRight: number) =>
    distance(left.slice(fromLeft), right.slice(fromRight), most - 1)
  const isSwapped = left[0] === right[1] && left[1] === right[0]
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), isSwapped ? after(2, 2) : most)
}

const consonantsOf = (word: string) => word.replace(/(?!^)[aeiouy]/g, '')
const undoubled = (word: string) => word.replace(/(.)\1/g, '$1')
const sorted = (word: string) => [...word].sort().join('')

/** One changed consonant makes another short word too easily: a flask is no flash. */
function isPlainSlip(typed: string, known: string, slips: number): boolean {
  if (undoubled(typed) === undoubled(known)) return true
  if (slips === 2) return typed.length >= 9
  if (typed.length >= 7 || sorted(typed) === sorted(known)) return true
  return (
    Math.max(typed.length, known.length) >= 6 &&
    (typed.length < known.length || consonantsOf(typed) === consonantsOf(known))
  )
}

/** The likeliest of the known words, which all have the typed word's first letter. */
export function correctionsOf(typed: string, known: Iterable<string>): Correction[] {
  if (typed.length < 3 || /\d/.test(typed)) return []
  const most = typed.length < 4 ? 0 : typed.length < 7 ? 1 : 2
  const hasNoVowels = typed.length > 3 && consonantsOf(typed) === typed
  const ranks: Correction[][] = [[], [], []]
  for (const word of known) {
    const slips = Math.abs(word.length - typed.length) > most ? most + 1 : distance(typed, word, most)
    if (slips <= most) ranks[slips === 1 ? 0 : 2]?.push({ word, isSure: isPlainSlip(typed, word, slips) })
    else if (typed.length > 3 && word.startsWith(typed)) ranks[1]?.push({ word, isSure: typed.length >= 7 })
    else if (hasNoVowels && consonantsOf(word) === typed) ranks[1]?.push({ word, isSure: true })
  }
  const likeliest = ranks.find(({ length }) => length > 0) ?? []
  const sure = likeliest.filter(({ isSure }) => isSure)
  return (sure.length > 0 ? sure : likeliest).slice(0, MOST_CORRECTIONS)
}
