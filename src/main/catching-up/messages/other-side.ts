// Finds the other side of a gain or a hand-over: where the thing really lies, and whether a sheet has told of it.
import type { Holder } from '@shared/model'
import { nameKey } from '../../matching/words'
import { isCharacter } from '../../rules/tree'
import type { Statement } from '../grammar/statement'
import { belongsTo, ownedElsewhere, totalOf } from '../holdings'
import { onSheetOf, Step } from './context'
import { stacksOf, type Held } from './gear-names'

/** Whether the other side of a hand-over has just written it on their own sheet. */
export function isOnSheetOf(step: Step, other: Holder, name: string, change: number): boolean {
  const { entered, names } = step.context
  const isWritten =
    other !== step.actor &&
    [name, names.entryFor(name).best?.name].some(
      (one) => one && entered.claimOnSheet(other.id, one, change, { mayBeEarlier: step.isLate }),
    )
  if (isWritten) step.doubts.push(onSheetOf(other.name, 'gear'))
  return isWritten
}

/** A gift that the giver's own sheet has made already is left to arrive, so it is restated as the taker's gain. */
export function asArrival({ context, statement, actor, id }: Step, taker: Holder): Step | undefined {
  const { entered, names } = context
  const { thing, verb, from } = statement
  if (!thing?.name || from || !isCharacter(taker) || taker === actor || (verb !== 'give' && verb !== 'sell')) return
  const known = [names.among(stacksOf(actor), thing.name).best, names.entryFor(thing.name).best, thing]
  const count = typeof thing.quantity === 'number' ? thing.quantity : 1
  const { name } = known.find((one) => one && entered.isOnSheet(actor.id, one.name, -count)) ?? {}
  if (!name) return undefined
  const sides = { actor: taker.id, to: undefined, from: { name: actor.name, ids: [actor.id] } }
  const gain = { kind: 'gain', verb: 'get', thing: { ...thing, name, isMine: false, isDefinite: false } } as const
  return new Step(context, { ...statement, ...sides, ...gain }, taker, id)
}

function keeperOf({ context: { work, names } }: Step, owner: Holder, name: string, { isFree = false } = {}) {
  const away = ownedElsewhere(work, owner.id).filter(({ quantity, seizedAs }) => quantity > 0 && !(isFree && seizedAs))
  const { best, verdict, candidates } = names.among(away, name)
  const [stack] = (verdict === 'several' ? candidates[0] : best)?.stacks ?? []
  return stack && work.locate(stack.id).holder
}

/** The one vehicle or stash of the party's in which such a thing lies with no owner. */
function pileWith({ context: { work, names } }: Step, name: string): Holder | undefined {
  const stores = work.read
    .roster()
    .filter(({ ours, kind, gmOnly, role }) => ours && kind !== 'character' && !gmOnly && role !== 'locker')
  const [pile, another] = work.read.sharedScene(stores.map(({ id }) => id)).holders.filter((holder) => {
    const loose = isCharacter(holder)
      ? []
      : stacksOf(holder).filter(({ owner, job, quantity }) => !owner && !job && quantity > 0)
    return names.among(loose, name).verdict === 'sure'
  })
  return pile && !another ? work.holder(pile.id) : undefined
}

/** In "Rook took the rope", it is the one that the speaker had. */
function tellerWith({ context: { work, names, entered }, actor }: Step, name: string): Holder | undefined {
  const id = entered.told.tellerOf(actor.id)
  const teller = id === undefined ? undefined : work.holder(id)
  const { verdict, best } = names.among(teller ? stacksOf(teller) : [], name)
  return verdict === 'sure' && totalOf(best?.stacks ?? []) > 0 ? teller : undefined
}

/** Where "my toolkit" or "the rifle" is fetched from, if the actor or the party has it lying somewhere. */
export function whereKept(step: Step): Holder | undefined {
  const { thing, verb, verbWord = '', isBare, price } = step.statement
  const isBoughtBack = thing?.isMine && /\bback\b/i.test(step.phrase)
  if (!thing?.isDefinite || !thing.name || (verb === 'buy' && !isBoughtBack)) return undefined
  const isHelpingThemselves = isBare && !price && /^(t[ao]|grab|pick|claim|loot|fetch|borrow)/.test(verbWord)
  const kept = keeperOf(step, step.actor, thing.name)
  return kept || !isHelpingThemselves ? kept : (pileWith(step, thing.name) ?? tellerWith(step, thing.name))
}

/** Where a thing lies that its owner parts with, if they have none with them. */
export function whereStowed(step: Step, owner: Holder): Holder | undefined {
  const name = step.statement.thing?.name
  if (!name || !isCharacter(owner)) return undefined
  const carried = step.context.names.among(stacksOf(owner), name).best?.stacks ?? []
  return totalOf(carried) > 0 ? undefined : keeperOf(step, owner, name, { isFree: true })
}

/** Whether "my gun" is fetched from where it lies now, so that no earlier fetching of it can be the one that is told of. */
export function isStillStowed(step: Step, theirs: Held): boolean {
  const { statement, context } = step
  const { statements } = context
  const { kind, thing, from } = statement
  const isKeptThere = (id: string) =>
    id !== '' &&
    context.names.among(stacksOf(context.work.holder(id)), theirs.name).best !== undefined &&
    (thing?.isMine || !isCharacter(context.work.holder(id)))
  const keepers = () => from?.ids ?? (thing?.isMine ? [whereKept(step)?.id ?? ''] : [])
  const isSame = (later: Statement) =>
    later.earlier === statement || nameKey(later.thing?.name ?? '') === nameKey(thing?.name ?? '')
  const isFetched = kind === 'gain' && thing?.isDefinite && totalOf(theirs.stacks) === 0 && keepers().some(isKeptThere)
  // What is put back later in the message may have been entered both ways.
  return isFetched === true && !statements.slice(statements.indexOf(statement) + 1).some(isSame)
}

/** "Gave it back" names nobody, and means the one whose it is. */
export function lenderOf({ context: { work, names }, statement, actor, phrase }: Step): Holder | undefined {
  const name = statement.thing?.name
  if (!name || statement.to?.ids.length || !/\b(back|returned)\b/i.test(phrase)) return undefined
  const [owner, another] = new Set(names.among(stacksOf(actor), name).best?.stacks.map((stack) => stack.owner))
  return owner && owner !== actor.id && another === undefined ? work.holder(owner) : undefined
}

/** The place to which "the carbine" is said to have gone, if it lies there already and the actor has none. */
export function whereAlready({ context: { work, names }, statement: { thing, to }, actor }: Step) {
  const heldBy = (holder: Holder) =>
    names.among(
      stacksOf(holder).filter(({ quantity }) => quantity > 0),
      thing?.name ?? '',
    ).best
  if (!thing?.name || !thing.isDefinite || heldBy(actor)) return undefined
  const places = (to?.ids ?? []).flatMap((id) => (id && id !== actor.id ? work.holder(id) : []))
  // What is still theirs with another character may be changing owners, which is a change.
  const isSettled = (holder: Holder, { stacks }: Held) =>
    !isCharacter(holder) || !stacks.some((stack) => belongsTo(stack, actor.id))
  return places.flatMap((holder) => {
    const held = heldBy(holder)
    return held && isSettled(holder, held) ? { holder, held } : []
  })[0]
}
