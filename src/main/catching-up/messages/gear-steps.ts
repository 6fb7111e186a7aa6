// Applies what a message says of gear: what a character has, gains, loses and hands over.
import { LIMITS } from '@shared/limits'
import type { Holder } from '@shared/model'
import { formatNumber } from '@shared/words'
import { coins, OUTSIDE, type Payer } from '../../actions/purses'
import { nameKey, wordsOf } from '../../matching/words'
import { kindOf } from '../../rules/gear-kind'
import { isMember } from '../../rules/ownership'
import { isCharacter } from '../../rules/tree'
import { canGrow, handOver, secretWarning, takeAway, takeFrom } from '../gear-changes'
import { SERVICES } from '../grammar/phrasebook'
import type { Price, Statement } from '../grammar/statement'
import type { ThingPhrase } from '../grammar/things'
import { belongsTo, isSupply, ownedElsewhere, totalOf } from '../holdings'
import { QUESTION_ICON } from '../review'
import {
  chooseHeld,
  chooseHolder,
  chooseSource,
  chooseThing,
  meantIn,
  entryOf,
  entryQuestionOf,
  keepersAmong,
  quantityOf,
  type Chosen,
} from './choosing'
import type { MessageContext, Step } from './context'
import { enteredHalves, isEnteredOtherwise, unenteredUses } from './entered-deals'
import { heldIn, stacksOf, type Held } from './gear-names'
import { asArrival, isOnSheetOf, lenderOf, whereAlready, whereKept, whereStowed } from './other-side'
import { Listing, whereListed } from './listing'
import type { Payments } from './payments'
import { addUnits, rearrange, rowFor, shift, withCount } from './placing'
import { countShots, gunCalled } from './shots'

/** "Bought fuel" is a running cost, where "bought 2 fuel" or "bought a fuel canister" is gear. */
const seemsAnExpense = ({ verb, thing }: Statement) =>
  verb === 'buy' && !!thing?.name && !thing.quantity && wordsOf(thing.name).every((word) => SERVICES.has(word))

export class GearSteps {
  /** What each statement turned out to be about, for those that point back at it. */
  private readonly settled = new Map<Statement, { chosen: Chosen; quantity: number }>()
  private readonly listing = new Listing()
  /** The prices that several things share, of which one did not change hands. */
  private readonly incomplete = new Set<Price>()

  constructor(
    private readonly context: MessageContext,
    private readonly payments: Payments,
  ) {}

  /** The earlier thing that "it" or "2 more" means, as this holder has it now. */
  private pointedAt({ statement }: Step, holder: Holder): Chosen | undefined {
    const earlier = statement.earlier && this.settled.get(statement.earlier)
    if (!earlier) return undefined
    const thing = statement.thing as ThingPhrase
    thing.quantity ??= earlier.quantity
    const same = heldIn(stacksOf(holder)).find(({ name }) => nameKey(name) === nameKey(earlier.chosen.name))
    return { ...earlier.chosen, stacks: same?.stacks ?? [] }
  }

  private lacks(step: Step, name: string, holder: Holder): void {
    const { entered, names, work } = this.context
    const seized = names.among(
      ownedElsewhere(work, holder.id).filter(({ seizedAs }) => seizedAs),
      name,
    ).best
    if (seized)
      return step.statement.verb === 'lose'
        ? step.remark({ ...rowFor(step, seized), detail: 'It is confiscated already' }, 'agreed')
        : step.remark({ ...rowFor(step, seized), detail: 'It is confiscated, so nothing changes.' }, 'decide')
    const logged = entered.claim(holder.id, names.entryFor(name).best?.name ?? name, -1)
    const detail = logged ? entered.doubtOver(logged) : `${holder.name} has none, so nothing changes.`
    // They may have sold what no board would have, such as a secret.
    const price = step.statement.verb === 'sell' && !logged ? this.priceOf(step, 1) : undefined
    if (price) {
      step.doubts.push(detail)
      return this.payments.offer(step, this.payments.otherSide(step.statement.to), price, { isApplied: false })
    }
    step.remark({ name: `“${name}”`, icon: QUESTION_ICON, detail }, 'decide')
  }

