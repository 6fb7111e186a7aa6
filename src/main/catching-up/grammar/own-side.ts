// Restates a deal with the speaker as the speaker's own. Two players who tell of one event then each tell their side.
import type { Setting } from './reading'
import type { Statement } from './statement'

/** "Bo paid me 40" becomes "got 40 from Bo", and "Bo took a stim from me" becomes "gave Bo a stim". */
export function turnToSpeaker(statement: Statement, { speaker, names }: Setting): void {
  const { actor, kind, verb, verbWord, thing, to, from, amount = 0, loan } = statement
  const other = actor && actor !== speaker ? names.withId(actor) : undefined
  const [counterpart, another] = [...(to?.ids ?? []), ...(from?.ids ?? [])]
  if (!other || counterpart !== speaker || another !== undefined) return
  const named = { name: other.name, ids: [other.id] }
  const sides = { actor: speaker, to: from && named, from: to && named }
  const turn = (fields: Partial<Statement>) => void Object.assign(statement, sides, fields)
  if (kind === 'payment') turn({ amount: -amount, loan: loan && { ...loan, name: other.name } })
  else if (!thing?.name) return
  else if (to && (kind === 'move' || kind === 'loss'))
    turn({ kind: 'gain', verb: verb === 'sell' ? 'buy' : 'get', verbWord: verb === 'lend' ? 'borrowed' : 'got' })
  else if (from && kind === 'gain')
    turn({ kind: 'move', verb: verb === 'buy' ? 'sell' : verbWord?.startsWith('borrow') ? 'lend' : 'give' })
}
