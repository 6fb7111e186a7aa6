// Reads the payments that buy nothing to keep, and have no common verb: "dinner was 30", "rented a car for 60".
import { nameKey, wordsOf } from '../../matching/words'
import { startsSentence } from './clauses'
import { LARGEST_COUNT } from './gear'
import { partsOf } from './parts'
import { EXPENSES } from './phrasebook'
import type { Reading } from './reading'

const WORK_DONE = 'repaired|fixed|patched|upgraded|modded|serviced|cleaned'
const PAYS_FOR = new RegExp(
  `^(i )?(covered|rented|hired|booked|refuell?ed|filled|${WORK_DONE}|(got|had) .+ (${WORK_DONE}))\\b`,
  'i',
)

const isTreat = (said: string) => /^(i )?(got|took|had) an? /i.test(said) && EXPENSES.has(wordsOf(said).at(-1) ?? '')

function addExpense(reading: Reading, amount: number, start?: number): true {
  reading.context = { actor: reading.context.actor, run: [] }
  reading.add({
    kind: 'payment',
    verb: 'pay',
    amount: -amount,
    doubt: 'expense',
    ...(start !== undefined && { start }),
  })
  return true
}

/** Reads the sum in "rented a room, 30" and "paid his fine, 100", whose first part could not be read without it. */
function readLateSum(reading: Reading): boolean {
  const { clause, last, setting, statements } = reading
  const said = last?.kind === 'unread' && !startsSentence(clause) ? setting.text.slice(last.start, last.end) : ''
  const isPaid =
    last?.doubt === 'unclear' &&
    (PAYS_FOR.test(said) || /^(i )?paid\b/i.test(said) || isTreat(said)) &&
    !/\d|\bback\b/.test(said)
  const sum = isPaid ? reading.sum(clause.tokens) : undefined
  return sum !== undefined && !sum.isEach && !sum.isLeft && addExpense(reading, sum.amount, statements.pop()?.start)
}

/** Returns whether the clause has been dealt with. */
export function readExpense(reading: Reading): boolean {
  const { clause, context, isList, setting } = reading
  const at = clause.tokens.findLastIndex(({ kind }) => kind === 'number')
  const [before, number] = [clause.tokens.slice(0, Math.max(0, at)), clause.tokens[at]]
  if (number?.value === undefined || clause.sign) return false
  const [lead, sum] = [before.at(-1)?.word ?? '', reading.sum(clause.tokens.slice(at))]
  if (PAYS_FOR.test(reading.text(before)) && (lead === 'for' || number.isMoney) && !sum?.isEach)
    return addExpense(reading, number.value)
  const { verb, object } = partsOf(clause)
  const isFee = at === 0 && EXPENSES.has(nameKey(object.at(-1)?.word ?? '')) && !context.verb
  if (isFee && number.isMoney && !verb) return addExpense(reading, number.value)
  if (!sum || !before.some(({ word }) => EXPENSES.has(nameKey(word))) || verb) return readLateSum(reading)
  // "Drinks 2" and, in a list, "food 30" are counts.
  const isLarge = sum.amount > LARGEST_COUNT && !isList && !setting.hasName(nameKey(reading.text(before)))
  const isAlone = (context.verb ?? 'pay') === 'pay' || context.verb === 'cost'
  return (/^(was|were)$/.test(lead) || (isAlone && (sum.hasCurrency || isLarge))) && addExpense(reading, sum.amount)
}
