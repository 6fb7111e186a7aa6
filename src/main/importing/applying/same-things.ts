// Finds the things that go by one name on a sheet and by another on the board.
import type { CatchUpRow } from '@shared/catch-up'
import { itemOf } from '@shared/model/compact'
import { isBuiltIn } from '@shared/limits'
import { totalOf } from '../../catching-up/holdings'
import { sheetTotal, thenTotal, type Thing } from '../../catching-up/things'
import { iconOf } from '../../icons/choose'
import { isCommonWord, kindWords, type Matcher } from '../../matching/matcher'
import { GRADE, NameIndex } from '../../matching/name-index'
import { headOf } from '../../matching/name-patterns'
import { nameKey, wordsOf } from '../../matching/words'
import type { ImportContext } from './context'
import type { Sheet, SheetLine } from './sheet'

type SheetThing = Thing<SheetLine>

const MOST_COMPARED = 200

const lacksSome = (thing: SheetThing) => sheetTotal(thing) > totalOf(thing.here) + totalOf(thing.elsewhere)

const isOnlyOnBoard = (thing: SheetThing) =>
  thing.lines.length === 0 && thenTotal(thing) === 0 && !thing.isSecret && thing.name !== ''

const isOwnEntry = (id: string | undefined) => id !== undefined && !isBuiltIn(id)

const indexOf = (things: readonly SheetThing[]) =>
  new NameIndex(things, 'own', ({ lines: [line], here, elsewhere }, head) => {
    const stack = here[0] ?? elsewhere[0]
    const item = (line && itemOf('', line.fields)) ?? (stack?.face ? undefined : stack)
    return item ? kindWords(item, head) : ''
  })

/** "Lucky cat" leaves the noun off "Lucky cat charm", and a make stands for its gun. A "Pistol" is no "Pistol case". */
function shortensName(short: SheetThing, long: SheetThing): boolean {
  const [words, others] = [wordsOf(headOf(short.name)), wordsOf(long.name)]
  const isTelling = words.length > 1 || (!short.entry && words.some((word) => !isCommonWord(word)))
  // Some lists run a maker's name into the model's, which players then leave off.
  const endsIt = words.length > 1 && others.join('').endsWith(words.join(''))
  return isTelling && thenTotal(short) === 0 && (endsIt || words.every((word, at) => word === others[at]))
}

