// Finds the other side of a gain or a hand-over: where the thing really lies, and whether a sheet has told of it.
import type { Holder } from '@shared/model'
import { isCharacter } from '../../rules/tree'
import { ownedElsewhere, totalOf } from '../holdings'
import { onSheetOf, type Step } from './context'
import { stacksOf } from './gear-names'

/** Whether the other side of a hand-over has just written it on their own sheet. */
export function isOnSheetOf(step: Step, other: Holder, name: string, change: number): boolean {
  const { entered, names } = step.context
  const isWritten =
    other !== step.actor &&
    [name, names.entryFor(name).best?.name].some((one) => one && entered.claimOnSheet(other.id, one, change))
  if (isWritten) step.doubts.push(onSheetOf(other.name, 'gear', step.actor.name))
  return isWritten
}

function keeperOf({ context: { work, names } }: Step, owner: Holder, name: string, { isFree = false } = {}) {
  const away = ownedElsewhere(work, owner.id).filter(({ quantity, seizedAs }) => quantity > 0 && !(isFree && seizedAs))
  const [stack] = names.among(away, name).best?.stacks ?? []
  return stack && work.locate(stack.id).holder
}

/** Where "my toolkit" is fetched from, if the actor has it lying somewhere else. */
export function whereKept(step: Step): Holder | undefined {
  const { thing, verb } = step.statement
  return thing?.isDefinite && thing.name && verb !== 'buy' ? keeperOf(step, step.actor, thing.name) : undefined
}

/** Where a thing lies that its owner parts with, if they have none with them. */
export function whereStowed(step: Step, owner: Holder): Holder | undefined {
  const name = step.statement.thing?.name
  if (!name || !isCharacter(owner)) return undefined
  const carried = step.context.names.among(stacksOf(owner), name).best?.stacks ?? []
  return totalOf(carried) > 0 ? undefined : keeperOf(step, owner, name, { isFree: true })
}
