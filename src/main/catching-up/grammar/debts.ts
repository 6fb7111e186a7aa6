// Reads what is said of debts without a payment of a stated sum: "I owe Kael 20", "paid Kael back", "I forgive it".
import type { Clause } from './clauses'
import { partsOf } from './parts'
import { AUXILIARIES, PREPOSITIONS, UNREAL } from './phrasebook'
import type { Reading } from './reading'
import type { Token } from './tokens'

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
  const other = isOwed ? subject : creditor
  // In "Kael sent me 20, still owes me 30", the debtor has just been named.
  const name = reading.text(other) || (isOwed && reading.meant ? 'he' : '')
  const isOwn = isOwed || (tokens[at]?.word === 'owe' && subject.length === 0)
  const named = reading.holderAt(undefined, name)
  // "Another 20" is no total, and "you" is nobody on the board.
  const isVague =
    rest.some(({ word }) => /^(another|more)$/.test(word)) || (!named && /^(him|her|s?he|them|you|u)$/i.test(name))
  if (!sum || !isOwn || !name || other.length > LONGEST_NAME || isVague) return false
  const actor = reading.setting.speaker ?? reading.context.actor
  reading.context = { actor, run: [] }
  reading.add({ kind: 'debt', amount: isOwed ? -sum.amount : sum.amount, to: named ?? { name, ids: [] } })
  return true
}

/** The character whom a clause names, and its words, with "@" for that name and "#" for a number. */
function aroundMember({ clause: { tokens }, setting: { names, speaker }, meant }: Reading) {
  const idAt = ({ word, isPossessive }: Token) => names.character(isPossessive ? word.replace(/s$/, '') : word)
  const named = tokens.map((token, at) => {
    if (at === 0 && meant && /^s?he$/.test(token.word)) return names.withId(meant)
    return AUXILIARIES.has(token.word) ? undefined : idAt(token)
  })
  const member = named.find((one) => one && one.id !== speaker)
  const words = tokens.map(({ word, kind }, at) =>
    member && named[at] === member ? '@' : kind === 'number' ? '#' : word,
  )
  const shape = words.filter(
    (word, at) => word !== words[at - 1] && !/^(i|ive|just|finally|also|has|have|now)$/.test(word),
  )
  return member && { to: { name: member.name, ids: [member.id] }, shape: shape.join(' ') }
}

const OWED = '(( of)? (the|my|his|her|what) ?(rest|debt|loan|money|(s?he )?owe[ds]?( him| her| me)?))?'
const SETTLED = '(squared|settled) up with'
const REPAYS = new RegExp(
  `^((re)?paid( back| off)?( (the|my) (debt|loan) to)? @|${SETTLED} @|(?<back>@ (((re)?paid|${SETTLED}) me|(squared|settled) up|(re)?paid(?=.* owe[ds] me))))( back| off)?( (?<half>half)| in full| everything)?${OWED}$`,
)

/** Reads "paid Kael back" and "Kael paid me back half". It returns whether the clause has been dealt with. */
export function readRepayment(reading: Reading, next?: Clause): boolean {
  const { to, shape = '' } = aroundMember(reading) ?? {}
  const { back, half } = REPAYS.exec(shape)?.groups ?? {}
  const isRepayment = REPAYS.test(shape) && /\b(repaid|up|back|off|rest|debt|owe[ds]?)\b/.test(shape)
  // "Paid her back with a stim" moves no money.
  if (!to || !isRepayment || next?.join === 'with') return false
  // In "Kael squared up, he gave me 60", the second clause is the same payment.
  const { verb, object = [] } = next?.join === 'comma' ? partsOf(next) : {}
  const isSpeltOut =
    (verb === 'give' || verb === 'pay') && reading.sum(object.slice(1)) && /^(me|him|her)$/.test(object[0]?.word ?? '')
  if (isSpeltOut) return false
  reading.context = { actor: reading.setting.speaker ?? reading.context.actor, run: [] }
  reading.add({
    ...{ kind: 'payment', verb: 'pay', loan: { isRepayment: true, name: to.name } },
    ...(back ? { from: to } : { to }),
    share: { of: 'debt', part: half ? 0.5 : 1 },
  })
  // In "Kael squared up and gave the rope back", the second deed is Kael's too.
  if (back && next?.join === 'and') reading.context.actor = to.ids[0]
  return true
}

const FORGIVES =
  /^((forg[ai]ve|wrote off|cancell?ed) @ (debt|loan)|told @ to forget (the #|the debt|what s?he owes)|@ (forgave|wrote off|cancell?ed) my (debt|loan)|@ let me off the (#|debt))$/

/** Reads "I forgive Kael's debt" and "Kael let me off". It returns whether the clause has been dealt with. */
export function readForgiven(reading: Reading): boolean {
  const { to, shape = '' } = aroundMember(reading) ?? {}
  if (!to || !FORGIVES.test(shape)) return false
  reading.context = { actor: reading.setting.speaker ?? reading.context.actor, run: [] }
  reading.add({ kind: 'debt', amount: 0, to })
  return true
}
