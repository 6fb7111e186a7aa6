// Reads what becomes of a thing that has just been named, where taking the words alone would make a second one.
import { startsSentence } from './clauses'
import type { Reading } from './reading'
import type { Statement } from './statement'
import type { ThingPhrase } from './things'
import { plainTextOf } from './tokens'

const REGAINS = [
  /^(i )?(have(?= \w+ back)|got|took|picked|grabbed|found|fetched|collected|recovered|retrieved) (it|them|em)\b(?!.*\b(for|to|from|off)\b)/,
  /^\S+ (gave|handed) (it|them|em) back( later| after| to me)?$/,
]
const LEAVES = /^(i )?(left (it|them|em)( there| behind)?|didnt (take|keep) (it|them|em))$/

const isAway = ({ kind, verb, price, thing }: Statement) =>
  (kind === 'move' || verb === 'lose') && !price && Boolean(thing?.name)

/** Reads "lost my knife and found it" as the fetching alone, which changes nothing where they have it still. */
export function readRegained(reading: Reading): boolean {
  const { lastThings, statements, last, clause } = reading
  const words = plainTextOf(clause.tokens)
  const gone = lastThings.slice(/\b(them|em)\b/.test(words) ? 0 : -1)
  const isOwn = gone.every((one) => isAway(one) && one.actor === reading.setting.speaker && !one.from)
  const hasNumber = clause.tokens.some(({ kind }) => kind === 'number')
  const isReturned = last?.verbWord === 'borrowed' && /^(returned \w+|(gave|brought) \w+ back)$/.test(words)
  const isRegained = isReturned || REGAINS.some((one) => one.test(words))
  if (!last || gone.at(-1) !== last || !isOwn || hasNumber || !isRegained) return false
  const regained = gone.map(({ start, actor, thing }): Statement => ({
    ...{ kind: 'gain', verb: 'get', start, end: reading.end, actor },
    thing: thing && { ...thing, isMine: true, isDefinite: true },
  }))
  statements.splice(-gone.length, gone.length, ...regained)
  reading.context = { actor: last.actor, run: [] }
  reading.lastThings = regained
  return true
}

/** Reads "found a shotgun but left it". It returns whether the clause has been dealt with. */
export function readLeftBehind(reading: Reading): boolean {
  const { lastThings, statements, last, clause } = reading
  const isFind = last?.verbWord === 'found' && lastThings.at(-1) === last && !startsSentence(clause)
  const words = plainTextOf(clause.tokens)
  if (!isFind || !LEAVES.test(words)) return false
  const [{ start, actor }] = statements.splice(words.includes(' it') ? -1 : -lastThings.length) as [Statement]
  reading.context = { actor, run: [] }
  reading.lastThings = []
  reading.add({ kind: 'unread', doubt: 'left', start })
  return true
}

/** In "found 3, kept 1" that one is counted already, and in "found 3, took 1" it is all that they have gained. */
export function readShareKept(reading: Reading, { name, quantity, isMore }: ThingPhrase): boolean {
  const { context, last } = reading
  const isTaken =
    /^(took|grabbed)$/.test(context.verbWord ?? '') &&
    last?.verbWord === 'found' &&
    last.actor === context.actor &&
    !isMore
  const isPart = typeof quantity === 'number' && quantity <= Number(last?.thing?.quantity)
  if (name || last?.kind !== 'gain' || !last.thing || !(context.verbWord === 'kept' || (isTaken && isPart)))
    return false
  if (isPart) last.thing[isTaken ? 'quantity' : 'kept'] = quantity
  last.end = reading.end
  return true
}