  /** The stacks that a holder parts with, and how many. */
  private takenFrom(step: Step, holder: Holder): { held: Held; quantity: number } | undefined {
    const thing = step.statement.thing as ThingPhrase
    const held = thing.name ? chooseHeld(step, thing.name, holder) : (this.pointedAt(step, holder) ?? 'lacking')
    if (!held) return undefined
    const had = held === 'lacking' ? 0 : totalOf(held.stacks)
    if (held === 'lacking' || had === 0)
      return void this.lacks(step, held === 'lacking' ? thing.name || step.phrase : held.name, holder)
    const wanted = quantityOf(step, thing, held.name, had)
    if (wanted > had) step.doubts.push(`${holder.name} has only ${formatNumber(had)}.`)
    step.wanted = wanted
    const quantity = Math.min(wanted, had)
    this.settled.set(step.statement, { chosen: { ...held, entry: entryOf(step, held) }, quantity })
    return { held, quantity }
  }

  /** The statement's own price. One that several things share is paid after the last of them instead. */
  private priceOf({ statement: { price } }: Step, quantity: number): number | undefined {
    if (price?.isEach) return price.amount * quantity
    return this.context.statements.filter((other) => other.price === price).length === 1 ? price?.amount : undefined
  }

  /** Offers a gain or a loss with its price, unless the log has it already. It returns whether the gear is to change. */
  private offerDeal(step: Step, chosen: Chosen, change: number, label: string, other: Payer, usual = 'yes'): boolean {
    const { work } = this.context
    const price = this.priceOf(step, Math.abs(change))
    const amount = price !== undefined && price <= LIMITS.money ? -Math.sign(change) * price : 0
    const payment = amount === 0 ? undefined : this.payments.claim(step, other, amount)
    const { hasGear, isPaid } = enteredHalves(step, { chosen, change, amount, other }, payment)
    if (amount !== 0 && !isPaid) this.payments.noteIfWritten(step, other, amount)
    const whole = -Math.sign(change) * (price ?? step.statement.price?.amount ?? 0)
    const isTooDear = Math.abs(whole) > LIMITS.money
    const whyUnpaid = isTooDear
      ? 'No purse holds that much.'
      : !isPaid && this.payments.whyUnaffordable(step, other, whole)
    if (whyUnpaid) step.doubts.push(whyUnpaid)
    const others =
      amount === 0
        ? []
        : [
            { id: 'gear', label: 'Only the gear' },
            { id: 'money', label: 'Only the money' },
          ]
    const cost = `, for ${coins(work, Math.abs(amount))}${step.statement.isOnParty ? ' of the party’s' : ''}`
    const detail = shift(totalOf(chosen.stacks), change) + (amount ? cost : '')
    const isAsked = step.rows.length > 0 || step.statement.kind !== 'gain' || !step.statement.thing?.name
    const row = { ...rowFor(step, chosen), detail, entryQuestion: isAsked ? undefined : entryQuestionOf(step) }
    // Whichever half of the deal is on the board already is left out.
    const moneyAlone = amount && !isPaid ? 'money' : 'no'
    const unentered = isPaid && usual !== 'no' ? 'gear' : usual
    const fallback = whyUnpaid ? 'no' : hasGear ? moneyAlone : unentered
    const choice = step.offer(row, label, { usual: fallback, others })
    if (amount && (choice === 'yes' || choice === 'money')) this.payments.move(step, other, amount)
    const isChanged = choice === 'yes' || choice === 'gear'
    if (isChanged) this.context.entered.noteHearsay(step.actor.id, chosen.name, change)
    return isChanged
  }