/** "Ada's knife" is a knife. */
const withoutOwner = (name: string) => name.replace(/^\p{L}+['’]s (?=\S)/u, '')

/** "Pixie dust" is the "Neutron Pixie" that they have just got, where the counts agree and so does an unusual word. */
function isNickname(typed: SheetThing, other: SheetThing): boolean {
  // What is written as another's is likely to be the thing that they have borrowed, so any word will do.
  const isBorrowed = withoutOwner(typed.name) !== typed.name
  const isUnusual = (word: string) => /^\p{L}{4}/u.test(word) && (isBorrowed || !isCommonWord(word))
  const isAsMany = thenTotal(typed) === 0 && sheetTotal(typed) === totalOf(other.here)
  return (
    !typed.entry &&
    isAsMany &&
    wordsOf(typed.name).some((word) => isUnusual(word) && wordsOf(other.name).includes(word))
  )
}

/** For each thing that only the board has, the thing on the sheet that it seems to be. */
function likelyPairs(onBoard: readonly SheetThing[], onSheet: readonly SheetThing[], matcher: Matcher) {
  const wanting = onSheet.filter(lacksSome).slice(0, MOST_COMPARED)
  const [sheetNames, boardNames] = [indexOf(wanting), indexOf(onBoard)]
  const backwards = new Map(
    wanting.map((thing) => [thing, matcher.among(boardNames, withoutOwner(headOf(thing.name)))]),
  )
  return onBoard.flatMap((other) => {
    const isSupply = other.here.some(({ consumable }) => consumable)
    const copy = other.entry && onSheet.find((thing) => thing.entry === other.entry && (lacksSome(thing) || isSupply))
    if (copy) return { other, thing: copy, isSure: true }
    const forwards = matcher.among(sheetNames, other.name)
    const thing =
      forwards.best ??
      wanting.find((one) => backwards.get(one)?.best === other || shortensName(one, other) || isNickname(one, other))
    const hasTwoEntries = isOwnEntry(thing?.entry) && isOwnEntry(other.entry)
    // A key tells two of the campaign's entries apart, where a typed name may only be short for the board's.
    if (!thing || (hasTwoEntries && (thing.lines.some(({ parsed }) => parsed.entry) || thenTotal(thing) > 0))) return []
    return { other, thing, isSure: !hasTwoEntries && forwards.verdict === 'sure' && forwards.grade >= GRADE.whole }
  })
}

/** "Medkit (Bo has it)" is last week's "Medkit", with a remark. */
function joinRemarked({ things }: Sheet): void {
  const plain = ({ name }: SheetThing) => nameKey(headOf(name))
  const typed = [...things.all].filter(({ lines, isSecret }) => !isSecret && lines.every(({ parsed }) => !parsed.entry))
  const gone = Map.groupBy(
    typed.filter((thing) => thing.lines.length === 0 && thenTotal(thing) > 0),
    plain,
  )
  if (gone.size === 0) return
  for (const thing of typed.filter(({ records, lines }) => lines.length > 0 && records.length === 0)) {
    const [other, another] = gone.get(plain(thing)) ?? []
    const isOtherSort = isOwnEntry(thing.entry) && isOwnEntry(other?.entry) && thing.entry !== other?.entry
    if (other && !another && !isOtherSort && things.all.has(other)) things.join(thing, other)
  }
}

export interface Pairing {
  /** The GM has said that these things on the board are none of the sheet's. */
  apart: Set<SheetThing>
  /** What the GM may say that a thing on the sheet is. */
  sameAs(thing: SheetThing): CatchUpRow['pick']
}

/** Joins the pairs that the matcher or the GM finds, and asks about any that is a guess. */
export function joinSameThings({ review }: ImportContext, sheet: Sheet, matcher: () => Matcher): Pairing {
  if (!sheet.exported) joinRemarked(sheet)
  const all = [...sheet.things.all]
  const onBoard = sheet.exported ? [] : all.filter(isOnlyOnBoard).slice(0, MOST_COMPARED)
  const onSheet = all.filter(({ lines, isSecret }) => lines.length > 0 && !isSecret)
  const apart = new Set(onBoard.filter(({ records }) => records.some(({ isApart }) => isApart)))
  const questionOf = ({ id }: SheetThing) => `${sheet.key} ${id} is`
  const chosenPairs = onSheet.flatMap((thing) => {
    const answer = review.answer(questionOf(thing))
    const other = answer === undefined ? undefined : onBoard.find(({ id }) => id === answer)
    return other ? { other, thing, isSure: false } : []
  })
  const open = onBoard.filter((other) => !apart.has(other) && !chosenPairs.some((pair) => pair.other === other))
  const guessed = open.length > 0 ? likelyPairs(open, onSheet, matcher()) : []
  for (const { other, thing, isSure } of [...chosenPairs, ...guessed]) {
    if (!sheet.things.all.has(other)) continue
    const [stack] = [...other.here, ...other.elsewhere]
    const row =
      stack &&
      review.ask(sheet.card, {
        id: `${sheet.key} ${other.id} same`,
        name: thing.name,
        icon: iconOf(stack),
        detail: `Taken for “${other.name}” on the board`,
        standing: isSure ? 'agreed' : 'decide',
        options: [
          { id: 'same', label: 'The same thing' },
          { id: 'apart', label: 'Two things' },
        ],
        usual: 'same',
        idle: ['same', 'apart'],
      })
    if (row?.chosen === 'apart') apart.add(other)
    else sheet.things.join(thing, other)
  }
  const options = onBoard.flatMap((other) =>
    sheet.things.all.has(other) && totalOf(other.here) > 0 ? { id: other.id, label: other.name } : [],
  )
  const sameAs = (thing: SheetThing) =>
    options.length > 0
      ? { question: questionOf(thing), link: 'Same as…', title: `${thing.name} is the same as`, options }
      : undefined
  return { apart, sameAs }
}
