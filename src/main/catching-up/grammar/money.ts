// Reads the clauses that are about money.
import type { Loan } from '../../actions/loans'
import { nameKey, wordsOf } from '../../matching/words'
import { startsSentence } from './clauses'
import { KINDS, LARGEST_COUNT, readGear } from './gear'
import { partsOf, type Phrase, type Sum } from './parts'
import { readPhrase } from './phrases'
import { CHARGES, INCOME_WORDS, SERVICES, type Verb } from './phrasebook'
import type { Reading } from './reading'
import type { Statement } from './statement'
import type { Deed } from './subjects'
import { readLoneSum, setPrice, unpriced } from './sums'
import { isTalk, type ThingPhrase } from './things'
import type { Token } from './tokens'

/** Reads "my share of the job was 400". */
export function readIncome(reading: Reading): boolean {
  const { clause } = reading
  const { tokens } = clause
  const isIncome =
    tokens.some(({ word }) => INCOME_WORDS.has(word)) && !partsOf(clause).verb && !reading.namesGear(tokens)
  const sum =
    isIncome &&
    tokens.filter(({ kind }) => kind === 'number').length === 1 &&
    reading.sum(tokens.slice(tokens.findIndex(({ kind }) => kind === 'number')))
  if (sum) reading.add({ kind: 'payment', verb: 'earn', amount: clause.sign === '-' ? -sum.amount : sum.amount })
  return Boolean(sum)
}

/** Reads "lost all my cash", "gave Kael half my money" and, after a sum is gained, "gave Kael half". */
export function readShareOfPurse(reading: Reading, { verb, object, actor, to, phrases }: Deed): boolean {
  const [first, ...rest] = object.filter(({ word }) => word !== 'of')
  const isOfPurse = rest.length === 2 && rest[0]?.word === 'my' && reading.isMoneyWord(rest[1] as Token)
  const gained = reading.last?.kind === 'payment' && reading.last.actor === actor ? Number(reading.last.amount) : 0
  const isOfGain = gained > 0 && rest.every(({ word }) => /^(it|that)$/.test(word))
  if (!(isOfPurse || isOfGain) || !/^(all|half)$/.test(first?.word ?? '') || !/^(lose|give|pay)$/.test(verb ?? ''))
    return false
  const phrase = phrases.find(({ preposition }) => preposition === 'to')
  reading.context = { actor, run: [] }
  const part = first?.word === 'all' ? 1 : 0.5
  const sum = isOfPurse ? { share: { of: 'purse' as const, part } } : { amount: -gained * part }
  reading.add({ kind: 'payment', verb, ...sum, to: to ?? (phrase && reading.holderAt(phrase)) })
  return true
}

/** In "took 200 from the kitty and got 4 stims with it", the sum is taken for the price, though some may be left. */
export function readSpentOnLast(reading: Reading): boolean {
  const { clause, statements, last } = reading
  const isThatMoney = /^(it|that|(the|that) (money|cash))$/i.test(reading.text(clause.tokens))
  if (clause.join !== 'with' || !isThatMoney || last?.kind !== 'gain') return false
  const income = statements.findLast(({ kind, amount = 0 }) => kind === 'payment' && amount > 0)?.amount
  const run = unpriced(statements, 'out')
  if (income === undefined || run.length === 0) return income !== undefined
  setPrice(run, { amount: income, hasCurrency: true }, reading.end)
  last.doubt ??= 'price'
  return true
}

/** In "stims (2)", "stims: 2" and "stims -2", the number is the count of the thing before it. */
function readCount(reading: Reading, { amount, hasCurrency }: Sum): boolean {
  const { clause, last, setting } = reading
  const isAfterDash = /^\s[-–—]\s*$/.test(setting.text.slice(last?.end, clause.tokens[0]?.start))
  const isBeside = clause.join === 'bracket' || clause.join === 'colon' || isAfterDash
  if (
    hasCurrency ||
    clause.tokens.length > 1 ||
    !isBeside ||
    !last?.thing ||
    last.thing.quantity !== undefined ||
    last.price
  )
    return false
  const isDeal = last.verb === 'buy' || last.verb === 'sell'
  const isSmall = amount < 10 || (last.thing.isPlural && amount < LARGEST_COUNT)
  if (clause.sign ? last.kind !== 'have' || amount > LARGEST_COUNT : isDeal && !isSmall) return false
  Object.assign(last, { end: reading.end }, clause.sign && { kind: clause.sign === '+' ? 'gain' : 'loss' })
  last.thing.quantity = amount
  return true
}