  /** The taker has the owner's thing already, so it only becomes theirs and is paid for. */
  private takeOver(step: Step, owner: Holder, taker: Holder): boolean {
    const { statement, actor } = step
    const lent = stacksOf(taker).filter((stack) => belongsTo(stack, owner.id))
    const held = this.context.names.among(lent, statement.thing?.name ?? '').best
    if (!held) return (this.lacks(step, statement.thing?.name ?? step.phrase, owner), false)
    const row = { ...rowFor(step, held), detail: `${taker.name} has it already` }
    const isLoan = statement.verb === 'lend' || statement.verb === 'put' || statement.verbWord?.startsWith('borrow')
    if (isLoan) return (step.remark(row, 'agreed'), false)
    const other = this.payments.otherSide(actor === taker ? statement.from : statement.to)
    const amount = (actor === taker ? -1 : 1) * (this.priceOf(step, totalOf(held.stacks)) ?? 0)
    if (step.offer(row, `Make it ${taker.name}’s`) !== 'yes') return false
    for (const stack of held.stacks) Object.assign(stack, { owner: taker.id, cameFrom: [] })
    if (amount !== 0) this.payments.offer(step, other, amount, { suffix: ' price' })
    return true
  }

  private gain(step: Step): boolean {
    const { statement, actor } = step
    const { work, names, entered, review } = this.context
    const thing = statement.thing as ThingPhrase
    const taker = statement.to?.ids.length ? chooseHolder(step, statement.to) : actor
    const named = chooseSource(step)
    if (!taker || named === 'undecided') return false
    const giver = named ? (whereStowed(step, named) ?? named) : whereKept(step)
    if (named && giver === taker) return this.takeOver(step, named, taker)
    const theirs = giver && giver !== taker && thing.name ? meantIn(step, giver, thing.name).best : undefined
    const other = named ? this.payments.otherSide(statement.from) : OUTSIDE
    const stated = typeof thing.quantity === 'number' ? thing.quantity : 1
    const isWritten = named !== undefined && isOnSheetOf(step, named, theirs?.name ?? thing.name, -stated)
    if (giver && theirs && totalOf(theirs.stacks) > 0 && !isWritten) {
      const { held, quantity = 0 } = this.takenFrom(step, giver) ?? {}
      if (!named) step.doubts.push(`It was taken for the one with ${giver.name}.`)
      const own = { name: theirs.name, stacks: names.among(stacksOf(taker), theirs.name).best?.stacks ?? [] }
      if (
        !held ||
        !this.offerDeal(step, own, quantity, `${withCount('Take', quantity)} from ${(named ?? giver).name}`, other)
      )
        return false
      const place = (statement.place ? names.container(taker, statement.place) : undefined) ?? taker
      const isGift = !statement.verbWord?.startsWith('borrow') && isCharacter(named ?? giver)
      takeFrom(held.stacks, quantity, (stack, share) => handOver(work, stack, share, place.id, { isGift }))
      entered.note(giver.id, held.name, -quantity, actor.id)
      return true
    }
    // A member who has none may have handed it over already, so it is first sought among what the taker has.
    const isFromMember = named !== undefined && isMember(named)
    const pointedAt = thing.name ? undefined : this.pointedAt(step, taker)
    const name = thing.name || (thing.isMore && !pointedAt ? statement.earlier?.thing?.name : undefined)
    const isOwn = thing.isMine === true && statement.verb !== 'buy'
    const chosen = name ? chooseThing(step, name, taker, isFromMember || isOwn) : pointedAt
    if (!chosen && !name) this.lacks(step, step.phrase, actor)
    if (!chosen) return false
    const quantity = quantityOf(step, thing, chosen.name)
    const had = totalOf(chosen.stacks)
    const isTheirs = isOwn && had > 0
    if (statement.earlier?.kind === 'loss' && had === 0 && !thing.isMore)
      step.doubts.push('It comes back as a new one, without anything that was fitted to it.')
    if (named && !isWritten) step.doubts.push(`${named.name} has none to give.`)
    if (isTheirs) step.doubts.push(`${taker.name} has it already.`)
    const mayBeUse =
      /^t(ook|ak)/.test(statement.verbWord ?? '') &&
      statement.isBare &&
      thing.quantity === 1 &&
      chosen.stacks.some((one) => kindOf(one) === 'supply')
    const use = mayBeUse ? entered.claim(actor.id, chosen.name, -quantity, ({ isMove }) => !isMove) : undefined
    if (mayBeUse) step.doubts.push(use ? entered.doubtOver(use) : 'It may mean that one was used.')
    const isEntered = use !== undefined || (!statement.price && taker === actor && isEnteredOtherwise(step, chosen))
    const isExpense = had === 0 && seemsAnExpense(statement)
    if (isExpense) step.doubts.push('It may be an expense, and not a thing to keep.')
    this.settled.set(statement, { chosen, quantity })
    const verb = statement.verb === 'buy' || statement.price ? 'Buy' : 'Add'
    const label = withCount(verb, quantity) + (taker === actor ? '' : ` for ${taker.name}`)
    const usual =
      isExpense && this.priceOf(step, quantity)
        ? 'money'
        : isTheirs || isExpense || isEntered || (isFromMember && !isWritten)
          ? 'no'
          : 'yes'
    if (quantity === 0 || !this.offerDeal(step, chosen, quantity, label, other, usual)) return false
    addUnits(step, chosen, quantity, taker)
    if (!named && statement.verb === 'get' && !statement.price) entered.noteOneSided(taker.id, chosen.name, quantity)
    if (taker !== actor && step.rows[0]) review.noteEffectOn(step.rows[0], taker.id)
    if (statement.verb === 'buy' && !statement.price && !statement.isSettled)
      this.payments.offerListPrice(step, chosen, quantity, other)
    return true
  }

