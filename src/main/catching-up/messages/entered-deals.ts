// Tells which halves of a deal in a message, the gear and the money, the log has already.
import { formatNumber } from '@shared/words'
import { OUTSIDE, type Payer } from '../../actions/purses'
import { nameKey } from '../../matching/words'
import { kindOf } from '../../rules/gear-kind'
import { isCharacter } from '../../rules/tree'
import type { Event } from '../events'
import type { Statement } from '../grammar/statement'
import { totalOf } from '../holdings'
import type { Chosen } from './choosing'
import type { Step } from './context'
import { heldIn, stacksOf, type Held } from './gear-names'
import { isStillStowed } from './other-side'
import { rowFor, withCount } from './placing'

/** Few things of these kinds come to one character in an evening. */
const TELLING_KINDS = ['weapon', 'armor', 'container']

/** `change` is in units and `amount` in money. Each is negative where the actor parts with it. */
interface Deal {
  chosen: Held
  change: number
  amount: number
  other: Payer
}

const sortOfEvent = ({ isMove, wasPaid }: Event) => (isMove ? 'handed' : wasPaid ? 'paid' : 'plain')

const sortOf = ({ to, from, price }: Statement) => ((to ?? from)?.ids.length ? 'handed' : price ? 'paid' : 'plain')

/** "Used a stim, gave Bo a stim" tells of two sorts of loss. Each phrase leaves a logged one of the other's sort alone. */
function sortsBeside({ statement, context }: Step): Set<string> {
  const isAlike = ({ actor, kind, thing }: Statement) =>
    actor === statement.actor &&
    kind !== 'have' &&
    (kind === 'gain') === (statement.kind === 'gain') &&
    nameKey(thing?.name ?? '') === nameKey(statement.thing?.name ?? '')
  const sorts = new Set(context.statements.filter((one) => one.thing && isAlike(one)).map(sortOf))
  sorts.delete(sortOf(statement))
  return sorts
}

function loggedGear(step: Step, { chosen, change, amount, other }: Deal, payment: Event | undefined) {
  const { entered, work } = step.context
  const isStillThere =
    step.statement.thing?.isLast &&
    totalOf(chosen.stacks) === -change &&
    !entered.gainOf(step.actor.id, chosen.name, { mayBeMove: true })
  if (isStillThere || isStillStowed(step, chosen)) return undefined
  // A stim that was used at the table is not the one that went to a friend, or was sold for money not yet seen.
  const mayBeUse = other === OUTSIDE && (amount === 0 || (payment !== undefined && !payment.goods?.length))
  const keeper = change < 0 && chosen.stacks[0] ? work.locate(chosen.stacks[0].id).holder : step.actor
  // That a thing was put on the ship does not say that it was sold from there.
  // Nor is a stim from the loot the one that they say they have bought since.
  const mayBeMove = keeper === step.actor && !(change > 0 && other === OUTSIDE && !mayBeUse)
  // "My knife" is the vibroknife that was sold for that sum, though they have another knife now.
  const said = nameKey(step.statement.thing?.name ?? '')
  const sameDeal = said && payment?.goods?.some((key) => key.endsWith(said)) ? payment : undefined
  const stated = Math.sign(change) * (step.wanted ?? Math.abs(change))
  const spokenFor = sortsBeside(step)
  // What was only fetched, or what another player has told of handing over, was not found.
  const isFound = sortOf(step.statement) !== 'handed' && step.statement.verb !== 'get'
  const isHandOver = ({ isMove, isReturn, isCatchUp }: Event) => isMove && change > 0 && (isReturn || isCatchUp)
  // What went to the van did not go to a friend.
  const friend = typeof other === 'string' && isCharacter(work.holder(other)) ? other : undefined
  const isWithAnother = ({ isMove, partners }: Event) => isMove && friend && partners?.includes(friend) === false
  const isStowing = ({ isMove, partners = [] }: Event) =>
    isMove && partners.some((id) => work.read.holderRow(id)?.kind === 'vehicle')
  const mayBe = (event: Event) =>
    !(step.statement.verb === 'sell' && other === OUTSIDE && isStowing(event)) &&
    !isWithAnother(event) &&
    !(isFound && isHandOver(event)) &&
    (mayBeUse || !event.isUse) &&
    (mayBeMove || !event.isMove) &&
    !spokenFor.has(sortOfEvent(event))
  return entered.claim(step.actor.id, chosen.name, stated, mayBe) ?? sameDeal
}

/** `payment` is the logged one of the same sum. Whatever is found is noted on the step as a doubt. */
export function enteredHalves(step: Step, deal: Deal, payment: Event | undefined) {
  const { entered } = step.context
  const gear = loggedGear(step, deal, payment)
  if (gear?.mayBeStarting && deal.amount !== 0 && !payment && !step.statement.isOnParty) {
    step.doubts.push(entered.doubtOver(gear, 'They got as many for nothing, which was taken for their starting gear'))
    return { hasGear: false, isPaid: false }
  }
  if (gear) {
    step.doubts.push(entered.doubtOver(gear))
    // The party may have paid for it in a larger basket.
    const isSettled = payment !== undefined || gear.wasPaid === true || step.statement.isOnParty === true
    return { hasGear: true, isPaid: deal.amount !== 0 && isSettled }
  }
  // The same sum that bought other gear is not this deal's.
  const isPaid = payment !== undefined && !payment.goods?.length
  const doubt = isPaid ? 'The payment seems to have been entered already' : 'The same sum went on other gear'
  if (payment) step.doubts.push(entered.doubtOver(payment, doubt))
  return { hasGear: false, isPaid }
}

/** Asks how many are still to be used, where the GM has marked only some of them. Otherwise it returns nothing. */
export function unenteredUses(step: Step, held: Held): number | undefined {
  const { entered } = step.context
  const count = step.wanted ?? 0
  const marked = entered.usedAtTable(step.actor.id, held.name)
  const logged = marked > 0 && marked < count ? entered.claim(step.actor.id, held.name, -marked) : undefined
  if (!logged) return undefined
  const counts: Record<string, number> = { yes: count, rest: count - marked }
  // The rest are told of too, so that next week's message does not claim them.
  entered.claim(step.actor.id, held.name, marked - count)
  step.doubts.push(entered.doubtOver(logged, `${formatNumber(marked)} of them may have been entered already`))
  const others = [{ id: 'rest', label: `Use the other ${formatNumber(count - marked)}` }]
  return (
    counts[step.offer({ ...rowFor(step, held), detail: '' }, withCount('Use', count), { usual: 'rest', others })] ?? 0
  )
}

/** "The backpack" may be the pack that they got at the table under another name. It is noted as a doubt. */
export function isEnteredOtherwise(step: Step, { entry, stacks }: Chosen): boolean {
  const { entered } = step.context
  const kind = entry && kindOf(entry)
  if (!step.statement.thing?.isDefinite || stacks.length > 0 || !kind || !TELLING_KINDS.includes(kind)) return false
  const [logged, another] = heldIn(stacksOf(step.actor).filter((stack) => kindOf(stack) === kind)).flatMap(
    ({ name }) => entered.gainOf(step.actor.id, name, { mayBeMove: true }) ?? [],
  )
  if (logged && !another) step.doubts.push(entered.doubtOver(logged, 'This may have been entered under another name'))
  return logged !== undefined && !another
}
