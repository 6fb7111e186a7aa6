// The gear that a list leaves out. It stays, unless it seems to be sold or another member has it, or the GM says so.
import type { CatchUpOption } from '@shared/catch-up'
import { fromHundredths, toHundredths } from '@shared/hundredths'
import { LIMITS } from '@shared/limits'
import type { Holder, Item } from '@shared/model'
import { formatNumber } from '@shared/words'
import { spill } from '../../actions/gear'
import { purseOf } from '../../actions/purses'
import { iconOf } from '../../icons/choose'
import { nameKey } from '../../matching/words'
import { isMember } from '../../rules/ownership'
import { isThing } from '../../rules/totals'
import { isCharacter } from '../../rules/tree'
import { partyIn } from '../../store/lookups'
import { canGrow, handOver, secretWarning, takeAway } from '../gear-changes'
import { isImplied, isSupply, shownName, totalOf } from '../holdings'
import { saleSums } from '../lacking'
import { savedPurse } from '../past-payments'
import type { Step } from './context'
import { heldIn, stacksOf, type Held } from './gear-names'

/** Fewer things than this, of which a purse can be one, are a remark on some gear, and not a list of it all. */
const FEWEST_LISTED = 3

const ownStacks = (holder: Holder) =>
  stacksOf(holder).filter(
    (stack) => stack.quantity > 0 && isThing(stack) && !isImplied(stack) && (stack.owner ?? holder.id) === holder.id,
  )

/** The keys of all that one actor's steps name, if those are a list of what they have. */
function listedIn(steps: readonly Step[]): Set<string> | undefined {
  const listing = steps.filter(({ statement: { kind, to } }) => kind === 'have' && !to).length
  const purses = Number(steps.some(({ statement }) => statement.kind === 'purse'))
  const isList = listing + purses >= FEWEST_LISTED && listing > steps.length / 2
  const names = steps.flatMap(({ statement, rows, covers }) =>
    statement.thing ? [...rows.map(({ name }) => name), ...covers] : [],
  )
  return isList && steps[0] && isCharacter(steps[0].actor) ? new Set(names.map(nameKey)) : undefined
}

export function noteListed(steps: readonly Step[]): void {
  const [[step], named] = [steps, listedIn(steps)]
  const purse = steps.findLast(({ statement }) => statement.kind === 'purse')?.statement.amount
  if (named)
    step?.context.entered.told.noteListed(
      step.actor.id,
      [...named],
      purse && Math.min(LIMITS.money, fromHundredths(toHundredths(purse))),
    )
}

/** What the actor owns and carries that their list does not name. `steps` are theirs. */
export function leftOutBy(steps: readonly Step[]): Held[] {
  const [[step], named] = [steps, listedIn(steps)]
  return step && named ? heldIn(ownStacks(step.actor)).filter(({ name }) => !named.has(nameKey(name))) : []
}

/** What their last list named, unless this one has so little of it that it may be a list of something else. */
function listedBefore(steps: readonly Step[], { context, actor }: Step): Set<string> {
  const [before, named] = [context.entered.told.listedBefore(actor.id) ?? [], listedIn(steps)]
  return new Set(2 * before.filter((key) => named?.has(key)).length >= before.length ? before : [])
}

/** The things that other members' own sheets or messages have just made, by the key of their name. */
function arrivalsBeside({ context: { work, entered }, actor }: Step) {
  const members = partyIn(work.read).filter((id) => id !== actor.id)
  const saved = work.read.sharedScene(members).holders
  const arrivals = members.flatMap((id) => {
    const taker = work.holder(id)
    const before = heldIn(saved.flatMap((one) => (one.id === id ? ownStacks(one) : [])))
    const had = new Map(before.map(({ name, stacks }) => [nameKey(name), totalOf(stacks)]))
    return heldIn(ownStacks(taker)).flatMap(({ name, stacks }) => {
      const [key, copy] = [nameKey(name), stacks.at(-1) as Item]
      const isHandedOver = (work.read.rows.one('items', copy.id)?.holderId ?? id) !== id
      // Everything is new on a first list.
      const isJustGot = had.size > 0 && totalOf(stacks) > (had.get(key) ?? 0) && !isHandedOver
      return isJustGot || entered.gainOf(id, name)?.sheet ? { key, taker, copy } : []
    })
  })
  return Map.groupBy(arrivals, ({ key }) => key)
}