  private lose(step: Step): boolean {
    const { statement, actor } = step
    const owner = chooseSource(step) ?? (statement.verb === 'sell' ? whereStowed(step, actor) : undefined) ?? actor
    if (owner === 'undecided') return false
    // "It" gets its count from the earlier thing, so this is asked first.
    const isUncounted = statement.thing?.isDefinite === true || statement.thing?.quantity === undefined
    const { held, quantity = 0 } = this.takenFrom(step, owner) ?? {}
    if (!held) return false
    const gun = statement.verbWord === 'emptied' ? gunCalled(owner, held.name) : undefined
    if (gun) return (countShots(step, gun, 0), false)
    const isOfSupplies = statement.verb === 'use' && held.stacks.some(isSupply)
    const warning = isOfSupplies ? undefined : secretWarning(held.stacks)
    const isCalledUsed = statement.verbWord?.startsWith('us') === true
    const isUsedUp = isOfSupplies || (isCalledUsed && !warning && !held.stacks.some(({ container }) => container))
    if (warning) step.doubts.push(warning)
    const isLasting = statement.verb === 'use' && !isOfSupplies && isUncounted
    const mayRemain = isLasting && /^(us|fire|empt|finish|pop)/.test(statement.verbWord ?? '')
    if (isLasting) step.doubts.push(mayRemain ? 'Using it may not use it up.' : 'They may have got it back.')
    if (held.stacks.some(({ contents }) => contents.some(({ gmOnly }) => !gmOnly)))
      step.doubts.push('What is in it stays with them.')
    const label = withCount(statement.verb === 'sell' ? 'Sell' : statement.verb === 'use' ? 'Use' : 'Remove', quantity)
    const from = owner === actor ? '' : ` from ${owner.name}`
    const count =
      (isOfSupplies ? unenteredUses(step, held) : undefined) ??
      (this.offerDeal(step, held, -quantity, label + from, OUTSIDE, mayRemain ? 'no' : 'yes') ? quantity : 0)
    const plainFirst = held.stacks.toSorted((one, other) => Number(canGrow(other)) - Number(canGrow(one)))
    takeFrom(plainFirst, count, (stack, share) => takeAway(this.context.work, stack, share, { isUsedUp }))
    // Whoever "got one of my stims" may be a member by another name, and tell of it too.
    if (count > 0 && /^(got|took|has)$/.test(statement.verbWord ?? ''))
      this.context.entered.noteOneSided(owner.id, held.name, -count)
    return count > 0
  }

