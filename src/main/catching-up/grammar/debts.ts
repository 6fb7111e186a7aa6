// Reads "I owe Kael 20" and "Kael owes me 20", which state a debt and move no money.
import { AUXILIARIES, PREPOSITIONS, UNREAL } from './phrasebook'
import type { Reading } from './reading'

const LONGEST_NAME = 3

/** Returns whether the clause has been dealt with. */
export function readDebt(reading: Reading): boolean {
  const { tokens } = reading.clause
  const at = tokens.findIndex(({ word }) => /^owes?$/.test(word))
  if (at < 0 || tokens.some(({ word }, index) => index !== at && UNREAL.has(word))) return false
  const subject = tokens.slice(0, at).filter(({ word }) => !AUXILIARIES.has(word))
  const end = tokens.findIndex(({ word }, index) => index > at && PREPOSITIONS.has(word) && word !== 'to')
  const rest = tokens.slice(at + 1, end < 0 ? undefined : end)
  const [number, to] = [rest.findIndex(({ kind }) => kind === 'number'), rest.findIndex(({ word }) => word === 'to')]
  const sum = number < 0 ? undefined : reading.sum(rest.slice(number, to < 0 ? undefined : to))
  const creditor = to < 0 ? rest.slice(0, number) : rest.slice(to + 1)
  const isOwed = reading.text(creditor).toLowerCase() === 'me'
  const isOwn = isOwed ? subject.length > 0 : tokens[at]?.word === 'owe' && subject.length === 0
  const other = isOwed ? subject : creditor
  const name = reading.text(other)
  const named = reading.holderAt(undefined, name)
  // "Another 20" is no total, and "you" is nobody on the board.
  const isVague =
    rest.some(({ word }) => /^(another|more)$/.test(word)) || (!named && /^(him|her|s?he|them|you|u)$/i.test(name))
  if (!sum || !isOwn || other.length === 0 || other.length > LONGEST_NAME || isVague) return false
  const actor = reading.setting.speaker ?? reading.context.actor
  reading.context = { actor, run: [] }
  reading.add({ kind: 'debt', amount: isOwed ? -sum.amount : sum.amount, to: named ?? { name, ids: [] } })
  return true
}
