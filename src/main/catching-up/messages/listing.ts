// Brings the board to what a list says that a holder has of one thing.
import { toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import type { Holder, Item } from '@shared/model'
import { formatNumber } from '@shared/words'
import { purseOf } from '../../actions/purses'
import { nameKey } from '../../matching/words'
import { kindOf } from '../../rules/gear-kind'
import { secretWarning, takeAway, takeFrom } from '../gear-changes'
import type { ThingPhrase } from '../grammar/things'
import { isSupply, openStacks, ownedElsewhere, totalOf } from '../holdings'
import { LOWEST_PRICE } from '../lacking'
import { paymentsOfSession, type Payment } from '../past-payments'
import { reloadWith } from '../reloads'
import { addToDetail, QUESTION_ICON } from '../review'
import { entryQuestionOf, quantityOf, type Chosen } from './choosing'
import type { Step } from './context'
import { stacksOf, type Held } from './gear-names'
import { purseAt } from './payments'
import { addUnits, rearrange, rowFor, shift, withCount } from './placing'
import { countShots, gunCalled } from './shots'

function matchIn({ statement: { thing }, context: { names } }: Step, stacks: readonly Item[]) {
  const inStock = stacks.filter(({ quantity }) => quantity > 0)
  return thing?.name ? names.among(inStock, thing.name) : undefined
}

/** What is listed as on the ship may have been confiscated from there. */
function keptElsewhere(step: Step, holder: Holder): Held | undefined {
  const away = ownedElsewhere(step.context.work, step.actor.id)
  return matchIn(step, holder === step.actor ? away : away.filter(({ seizedAs }) => seizedAs))?.best
}

/** How much less the message's own purse is than the board's, in hundredths. */
function shortBy({ context: { statements, work }, actor }: Step): number {
  const stated = statements.findLast((one) => one.kind === 'purse' && one.actor === actor.id)?.amount
  return stated === undefined ? 0 : toHundredths(purseOf(work, purseAt(actor))) - toHundredths(stated)
}

/** Whether the list's purse is short by about the price of these, or by just that beside a payment that it lacks. */
function mayHaveBought(step: Step, held: Held, count: number): boolean {
  const { store, names } = step.context
  const short = shortBy(step)
  if (short === 0) return false
  const cost = names.worthOf(held, count)
  const hidesCost = ({ amount }: Payment) => cost > 0 && short - amount === cost
  return (short > 0 && short >= LOWEST_PRICE * cost) || paymentsOfSession(store, purseAt(step.actor)).some(hidesCost)
}

/** A list may count what lies elsewhere. Any beyond that are new, and so may be all that are confiscated or struck off. */
function listKeptElsewhere(step: Step, away: Held): void {
  const [stack, kept] = [away.stacks[0] as Item, totalOf(away.stacks)]
  const listed = step.statement.thing?.quantity
  const count = typeof listed === 'number' ? Math.min(LIMITS.quantity, Math.ceil(listed)) : kept
  const isSeized = away.stacks.every(({ seizedAs }) => seizedAs)
  const isStruckOff = step.context.entered.told.listedBefore(step.actor.id)?.includes(nameKey(away.name)) === false
  const isPaidFor = (isSeized || isStruckOff) && mayHaveBought(step, away, count)
  const mayBeReplaced = isPaidFor || (isSeized && count <= kept && shortBy(step) > 0)
  const more = mayBeReplaced ? count : count - kept
  const where = `${step.context.work.locate(stack.id).holder.name} has ${formatNumber(kept)} of theirs`
  const row = { ...rowFor(step, away), detail: `${where}, so nothing changes.` }
  if (more <= 0 || stack.face) return step.remark(row, count === kept ? 'agreed' : 'decide')
  step.doubts.push(`${where}${mayBeReplaced ? ', but their purse is short, so they may have bought another' : ''}.`)
  if (step.offer(row, withCount('Add', more), { usual: mayBeReplaced && !isPaidFor ? 'no' : 'yes' }) === 'yes')
    addUnits(step, { name: away.name, stacks: [], like: stack }, more, step.actor)
}

/** A thing is `open` to be counted, or still `carried` though it is listed as elsewhere, or has been `settled` here. */
export function whereListed(step: Step, holder: Holder): 'open' | 'carried' | 'settled' {
  const thing = step.statement.thing as ThingPhrase
  const here = matchIn(step, stacksOf(holder))
  if (here?.verdict === 'several' && !thing.quantity) {
    step.remark({ name: thing.name, icon: QUESTION_ICON, detail: 'They have several.' }, 'agreed')
    return 'settled'
  }
  if (here?.best) return 'open'
  const fitted = matchIn(
    step,
    stacksOf(holder).flatMap(({ attachments }) => openStacks(attachments)),
  )?.best
  if (fitted) {
    step.remark({ ...rowFor(step, fitted), detail: 'It is fitted' }, 'agreed')
    return 'settled'
  }
  if (holder !== step.actor && matchIn(step, stacksOf(step.actor))?.verdict === 'sure') return 'carried'
  const away = keptElsewhere(step, holder)
  if (away) listKeptElsewhere(step, away)
  return away ? 'settled' : 'open'
}

/** "2 stims in my belt, 3 stims in my pack" lists one thing twice, and the two add up. */
function isListedAgain({ statement, context: { statements } }: Step): boolean {
  const key = nameKey(statement.thing?.name ?? '')
  return statements
    .slice(statements.indexOf(statement) + 1)
    .some(
      ({ kind, actor, thing, to }) =>
        kind === 'have' && actor === statement.actor && !to && nameKey(thing?.name ?? '') === key,
    )
}

function takeDown(step: Step, { stacks }: Chosen, count: number, holder: Holder): void {
  const { work, statements } = step.context
  const supply = stacks.find(isSupply)
  takeFrom(stacks, count, (stack, share) => takeAway(work, stack, share, { isUsedUp: isSupply(stack) }))
  const tellsOfShots = statements.some(({ gun, thing }) => gun !== undefined || thing?.shots !== undefined)
  if (supply)
    addToDetail(
      step.rows.at(-1),
      reloadWith(work, holder, { supply, count }, () => tellsOfShots),
    )
}

function setCount(step: Step, chosen: Chosen, wanted: number, holder: Holder): void {
  const had = totalOf(chosen.stacks)
  const isNew = step.rows.length === 0 && had === 0 && step.statement.thing?.name
  const row = { ...rowFor(step, chosen), entryQuestion: isNew ? entryQuestionOf(step) : undefined }
  const [detail, label] =
    had > 0
      ? [shift(had, wanted - had), `Set to ${formatNumber(wanted)}`]
      : ['Not on the board', withCount('Add', wanted)]
  // A list that still has what was used at the table is behind, unless they have paid for more.
  const isUsed = wanted > had && step.context.entered.usedAtTable(step.actor.id, chosen.name) === wanted - had
  const isStale = isUsed && !mayHaveBought(step, chosen, wanted - had)
  const since = isStale ? 'and have paid for no more' : 'but may have bought more'
  if (isUsed) step.doubts.push(`They used ${formatNumber(wanted - had)} at the table, ${since}.`)
  if (step.offer({ ...row, detail }, label, { usual: isStale ? 'no' : 'yes' }) !== 'yes') return
  step.context.entered.noteOneSided(holder.id, chosen.name, wanted - had)
  if (wanted > had) addUnits(step, chosen, wanted - had, holder)
  else takeDown(step, chosen, had - wanted, holder)
}

/** "Stim" may be any number, but someone with three carbines would hardly write "carbine". */
const mayBeJustOne = (step: Step, { stacks }: Chosen) =>
  totalOf(stacks) > 1 &&
  stacks.every((one) => kindOf(one) === 'weapon' && !isSupply(one)) &&
  !step.statement.verb &&
  !step.statement.place &&
  !isListedAgain(step)

function offerJustOne(step: Step, chosen: Chosen, holder: Holder): void {
  const had = totalOf(chosen.stacks)
  step.doubts.push(`It gives no number, and the board has ${formatNumber(had)}.`)
  if (step.offer({ ...rowFor(step, chosen), detail: '' }, 'Set to 1', { usual: 'no' }) === 'yes')
    takeDown(step, chosen, had - 1, holder)
}

export class Listing {
  /** How many of each thing the message has listed so far. */
  private readonly listed = new Map<string, number>()

  /** It returns how many the statement lists. */
  count(step: Step, chosen: Chosen, holder: Holder): number {
    const thing = step.statement.thing as ThingPhrase
    const [had, key] = [totalOf(chosen.stacks), `${holder.id} ${nameKey(chosen.name)}`]
    const isRepeat = this.listed.has(key)
    const isUncounted = thing.quantity === undefined && had > 0 && !isRepeat && (thing.isPlural || !thing.isLast)
    const quantity = isUncounted ? had : quantityOf(step, thing, chosen.name, had || undefined)
    const wanted = Math.min(LIMITS.quantity, (this.listed.get(key) ?? 0) + quantity)
    const isOne = isUncounted && !thing.isPlural
    this.listed.set(key, isOne ? 1 : wanted)
    const away = totalOf(keptElsewhere(step, holder)?.stacks ?? [])
    if (isOne && mayBeJustOne(step, chosen)) offerJustOne(step, chosen, holder)
    else if (wanted === had || wanted === had + away || (wanted < had && isListedAgain(step)))
      rearrange(step, chosen, isOne ? 1 : quantity, holder)
    else {
      const warning = wanted < had ? secretWarning(chosen.stacks) : undefined
      if (had > 0 && !isRepeat) step.doubts.push(`The board has ${formatNumber(had)}.`, ...(warning ? [warning] : []))
      setCount(step, chosen, wanted, holder)
    }
    countShots(step, gunCalled(holder, chosen.name), step.statement.thing?.shots)
    return quantity
  }
}