  private move(step: Step): boolean {
    const { statement, actor } = step
    const { work, names, entered, review } = this.context
    const there = statement.price || statement.from ? undefined : whereAlready(step)
    if (there)
      return (
        step.remark({ ...rowFor(step, there.held), detail: `${there.holder.name} has it already` }, 'agreed'),
        false
      )
    const taker = (statement.to && chooseHolder(step, statement.to)) ?? lenderOf(step)
    if (statement.to?.ids.length && !taker) return false
    const arrival = taker && asArrival(step, taker)
    if (arrival) {
      const isDone = this.gain(arrival)
      for (const row of arrival.rows) review.noteEffectOn(row, taker.id)
      step.rows.push(...arrival.rows)
      return isDone
    }
    const giver = chooseSource(step) ?? (taker && isCharacter(taker) ? whereStowed(step, actor) : undefined) ?? actor
    if (giver === 'undecided') return false
    const { held, quantity = 0 } = this.takenFrom(step, giver) ?? {}
    if (!held) return false
    if (taker === giver && taker !== actor && isCharacter(taker)) return this.takeOver(step, actor, taker)
    const place = statement.place ? names.container(taker ?? actor, statement.place) : undefined
    if ((taker ?? actor) === giver && (place || statement.isWorn)) return (rearrange(step, held, quantity, giver), true)
    const to = taker ?? (place && actor)
    if (!to || to === giver) {
      const where = statement.to?.name ?? statement.place
      step.doubts.push(
        where ? `The board has no “${where}”.` : 'It does not say where it went.',
        ...[secretWarning(held.stacks) ?? []].flat(),
      )
      const isOwn = held.stacks.every(({ owner = giver.id }) => owner === giver.id)
      const isGone = isOwn && statement.verb === 'give'
      if (!this.offerDeal(step, held, -quantity, withCount('Remove', quantity), OUTSIDE, isGone ? 'yes' : 'no'))
        return false
      takeFrom(held.stacks, quantity, (stack, share) => takeAway(work, stack, share))
      entered.noteOneSided(giver.id, held.name, -quantity)
      return true
    }
    const isGift = statement.verb === 'give' || statement.verb === 'sell' || statement.verb === 'trade'
    const verb =
      statement.verb === 'sell'
        ? 'Sell'
        : statement.verb === 'lend'
          ? 'Lend'
          : isCharacter(to) && isGift
            ? 'Give'
            : 'Move'
    const other = this.payments.otherSide(statement.to)
    const isWritten = isOnSheetOf(step, to, held.name, quantity)
    if (!this.offerDeal(step, held, -quantity, `${withCount(verb, quantity)} to ${to.name}`, other)) return false
    takeFrom(held.stacks, quantity, (stack, share) =>
      isWritten ? takeAway(work, stack, share) : handOver(work, stack, share, (place ?? to).id, { isGift }),
    )
    if (!isWritten) entered.note(to.id, held.name, quantity, actor.id)
    for (const row of step.rows.slice(-1)) review.noteEffectOn(row, to.id)
    return true
  }

  private have(step: Step): void {
    const { statement, actor } = step
    const { name } = statement.thing as ThingPhrase
    const holder = statement.to ? chooseHolder(step, keepersAmong(step, statement.to)) : actor
    const standing = holder && whereListed(step, holder)
    if (standing === 'carried') return void this.move(step)
    if (standing !== 'open' || !holder) return
    const chosen = name ? chooseThing(step, name, holder, true) : this.pointedAt(step, holder)
    if (chosen) this.settled.set(statement, { chosen, quantity: this.listing.count(step, chosen, holder) })
  }

  apply(step: Step): void {
    const { kind, price, to, from } = step.statement
    if (kind === 'have') return this.have(step)
    const isDone =
      kind === 'gain' ? this.gain(step) : kind === 'loss' && !to?.ids.length ? this.lose(step) : this.move(step)
    if (!price || price.isEach) return
    if (!isDone) this.incomplete.add(price)
    const sharers = this.context.statements.filter((other) => other.price === price)
    if (sharers.length === 1 || sharers.at(-1) !== step.statement) return
    const isApplied = !this.incomplete.has(price)
    if (!isApplied) step.doubts.push('Not all that the price is for has changed hands.')
    const other = this.payments.otherSide(kind === 'gain' ? from : to)
    this.payments.offer(step, other, kind === 'gain' ? -price.amount : price.amount, { isApplied, suffix: ' total' })
  }
}
