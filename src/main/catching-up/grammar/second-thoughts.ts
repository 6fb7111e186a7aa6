// Reads "scratch that" and "no wait, make it 3", which take back or correct what was just said.
import type { Reading } from './reading'
import type { Statement } from './statement'

const WITHDRAWS =
  /^((actually|no|wait|just) )*((scratch|strike|ignore|forget|cancel|undo) (that|it|this)|never ?mind|nvm|jk|kidding)$/
const CORRECTS = /^(actually|no|wait|just|only|make|that|it|i|mean|meant|correction|rather|or|was)$/

/** The latest statements that shared a verb. */
function lastSaid({ statements, last }: Reading): Statement[] {
  const isApart = ({ kind, verb, actor }: Statement) =>
    kind !== last?.kind || verb !== last.verb || actor !== last.actor
  return last?.thing && last.kind !== 'have'
    ? statements.slice(statements.findLastIndex(isApart) + 1)
    : statements.slice(-1)
}

/** Returns whether the clause has been dealt with. */
export function readSecondThought(reading: Reading): boolean {
  const { clause, statements, last } = reading
  if (!last || last.kind === 'unread' || clause.join === 'paragraph') return false
  const words = clause.tokens.map(({ word }) => word)
  if (WITHDRAWS.test(words.join(' '))) {
    const [{ start, actor }] = statements.splice(-lastSaid(reading).length) as [Statement]
    reading.context = { actor, run: [] }
    reading.add({ kind: 'unread', doubt: 'withdrawn', start })
    return true
  }
  const at = words.findIndex((word) => !CORRECTS.test(word) && word !== last.verbWord)
  const [number, ...rest] = clause.tokens.slice(at)
  const isCorrection =
    at > 0 && words.slice(0, at).some((word) => /^(actually|wait|make|meant?|correction|rather)$/.test(word))
  const price = rest.length > 0 ? reading.sum(rest) : undefined
  if (!isCorrection || number?.value === undefined || (rest.length > 0 && !price)) return false
  const offBy = (figure: unknown) => Math.abs(Number(number.value) - Number(figure ?? 1))
  const isPrice = number.isMoney || (!price && last.price && offBy(last.price.amount) < offBy(last.thing?.quantity))
  if (last.amount !== undefined) last.amount = Math.sign(last.amount) * number.value
  else if (last.thing && !isPrice) last.thing.quantity = number.value
  else if (last.price) last.price.amount = number.value
  else return false
  if (price) last.price = Object.assign(last.price ?? {}, { amount: price.amount, isEach: price.isEach })
  Object.assign(last, { end: reading.end, doubt: 'corrected' })
  return true
}