/** The thing itself takes the place of a plain copy, so that it keeps its attachments and its story. */
function replaceCopy({ context: { work } }: Step, original: Item, taker: Holder, copy: Item): void {
  if (!canGrow({ ...copy, state: 'carried', container: undefined })) return takeAway(work, original, 1)
  const { sourceKey } = copy
  takeAway(work, copy, 1)
  spill(work, original)
  handOver(work, original, 1, taker.id, { isGift: true }).sourceKey = sourceKey
}

/** Whether the list's purse has gained just what a sale of this would fetch. */
function seemsSold({ context: { work, names }, actor }: Step, held: Held): boolean {
  const got = toHundredths(purseOf(work, actor.id)) - toHundredths(savedPurse(work.read, actor.id))
  const isSaleable = held.stacks.every((stack) => !isSupply(stack) && stack.state !== 'implanted')
  return got > 0 && isSaleable && saleSums(names.worthOf(held)).includes(got)
}

/** What they had borrowed and listed, and list no more, has gone back to its owner. */
export function offerReturns(steps: readonly Step[]): void {
  const [[step], named] = [steps, listedIn(steps)]
  if (!step || !named) return
  const { review, card, work } = step.context
  const before = listedBefore(steps, step)
  for (const stack of stacksOf(step.actor)) {
    const { id, owner = step.actor.id, quantity } = stack
    const [name, key] = [shownName(stack), nameKey(shownName(stack))]
    if (owner === step.actor.id || quantity === 0 || isSupply(stack) || named.has(key) || !before.has(key)) continue
    const lender = work.holder(owner)
    if (!isMember(lender) || work.locate(id).holder !== step.actor) continue
    const { chosen } = review.ask(card, {
      ...{ id: `${card.id} ${id} returned`, name, icon: iconOf(stack), standing: 'decide' },
      detail: `It is ${lender.name}’s, and the list has it no more.`,
      ...{
        options: [
          { id: 'yes', label: `Back to ${lender.name}` },
          { id: 'no', label: 'Keep' },
        ],
        usual: 'yes',
        idle: ['no'],
      },
    })
    if (chosen !== 'yes') continue
    spill(work, stack)
    handOver(work, stack, quantity, owner)
  }
}

/** It comes after all the messages and sheets of a catch-up. `steps` are those of one actor. */
export function offerLeftOut(steps: readonly Step[]): void {
  const [[step], leftOut] = [steps, leftOutBy(steps)]
  if (!step || leftOut.length === 0) return
  const { context } = step
  const { review, card, work } = context
  context.entered.told.begin(card)
  const [arrivals, before] = [arrivalsBeside(step), listedBefore(steps, step)]
  const statesPurse = steps.some(({ statement }) => statement.kind === 'purse')
  const [sold, rival] = statesPurse ? leftOut.filter((held) => seemsSold(step, held)) : []
  for (const held of leftOut) {
    const { name, stacks } = held
    const [only, another] = totalOf(stacks) > 1 || stacks.some(isSupply) ? [] : (arrivals.get(nameKey(name)) ?? [])
    const [first, arrival] = [stacks[0] as Item, another ? undefined : only]
    const isSold = held === sold && !rival
    const wasListed = before.has(nameKey(name))
    // Nobody lists none of a supply, though they may well forget a crowbar.
    const isGone = isSold || (wasListed && stacks.every(isSupply) && !context.entered.gainOf(step.actor.id, name))
    const sign = [
      arrival && `${arrival.taker.name} has just got one`,
      isSold && 'its purse has gained what a sale would fetch',
      wasListed && 'their last list had it',
    ].find(Boolean)
    const gist = sign || `the board has ${formatNumber(totalOf(stacks))}`
    const options: CatchUpOption[] = [
      ...(arrival ? [{ id: 'moved', label: `It went to ${arrival.taker.name}` }] : []),
      { id: 'no', label: 'Keep' },
      { id: 'yes', label: 'Remove' },
    ]
    const { chosen } = review.ask(card, {
      ...{ id: `${card.id} ${step.actor.id} left out ${nameKey(name)}`, name, icon: iconOf(first), options },
      detail: `The list leaves it out, and ${gist}. ${secretWarning(stacks) ?? ''}`.trim(),
      ...{ standing: sign ? 'decide' : 'unwritten', usual: arrival ? 'moved' : isGone ? 'yes' : 'no', idle: ['no'] },
    })
    if (chosen === 'yes') context.entered.noteOneSided(step.actor.id, name, -totalOf(stacks))
    if (chosen === 'yes')
      for (const stack of stacks) takeAway(work, stack, stack.quantity, { isUsedUp: isSupply(stack) })
    else if (chosen === 'moved' && arrival) replaceCopy(step, first, arrival.taker, arrival.copy)
  }
}
