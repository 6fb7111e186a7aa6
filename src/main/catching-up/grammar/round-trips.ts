// Reads what becomes of a thing that has just been named, where taking the words alone would make a second one.
import { startsSentence } from './clauses'
import type { Reading } from './reading'
import type { Statement } from './statement'

const REGAINS = [
  /^(i )?(got|took|picked|grabbed|found|fetched|collected|recovered|retrieved) (it|them|em)\b(?!.*\b(for|to|from|off)\b)/,
  /^\S+ (gave|handed) (it|them|em) back( later| after| to me)?$/,
]
const LEAVES = /^(i )?(left (it|them|em)( there| behind)?|didnt (take|keep) (it|them|em))$/

const wordsIn = ({ clause }: Reading) => clause.tokens.map(({ word }) => word).join(' ')

const isAway = ({ kind, verb, price, thing }: Statement) =>
  (kind === 'move' || verb === 'lose') && !price && Boolean(thing?.name)

/** Reads "lost my knife and found it" as the fetching alone, which changes nothing where they have it still. */
export function readRegained(reading: Reading): boolean {
  const { lastThings, statements, last, clause } = reading
  const words = wordsIn(reading)
  const gone = lastThings.slice(/\b(them|em)\b/.test(words) ? 0 : -1)
  const isOwn = gone.every((one) => isAway(one) && one.actor === reading.setting.speaker && !one.from)
  const hasNumber = clause.tokens.some(({ kind }) => kind === 'number')
  if (!last || gone.at(-1) !== last || !isOwn || hasNumber || !REGAINS.some((one) => one.test(words))) return false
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
  if (!isFind || !LEAVES.test(wordsIn(reading))) return false
  const [{ start, actor }] = statements.splice(wordsIn(reading).includes(' it') ? -1 : -lastThings.length) as [
    Statement,
  ]
  reading.context = { actor, run: [] }
  reading.lastThings = []
  reading.add({ kind: 'unread', doubt: 'left', start })
  return true
}

/** Gives the other side to "got 2 back" and "gave it back", and reads "one for Mouse" as part of what was just got. */
export function withOtherSide(statement: Statement, { text }: Reading['setting']): Statement[] {
  const { kind, thing, to, from, actor } = statement
  // Each share is of the whole, and not of the share before it.
  while (statement.earlier?.earlier && statement.earlier.kind === 'gain' && kind === 'gain' && to)
    statement.earlier = statement.earlier.earlier
  const { earlier } = statement
  if (!earlier?.thing?.name || !thing || thing.name || thing.isMore) return [statement]
  const phrase = text.slice(statement.start, statement.end)
  const isBack = /\b(back|returned)\b/i.test(phrase)
  if (isBack && kind === 'gain' && earlier.kind === 'move' && !from && earlier.to?.ids.length)
    return [Object.assign(statement, { from: earlier.to, thing: { ...thing, name: earlier.thing.name } })]
  if (isBack && kind === 'move' && !to) return [Object.assign(statement, { to: earlier.from })]
  const isShare = kind === 'gain' && earlier.kind === 'gain' && to && /^\S+( of (them|those))? for /i.test(phrase)
  const isPart = isShare && Number(thing.quantity) <= Number(earlier.thing.quantity)
  if (!isPart) return [statement]
  // What is for themselves is theirs already.
  if (to.ids[0] === actor) return ((earlier.end = statement.end), [])
  return [Object.assign(statement, { kind: 'move', verb: 'give' })]
}