/** Reads a clause that is only a number, as a count or as money. It returns false for "2 more" and "3 left". */
export function readNumber(reading: Reading, sum: Sum): boolean {
  const { clause, statements, last, context } = reading
  if (readCount(reading, sum)) return true
  // In "paid Kael back, 50", the sum is what was repaid.
  if (
    last?.share?.of === 'debt' &&
    !startsSentence(clause) &&
    !sum.isLeft &&
    (!clause.sign || clause.join === 'bracket')
  )
    return Boolean(
      Object.assign(last, { share: undefined, amount: last.from ? sum.amount : -sum.amount, end: reading.end }),
    )
  // In "2 new frags, 50 a pop", the price shows that they were bought.
  if (sum.isEach && last?.kind === 'have' && !last.verb && !startsSentence(clause))
    Object.assign(last, { kind: 'gain', verb: 'buy', doubt: 'list' })
  const mayBeCount = !sum.hasCurrency && sum.amount <= LARGEST_COUNT && last?.thing !== undefined
  if (mayBeCount && sum.isLeft) reading.context = { actor: context.actor, verb: 'have', run: [] }
  if (mayBeCount && (sum.isLeft || clause.tokens.some(({ word }) => word === 'more'))) return false
  const outcome = readLoneSum(statements, sum, clause, context.verb)
  if (outcome === 'taken') return true
  if (outcome.kind === 'unread') return reading.giveUp('unsigned')
  const { to, from, run, doubt, verb } = context
  const inherits = outcome.kind === 'payment' && !clause.sign
  run.push(reading.add({ ...outcome, ...(inherits && { to, from: from ?? run.at(-1)?.from, doubt, verb }) }))
  return true
}

/** Takes the sum for the price of the things just before it, as in "bought a rifle. It cost 900." */
function readLatePrice(reading: Reading, deed: Deed, verb: Verb, sum: Sum, goods: ThingPhrase | undefined): boolean {
  const { statements, context, clause, setting } = reading
  const run = unpriced(statements, KINDS[verb] === 'gain' ? 'in' : verb === 'cost' ? 'either' : 'out')
  const names = (name: string) =>
    run.some(({ thing }) => wordsOf(name).every((word) => nameKey(thing?.name ?? '').includes(word)))
  const subject = reading.thingIn(deed.subject).name
  const isNear = !startsSentence(clause) || run[0]?.verb === 'buy' || run[0]?.verb === 'sell'
  const isPlain =
    /^(pa[iy]|spen|got|get|earn|made|receiv)/.test(deed.verbWord ?? '') && !context.to && deed.phrases.length === 0
  const isForThose = goods
    ? names(goods.name)
    : verb === 'cost'
      ? !setting.isGear(subject) || names(subject)
      : isPlain && isNear
  if (run.length > 0 && isForThose) setPrice(run, sum, reading.end)
  return run.length > 0 && isForThose
}

/** "Spent 250 on binoculars" is a purchase, and "got 70 for the lantern" a sale. */
function isDeal({ setting }: Reading, verb: Verb, { preposition, tokens }: Phrase, { name }: ThingPhrase): boolean {
  // "The slicing job" and "slicing" are work, though they have slicer gear.
  const noun = tokens.at(-1)?.word ?? ''
  const isWork = SERVICES.has(nameKey(noun)) || (tokens.length === 1 && /.{3}ing$/.test(noun))
  if (isWork && !setting.hasName(nameKey(noun))) return false
  if (KINDS[verb] === 'gain') return preposition === 'for' && setting.isKnown(name)
  if (verb === 'put' || name === '' || (preposition === 'on' && name === 'top')) return false
  if (setting.isKnown(name) && !SERVICES.has(nameKey(name))) return true
  const isService = isTalk(name) || name.endsWith('ing') || wordsOf(name).some((word) => SERVICES.has(word))
  return verb === 'pay' && !isService
}

function loanIn({ clause, context, text }: Reading, { subject, phrases }: Deed): Loan | undefined {
  const isTakenOut = /\b(took|got)( out)? a( \S+)? loan\b/i.test(text(clause.tokens))
  const isRepayment =
    !isTakenOut &&
    /^(pa[iy]|repa|g[aio]|sen[dt]|return)/.test(context.verbWord ?? '') &&
    clause.tokens.some(({ word }) => /^(back|repaid|returned|owe[ds]?|debt|loan)$/.test(word))
  const isLoan = /^(len[dt]|loan|borrow|spotted|fronted)/.test(context.verbWord ?? '') || isTakenOut
  if (!isRepayment && !isLoan) return undefined
  const side = phrases.find(({ preposition }) => /^(from|off|to)$/.test(preposition))?.tokens
  const isToMe = clause.tokens.some(({ word }) => word === 'me')
  return { isRepayment, name: context.to?.name ?? text(side ?? (isToMe ? subject : [])) }
}

