// Reads the headings that say what the lines under them are: "Weapons:", "Sold:", "In my pack:", "On the ship".
import { startsSentence, type Clause } from './clauses'
import { partsOf, sumIn } from './parts'
import { LIST_HEADINGS, TALK } from './phrasebook'
import type { Inherited, Reading } from './reading'
import { deedOf } from './subjects'
import { readGear } from './gear'
import type { Token } from './tokens'

const isFiller = ({ word, isPossessive }: Token) =>
  isPossessive ||
  LIST_HEADINGS.has(word) ||
  TALK.has(word) ||
  /^(my|the|heres|current|starting|kit|full|some|new|following|these|updated?)$/.test(word)

/** Ends a heading whose line or paragraph is over, and gives the new sentence what the heading says. */
export function beginSentence(reading: Reading): void {
  const { heading, clause, statements, setting } = reading
  const isOver = heading?.isForLine
    ? clause.join !== 'sentence'
    : clause.join === 'paragraph' && statements.length > (heading?.position ?? 0)
  if (isOver) reading.heading = undefined
  const { verb, verbWord, to, place, actor = setting.speaker } = reading.heading ?? {}
  reading.context = { verb, verbWord, to, place, actor, run: [] }
}

/** Returns whether the clause was a heading. */
export function readHeading(reading: Reading, next: Clause | undefined): boolean {
  const { clause, setting, context } = reading
  const { tokens, isBeforeColon, endsLine } = clause
  const isAlone = endsLine && startsSentence(clause) && !clause.isBulleted && next !== undefined
  if (!(isBeforeColon || isAlone) || clause.sign || tokens.some(({ kind }) => kind === 'number')) return false
  const deed = deedOf(partsOf(clause), setting, context.actor)
  const begin = (fields: Inherited) => {
    reading.heading = { actor: deed?.actor, ...fields, isForLine: !endsLine, position: reading.statements.length }
    reading.context = { ...reading.heading, run: [] }
    return true
  }
  const phrase = deed?.phrases.at(-1)
  const where = reading.text(phrase?.tokens ?? tokens)
  const [holder, isPlace] = [reading.holderAt(phrase, where), setting.isPlace(context.actor, where)]
  const hasNoThing = deed?.object.every(isFiller)
  // "Stims: 2" gives a count, and is no heading.
  const isCounted =
    !endsLine &&
    next !== undefined &&
    (sumIn(next.tokens) !== undefined || (next.tokens.length === 1 && next.tokens[0]?.isCount))
  if (deed?.verb && hasNoThing)
    return begin({
      verb: deed.verb,
      verbWord: deed.verbWord,
      to: deed.to ?? holder,
      place: isPlace ? where : undefined,
    })
  if (/^(shopping|purchases)$/.test(tokens[0]?.word ?? '')) return begin({ verb: 'buy' })
  if (/^(sales|gains|losses)$/.test(where.toLowerCase()))
    return begin({ verb: ({ s: 'sell', g: 'find', l: 'lose' } as const)[where.toLowerCase().charAt(0)] })
  // "My stuff rn:" heads a list, whatever its other words are.
  const isTitle =
    isBeforeColon &&
    !deed?.verb &&
    !phrase &&
    tokens.some(({ word }) => LIST_HEADINGS.has(word)) &&
    !holder &&
    !isPlace &&
    !reading.namesGear(tokens)
  if ((isTitle || tokens.every(isFiller)) && (isBeforeColon || tokens.some(({ word }) => LIST_HEADINGS.has(word)))) {
    const isGear = !isBeforeColon && !next?.isBulleted && /^(armou?r|ammo|tools)$/.test(tokens[0]?.word ?? '')
    const owner = tokens[0]?.isPossessive ? setting.names.character(reading.text(tokens.slice(0, 1))) : undefined
    return !isGear && !isCounted && begin({ verb: 'have', ...(owner && { actor: owner.id }) })
  }
  if (holder && (isBeforeColon || hasNoThing)) return begin({ verb: 'have', to: holder })
  if (!deed || deed.verb || isCounted || !(isBeforeColon || (hasNoThing && isPlace))) return false
  if (isPlace || phrase) return begin({ verb: 'have', place: where })
  if (!setting.isGear(where)) return false
  // "Backpack: rope, 2 stims" lists the backpack too.
  readGear(reading, deed)
  return begin({ verb: 'have', place: where })
}