/** `given` is the sum that is the verb's object. Without one, the sum is in a phrase, as in "paid for it with 50". */
export function readMoney(reading: Reading, deed: Deed, given: Sum | undefined): void {
  const { context, setting } = reading
  const phrases = deed.phrases.filter(({ tokens }) => given || !reading.sum(tokens))
  const sum = given ?? deed.phrases.map(({ tokens }) => reading.sum(tokens)).find(Boolean)
  const purpose = phrases.find((phrase) => /^(for|on)$/.test(phrase.preposition) && !reading.holderAt(phrase))
  const goods = purpose && reading.thingIn(purpose.tokens)
  // In "traded my knife and 20 creds for a medkit", the money buys it.
  const isPartPayment = context.verb === 'trade' && goods && sum?.hasCurrency
  const isRefund = reading.clause.tokens.some(({ word }) => word === 'refund')
  const isWage = /^(gig|job|run|mission|contract|delivery)$/.test(purpose?.tokens.at(-1)?.word ?? '')
  const implied = isRefund || isWage ? 'earn' : goods && setting.isKnown(goods.name) ? 'pay' : 'have'
  const verb = isPartPayment ? 'pay' : (context.verb ?? implied)
  if (!sum || verb === 'sell' || verb === 'trade' || verb === 'wear' || verb === 'buy')
    return void reading.giveUp('unclear')
  const { actor, to, doubt } = context
  if (verb === 'have') {
    // "200 on the ship" is not what their own purse holds.
    const isPurse = (sum.hasCurrency || context.verb) && !to && !phrases.some((phrase) => reading.holderAt(phrase))
    return void (isPurse ? reading.add({ kind: 'purse', amount: sum.amount, doubt }) : reading.giveUp('unclear'))
  }
  if (readLatePrice(reading, deed, verb, sum, goods)) return
  const isIncome = KINDS[verb] === 'gain'
  const isFine = phrases.some(
    ({ preposition, tokens }) => preposition === 'while' && tokens.some(({ word }) => CHARGES.has(word)),
  )
  // "Used 2" counts some thing, though it does not say which.
  const isCount = verb === 'use' && !sum.hasCurrency && sum.amount <= LARGEST_COUNT
  if (isCount || (isFine && verb === 'get')) return void reading.giveUp(isCount ? 'unclear' : 'unsigned')
  const isCharged = deed.verbWord === 'charged'
  const isPenalty = reading.clause.tokens.some(({ word }) => word === 'fined')
  if (goods && !isPenalty && (verb !== 'cost' || isCharged) && isDeal(reading, verb, purpose, goods)) {
    const price = { amount: sum.amount, isEach: sum.isEach }
    // "Rook paid 50 for my stim" most likely buys it from the speaker.
    const seller = goods.isMine && !to && actor !== setting.speaker ? reading.holderAt(undefined, 'me') : undefined
    const sides = { actor, from: to ?? seller, doubt: seller ? 'whom' : doubt } as const
    reading.context = { verb: isIncome ? 'sell' : 'buy', ...sides, price, run: [] }
    return readGear(reading, { ...deed, phrases: phrases.filter((phrase) => phrase !== purpose) }, goods)
  }
  // "Repairs cost me 120" is a payment, where "repairs cost 120" may only quote a price.
  const isPaid = isCharged || reading.clause.tokens.some(({ word }) => word === 'me')
  if ((verb === 'cost' && !isPaid) || (sum.isEach && !isIncome)) return void reading.giveUp('unclear')
  // A sum that was spent on nothing in particular may be the price of whatever else the message buys.
  const isUnexplained = !to && phrases.length === 0 && deed.verbWord?.startsWith('spen')
  // "The holster cost me 50" may be a thing to add too.
  const isOfGear =
    verb === 'cost' && !isCharged && !wordsOf(reading.text(deed.subject)).some((word) => SERVICES.has(word))
  const loan = loanIn(reading, deed)
  const statement: Statement = reading.add({
    kind: 'payment',
    verb: isUnexplained ? undefined : verb,
    amount: isIncome ? sum.amount : -sum.amount,
    to,
    from: context.from,
    loan,
    doubt: doubt ?? (isOfGear ? 'remark' : loan?.name === '' && actor !== setting.speaker ? 'whom' : undefined),
  })
  context.run.push(statement)
  for (const phrase of phrases) readPhrase(reading, statement, phrase)
  if (verb === 'put' && !statement.to) Object.assign(statement, { kind: 'unread', doubt: 'unclear' })
}
